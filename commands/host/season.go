package host

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/night"
	"puzzlebot/internal/store"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// buddhistEra is added to a year on the Thai calendar.
const buddhistEra = 543

func seasonName(q night.Quarter) words.Phrase {
	return words.Say("%s to %s %s", words.Month(q.FirstMonth()), words.Month(q.FirstMonth()+2), strconv.Itoa(q.Year()))
}

// seasonTable names one season's table in a button.
func seasonTable(q night.Quarter) string { return season + "-" + strconv.Itoa(int(q)) }

func (h *Host) currentSeason(ctx context.Context, guild int64) (night.Quarter, error) {
	zone, err := h.cfg.Store.Zone(ctx, guild)
	if err != nil {
		return 0, err
	}
	return night.QuarterOf(time.Now().In(zone)), nil
}

// matchingSeasons returns those that the season option may mean, the latest
// first: of the present one, and the past ones that have a table.
func (h *Host) matchingSeasons(ctx context.Context, r *chat.Request) (matching []night.Quarter, err error) {
	typed := strings.NewReplacer("-", " ", "/", " ", ",", " ").Replace(r.Options.Text("season"))
	q, err := h.currentSeason(ctx, int64(r.Guild))
	for nicknames := []string{"this current season", "last previous season"}; err == nil; q, err = h.cfg.Store.SeasonBefore(ctx, int64(r.Guild), q) {
		names := []string{strings.Replace(q.String(), "-", " ", 1), strconv.Itoa(q.Year() + buddhistEra)}
		for _, lang := range []words.Language{words.English, r.User.Language} {
			names = append(names, seasonName(q).In(lang), words.Month(q.FirstMonth()+1).In(lang))
		}
		if len(nicknames) > 0 {
			names, nicknames = append(names, nicknames[0]), nicknames[1:]
		}
		if hasWords(strings.Join(names, " "), typed) {
			matching = append(matching, q)
		}
	}
	if errors.Is(err, store.ErrNotFound) {
		err = nil
	}
	return matching, err
}

func (h *Host) seasonChoices(ctx context.Context, r *chat.Request) (reply chat.Reply, err error) {
	seasons, err := h.matchingSeasons(ctx, r)
	for _, q := range seasons[:min(len(seasons), chat.MaxChoices)] {
		reply.Choices = append(reply.Choices, chat.Choice{Name: seasonName(q).In(r.User.Language), Value: q.String()})
	}
	return reply, err
}

func (h *Host) pickSeason(ctx context.Context, r *chat.Request) (night.Quarter, error) {
	seasons, err := h.matchingSeasons(ctx, r)
	switch typed := puzzles.Quote(r.Options.Text("season")); {
	case err != nil:
		return 0, err
	case len(seasons) == 0:
		return 0, puzzles.Mistakef("%s is no season that this server has played. The season option lists those that it has.", typed).Like("/leaderboard show:season season:last")
	case len(seasons) > 1:
		return 0, puzzles.Mistakef("%s could be more than one season. Pick one from the list.", typed).Like("/leaderboard show:season season:" + seasons[0].String())
	}
	return seasons[0], nil
}

// seasonBoard shows the season that a table's name gives, or else the present one.
func (h *Host) seasonBoard(ctx context.Context, lang words.Language, guild int64, number string) (board, error) {
	q, err := h.currentSeason(ctx, guild)
	if err != nil {
		return board{}, err
	}
	if given, err := strconv.Atoi(number); err == nil {
		q = night.Quarter(given)
	}
	lines, err := h.cfg.Store.Season(ctx, guild, q)
	return board{
		route: pagesOf(seasonTable(q)), rows: len(lines),
		head:  "## 🏆 " + lang.Say("The season: %s", seasonName(q)),
		empty: lang.Say("No night has counted yet, so the lead is there for the taking."),
		foot:  lang.Say("Your best six nights count. A night of three or more players gives 25, 18, 15, 12, 10, 8, 6, 4, 3, 2 by placing, and 1 to the rest who scored."),
		row: func(i int) string {
			return row(lang, lines[i].Standing, playerName(lang, lines[i].Name)) + " " + lang.Count(lines[i].Nights, "from %d night", "from %d nights")
		},
	}, err
}

// SeasonEnd words the end of a season. It is short, since it comes below a lobby.
func (h *Host) SeasonEnd(lang words.Language, q night.Quarter, table []night.SeasonLine) chat.Message {
	const shown = 5
	crown := lang.Say("%s is the champion!", playerName(lang, table[0].Name))
	if tied := len(night.Champions(table)); tied > 1 {
		crown = lang.Say("%d champions share the crown!", tied)
	}
	lines := []string{"-# " + lang.Say("The season of %s is over.", seasonName(q)), "## 👑 " + crown}
	for _, l := range table[:min(len(table), shown)] {
		if name := playerName(lang, l.Name); l.Rank > 3 {
			lines = append(lines, row(lang, l.Standing, name))
		} else {
			lines = append(lines, fmt.Sprintf("%s %s · **%s**", medal(l.Rank), name, words.Number(l.Score)))
		}
	}
	if more := len(table) - shown; more > 0 {
		lines = append(lines, lang.Say("…and %d more", more))
	}
	lines = append(lines, "-# "+lang.Say("Everyone starts the new season at zero."))
	return chat.Message{Content: strings.Join(lines, "\n"), Buttons: chat.Rows{{fullTableButton(seasonTable(q), lang)}}}
}
