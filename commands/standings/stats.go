package standings

import (
	"context"
	"errors"
	"fmt"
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

const showRoute chat.Pattern = "stats-show"

func (st Standings) statsCommand() chat.Command {
	return chat.Command{
		Name:       "stats",
		About:      words.Say("See your streak, journeys, stars, rating and nights"),
		ServerOnly: true,
		Private:    true,
		Run:        st.stats,
		Buttons:    []chat.Destination{{Route: showRoute, Handle: st.stats}},
	}
}

// stats shows a player their results, and on "Show" the channel.
func (st Standings) stats(ctx context.Context, req *chat.Request) (chat.Reply, error) {
	lang, heading, private := req.User.Language, words.Say("Your results"), req.Action == chat.Run
	if !private {
		lang = req.PublicLanguage
		heading = words.Plain(PlayerName(lang, req.User.Name))
	}
	streak, streakErr := st.streakLine(ctx, req)
	rating, ratingErr := st.ratingLine(ctx, req)
	journeys, journeysErr := st.journeyLines(ctx, req, lang)
	stars, starsErr := st.starLines(ctx, req, lang)
	nights, nightsErr := st.nightLines(ctx, req, lang)
	m := chat.Card(chat.ResultColour,
		chat.Portrait{
			Text:   "## " + words.Join("\n", heading, streak, rating).In(lang),
			Avatar: chat.LinkedPicture{Address: req.User.Avatar, Alt: req.User.Name},
		},
		chat.Divider{},
		chat.Lines(slices.Concat(journeys, stars, nights)...),
	)
	m.Buttons = chat.Rows{{play.MenuButton(lang.Say("Play"))}}
	if private {
		m.Buttons[0] = append(m.Buttons[0], showRoute.To().For(req.User.ID).Button(lang.Say("Show")))
	}
	return chat.Reply{Message: m, Private: private}, errors.Join(streakErr, ratingErr, journeysErr, starsErr, nightsErr)
}

func (st Standings) journeyLines(ctx context.Context, req *chat.Request, lang words.Language) ([]string, error) {
	const stepsInBlock = 5
	journeys, err := st.Store.Journeys(ctx, req.User.ID)
	lines := []string{"### " + lang.Say("Journeys")}
	for _, game := range st.Games {
		if game.Journey != nil {
			won, _ := journeys[game.Name].Totals()
			filled := (won + stepsInBlock - 1) / stepsInBlock
			bar := strings.Repeat("█", filled) + strings.Repeat("░", len(game.Journey)/stepsInBlock-filled)
			progress := play.Progress(journeys[game.Name]).In(lang)
			lines = append(lines, fmt.Sprintf("`%s` **%s** · %s", bar, puzzles.Title(game.Name), progress))
		}
	}
	return lines, err
}

func (st Standings) streakLine(ctx context.Context, req *chat.Request) (words.Phrase, error) {
	streak, err := st.Store.Streak(ctx, req.Guild, req.User.ID, time.Now())
	line := StreakText(streak.Current)
	if streak.Best > streak.Current {
		line = words.Join(" ", line, words.Count(streak.Best, "Your best is %d day.", "Your best is %d days."))
	}
	return line, err
}

func (st Standings) ratingLine(ctx context.Context, req *chat.Request) (words.Phrase, error) {
	rating, err := st.Store.Rating(ctx, req.Guild, req.User.ID)
	if errors.Is(err, store.ErrNotFound) {
		return words.Say("No rating yet: `/race` someone."), nil
	}
	return words.Say("🏁 Rating: **%d** after %s.", rating.Rounded(),
		words.Count(rating.Races, "%d race", "%d races")), err
}

func (st Standings) starLines(ctx context.Context, req *chat.Request, lang words.Language) ([]string, error) {
	all, err := st.Store.Wins(ctx, req.User.ID)
	lines := []string{"### " + lang.Say("Stars")}
	for _, game := range st.Games {
		var stars, wins, perfect int
		for _, w := range all {
			if w.Puzzle != game.Name {
				continue
			}
			stars, wins = stars+w.Stars*w.Count, wins+w.Count
			if w.Stars == puzzles.MostStars {
				perfect = w.Count
			}
		}
		if wins > 0 {
			lines = append(lines, "- "+lang.Say("**%s** · %d ⭐ from %s, %d perfect", puzzles.Title(game.Name), stars,
				words.Count(wins, "%d win", "%d wins"), perfect))
		}
	}
	if len(all) == 0 {
		lines = append(lines, lang.Say("None yet. Win some with `/play` or `/daily`."))
	}
	return lines, err
}

func (st Standings) nightLines(ctx context.Context, req *chat.Request, lang words.Language) ([]string, error) {
	guild, user := req.Guild, req.User.ID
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
			return lang.Say("%s · **%s** of %d", words.Date(scores.Night.Began.In(zone)),
				words.Ordinal(table[i].Rank), len(table)), nil
		})
		if err != nil {
			return nil, err
		}
		lines = append(lines, "- "+line)
	}
	return lines, nil
}
