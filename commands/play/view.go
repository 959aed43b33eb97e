package play

import (
	"cmp"
	"context"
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
	// Idea stands above the goal, if there is one.
	Idea words.Phrase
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
	// NoHints is for a player who must prove a board.
	NoHints bool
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
	// lost says that "Go back" has taken the place of "Hint".
	lost bool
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
	text := []string{markdown.Block(p.board.Board(v.Language))}
	if previewer, ok := p.board.(puzzles.Previewer); ok && !v.Match.Over() {
		text = append(text, previewer.Previews(v.Language)...)
	}
	m := chat.Card(family.Colour,
		chat.Subheading(v.Heading),
		chat.Lines(p.above...),
		picture,
		chat.Instead(strings.Join(text, "\n")),
		chat.Lines(p.below...),
		chat.Lines(v.Lines...),
	)
	m.Buttons, m.ButtonsOutside = p.buttons, !v.Match.Over()
	return chat.Reply{Message: m, SwapsButtons: p.lost || v.Match.Over()}
}

func (v View) playing() page {
	s := v.status()
	if v.Note != nil {
		s.text = v.Note.In(v.Language) + " " + s.text
	}
	above, lost := []string{v.Match.Now().Goal(v.Language)}, s.next.action == actionBack
	if lost {
		// A phone needs the room for the cause.
		above = nil
	} else if v.Idea != nil {
		above = []string{"🌱 " + v.Idea.In(v.Language), "-# " + above[0]}
	}
	return page{
		above: above,
		board: cmp.Or(s.marked, v.Match.Now()),
		// These two lines are always there, so that the buttons keep their place.
		below:   []string{s.text, "-# " + v.tally()},
		buttons: v.buttons(s.next),
		lost:    lost,
	}
}

// A status says how things stand.
type status struct {
	text string
	// next is the button that it advises, if any.
	next press
	// marked is the board with what a hint speaks of, or nil.
	marked puzzles.Position
}

func (v View) status() status {
	m, lang := v.Match, v.Language
	switch {
	case v.asking():
		return status{text: strings.TrimSpace(lang.Say("**Give up?** That ends the game.") + " " + v.Stake)}
	case m.Now().Lost() != nil:
		return v.lost("💥 " + v.loss())
	case m.Stuck():
		return v.lost(lang.Say("No move is left."))
	case m.Hinted:
		return v.hint()
	case v.Idea != nil && m.LosingMove() > 0:
		// A learner can't tell that a game is lost, and would play on for nothing.
		return v.lost(lang.Say("This can't be won from here."))
	case len(m.Cleared) > 0:
		return status{text: lang.Say("Restarted. **Undo** brings the moves back.")}
	case v.report() != "":
		return status{text: v.report()}
	case len(m.Made) > 0:
		return status{text: lang.Say("Last move: %s", m.Made[len(m.Made)-1].Label)}
	}
	return status{text: lang.Say("Your move.")}
}

func (v View) hint() status {
	m, lang := v.Match, v.Language
	win := puzzles.Solved(m.Now())
	if len(win.Made) == 0 {
		return v.lost(lang.Say("This can't be won from here.") + " " + lang.Say("(No hint is counted.)"))
	}
	s := status{text: lang.Say("💡 Hint: **%s**", win.Made[0].Label), next: press{actionMove, win.Made[0].ID}}
	if adviser, ok := m.Now().(puzzles.Adviser); ok {
		advice, marked := adviser.Advice()
		s.text, s.marked = "💡 "+advice.In(lang), marked
	}
	return s
}

// lost goes on from what has happened to which move lost the game, and why.
func (v View) lost(happened string) status {
	m, lang := v.Match, v.Language
	losing := m.LosingMove()
	if losing == 0 {
		// Only the limit on a game's length has stopped it.
		return status{text: happened, next: press{action: actionRestart}}
	}
	text := happened + " " + lang.Say("Move %d (**%s**) lost it.", losing, m.Made[losing-1].Label)
	after := m.Positions[losing]
	if explainer, ok := after.(puzzles.Explainer); ok && after.Lost() == nil {
		text += " " + explainer.WhyLost().In(lang)
	}
	return status{text: text, next: press{action: actionBack}}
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
			// A chosen move stays lit, since Discord draws a disabled button faintly.
			enabled := (!move.Blocked || move.Chosen) && v.Match.TakesMoves() && !v.asking()
			row[i] = v.button(press{action: actionMove, move: move.ID}, move.Label.In(v.Language), style, enabled, next)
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
	help := control(actionHint, lang.Say("Hint"), !m.Hinted && !v.NoHints)
	if next.action == actionBack {
		help = control(actionBack, lang.Say("Go back"), true)
	}
	return []chat.Button{
		control(actionUndo, lang.Say("Undo"), m.CanUndo()),
		control(actionRestart, lang.Say("Restart"), m.TakeBacks() > 0),
		help,
		control(actionGiveUp, lang.Say("Give up"), true),
	}
}
