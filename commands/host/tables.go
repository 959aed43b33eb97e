package host

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"puzzlebot/commands/standings"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/markdown"
	"puzzlebot/internal/night"
	"puzzlebot/words"
)

// finish ends a card with a footnote and the buttons that lead to the rest of
// the table, in its one row. "My rank" tells of the turn.
func (r report) finish(m chat.Message, turn int, footnote words.Phrase) chat.Message {
	m.Add(chat.Small(footnote.In(r.lang)))
	var row []chat.Button
	if len(r.Players) > 0 {
		row = append(row, rankRoute.To(r.Night.ID.Short(), strconv.Itoa(turn)).Button(r.lang.Say("My rank")))
	}
	if len(r.Players) > 0 && r.Night.Played() > 0 {
		row = append(row, standings.FullTableButton(r.Night.ID.Short(), r.lang))
	}
	m.Buttons = chat.Rows{row}
	return m
}

// leaders are the first rows of the table that have points.
func (r report) leaders(most int) []night.Line {
	lines := r.Lines[:min(most, len(r.Lines))]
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
		text := standings.Row(r.lang, l.Standing, standings.PlayerName(r.lang, l.Name))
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
	for _, l := range r.Lines[len(shown):] {
		if len(shown) > 0 && l.Rank == shown[len(shown)-1].Rank {
			more++
		}
	}
	if more == 0 {
		return ""
	}
	return "\n" + r.lang.Say("…and %d more on the same score", more)
}

func (r report) teamRows() (rows []string) {
	for _, t := range r.TeamLines {
		rows = append(rows, standings.Row(r.lang, t.Standing, standings.TeamName(t.Team).In(r.lang)))
	}
	return rows
}

func (r report) standings(n night.Night) chat.Message {
	heading := r.lang.Say("Standings after %d of %d rounds", n.Played(), n.Programme.Scored())
	if !n.FixedLength() {
		heading = r.lang.Say("Standings after %s", standings.Rounds(n.Played()))
	}
	m := chat.Card(chat.ResultColour, chat.Heading("📊 "+heading), chat.Text(r.top(10, false)))
	if len(r.TeamLines) > 0 {
		m.Add(chat.Subheading(r.lang.Say("The teams")), chat.Lines(r.teamRows()...))
	}
	m.Add(chat.Divider{})
	return r.finish(m, n.Turn()-1, words.Say("Catch your breath. %s", upNext(n)))
}

func (r report) voided(number int) chat.Message {
	head := "🚫 " + r.lang.Say("**Round %d is void.** Nobody gets points for it.", number)
	undo := markdown.Inline(fmt.Sprintf("/night void round:%d undo:true", number))
	return r.amended(head, words.Say("Every table from here on leaves it out. %s brings it back.", undo))
}

// amended shows the table after a host has changed the scores.
func (r report) amended(head string, footnote words.Phrase) chat.Message {
	m := chat.Card(chat.ResultColour, chat.Text(head))
	m.Add(r.table(r.top(5, false))...)
	m.Add(chat.Divider{})
	return r.finish(m, r.Night.Turn()-1, footnote)
}

// table sets the leaders' rows and the teams apart from what is above them, if there are any.
func (r report) table(rows string) []chat.Part {
	if rows == "" && len(r.TeamLines) == 0 {
		return nil
	}
	return []chat.Part{chat.Divider{}, chat.Text(rows), chat.Text(standings.TeamLine(r.lang, r.TeamLines))}
}
