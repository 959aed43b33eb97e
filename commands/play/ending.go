package play

import (
	"slices"
	"strings"
	"unicode/utf8"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/markdown"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// longestSolution leaves room in a message for the largest board.
const longestSolution = 350

// Stars draws a number of stars.
func Stars(n int) string { return strings.Repeat("⭐", n) }

func (v View) ending() page {
	m, lang := v.Match, v.Language
	p, shown := page{board: m.Now()}, m.Run
	if len(v.EndButtons) > 0 {
		p.buttons = chat.Rows{v.EndButtons}
	}
	switch {
	case m.GaveUp:
		p.above = []string{lang.Say("🏳️ You gave up.")}
	case m.Failed():
		p.above = []string{"💥 " + v.loss()}
	default:
		p.above = []string{lang.Say("🎉 **Solved!**") + " " + Stars(m.Stars()), v.verdict(), "-# " + v.tally()}
		if v.Uncounted != nil {
			p.above = append(p.above, "-# "+v.Uncounted.In(lang))
		}
	}
	if v.Withhold {
		return p
	}
	if m.Failed() {
		shown = puzzles.Solved(m.Start())
		p.below = []string{Solution(shown).In(lang)}
		// As text, moves are followed from the start, and an answer is read off the end.
		p.board = shown.Start()
		if m.Game.Checked {
			p.board = shown.Now()
		}
	}
	if !v.Text {
		p.film = m.Game.Film(shown.Positions, lang)
	}
	return p
}

// verdict says what the stars are for, and what would give more.
func (v View) verdict() string {
	switch m, lang := v.Match, v.Language; {
	case m.Stars() == 1:
		return lang.Say("A win with no hint gives more stars.")
	case m.Stars() == puzzles.MostStars:
		return lang.Say("A perfect game: it can't be done better.")
	case m.Game.Checked:
		return lang.Say("The third star is for being right at the first check.")
	default:
		return lang.Say("The third star is for a win in %s.", m.Game.Tally(m.Par))
	}
}

// Solution lists the moves of a shortest win, as puzzles.Solved gives it.
func Solution(win puzzles.Run) words.Phrase { return solution(win) }

type solution puzzles.Run

func (s solution) In(lang words.Language) string {
	answer := slices.DeleteFunc(slices.Clone(s.Made), func(m puzzles.Move) bool { return !m.Free })
	if len(answer) > 0 {
		slices.SortFunc(answer, func(a, b puzzles.Move) int { return strings.Compare(a.ID, b.ID) })
		return lang.Say("The answer: %s", inFives(lang, answer))
	}
	return lang.Say("From the start it takes %s: %s", words.Count(len(s.Made), "%d move", "%d moves"),
		inFives(lang, s.Made))
}

// inFives groups moves, so that the eye keeps its place.
func inFives(lang words.Language, moves []puzzles.Move) string {
	var groups []string
	length := 0
	for five := range slices.Chunk(moves, 5) {
		var labels []string
		for _, move := range five {
			labels = append(labels, briefly(move.Label.In(lang)))
		}
		group := strings.Join(labels, ", ")
		if utf8.RuneCountInString(labels[0]) == 1 {
			group = strings.Join(labels, "\u00a0")
		}
		length += utf8.RuneCountInString(group)
		if length > longestSolution {
			return strings.Join(groups, " ") + " …"
		}
		groups = append(groups, markdown.Inline(group))
	}
	return strings.Join(groups, " ")
}

// briefly writes a move for a list: "↑ Up" as its arrow alone, and any other
// so that no line breaks inside it.
func briefly(label string) string {
	if first, _, _ := strings.Cut(label, " "); strings.ContainsAny(first, "←↑↓→") {
		return first
	}
	return strings.ReplaceAll(label, " ", "\u00a0")
}
