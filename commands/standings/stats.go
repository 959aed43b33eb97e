package standings

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"puzzlebot/commands/play"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/night"
	"puzzlebot/internal/store"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// latestNights is how many placings are shown.
const latestNights = 5

func (st Standings) statsCommand() chat.Command {
	return chat.Command{
		Name:       "stats",
		About:      words.Say("See your streak, stars, rating and nights"),
		ServerOnly: true,
		Private:    true,
		Run:        st.stats,
	}
}

func (st Standings) stats(ctx context.Context, req *chat.Request) (chat.Reply, error) {
	lines := []string{"## " + req.User.Language.Say("Your results")}
	for _, section := range []func(context.Context, *chat.Request) ([]string, error){st.streakLines, st.ratingLines, st.starLines, st.nightLines} {
		more, err := section(ctx, req)
		if err != nil {
			return chat.Reply{}, err
		}
		lines = append(lines, more...)
	}
	return chat.Tell(strings.Join(lines, "\n")), nil
}

func (st Standings) streakLines(ctx context.Context, req *chat.Request) ([]string, error) {
	streak, err := st.Store.Streak(ctx, req.Guild, req.User.ID, time.Now())
	line := play.StreakText(streak.Current)
	if streak.Best > streak.Current {
		line = words.Join(" ", line, words.Count(streak.Best, "Your best is %d day.", "Your best is %d days."))
	}
	return []string{line.In(req.User.Language)}, err
}

func (st Standings) ratingLines(ctx context.Context, req *chat.Request) ([]string, error) {
	lang := req.User.Language
	rating, err := st.Store.Rating(ctx, req.Guild, req.User.ID)
	if errors.Is(err, store.ErrNotFound) {
		return []string{lang.Say("No rating yet: `/race` someone.")}, nil
	}
	return []string{lang.Say("🏁 Rating: **%d** after %s.", rating.Rounded(), words.Count(rating.Races, "%d race", "%d races"))}, err
}

func (st Standings) starLines(ctx context.Context, req *chat.Request) ([]string, error) {
	lang := req.User.Language
	all, err := st.Store.Wins(ctx, req.User.ID)
	lines := []string{"### " + lang.Say("Stars")}
	for _, game := range st.Games {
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

func (st Standings) nightLines(ctx context.Context, req *chat.Request) ([]string, error) {
	lang, guild, user := req.User.Language, req.Guild, req.User.ID
	zone, err := st.Store.Zone(ctx, guild)
	if err != nil {
		return nil, err
	}
	ids, err := st.Store.NightsOf(ctx, guild, user)
	if err != nil || len(ids) == 0 {
		return nil, err
	}
	lines := []string{"### " + lang.Count(len(ids), "%d night played here", "%d nights played here")}
	for _, id := range ids[:min(len(ids), latestNights)] {
		line, err := gate.Do(ctx, req.Gate, gate.Query, func() (string, error) {
			scores, err := st.Store.Scores(ctx, id)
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
