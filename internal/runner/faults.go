package runner

import (
	"context"
	"errors"
	"time"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/fault"
	"puzzlebot/internal/night"
	"puzzlebot/internal/store"
)

// A panic is a fault of one night, and would come again at every try and after
// every restart. So it ends that night, as gently as the fault allows.

// spawn runs one of the goroutines that a night can't do without. After a panic
// it starts afresh, to see the night to its end.
func (l *live) spawn(work func()) {
	l.tasks.Go(func() {
		for l.playing.Err() == nil {
			l.guard(work)
			_ = chat.Sleep(l.playing, time.Second)
		}
	})
}

func (l *live) guard(work func()) {
	err := fault.Catch(func() error {
		work()
		return nil
	})
	l.warn(l.serving, "a fault ends a night", err)
}

// warn logs what went wrong, if anything did, and ends the night if that was a panic.
func (l *live) warn(ctx context.Context, what string, err error) {
	switch {
	case errors.Is(err, fault.ErrPanic):
		l.cfg.Log.Error(what, "night", l.latest().ID, "error", err)
		l.fail()
	case err != nil && ctx.Err() == nil:
		l.cfg.Log.Warn(what, "night", l.latest().ID, "error", err)
	}
}

// fail sets aside a night that can't even be ended. While the database is away
// it does nothing, and the fault will come again.
func (l *live) fail() {
	err := fault.Catch(func() error {
		return l.change(l.playing, func(s *state) error {
			s.Night = s.Fail(s.onDiscord(time.Now()))
			return nil
		})
	})
	s := *l.latest()
	if errors.Is(err, fault.ErrPanic) && l.cfg.Store.SetAside(l.playing, s.ID) == nil {
		s.Phase = night.Over
		s.Step++
		l.publish(s)
	}
}

// isDamage reports whether a night or a schedule would fail the same way at every try.
func isDamage(err error) bool {
	return errors.Is(err, store.ErrDamaged) || errors.Is(err, fault.ErrPanic)
}
