package host

import (
	"context"
	"errors"
	"strconv"
	"time"

	"puzzlebot/commands/play"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/markdown"
	"puzzlebot/internal/night"
	"puzzlebot/internal/runner"
	"puzzlebot/internal/store"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// A played round's routes. They name no player: a press always reaches the presser's own copy.
const (
	openRoute chat.Pattern = "round-open:{night}:{turn}:{look}"
	moveRoute chat.Pattern = "round-move:{night}:{turn}:{look}:{version}:{action}:{move}"
)

// lookText is the look of a copy whose board is text.
const lookText = "text"

// A gameCopy is a player's copy of a played round's game. One in the cache is never changed.
type gameCopy struct {
	store.GameCopy
	match *puzzles.Match
}

type copyKey struct {
	night, user ids.ID
	turn        int
}

func roundClosed() error {
	return puzzles.Mistakef("That round has closed. Its result is in the channel.")
}

// playing returns the night whose open round a button belongs to, or store.ErrTooLate.
func (h *Host) playing(ctx context.Context, r *chat.Request) (night.Night, error) {
	n, err := h.Nights.Running(ctx, ids.ParseShort(r.Route.Arg("night")))
	if errors.Is(err, runner.ErrNotRunning) || err == nil && !n.Accepts(r.Route.Int("turn"), r.ID.Time()) {
		err = store.ErrTooLate
	}
	return n, err
}

// openGame answers "Play" with the presser's copy, new or as they left it.
func (h *Host) openGame(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	c, err := h.loadCopy(ctx, r, false)
	if err != nil {
		return chat.Reply{}, wordRefusal(err, roundClosed())
	}
	reply, err := c.Show(ctx, r, nil)
	reply.Private = true
	return reply, err
}

// move puts the reason in place of a copy that takes no more moves.
func (h *Host) move(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	reply, err := play.Press(ctx, r, func(again bool) (play.Copy, error) { return h.loadCopy(ctx, r, !again) })
	if !errors.Is(err, store.ErrTooLate) {
		return reply, err
	}
	why, _ := errors.AsType[*puzzles.Mistake](wordRefusal(err, roundClosed()))
	reply = chat.Announce(why.Problem.In(r.User.Language))
	reply.Update, reply.Version = true, r.Route.Int("version")+1
	return reply, nil
}

// loadCopy may take the copy from the cache, if the button is of that version.
func (h *Host) loadCopy(ctx context.Context, r *chat.Request, mayBeCached bool) (play.Copy, error) {
	n, err := h.playing(ctx, r)
	if err != nil {
		return play.Copy{}, err
	}
	key := copyKey{n.ID, r.User.ID, n.Turn()}
	c, cached := h.copies.Get(key)
	if !mayBeCached || !cached || c.Version != r.Route.Int("version") {
		c, err = h.readCopy(ctx, r, n)
		if err != nil {
			return play.Copy{}, err
		}
		h.copies.Add(key, c)
	}
	save := func(next *puzzles.Match) (bool, error) {
		entry := store.Entry{
			Entrant: entrant(n, r), Turn: n.Turn(), Interaction: r.ID, Made: r.ID.Time(), Result: night.ResultOf(next),
		}
		next.Record(c.match.Moves, n.Elapsed(entry.Made))
		// The first move enters the player, and after that only a win changes their entry.
		firstMove := len(c.match.Moves) == 0 && len(next.Moves) > 0
		if firstMove || entry.Result.Won() {
			entry.Text = entry.Result.Text()
		}
		stored := store.GameCopy{Seat: c.Seat, Version: c.Version + 1, Progress: next.Progress, Finished: next.Over()}
		saved, err := h.Nights.SaveCopy(ctx, entry, stored)
		if saved && err == nil {
			h.copies.Add(key, gameCopy{stored, next})
		}
		return saved, err
	}
	frame := func(v *play.View) error {
		h.frame(v, r, n)
		return nil
	}
	return play.Copy{Match: c.match, Version: c.Version, Save: save, Frame: frame}, nil
}

func (h *Host) readCopy(ctx context.Context, r *chat.Request, n night.Night) (gameCopy, error) {
	if n.IsDuel() {
		if _, err := h.duellist(ctx, r, n); err != nil {
			return gameCopy{}, err
		}
	}
	stored, err := h.Nights.OpenCopy(ctx, entrant(n, r), n.Turn())
	if err != nil {
		return gameCopy{}, err
	}
	match, err := gate.Do(ctx, r.Gate, gate.Short, func() (*puzzles.Match, error) {
		return h.Screens.match(n.Programme[n.Turn()].Board, stored.Progress)
	})
	return gameCopy{stored, match}, err
}

func (h *Host) frame(v *play.View, r *chat.Request, n night.Night) {
	lang, round, look := r.User.Language, n.Programme[n.Turn()], r.Route.Arg("look")
	v.Puzzles, v.Language, v.Text, v.Withhold = h.Screens.puzzles, lang, look == lookText, true
	v.Heading = nameIn(n, round).In(lang) + " · " + round.Puzzle
	v.Stake = lang.Say("It scores no points.")
	v.Lines = []string{copyFooter(lang, n, v.Match, r.ID.Time())}
	v.Uncounted = words.Say("`/stats` counts no stars for a race or a night.")
	v.Route = func(action, move string) chat.Route {
		return moveRoute.To(n.ID.Short(), strconv.Itoa(n.Turn()), look, strconv.Itoa(v.Version), action,
			move).For(r.User.ID)
	}
}

// copyFooter is the clock, and once the game is over what it earned.
func copyFooter(lang words.Language, n night.Night, m *puzzles.Match, now time.Time) string {
	if m.Over() {
		mark := n.Mark(night.Answer{Turn: n.Turn(), Made: time.UnixMilli(m.LastPress.At), Result: night.ResultOf(m)})
		if mark.Points == 0 {
			return lang.Say("A shortest win is shown when the round closes.")
		}
		took := markdown.Clock(mark.Took)
		return lang.Say("**+%d points**, in %s. The result follows in the channel.", mark.Points, took)
	}
	deadline := n.Deadline(now)
	return clockText(lang, runner.Status{Deadline: deadline, Left: deadline.Sub(now), Paused: n.IsPaused()},
		lang.Say("Closes %s", markdown.Countdown(deadline)))
}
