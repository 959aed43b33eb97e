package host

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

// The tables. In a button, one night's table is named by the night's key.
const (
	lastNight = "night"
	season    = "season"
	streaks   = "streaks"
	daily     = "daily"
	ratings   = "ratings"
)

func (h *Host) leaderboardCommand() chat.Command {
	return chat.Command{
		Name:  "leaderboard",
		About: words.Say("See who leads: nights, seasons, the daily puzzle and races"),
		Inputs: []chat.Input{
			chat.OneOf("show", words.Say("Which table (the last night)"), lastNight, season, streaks, daily, ratings),
			chat.Suggested("season", words.Say("Which season (the present one)")),
		},
		ServerOnly: true,
		Run:        h.leaderboard,
		Complete:   h.seasonChoices,
		Buttons:    []chat.Destination{{Route: pageRoute, Handle: h.turnPage}, {Route: myNightRoute, Handle: h.myNight}},
	}
}

func (h *Host) leaderboard(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	table := r.Options.Text("show")
	if r.Options.Has("season") {
		if table != "" && table != season {
			return chat.Reply{}, puzzles.Mistakef("Only the season's table has past seasons.").Like("/leaderboard show:season season:last")
		}
		q, err := h.pickSeason(ctx, r)
		if err != nil {
			return chat.Reply{}, err
		}
		table = seasonTable(q)
	}
	b, err := h.board(ctx, r, r.PublicLanguage, table)
	return chat.Reply{Message: b.page(r.PublicLanguage, 0)}, err
}

// turnPage answers in private, so that nobody turns the page under another reader.
func (h *Host) turnPage(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	b, err := h.board(ctx, r, r.User.Language, r.Route.Arg("table"))
	return chat.Reply{Message: b.page(r.User.Language, r.Route.Int("page")), Private: !r.OnPrivate, Update: r.OnPrivate}, err
}

// board reads a table, which may have thousands of rows.
func (h *Host) board(ctx context.Context, r *chat.Request, lang words.Language, table string) (board, error) {
	return gate.Do(ctx, r.Gate, gate.Query, func() (board, error) { return h.readBoard(ctx, lang, int64(r.Guild), table) })
}

func (h *Host) readBoard(ctx context.Context, lang words.Language, guild int64, table string) (board, error) {
	switch name, number, _ := strings.Cut(table, "-"); name {
	case season:
		return h.seasonBoard(ctx, lang, guild, number)
	case streaks:
		return h.streakBoard(ctx, lang, guild)
	case daily:
		return h.dailyBoard(ctx, lang, guild)
	case ratings:
		return h.ratingBoard(ctx, lang, guild)
	case lastNight, "":
		id, err := h.cfg.Store.LastNightOf(ctx, guild)
		if errors.Is(err, store.ErrNotFound) {
			return board{head: lang.Say("No night has been played here yet."), foot: lang.Say("Anyone with Manage Events can host one: `/night start`.")}, nil
		}
		if err != nil {
			return board{}, err
		}
		return h.nightBoard(ctx, lang, id)
	}
	return h.nightBoard(ctx, lang, parseKey(table))
}

func (h *Host) nightBoard(ctx context.Context, lang words.Language, id int64) (board, error) {
	if _, err := h.Running(ctx, id); err != nil {
		scores, err := h.cfg.Store.Scores(ctx, id)
		if !errors.Is(err, store.ErrNotFound) {
			over := result{Sheet: night.Sheet{Night: scores.Night}, table: scores.Table, teams: scores.Teams}
			return over.in(lang).board(), err
		}
	}
	// A running night shares one reading with its reveal, and with "My rank".
	running, err := h.result(ctx, id)
	if err != nil {
		return board{}, err
	}
	return running.in(lang).board(), nil
}

func (h *Host) streakBoard(ctx context.Context, lang words.Language, guild int64) (board, error) {
	zone, err := h.cfg.Store.Zone(ctx, guild)
	if err != nil {
		return board{}, err
	}
	all, err := h.cfg.Store.Streaks(ctx, guild, puzzles.DayOf(time.Now().In(zone)))
	return board{
		route: pagesOf(streaks), rows: len(all),
		head:  "## 🔥 " + lang.Say("Daily streaks"),
		empty: lang.Say("Nobody has one yet."),
		foot:  lang.Say("Days in a row with `/daily` solved."),
		row: func(i int) string {
			s := all[i]
			rank := 1 + slices.IndexFunc(all, func(other store.Streak) bool { return other.Current == s.Current })
			return row(lang, night.Standing{Rank: rank, Score: s.Current}, playerName(lang, s.Name)) + " " + lang.Say("(best %d)", s.Best)
		},
	}, err
}

func (h *Host) dailyBoard(ctx context.Context, lang words.Language, guild int64) (board, error) {
	day, err := h.cfg.Store.Today(ctx, guild, time.Now())
	if err != nil {
		return board{}, err
	}
	ranking, err := h.cfg.Store.DailyRanking(ctx, guild, day)
	return board{
		route: pagesOf(daily), rows: len(ranking),
		head:  "## ⭐ " + lang.Say("The daily puzzle of %s", day),
		empty: lang.Say("Nobody has solved it yet."),
		foot:  lang.Say("By stars, then by the time from opening `/daily`."),
		row: func(i int) string {
			return fmt.Sprintf("`%4s` %s · %s", words.Ordinal(i+1).In(lang), playerName(lang, ranking[i].Name), play.Result(ranking[i]).In(lang))
		},
	}, err
}

func (h *Host) ratingBoard(ctx context.Context, lang words.Language, guild int64) (board, error) {
	lines, err := h.cfg.Store.Ratings(ctx, guild)
	return board{
		route: pagesOf(ratings), rows: len(lines),
		head:  "## 🏁 " + lang.Say("Race ratings"),
		empty: lang.Say("No race has been rated here yet."),
		foot:  lang.Say("Everyone starts at 1,000. A `/race` counts if two or more play."),
		row: func(i int) string {
			return row(lang, lines[i].Standing, playerName(lang, lines[i].Name)) + " " + lang.Count(lines[i].Races, "from %d race", "from %d races")
		},
	}, err
}
