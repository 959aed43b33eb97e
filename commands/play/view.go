package play

import (
	"context"
	"slices"
	"strings"

	"puzzlebot/internal/catalog"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/markdown"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// A View is a match as a message: any game, wherever it is played.
type View struct {
	Puzzles  catalog.Puzzles
	Match    *puzzles.Match
	Version  int
	Language words.Language
	// Text shows the board as text, even where a picture could be sent.
	Text bool
	// Route makes a button's route. Its handler calls Press.
	Route func(action, move string) chat.Route

	// Heading is the first line.
	Heading string
	// Note says why the last press did nothing, or is nil.
	Note words.Phrase
	// Stake is a sentence on what giving up would cost, or empty.
	Stake string
	// Uncounted says why a win's stars don't go to /stats, or is nil if they do.
	Uncounted words.Phrase
	// Lines come last, during the game and after it.
	Lines []string
	// EndButtons take the place of the game's once it is over.
	EndButtons []chat.Button
	// Withhold keeps the solution and the GIF out of the ending, while others still play.
	Withhold bool
}

// A page is what a View says, apart from how its board is shown.
type page struct {
	above, below []string
	board        puzzles.Position
	// film, if there is one, takes the place of the board's picture once it is drawn.
	film    puzzles.Figure
	buttons chat.Rows
}

// reply shows the board once: as a picture, or as text where that is asked for
// or no picture can be sent.
func (v View) reply(ctx context.Context, pass *gate.Pass) (chat.Reply, error) {
	// A hint and a solution take a search.
	return gate.Do(ctx, pass, gate.Short, func() (chat.Reply, error) {
		if v.Match.Over() {
			return v.layOut(v.ending()), nil
		}
		return v.layOut(v.playing()), nil
	})
}

func (v View) layOut(p page) chat.Reply {
	family := v.Puzzles.Family(v.Match.Game.Name)
	var picture chat.Picture
	if !v.Text {
		picture = family.Files(p.board.Figure(v.Language))
	}
	if p.film.Animated {
		picture = append(picture, family.Files(p.film)...)
	}
	m := chat.Card(family.Colour,
		chat.Subheading(v.Heading),
		chat.Lines(p.above...),
		picture,
		chat.Instead(markdown.Block(p.board.Board(v.Language))),
		chat.Lines(p.below...),
		chat.Lines(v.Lines...),
	)
	m.Buttons, m.ButtonsOutside = p.buttons, !v.Match.Over()
	return chat.Reply{Message: m}
}

func (v View) playing() page {
	m := v.Match
	status, next := v.status()
	if v.Note != nil {
		status = v.Note.In(v.Language) + " " + status
	}
	return page{
		above: []string{m.Now().Goal(v.Language)},
		board: m.Now(),
		// These two lines are always there, so that the buttons keep their place.
		below:   []string{status, "-# " + v.tally()},
		buttons: v.buttons(next),
	}
}

// status says how things stand, and which button it advises, if any.
func (v View) status() (text string, next press) {
	m, lang, undo := v.Match, v.Language, press{action: actionUndo}
	switch {
	case v.asking():
		return strings.TrimSpace(lang.Say("**Give up?** That ends the game.") + " " + v.Stake), press{}
	case m.Hinted:
		move, takeBack := m.Hint()
		if takeBack > 0 {
			return lang.Count(takeBack, "💡 This can't be won from here: **Undo** %d move.",
				"💡 This can't be won from here: **Undo** %d moves."), undo
		}
		next = press{action: actionMove, move: move.ID}
		if adviser, ok := m.Now().(puzzles.Adviser); ok {
			return "💡 " + adviser.Advice().In(lang), next
		}
		return lang.Say("💡 Hint: **%s**", move.Label), next
	case m.Now().Lost() != nil:
		return "💥 " + v.loss() + " " + lang.Say("**Undo** goes on from there."), undo
	case m.Stuck():
		return lang.Say("No move is left: **Undo** or **Restart**."), undo
	case len(m.Cleared) > 0:
		return lang.Say("Restarted. **Undo** brings the moves back."), press{}
	case v.report() != "":
		return v.report(), press{}
	case len(m.Made) > 0:
		return lang.Say("Last move: %s", m.Made[len(m.Made)-1].Label), press{}
	}
	return lang.Say("Your move."), press{}
}

// asking reports that "Give up" waits for its answer.
func (v View) asking() bool { return v.Match.LastPress.Action == actionGiveUp }

// report says what the last move did, in a game whose board can't show it all.
func (v View) report() string {
	if reporter, ok := v.Match.Now().(puzzles.Reporter); ok && reporter.Report() != nil {
		return reporter.Report().In(v.Language)
	}
	return ""
}

func (v View) loss() string {
	return strings.TrimSpace(v.report() + " " + v.Match.Now().Lost().In(v.Language))
}

func (v View) tally() string {
	undos, hints := words.Count(v.Match.Undos, "%d undo", "%d undos"), words.Count(v.Match.Hints, "%d hint", "%d hints")
	parts := []words.Phrase{v.Match.Game.Tally(v.Match.Counted())}
	if !v.Match.Game.Checked {
		parts = append(parts, words.Say("par %d", v.Match.Par))
	}
	return words.Join(" · ", append(parts, undos, hints)...).In(v.Language)
}

// buttons are the moves, and the controls under them. "How to play" joins the
// last moves if they leave room, since the controls fill a phone's width.
func (v View) buttons(next press) chat.Rows {
	moves := v.Match.Now().Moves()
	rows := append(v.moveButtons(moves, next), v.controls(next))
	row := len(rows) - 1
	if roomForLesson(moves[len(moves)-1]) {
		row--
	} else if len(rows) < chat.MaxRows {
		rows, row = append(rows, nil), row+1
	}
	rows[row] = append(rows[row], LessonButton(v.Language, v.Match.Game.Name))
	return rows
}

// roomForLesson reports whether a phone shows "How to play" on the moves' line.
// It goes by the English, so that every language has its buttons in the same places.
func roomForLesson(moves []puzzles.Move) bool {
	// These are in letters' widths.
	const room, padding = 30, 4
	width := 0
	for _, move := range moves {
		width += puzzles.Columns(move.Label.In(words.English)) + padding
	}
	return len(moves) < chat.ButtonsInRow && width <= room
}

// button is green if it is the one that the status line advises.
func (v View) button(p press, label string, style chat.Style, enabled bool, next press) chat.Button {
	if p == next {
		style = chat.Green
	}
	button := v.Route(p.action, p.move).Styled(label, style)
	button.Disabled = !enabled
	return button
}

func (v View) moveButtons(all [][]puzzles.Move, next press) (rows chat.Rows) {
	for _, moves := range all {
		row := make([]chat.Button, len(moves))
		for i, move := range moves {
			style := chat.Blue
			if (move.Blocked || move.Free) && !move.Chosen {
				style = chat.Grey
			}
			row[i] = v.button(press{action: actionMove, move: move.ID}, move.Label.In(v.Language), style,
				!move.Blocked && !v.asking(), next)
		}
		rows = append(rows, row)
	}
	return rows
}

// controls is the row under the moves.
func (v View) controls(next press) []chat.Button {
	m, lang := v.Match, v.Language
	control := func(action, label string, enabled bool) chat.Button {
		return v.button(press{action: action}, label, chat.Grey, enabled, next)
	}
	if v.asking() {
		confirm := v.Route(actionConfirm, "").Styled(lang.Say("Yes, give up"), chat.Red)
		return []chat.Button{control(actionCancel, lang.Say("Keep playing"), true), confirm}
	}
	return []chat.Button{
		control(actionUndo, lang.Say("Undo"), m.CanUndo()),
		control(actionRestart, lang.Say("Restart"), m.TakeBacks() > 0),
		control(actionHint, lang.Say("Hint"), !m.Hinted),
		control(actionGiveUp, lang.Say("Give up"), true),
	}
}

// longestSolution leaves room in a message for the largest board.
const longestSolution = 450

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
	list := func(moves []puzzles.Move) string {
		labels := make([]string, len(moves))
		for i, move := range moves {
			labels[i] = briefly(move.Label.In(lang))
		}
		return markdown.Clip(strings.Join(labels, ", "), longestSolution)
	}
	answer := slices.DeleteFunc(slices.Clone(s.Made), func(m puzzles.Move) bool { return !m.Free })
	if len(answer) > 0 {
		slices.SortFunc(answer, func(a, b puzzles.Move) int { return strings.Compare(a.ID, b.ID) })
		return lang.Say("The answer: %s", list(answer))
	}
	return lang.Say("From the start it takes %s: %s", words.Count(len(s.Made), "%d move", "%d moves"), list(s.Made))
}

// briefly writes a move for a list: "↑ Up" as its arrow alone, and any other
// so that no line breaks inside it.
func briefly(label string) string {
	if first, _, _ := strings.Cut(label, " "); strings.ContainsAny(first, "←↑↓→") {
		return first
	}
	return strings.ReplaceAll(label, " ", "\u00a0")
}
