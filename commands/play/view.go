package play

import (
	"context"
	"slices"
	"strings"

	"puzzlebot/internal/catalog"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/gate"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// A View is a match as a message: any game, wherever it is played.
type View struct {
	Puzzles  catalog.Puzzles
	Match    *puzzles.Match
	Language words.Language
	// Text shows the board as text, even where a picture could be sent.
	Text bool
	// Route makes a button's route. Its handler hands both arguments to a Press.
	Route func(action, move string) chat.Route

	// Heading is the first line.
	Heading string
	// Note is what Press.Apply returned, or nil.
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

// Reply shows the board once: as a picture, or as text where that is asked for
// or no picture can be sent. The caller sets Private or Update.
func (v View) Reply(ctx context.Context, pass *gate.Pass) (chat.Reply, error) {
	// A hint and a solution take a search.
	return gate.Do(ctx, pass, gate.Short, func() (chat.Reply, error) {
		if v.Match.Over() {
			return v.reply(v.ending()), nil
		}
		return v.reply(v.playing()), nil
	})
}

func (v View) reply(p page) chat.Reply {
	message := func(board ...string) chat.Message {
		lines := slices.Concat([]string{v.Heading}, p.above, board, p.below, v.Lines)
		return chat.Message{Content: strings.Join(lines, "\n"), Buttons: p.buttons}
	}
	text := message(chat.Block(p.board.Board(v.Language)))
	if v.Text {
		return chat.Reply{Message: text}
	}
	picture, name := message(), v.Match.Game.Name
	picture.Files = v.Puzzles.Draw(name, p.board.Figure(v.Language))
	if p.film.Animated {
		picture.Files = append(picture.Files, v.Puzzles.Draw(name, p.film)...)
	}
	return chat.Reply{Message: picture, AsText: &text}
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
func (v View) status() (text string, next Press) {
	m, lang, undo := v.Match, v.Language, Press{Action: actionUndo}
	switch {
	case v.asking():
		return strings.TrimSpace(lang.Say("**Give up?** That ends the game.") + " " + v.Stake), Press{}
	case m.Hinted:
		move, takeBack := m.Hint()
		if takeBack > 0 {
			return lang.Count(takeBack, "💡 This can't be won from here: **Undo** %d move.", "💡 This can't be won from here: **Undo** %d moves."), undo
		}
		next = Press{Action: actionMove, Move: move.ID}
		if adviser, ok := m.Now().(puzzles.Adviser); ok {
			return "💡 " + adviser.Advice().In(lang), next
		}
		return lang.Say("💡 Hint: **%s**", move.Label), next
	case m.Now().Lost() != nil:
		return "💥 " + v.loss() + " " + lang.Say("**Undo** goes on from there."), undo
	case m.Stuck():
		return lang.Say("No move is left: **Undo** or **Restart**."), undo
	case len(m.Cleared) > 0:
		return lang.Say("Restarted. **Undo** brings the moves back."), Press{}
	case v.report() != "":
		return v.report(), Press{}
	case len(m.Made) > 0:
		return lang.Say("Last move: %s", m.Made[len(m.Made)-1].Label), Press{}
	}
	return lang.Say("Your move."), Press{}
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
