package play

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/night"
	"puzzlebot/internal/store"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// latestNights is how many placings are shown.
const latestNights = 5

func (g games) statsCommand() chat.Command {
	return chat.Command{
		Name:       "stats",
		About:      words.Say("See your streak, stars, rating and nights"),
		ServerOnly: true,
		Private:    true,
		Run:        g.stats,
	}
}

func (g games) stats(ctx context.Context, req *chat.Request) (chat.Reply, error) {
	lines := []string{"## " + req.User.Language.Say("Your results")}
	for _, section := range []func(context.Context, *chat.Request) ([]string, error){g.streakLines, g.ratingLines, g.starLines, g.nightLines} {
		more, err := section(ctx, req)
		if err != nil {
			return chat.Reply{}, err
		}
		lines = append(lines, more...)
	}
	return chat.Tell(strings.Join(lines, "\n")), nil
}

func (g games) streakLines(ctx context.Context, req *chat.Request) ([]string, error) {
	streak, err := g.streak(ctx, int64(req.Guild), int64(req.User.ID))
	line := streakText(streak.Current)
	if streak.Best > streak.Current {
		line = words.Join(" ", line, words.Count(streak.Best, "Your best is %d day.", "Your best is %d days."))
	}
	return []string{line.In(req.User.Language)}, err
}

func (g games) streak(ctx context.Context, guild, user int64) (store.Streak, error) {
	zone, err := g.store.Zone(ctx, guild)
	if err != nil {
		return store.Streak{}, err
	}
	return g.store.Streak(ctx, guild, user, puzzles.DayOf(time.Now().In(zone)))
}

func (g games) ratingLines(ctx context.Context, req *chat.Request) ([]string, error) {
	lang := req.User.Language
	rating, err := g.store.Rating(ctx, int64(req.Guild), int64(req.User.ID))
	if errors.Is(err, store.ErrNotFound) {
		return []string{lang.Say("No rating yet: `/race` someone.")}, nil
	}
	return []string{lang.Say("🏁 Rating: **%d** after %s.", rating.Rounded(), words.Count(rating.Races, "%d race", "%d races"))}, err
}

func (g games) starLines(ctx context.Context, req *chat.Request) ([]string, error) {
	lang := req.User.Language
	all, err := g.store.Wins(ctx, int64(req.User.ID))
	lines := []string{"### " + lang.Say("Stars")}
	for _, game := range g.list {
		var stars, wins, perfect int
		for _, w := range all {
			if w.Puzzle != game.Name {
				continue
			}
			if stars, wins = stars+w.Stars*w.Count, wins+w.Count; w.Stars == puzzles.MostStars {
				perfect = w.Count
			}
		}
		if wins > 0 {
			lines = append(lines, "- "+lang.Say("**%s** · %d ⭐ from %s, %d perfect", puzzles.Title(game.Name), stars, words.Count(wins, "%d win", "%d wins"), perfect))
		}
	}
	if len(all) == 0 {
		lines = append(lines, lang.Say("None yet. Win some with `/play` or `/daily`."))
	}
	return lines, err
}

func (g games) nightLines(ctx context.Context, req *chat.Request) ([]string, error) {
	lang, guild, user := req.User.Language, int64(req.Guild), int64(req.User.ID)
	zone, err := g.store.Zone(ctx, guild)
	if err != nil {
		return nil, err
	}
	ids, err := g.store.NightsOf(ctx, guild, user)
	if err != nil || len(ids) == 0 {
		return nil, err
	}
	lines := []string{"### " + lang.Count(len(ids), "%d night played here", "%d nights played here")}
	for _, id := range ids[:min(len(ids), latestNights)] {
		line, err := gate.Do(ctx, req.Gate, gate.Query, func() (string, error) {
			scores, err := g.store.Scores(ctx, id)
			if err != nil {
				return "", err
			}
			table := scores.Table
			i := slices.IndexFunc(table, func(l night.Line) bool { return l.User == user })
			if i < 0 {
				// The user has been forgotten in this very moment.
				return "", store.ErrNotFound
			}
			return lang.Say("%s · **%s** of %d", words.Date(scores.Night.Began.In(zone)), words.Ordinal(table[i].Rank), len(table)), nil
		})
		if err != nil {
			return nil, err
		}
		lines = append(lines, "- "+line)
	}
	return lines, nil
}
