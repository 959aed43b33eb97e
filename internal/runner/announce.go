package runner

import (
	"context"
	"errors"
	"time"

	"github.com/cenkalti/backoff/v5"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/night"
)

// retries gives the waits between the tries of a request.
func retries() *backoff.ExponentialBackOff {
	return &backoff.ExponentialBackOff{InitialInterval: time.Second, RandomizationFactor: 0.2, Multiplier: 2, MaxInterval: 30 * time.Second}
}

// announce gets each phase's message posted.
func (l *live) announce(ctx context.Context, restarted bool) {
	// Each post learns from the one before whether files are allowed.
	p := &post{}
	for s := l.latest(); ctx.Err() == nil; s, restarted = l.latest(), false {
		if !s.needsPost() {
			<-s.current.Done()
			continue
		}
		p = &post{live: l, step: s.Step, since: time.Now(), inDoubt: restarted, textOnly: p.textOnly || s.Settings.TextOnly}
		p.deliver(ctx)
	}
}

// deliver tries until the outcome is on record, or the phase has passed.
func (p *post) deliver(ctx context.Context) {
	waits := retries()
	for s := p.latest(); ctx.Err() == nil && s.Step == p.step && s.needsPost(); s = p.latest() {
		wait := time.Second
		if !p.inOutage(s, time.Now()) {
			err := p.try(ctx, s)
			if err == nil {
				return
			}
			p.warn(s.current, "can't post a night's message", err)
			wait = waits.NextBackOff()
		}
		_ = chat.Sleep(s.current, wait)
	}
}

// try posts the message, unless an earlier try did, and records what came of it.
func (p *post) try(ctx context.Context, s *state) error {
	var outcome error
	if p.message == 0 {
		outcome = p.send(ctx, s)
	}
	// The night changed while the post waited for its turn, so it is worded again.
	if errors.Is(outcome, context.Canceled) {
		return outcome
	}
	if err := p.change(ctx, func(s *state) error { return p.record(s, outcome) }); err != nil {
		return err
	}
	if outcome == nil {
		p.startCountdown(s.Night, p.message, p.shown)
	}
	p.warn(p.serving, "a night's message was not posted", outcome)
	select {
	case p.firstPost <- outcome:
	default:
	}
	return nil
}

// record applies a post's outcome to the night. It returns one that is worth another try.
func (p *post) record(s *state, outcome error) error {
	now := s.onDiscord(time.Now())
	switch {
	case s.Step != p.step:
	case outcome == nil:
		made := p.message.Time()
		if s.Phase == night.Podium {
			s.Podium = int64(p.message)
		}
		s.Night, s.Message, s.Missing = s.GiveBack(s.Missing, made).Shown(made), int64(p.message), time.Time{}
		s.Skew, s.NoPicture = p.skew(s.Skew), p.shown.NoPicture
	// A question that the host has closed, and that is not found, must not hold up the night.
	case errors.Is(outcome, chat.ErrRefused), p.searched && s.Phase == night.Asking && !s.Clock.Cut.IsZero():
		s.Night = s.Skip(now)
	case chat.Final(outcome):
		s.Night = s.Abort(night.ShutOut)
	case time.Since(p.since) > night.LongestStop:
		s.Night = s.Abort(night.Stalled)
	default:
		return outcome
	}
	return nil
}
