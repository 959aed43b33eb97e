package host

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/night"
	"puzzlebot/words"
)

// message joins paragraphs over a footnote and the buttons that lead to the rest
// of the table. "My rank" tells of the turn.
func (r report) message(turn int, parts []string, footnote words.Phrase) chat.Message {
	text := strings.Join(slices.DeleteFunc(parts, func(p string) bool { return p == "" }), "\n\n")
	m := chat.Message{Content: chat.Clip(text+"\n-# "+footnote.In(r.lang), chat.MaxContent)}
	if id := key(r.Night.ID); len(r.Players) > 0 {
		m.Buttons = chat.Rows{{rankRoute.To(id, strconv.Itoa(turn)).Button(r.lang.Say("My rank"))}}
		if r.Night.Played() > 0 {
			m.Buttons[0] = append(m.Buttons[0], fullTableButton(id, r.lang))
		}
	}
	return m
}

// leaders are the first rows of the table that have points.
func (r report) leaders(most int) []night.Line {
	lines := r.table[:min(most, len(r.table))]
	if i := slices.IndexFunc(lines, func(l night.Line) bool { return l.Score == 0 }); i >= 0 {
		return lines[:i]
	}
	return lines
}

// top lists the leaders, with what the last question gave them if gains is set.
func (r report) top(most int, gains bool) string {
	var rows []string
	lines := r.leaders(most)
	for _, l := range lines {
		text := row(r.lang, l.Standing, playerName(r.lang, l.Name))
		if gains && l.Gained > 0 && l.Gained < l.Score {
			text += " (+" + words.Number(l.Gained) + ")"
		}
		rows = append(rows, text)
	}
	return strings.Join(rows, "\n") + r.tiedBelow(lines)
}

// tiedBelow counts those whom a short table leaves out though they are level with its last row.
func (r report) tiedBelow(shown []night.Line) string {
	more := 0
	for _, l := range r.table[len(shown):] {
		if len(shown) > 0 && l.Rank == shown[len(shown)-1].Rank {
			more++
		}
	}
	if more == 0 {
		return ""
	}
	return "\n" + r.lang.Say("…and %d more on the same score", more)
}

// teamLine has the teams on one line, for where room is short.
func (r report) teamLine() string {
	var teams []string
	for _, t := range r.teams {
		teams = append(teams, fmt.Sprintf("%s **%s**", teamName(t.Team).In(r.lang), words.Number(t.Score)))
	}
	return strings.Join(teams, " · ")
}

func (r report) teamTable() string {
	if len(r.teams) == 0 {
		return ""
	}
	return "### " + r.lang.Say("The teams") + "\n" + strings.Join(r.teamRows(), "\n")
}

func (r report) teamRows() (rows []string) {
	for _, t := range r.teams {
		rows = append(rows, row(r.lang, t.Standing, teamName(t.Team).In(r.lang)))
	}
	return rows
}

func (r report) standings(n night.Night) chat.Message {
	head := "## 📊 " + r.lang.Say("Standings after %d of %d rounds", n.Played(), n.Programme.Scored()) + "\n"
	if !n.FixedLength() {
		head = "## 📊 " + r.lang.Say("Standings after %s", rounds(n.Played())) + "\n"
	}
	return r.message(n.Turn()-1, []string{head + r.top(10, false), r.teamTable()}, words.Say("Catch your breath. %s", upNext(n)))
}

func (r report) voided(number int) chat.Message {
	head := "🚫 " + r.lang.Say("**Round %d is void.** Nobody gets points for it.", number)
	undo := chat.Inline(fmt.Sprintf("/night void round:%d undo:true", number))
	return r.amended(head, words.Say("Every table from here on leaves it out. %s brings it back.", undo))
}

// amended shows the table after a host has changed the scores.
func (r report) amended(head string, footnote words.Phrase) chat.Message {
	return r.message(r.Night.Turn()-1, []string{head, r.top(5, false), r.teamLine()}, footnote)
}

func (r report) board() board {
	n := r.Night
	b := board{route: pagesOf(key(n.ID)), rows: len(r.table), head: "## 🧩 " + r.lang.Say("The night of %s", fmt.Sprintf("<t:%d:D>", n.Began.Unix()))}
	if teams := r.teamLine(); teams != "" {
		b.head += "\n" + teams + "\n"
	}
	b.foot = words.Join(" · ", rounds(n.Played()), players(len(r.table))).In(r.lang)
	if n.Phase != night.Over {
		b.foot += " · " + r.lang.Say("still playing")
	}
	b.row = func(i int) string { return row(r.lang, r.table[i].Standing, playerName(r.lang, r.table[i].Name)) }
	return b
}
