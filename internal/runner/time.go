package runner

import (
	"context"
	"time"

	"puzzlebot/internal/chat"
)

const (
	// newsEvery is how often, at most, the players' answers make a night look at who is still awaited.
	newsEvery = 200 * time.Millisecond
	// judgingTime is for the presses that come together with a sign of life, after a link was held up.
	judgingTime = 500 * time.Millisecond
	// lately is how old a sign of life may be for a race to close before its time is up.
	lately = 2 * time.Second
)

// A timekeeper moves a night on whenever it is due, or has nobody left to wait
// for. No phase ends before the link is known to have been alive at its end, so
// no press is lost, and no question is put by a bot that is already deaf.
type timekeeper struct {
	*live
	hasNews bool
	// The night needs the link to have been alive at awaited, and knows that it was at confirmed.
	awaited, confirmed time.Time
}

func (l *live) keepTime(ctx context.Context) {
	k := &timekeeper{live: l, hasNews: true}
	for ctx.Err() == nil {
		err := l.change(ctx, func(s *state) error { return k.moveOn(ctx, s) })
		l.warn(ctx, "can't move a night on", err)
		if !k.confirm(ctx) {
			k.rest(err != nil)
		}
	}
}

func (k *timekeeper) moveOn(ctx context.Context, s *state) error {
	now := time.Now()
	at := s.onDiscord(now)
	saved, _ := k.progress.at(now)
	switch end, over := s.timeUp(now); {
	case k.inOutage(s, now):
		k.awaited = saved
	case !s.Missing.IsZero():
	case over && k.confirmed.Before(end):
		k.awaited = end
	case s.Ready(at, s.onDiscord(saved)):
		return k.advance(ctx, s, at)
	// A race also stops waiting for a player as time passes.
	case (k.hasNews || s.IsRace()) && s.MayCloseEarly(at):
		return k.attend(ctx, s, now)
	}
	return nil
}

// timeUp returns the end of the phase or the pause by the bot's clock, and whether that has come.
func (s *state) timeUp(now time.Time) (end time.Time, over bool) {
	end, timed := s.Due()
	if !s.IsPaused() {
		end = s.Clock.End()
	}
	return end.Add(-s.Skew), timed && !s.onDiscord(now).Before(end)
}

func (k *timekeeper) attend(ctx context.Context, s *state, now time.Time) error {
	room, err := k.Store.Attendees(ctx, s.ID, s.Turn())
	k.hasNews = err != nil
	if err != nil {
		return err
	}
	next := s.Attend(s.onDiscord(now), room)
	if next.Step != s.Step && now.Sub(k.Link.Heard()) > lately {
		k.awaited = now
		return nil
	}
	s.Night = next
	return nil
}

// confirm waits for the sign of life that the night needs, if any, and reports whether one came.
func (k *timekeeper) confirm(ctx context.Context) bool {
	if !k.confirmed.Before(k.awaited) || !k.Link.Confirm(ctx, k.awaited) {
		return false
	}
	k.confirmed = k.awaited
	if s := k.latest(); hasCountdown(s.Night) {
		_ = chat.Sleep(ctx, judgingTime)
	}
	return true
}

// rest waits until the night is due, changes or has news, and for a second at most.
func (k *timekeeper) rest(failed bool) {
	s, now, wait := k.latest(), time.Now(), time.Second
	standsStill := failed || k.inOutage(s, now) || !s.Missing.IsZero()
	if due, ok := s.Due(); ok && !standsStill {
		wait = min(wait, max(due.Sub(s.onDiscord(now)), 50*time.Millisecond))
	}
	select {
	case <-s.current.Done():
	case <-time.After(wait):
	case <-k.news:
		k.hasNews = true
		_ = chat.Sleep(s.current, min(wait-time.Since(now), newsEvery))
	}
}

func (l *live) advance(ctx context.Context, s *state, at time.Time) error {
	quiet, err := l.Store.Quiet(ctx, s.ID)
	s.Night = s.Advance(at, quiet)
	return err
}
