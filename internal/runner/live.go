package runner

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/fault"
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
	changing *semaphore.Weighted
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
	l.changing, l.news, l.firstPost = semaphore.NewWeighted(1), make(chan struct{}, 1), make(chan error, 1)
	l.playing, l.stop = context.WithCancel(ctx)
	l.publish(s)
	return l
}

func (l *live) start(restarted bool) {
	s := l.latest()
	if s.Message != 0 {
		l.startCountdown(s.Night, s.Message, shown{noPicture: s.NoPicture})
	}
	if p, n := s.Passed, s.Night; p.Message != 0 && p.Turn <= n.Turn() {
		n.Phase, n.Step, n.Finished = p.Phase, p.Step, n.Finished[:p.Turn]
		l.startCountdown(n, p.Message, shown{noPicture: p.NoPicture})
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
	if err := l.changing.Acquire(ctx, 1); err != nil {
		return err
	}
	defer l.changing.Release(1)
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
	if err := l.Store.SaveNight(ctx, next.Night, next.Delivery); err != nil {
		return err
	}
	l.publish(next)
	return nil
}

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

func (l *live) guard(work func()) { l.warn(l.serving, "a fault ends a night", fault.Run(work)) }

// warn logs what went wrong, if anything did, and ends the night if that was a panic.
func (l *live) warn(ctx context.Context, what string, err error) {
	switch {
	case errors.Is(err, fault.ErrPanic):
		l.Log.Error(what, "night", l.latest().ID, "error", err)
		l.fail()
	case err != nil && ctx.Err() == nil:
		l.Log.Warn(what, "night", l.latest().ID, "error", err)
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
	if errors.Is(err, fault.ErrPanic) && l.Store.SetAside(l.playing, s.ID) == nil {
		s.Phase = night.Over
		s.Step++
		l.publish(s)
	}
}

// deal keeps the programme dealt one round ahead of the night.
func (l *live) deal(ctx context.Context) {
	for ctx.Err() == nil {
		s := l.latest()
		p, turn, due := s.NextToDeal()
		if !due {
			<-s.current.Done()
		} else if err := l.dealTurn(ctx, s.Night, p, turn); err != nil {
			l.warn(ctx, "can't store a round", err)
			_ = chat.Sleep(ctx, time.Second)
		}
	}
}

// dealTurn looks for a puzzle that the server has not had, and stores it with
// the programme. Each try takes its own turn at the gate.
func (l *live) dealTurn(ctx context.Context, n night.Night, p night.Programme, turn int) error {
	planned := p[turn]
	for try, had := 0, true; had && try < night.DealTries; try++ {
		var err error
		p[turn], err = gate.Do(ctx, l.pass, gate.Short, func() (night.Round, error) {
			return n.Deal(planned, turn, try, l.Kinds)
		})
		if err != nil {
			return l.endUndealt(ctx, err)
		}
		if planned.Chosen() {
			break
		}
		had, err = l.Store.WasDealt(ctx, n.Guild, p[turn])
		if err != nil {
			return err
		}
	}
	return l.change(ctx, func(s *state) error {
		// The host may have accepted an answer to a finished round meanwhile.
		s.Programme = slices.Concat(s.Programme[:s.Turn()], p[s.Turn():])
		return l.Store.SaveDeal(ctx, s.Night, turn, time.Now())
	})
}

// endUndealt ends a night whose next round can't be dealt.
func (l *live) endUndealt(ctx context.Context, cause error) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	l.Log.Error("can't deal a night", "night", l.latest().ID, "error", cause)
	return l.change(ctx, func(s *state) error {
		s.Night = s.End(s.onDiscord(time.Now()), night.Faulty)
		return nil
	})
}
