package standings

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/rank"
	"puzzlebot/internal/store"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// buddhistEra is added to a year on the Thai calendar.
const buddhistEra = 543

func seasonName(q rank.Quarter) words.Phrase {
	return words.Say("%s to %s %s", words.Month(q.FirstMonth()), words.Month(q.FirstMonth()+2), strconv.Itoa(q.Year()))
}

// seasonKey names one season's table in a button.
func seasonKey(q rank.Quarter) string { return season + "-" + strconv.Itoa(int(q)) }

func (st Standings) currentSeason(ctx context.Context, guild ids.ID) (rank.Quarter, error) {
	zone, err := st.Store.Zone(ctx, guild)
	if err != nil {
		return 0, err
	}
	return rank.QuarterOf(time.Now().In(zone)), nil
}

// matchingSeasons returns those that the season option may mean, the latest
// first: of the present one, and the past ones that have a table.
func (st Standings) matchingSeasons(ctx context.Context, r *chat.Request) (matching []rank.Quarter, err error) {
	typed := strings.NewReplacer("-", " ", "/", " ", ",", " ").Replace(r.Options.Text("season"))
	q, err := st.currentSeason(ctx, r.Guild)
	for nicknames := []string{"this current season", "last previous season"}; err ==
		nil; q, err = st.Store.SeasonBefore(ctx, r.Guild, q) {
		names := []string{strings.Replace(q.String(), "-", " ", 1), strconv.Itoa(q.Year() + buddhistEra)}
		for _, lang := range []words.Language{words.English, r.User.Language} {
			names = append(names, seasonName(q).In(lang), words.Month(q.FirstMonth()+1).In(lang))
		}
		if len(nicknames) > 0 {
			names, nicknames = append(names, nicknames[0]), nicknames[1:]
		}
		if chat.HasWords(strings.Join(names, " "), typed) {
			matching = append(matching, q)
		}
	}
	if errors.Is(err, store.ErrNotFound) {
		err = nil
	}
	return matching, err
}

func (st Standings) seasonChoices(ctx context.Context, r *chat.Request) (reply chat.Reply, err error) {
	seasons, err := st.matchingSeasons(ctx, r)
	for _, q := range seasons[:min(len(seasons), chat.MaxChoices)] {
		reply.Choices = append(reply.Choices, chat.Choice{Name: seasonName(q).In(r.User.Language), Value: q.String()})
	}
	return reply, err
}

func (st Standings) pickSeason(ctx context.Context, r *chat.Request) (rank.Quarter, error) {
	seasons, err := st.matchingSeasons(ctx, r)
	switch typed := puzzles.Quote(r.Options.Text("season")); {
	case err != nil:
		return 0, err
	case len(seasons) == 0:
		return 0,
			puzzles.Mistakef(
				"%s is no season that this server has played. The season option lists those that it has.", typed).
				Like("/leaderboard show:season season:last")
	case len(seasons) > 1:
		return 0, puzzles.Mistakef("%s could be more than one season. Pick one from the list.", typed).
			Like("/leaderboard show:season season:" + seasons[0].String())
	}
	return seasons[0], nil
}

// seasonTable shows the season that a table's name gives, or else the present one.
func (st Standings) seasonTable(ctx context.Context, lang words.Language, guild ids.ID, number string) (Table, error) {
	q, err := st.currentSeason(ctx, guild)
	if err != nil {
		return Table{}, err
	}
	if given, err := strconv.Atoi(number); err == nil {
		q = rank.Quarter(given)
	}
	lines, err := st.Store.Season(ctx, guild, q)
	return Table{
		Route: pagesOf(seasonKey(q)), Rows: len(lines),
		Heading: "🏆 " + lang.Say("The season: %s", seasonName(q)),
		Empty:   lang.Say("No night has counted yet, so the lead is there for the taking."),
		Foot: lang.Say("Your best six nights count. A night of three or more players gives 25, 18, 15, 12, 10, " +
			"8, 6, 4, 3, 2 by placing, and 1 to the rest who scored."),
		Row: func(i int) []chat.Part {
			return Line(Row(lang, lines[i].Standing, PlayerName(lang, lines[i].Name)) + " " +
				lang.Count(lines[i].Nights, "from %d night", "from %d nights"))
		},
	}, err
}

// SeasonEnd words the end of a season. It is short, since it comes below a lobby.
func SeasonEnd(lang words.Language, q rank.Quarter, table []rank.SeasonLine) chat.Message {
	const shown = 5
	crown := lang.Say("%s is the champion!", PlayerName(lang, table[0].Name))
	if tied := len(rank.Champions(table)); tied > 1 {
		crown = lang.Say("%d champions share the crown!", tied)
	}
	m := chat.Card(chat.ResultColour, chat.Small(lang.Say("The season of %s is over.", seasonName(q))),
		chat.Heading("👑 "+crown))
	for _, l := range table[:min(len(table), shown)] {
		row := Row(lang, l.Standing, PlayerName(lang, l.Name))
		if l.Rank <= Medals {
			row = fmt.Sprintf("%s %s · **%s**", Medal(l.Rank), PlayerName(lang, l.Name), words.Number(l.Score))
		}
		m.Add(chat.Text(row))
	}
	if more := len(table) - shown; more > 0 {
		m.Add(chat.Text(lang.Say("…and %d more", more)))
	}
	m.Add(chat.Divider{}, chat.Small(lang.Say("Everyone starts the new season at zero.")))
	m.Buttons = chat.Rows{{FullTableButton(seasonKey(q), lang)}}
	return m
}
