// Package standings shows results: the tables of nights, seasons, streaks and races, and /stats.
package standings

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"puzzlebot/internal/board"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/daily"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/night"
	"puzzlebot/internal/runner"
	"puzzlebot/internal/store"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// The tables. In a button, one night's table is named by the night's key.
const (
	lastNight = "night"
	season    = "season"
	streaks   = "streaks"
	today     = "daily"
	ratings   = "ratings"
)

const pageRoute chat.Pattern = "leaderboard:{table}:{page}"

// Standings answers the commands that show results.
type Standings struct {
	Store   *store.Store
	Nights  *runner.Runner
	Results *Results
	Games   puzzles.Games
}

// Commands returns /stats and /leaderboard.
func (st Standings) Commands() []chat.Command {
	return []chat.Command{st.statsCommand(), st.leaderboardCommand()}
}

func (st Standings) leaderboardCommand() chat.Command {
	return chat.Command{
		Name:  "leaderboard",
		About: words.Say("See who leads: nights, seasons, the daily puzzle and races"),
		Inputs: []chat.Input{
			chat.OneOf("show", words.Say("Which table (the last night)"), lastNight, season, streaks, today, ratings),
			chat.Suggested("season", words.Say("Which season (the present one)")),
		},
		ServerOnly: true,
		Run:        st.leaderboard,
		Complete:   st.seasonChoices,
		Buttons:    []chat.Destination{{Route: pageRoute, Handle: st.turnPage}},
	}
}

func (st Standings) leaderboard(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	table := r.Options.Text("show")
	if r.Options.Has("season") {
		if table != "" && table != season {
			return chat.Reply{}, puzzles.Mistakef("Only the season's table has past seasons.").
				Like("/leaderboard show:season season:last")
		}
		q, err := st.pickSeason(ctx, r)
		if err != nil {
			return chat.Reply{}, err
		}
		table = seasonKey(q)
	}
	t, err := st.table(ctx, r, r.PublicLanguage, table)
	m := t.Page(r.PublicLanguage, 0)
	m.Add(otherTables(r.PublicLanguage))
	return chat.Reply{Message: m}, err
}

func otherTables(lang words.Language) chat.Menu {
	return chat.Menu{Hint: lang.Say("Other tables"), Choices: []chat.Button{
		pageRoute.To(today).Button(lang.Say("Today's puzzle")),
		pageRoute.To(streaks).Button(lang.Say("Daily streaks")),
		pageRoute.To(ratings).Button(lang.Say("Race ratings")),
		pageRoute.To(lastNight).Button(lang.Say("The last night")),
		pageRoute.To(season).Button(lang.Say("The season")),
	}}
}

func (st Standings) turnPage(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	t, err := st.table(ctx, r, r.User.Language, r.Route.Arg("table"))
	return t.Answer(r), err
}

// table reads one, which may have thousands of rows.
func (st Standings) table(ctx context.Context, r *chat.Request, lang words.Language, name string) (Table, error) {
	return gate.Do(ctx, r.Gate, gate.Query, func() (Table, error) { return st.readTable(ctx, lang, r.Guild, name) })
}

func (st Standings) readTable(ctx context.Context, lang words.Language, guild ids.ID, table string) (Table, error) {
	switch name, number, _ := strings.Cut(table, "-"); name {
	case season:
		return st.seasonTable(ctx, lang, guild, number)
	case streaks:
		return st.streakTable(ctx, lang, guild)
	case today:
		return st.dailyTable(ctx, lang, guild)
	case ratings:
		return st.ratingTable(ctx, lang, guild)
	case lastNight, "":
		id, err := st.Store.LastNight(ctx, guild, 0)
		if errors.Is(err, store.ErrNotFound) {
			return Table{
				Empty: lang.Say("No night has been played here yet."),
				Foot:  lang.Say("Anyone with Manage Events can host one: `/night start`."),
			}, nil
		}
		if err != nil {
			return Table{}, err
		}
		return st.nightTable(ctx, lang, id)
	}
	return st.nightTable(ctx, lang, ids.ParseShort(table))
}

func (st Standings) nightTable(ctx context.Context, lang words.Language, id ids.ID) (Table, error) {
	scores, err := st.scores(ctx, id)
	if err != nil {
		return Table{}, err
	}
	n, lines := scores.Night, scores.Table
	t := Table{
		Route: pagesOf(id.Short()), Rows: len(lines),
		Heading: "🧩 " + lang.Say("The night of %s", fmt.Sprintf("<t:%d:D>", n.Began.Unix())),
		Intro:   TeamLine(lang, scores.Teams),
		Foot:    words.Join(" · ", Rounds(n.Played()), Players(len(lines))).In(lang),
		Row:     func(i int) []chat.Part { return Line(Row(lang, lines[i].Standing, PlayerName(lang, lines[i].Name))) },
	}
	if n.Phase != night.Over {
		t.Foot += " · " + lang.Say("still playing")
	}
	return t, nil
}

func (st Standings) scores(ctx context.Context, id ids.ID) (store.Scores, error) {
	if _, err := st.Nights.Running(ctx, id); err != nil {
		scores, err := st.Store.Scores(ctx, id)
		return scores, unplayed(err)
	}
	// A running night shares one reading with its reveal, and with "My rank".
	r, err := st.Result(ctx, id)
	return store.Scores{Night: r.Night, Table: r.Lines, Teams: r.TeamLines}, err
}

func (st Standings) streakTable(ctx context.Context, lang words.Language, guild ids.ID) (Table, error) {
	all, err := st.Store.Streaks(ctx, guild, time.Now())
	return Table{
		Route: pagesOf(streaks), Rows: len(all),
		Heading: "🔥 " + lang.Say("Daily streaks"),
		Empty:   lang.Say("Nobody has one yet."),
		Foot:    lang.Say("Days in a row with `/daily` solved."),
		Row: func(i int) []chat.Part {
			s := all[i]
			rank := 1 + slices.IndexFunc(all, func(other daily.Streak) bool { return other.Current == s.Current })
			return Line(Row(lang, night.Standing{Rank: rank, Score: s.Current}, PlayerName(lang, s.Name)) + " " +
				lang.Say("(best %d)", s.Best))
		},
	}, err
}

func (st Standings) dailyTable(ctx context.Context, lang words.Language, guild ids.ID) (Table, error) {
	day, err := st.Store.Today(ctx, guild, time.Now())
	if err != nil {
		return Table{}, err
	}
	ranking, _, err := st.Store.Results(ctx, board.Board{Guild: guild, Day: day})
	return Table{
		Route: pagesOf(today), Rows: len(ranking),
		Heading: "⭐ " + lang.Say("The daily puzzle of %s", day),
		Empty:   lang.Say("Nobody has solved it yet."),
		Foot:    lang.Say("Ranked by stars, then by the time from opening `/daily`."),
		Row:     func(i int) []chat.Part { return Line(ResultRow(lang, ranking, i)) },
	}, err
}

func (st Standings) ratingTable(ctx context.Context, lang words.Language, guild ids.ID) (Table, error) {
	lines, err := st.Store.Ratings(ctx, guild)
	return Table{
		Route: pagesOf(ratings), Rows: len(lines),
		Heading: "🏁 " + lang.Say("Race ratings"),
		Empty:   lang.Say("No race has been rated here yet."),
		Foot:    lang.Say("Everyone starts at 1,000. A `/race` counts if two or more play."),
		Row: func(i int) []chat.Part {
			return Line(Row(lang, lines[i].Standing, PlayerName(lang, lines[i].Name)) + " " +
				lang.Count(lines[i].Races, "from %d race", "from %d races"))
		},
	}, err
}
