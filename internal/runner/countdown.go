package runner

import (
	"context"
	"errors"
	"time"

	"github.com/cenkalti/backoff/v5"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/night"
	"puzzlebot/internal/outbox"
)

// A Status is what changes in the message of a lobby or a question.
type Status struct {
	Deadline time.Time
	// Left is for phones, on which Discord's countdown to the deadline does not tick.
	Left           time.Duration
	Paused, Closed bool
	// Early says that the round is about to close because everyone has answered.
	Early bool
	// Count is of those who have joined, answered, or finished their game.
	Count int
	// Named are the first few in a lobby or a played round. Only the Count is worth an edit of its own.
	Named []night.Contender
	// Duellists are the players of a duel, by seat.
	Duellists []night.Player
	// Ending is why the night or race is ending, if it is, once the message is closed.
	Ending night.Ending
}

func (l *live) status(ctx context.Context, s *state) (Status, error) {
	status, err := l.turnout(ctx, s.Night)
	for i, c := range status.Named {
		if !c.Won.IsZero() {
			status.Named[i].Took = s.Elapsed(c.Won)
		}
	}
	now := time.Now()
	status.Deadline = l.asOf(s, now).Deadline(s.onDiscord(now))
	status.Left = max(0, status.Deadline.Sub(s.onDiscord(now)))
	status.Paused, status.Closed, status.Early = s.IsPaused(), !s.Clock.Cut.IsZero(), s.Clock.Early > 0
	return status, err
}

// turnout is the part of a status that is read from the database.
func (l *live) turnout(ctx context.Context, n night.Night) (status Status, err error) {
	status.Count, err = l.Store.Turnout(ctx, n)
	if err == nil {
		status.Named, err = l.Store.Contenders(ctx, n, mostNamed)
	}
	if err == nil && n.IsDuel() {
		status.Duellists, err = l.Store.Players(ctx, n.ID)
	}
	return status, err
}

const (
	mostNamed = 10
	// countEvery is how often a changing count is shown.
	countEvery = 3 * time.Second
	// refreshEvery is how often an unchanged count is edited all the same. That keeps
	// the written time left near the truth, and finds a message that was deleted.
	refreshEvery = 8 * time.Second
	// tolerance is how far off a countdown may be, as after a slow upload.
	tolerance = 1500 * time.Millisecond
)

// shown is a countdown's message as Discord has it.
type shown struct {
	Status
	noPicture bool
}

// A countdown keeps the message of a lobby or a question true, and shows it as
// closed when its phase has passed.
type countdown struct {
	*live
	night   night.Night
	message ids.ID
	shown   shown
	// seen is when the message last took an edit, and counted when the count was last read.
	seen, counted time.Time
}

func (l *live) startCountdown(n night.Night, message ids.ID, shown shown) {
	if hasCountdown(n) {
		c := &countdown{live: l, night: n, message: message, shown: shown, seen: time.Now(), counted: time.Now()}
		l.tasks.Go(func() { l.guard(func() { c.run(l.serving) }) })
	}
}

func (c *countdown) run(ctx context.Context) {
	for s := c.latest(); s.Step == c.night.Step && ctx.Err() == nil; s = c.latest() {
		wait := time.Second
		switch err := c.update(ctx, s); {
		case chat.Final(err) && c.change(ctx, func(s *state) error { return c.record(s, err) }) == nil:
			c.warn(ctx, "a countdown's message is lost", err)
			return
		case err != nil:
			c.warn(s.current, "can't update a countdown", err)
			wait = countEvery
		}
		_ = chat.Sleep(s.current, wait)
	}
	if s := c.latest(); s.Step != c.night.Step && s.Ending != night.ShutOut {
		c.close(ctx)
	}
}

// update edits the message if it is untrue, or has news.
func (c *countdown) update(ctx context.Context, s *state) error {
	now := time.Now()
	deadline := s.Deadline(s.onDiscord(now))
	untrue := s.IsPaused() != c.shown.Paused || !s.IsPaused() && deadline.Sub(c.shown.Deadline).Abs() > tolerance
	if c.inOutage(s, now) || !deadline.After(s.onDiscord(now)) || !untrue && now.Sub(c.counted) < countEvery {
		return nil
	}
	priority := gate.Correcting
	if !untrue {
		count, err := c.Store.Turnout(ctx, s.Night)
		c.counted, priority = now, gate.Routine
		if err != nil || count == c.shown.Count && now.Sub(c.seen) < refreshEvery {
			return err
		}
	}
	if err := c.pass.Request(s.current, priority); err != nil {
		return err
	}
	status, err := c.status(ctx, s)
	if err != nil {
		return err
	}
	return c.edit(ctx, status)
}

func (c *countdown) edit(ctx context.Context, status Status) error {
	m := c.messages.Countdown(c.night, status)
	if c.shown.noPicture {
		m.Files = nil
	}
	m.KeepFiles = true
	err := outbox.Edit(ctx, c.Link, c.pass, c.night.Channel, c.message, m)
	if err == nil {
		c.shown.Status, c.seen = status, time.Now()
	}
	return err
}

// record applies an edit's failure to the night. A deleted question is posted
// again, once, and its clock stops from when it was last seen. A deleted
// duel can't be accepted any more.
func (c *countdown) record(s *state, failure error) error {
	seen := s.onDiscord(c.seen)
	switch {
	case errors.Is(failure, chat.ErrShutOut):
		s.Night = s.Abort(night.ShutOut)
	case errors.Is(failure, chat.ErrGone) && s.Step == c.night.Step && !s.Reposted && s.Clock.Cut.IsZero() &&
		s.Accepts(s.Turn(), seen):
		s.Message, s.Missing, s.Reposted = 0, seen, true
	case errors.Is(failure, chat.ErrGone):
		s.Night = s.DropDuel(night.Withdrawn)
	}
	return nil
}

// close goes on for a moment after the runner stops, since the next process will
// not take up a night that is over.
func (c *countdown) close(serving context.Context) {
	ctx, cancel := context.WithCancel(context.WithoutCancel(serving))
	defer cancel()
	defer context.AfterFunc(serving, func() { time.AfterFunc(time.Second, cancel) })()
	_, err := backoff.Retry(ctx, func() (struct{}, error) {
		status, err := c.turnout(ctx, c.night)
		if err == nil {
			// It fails only when the runner has stopped, and the edit can wait no longer.
			_ = c.pass.Request(serving, gate.Correcting)
			status.Closed, status.Ending = true, c.latest().Ending
			err = c.edit(ctx, status)
		}
		if chat.Final(err) {
			return struct{}{}, nil
		}
		return struct{}{}, err
	}, backoff.WithBackOff(retries()))
	c.warn(ctx, "can't close a countdown", err)
}
