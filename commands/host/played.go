package host

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"time"

	"puzzlebot/commands/play"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/gate"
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
	night, user int64
	turn        int
}

func roundClosed() error {
	return puzzles.Mistakef("That round has closed. Its result is in the channel.")
}

// playing returns the night whose open round a button belongs to, or store.ErrTooLate.
func (h *Host) playing(ctx context.Context, r *chat.Request) (night.Night, error) {
	n, err := h.Running(ctx, parseKey(r.Route.Arg("night")))
	if errors.Is(err, runner.ErrNotRunning) || err == nil && !n.Accepts(r.Route.Int("turn"), r.ID.Time()) {
		err = store.ErrTooLate
	}
	return n, err
}

// openGame answers "Play" with the presser's copy, new or as they left it.
func (h *Host) openGame(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	n, err := h.playing(ctx, r)
	var c gameCopy
	if err == nil {
		c, err = h.loadCopy(ctx, r, n)
	}
	if err != nil {
		return chat.Reply{}, wordRefusal(err, roundClosed())
	}
	reply, err := h.showCopy(ctx, r, n, c, nil)
	reply.Private = true
	return reply, err
}

// move answers a press in a copy with the game as it then stands, once that is stored.
func (h *Host) move(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	n, err := h.playing(ctx, r)
	if err != nil {
		return closeCopy(r, err)
	}
	c, note, err := h.press(ctx, r, n)
	if err != nil {
		return closeCopy(r, err)
	}
	reply, err := h.showCopy(ctx, r, n, c, note)
	reply.Update, reply.Version, reply.SwapsButtons = true, c.Version, c.Finished
	return reply, err
}

// closeCopy puts the reason in place of a copy that takes no more moves. Any other error is passed on.
func closeCopy(r *chat.Request, err error) (chat.Reply, error) {
	if !errors.Is(err, store.ErrTooLate) {
		return chat.Reply{}, err
	}
	why, _ := errors.AsType[*puzzles.Mistake](wordRefusal(err, roundClosed()))
	return chat.Reply{Message: chat.Message{Content: why.Problem.In(r.User.Language)}, Update: true, Version: r.Route.Int("version")}, nil
}

func (h *Host) press(ctx context.Context, r *chat.Request, n night.Night) (c gameCopy, note words.Phrase, err error) {
	key, version := copyKey{n.ID, int64(r.User.ID), n.Turn()}, r.Route.Int("version")
	c, cached := h.copies.Get(key)
	// If another press is stored first, the second pass finds this one outdated.
	for fresh := cached && c.Version == version; ; fresh = false {
		if !fresh {
			if c, err = h.loadCopy(ctx, r, n); err != nil {
				return c, nil, err
			}
		}
		press := play.Press{Action: r.Route.Arg("action"), Move: r.Route.Arg("move"), At: r.ID.Time(), Outdated: c.Version != version}
		match := cloneMatch(c.match)
		if changed, note := press.Apply(match); !changed {
			return c, note, nil
		}
		entry := store.Entry{Entrant: entrant(n, r), Turn: n.Turn(), Interaction: int64(r.ID), Made: r.ID.Time()}
		// The first move enters the player, and after that only a win changes their entry.
		if result := night.ResultOf(match); result.Won || len(c.match.Moves) == 0 && len(match.Moves) > 0 {
			entry.Text = result.String()
		}
		c = gameCopy{store.GameCopy{Seat: c.Seat, Version: c.Version + 1, Progress: match.Progress, Finished: match.Over()}, match}
		switch saved, err := h.SaveCopy(ctx, entry, c.GameCopy); {
		case err != nil:
			return c, nil, err
		case saved:
			h.copies.Add(key, c)
			return c, nil, nil
		}
	}
}

func cloneMatch(m *puzzles.Match) *puzzles.Match {
	c := *m
	c.Moves, c.Made, c.Positions = slices.Clone(m.Moves), slices.Clone(m.Made), slices.Clone(m.Positions)
	return &c
}

func (h *Host) loadCopy(ctx context.Context, r *chat.Request, n night.Night) (gameCopy, error) {
	if n.Contest == night.Duel {
		if _, err := h.duellist(ctx, r, n); err != nil {
			return gameCopy{}, err
		}
	}
	stored, err := h.OpenCopy(ctx, entrant(n, r), n.Turn())
	if err != nil {
		return gameCopy{}, err
	}
	match, err := gate.Do(ctx, r.Gate, gate.Short, func() (*puzzles.Match, error) {
		return h.match(n.Programme[n.Turn()].Board, stored.Progress)
	})
	c := gameCopy{stored, match}
	if err == nil {
		h.copies.Add(copyKey{n.ID, int64(r.User.ID), n.Turn()}, c)
	}
	return c, err
}

func (h *Host) showCopy(ctx context.Context, r *chat.Request, n night.Night, c gameCopy, note words.Phrase) (chat.Reply, error) {
	lang, round, look := r.User.Language, n.Programme[n.Turn()], r.Route.Arg("look")
	return play.View{
		Puzzles: h.cfg.Puzzles, Match: c.match, Language: lang, Text: look == lookText, Note: note, Withhold: true,
		Heading:   "**" + nameIn(n, round).In(lang) + "** · " + round.Puzzle,
		Stake:     lang.Say("It scores no points."),
		Lines:     []string{copyFooter(lang, n, c.match, r.ID.Time())},
		Uncounted: words.Say("`/stats` counts no stars for a race or a night."),
		Route: func(action, move string) chat.Route {
			return moveRoute.To(key(n.ID), strconv.Itoa(n.Turn()), look, strconv.Itoa(c.Version), action, move).For(r.User.ID)
		},
	}.Reply(ctx, r.Gate)
}

// copyFooter is the clock, and once the game is over what it earned.
func copyFooter(lang words.Language, n night.Night, m *puzzles.Match, now time.Time) string {
	if m.Over() {
		mark := n.Mark(night.Answer{Turn: n.Turn(), Made: time.UnixMilli(m.LastPress.At), Text: night.ResultOf(m).String()})
		if mark.Points == 0 {
			return lang.Say("A shortest win is shown when the round closes.")
		}
		return lang.Say("**+%d points**, in %s. The result follows in the channel.", mark.Points, clockTime(mark.Took))
	}
	deadline := n.Deadline(now)
	return clockText(lang, runner.Status{Deadline: deadline, Left: deadline.Sub(now), Paused: n.IsPaused()}, lang.Say("Closes %s", chat.Countdown(deadline)))
}
