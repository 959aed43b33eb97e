package runner

import (
	"context"
	"reflect"
	"sync/atomic"
	"time"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/night"
	"puzzlebot/internal/store"
)

// A live is a running night. Its clock, its posts, its dealing and each of its
// countdowns have a goroutine, so that a slow one holds up no other.
type live struct {
	*Runner
	pass      *gate.Pass
	published atomic.Pointer[state]
	// changing is held for the length of a change, which waits for the disk.
	changing chan struct{}
	// news is signalled when a player answers, opens a game or finishes one.
	news chan struct{}
	// firstPost gets the outcome of the first message.
	firstPost chan error
	// serving ends when the runner stops, and playing also when the night is over.
	serving, playing context.Context
	stop             context.CancelFunc
}

// A state is a night as it is stored. It is never modified once published.
type state struct {
	night.Night
	store.Delivery

	// current ends when the night changes.
	current   context.Context
	supersede context.CancelFunc
}

// onDiscord turns a reading of the bot's clock into one of Discord's.
func (s *state) onDiscord(t time.Time) time.Time { return time.UnixMilli(t.Add(s.Skew).UnixMilli()) }

// needsPost reports whether the phase's message is not up yet, or has been deleted.
func (s *state) needsPost() bool { return s.Clock.Start.IsZero() || !s.Missing.IsZero() }

// lastCountdown is the present phase if it has one posted, and else the last that did.
func (s *state) lastCountdown() store.PassedPhase {
	if !hasCountdown(s.Night) || s.Message == 0 {
		return s.Passed
	}
	return store.PassedPhase{Phase: s.Phase, Step: s.Step, Turn: s.Turn(), Message: s.Message, NoPicture: s.NoPicture}
}

func (r *Runner) newLive(ctx context.Context, s state) *live {
	l := &live{Runner: r, pass: r.PassFor(s.Night), serving: ctx}
	l.changing, l.news, l.firstPost = make(chan struct{}, 1), make(chan struct{}, 1), make(chan error, 1)
	l.playing, l.stop = context.WithCancel(ctx)
	l.publish(s)
	return l
}

func (l *live) start(restarted bool) {
	s := l.latest()
	if s.Message != 0 {
		l.startCountdown(s.Night, chat.ID(s.Message), Status{NoPicture: s.NoPicture})
	}
	if p, n := s.Passed, s.Night; p.Message != 0 && p.Turn <= n.Turn() {
		n.Phase, n.Step, n.Finished = p.Phase, p.Step, n.Finished[:p.Turn]
		l.startCountdown(n, chat.ID(p.Message), Status{NoPicture: p.NoPicture})
	}
	l.spawn(func() { l.deal(l.playing) })
	l.spawn(func() { l.keepTime(l.playing) })
	l.spawn(func() { l.announce(l.playing, restarted) })
}

func (l *live) latest() *state { return l.published.Load() }

func (l *live) publish(s state) {
	s.current, s.supersede = context.WithCancel(l.playing)
	if old := l.published.Swap(&s); old != nil {
		old.supersede()
	}
	if s.Phase == night.Over {
		l.stop()
	}
}

// change gives back any lost time, applies an event to a copy of the state, and
// stores the result before anyone can see it.
func (l *live) change(ctx context.Context, event func(*state) error) error {
	select {
	case l.changing <- struct{}{}:
		defer func() { <-l.changing }()
	case <-ctx.Done():
		return ctx.Err()
	}
	was := l.latest()
	if was.Phase == night.Over {
		return ErrNotRunning
	}
	next := *was
	if heard := l.heard(); heard.After(was.Heard) {
		next.Night, next.Heard = l.afterOutage(was, heard), heard
	}
	delivery := next.Delivery
	if err := event(&next); err != nil {
		return err
	}
	if next.Step != was.Step {
		next.Delivery = store.Delivery{Heard: next.Heard, Skew: next.Skew, Passed: was.lastCountdown()}
	}
	if next.Delivery == delivery && reflect.DeepEqual(next.Night, was.Night) {
		l.published.Store(&next)
		return nil
	}
	if err := l.cfg.Store.SaveNight(ctx, next.Night, next.Delivery); err != nil {
		return err
	}
	l.publish(next)
	return nil
}
