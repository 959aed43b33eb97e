package play

import (
	"context"
	"slices"
	"time"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/gate"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// What a game's button does. These are in posted messages, and never change.
const (
	actionMove    = "move"
	actionUndo    = "undo"
	actionRestart = "restart"
	actionHint    = "hint"
	actionBack    = "back"
	// actionGiveUp only asks, and the next two answer.
	actionGiveUp  = "giveup"
	actionConfirm = "yes"
	actionCancel  = "no"
)

// A move is often meant twice, but nobody sees it land and makes it again this
// fast. Any other button is slower to repeat.
const doubleTapMove, doubleTap = 200 * time.Millisecond, 400 * time.Millisecond

// A Copy is one stored match, wherever it is played.
type Copy struct {
	// Match is never changed, so a cache may share it.
	Match *puzzles.Match
	// Version counts the changes, so that a press on an outdated message can be told.
	Version int
	// Save stores the next version. It reports false if another press was first.
	Save func(*puzzles.Match) (saved bool, err error)
	// Frame gives a view its routes, and whatever stands around the game.
	Frame func(*View) error
}

// Show words the copy as it stands. The caller sets Private.
func (c Copy) Show(ctx context.Context, r *chat.Request, note words.Phrase) (chat.Reply, error) {
	v := View{Match: c.Match, Version: c.Version, Note: note}
	if err := c.Frame(&v); err != nil {
		return chat.Reply{}, err
	}
	return v.reply(ctx, r.Gate)
}

// Press answers one of a View's buttons with the game as it then stands, once that is stored.
// The route has a version, an action and a move. Load is called again if another press is stored first.
func Press(ctx context.Context, r *chat.Request, load func(again bool) (Copy, error)) (chat.Reply, error) {
	p := press{r.Route.Arg("action"), r.Route.Arg("move")}
	for again := false; ; again = true {
		c, err := load(again)
		if err != nil {
			return chat.Reply{}, err
		}
		next := c.Match.Clone()
		var note words.Phrase
		changed, err := gate.Do(ctx, r.Gate, gate.Short, func() (changed bool, _ error) {
			changed, note = p.apply(next, r.Route.Int("version") != c.Version)
			return changed, nil
		})
		if err != nil {
			return chat.Reply{}, err
		}
		if changed {
			next.LastPress = puzzles.Press{Action: p.action, Move: p.move, At: r.ID.Time().UnixMilli()}
			saved, err := c.Save(next)
			if err != nil {
				return chat.Reply{}, err
			}
			if !saved {
				continue
			}
			c.Match, c.Version = next, c.Version+1
		}
		reply, err := c.Show(ctx, r, note)
		reply.Update, reply.Version, reply.Redrawn = true, c.Version+1, doubleTap
		reply.SwapsButtons = reply.SwapsButtons ||
			slices.Contains([]string{actionGiveUp, actionCancel, actionBack}, p.action)
		if p.action == actionMove {
			reply.Redrawn = doubleTapMove
		}
		return reply, err
	}
}

// A press is what a View gave to its Route.
type press struct{ action, move string }

// apply reports whether there is progress to store. If not, the note says why.
func (p press) apply(m *puzzles.Match, outdated bool) (changed bool, note words.Phrase) {
	switch {
	case m.Over(), outdated && p == press{m.LastPress.Action, m.LastPress.Move}:
		// The message shows what the first press did.
		return false, nil
	case outdated:
		return false, words.Say("The board had changed, so that press did nothing.")
	case p.action == actionMove && p.isChosen(m):
		return false, words.Say("That is chosen already.")
	case !p.act(m):
		return false, words.Say("That can't be done now.")
	}
	return true, nil
}

func (p press) isChosen(m *puzzles.Match) bool {
	chosen := func(move puzzles.Move) bool { return move.ID == p.move && move.Chosen }
	return slices.ContainsFunc(slices.Concat(m.Now().Moves()...), chosen)
}

func (p press) act(m *puzzles.Match) bool {
	switch p.action {
	case actionMove:
		return m.Move(p.move)
	case actionUndo:
		return m.Undo()
	case actionRestart:
		return m.Restart()
	case actionHint:
		return m.AskHint()
	case actionBack:
		return m.GoBack()
	case actionConfirm:
		return m.GiveUp()
	}
	return p.action == actionGiveUp || p.action == actionCancel
}
