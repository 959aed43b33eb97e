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

// retries gives the waits between the tries of a request.
func retries() *backoff.ExponentialBackOff {
	return &backoff.ExponentialBackOff{
		InitialInterval: time.Second, RandomizationFactor: 0.2, Multiplier: 2, MaxInterval: 30 * time.Second,
	}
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
		p = &post{
			live: l, step: s.Step, since: time.Now(), inDoubt: restarted, textOnly: p.textOnly || s.Settings.TextOnly,
		}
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
			s.Podium = p.message
		}
		s.Night, s.Message, s.Missing = s.GiveBack(s.Missing, made).Shown(made), p.message, time.Time{}
		s.Skew, s.NoPicture = p.skew(s.Skew), p.shown.noPicture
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

// A post is one phase's message on its way to Discord.
type post struct {
	*live
	step  int
	since time.Time
	// inDoubt says that an earlier try, or the last process, may have posted it,
	// and searched that it has since been looked for.
	inDoubt, searched bool
	// textOnly is for a channel where the bot may not attach files.
	textOnly bool

	// message is kept once it is posted, in case the database will not yet record it.
	message       ids.ID
	before, after time.Time
	// shown has no deadline if that is not known.
	shown shown
}

func (p *post) send(ctx context.Context, s *state) error {
	m, err := p.compose(ctx, s)
	if err != nil {
		return err
	}
	if p.textOnly {
		m.Files = nil
	}
	letter := outbox.Letter{
		Message: m, Channel: s.Channel, Nonce: s.nonce(), Pass: p.pass, Priority: gate.Reporting, Waiting: s.current,
		Reword:  func(hasFiles bool) (chat.Message, error) { return p.reword(ctx, s, m, hasFiles) },
		InDoubt: p.inDoubt,
	}
	if hasCountdown(s.Night) {
		letter.Priority = gate.Opening
	}
	p.searched = p.inDoubt
	if p.inDoubt {
		p.shown.noPicture = p.shown.noPicture || len(m.Files) == 0
	}
	receipt, err := outbox.Post(ctx, p.Link, letter)
	p.message, p.after = receipt.ID, time.Now()
	p.warn(ctx, "posting without the pictures", receipt.FilesRefused)
	p.textOnly = p.textOnly || errors.Is(receipt.FilesRefused, chat.ErrShutOut)
	wasSent := !p.before.IsZero()
	p.inDoubt = p.inDoubt || wasSent && err != nil && !chat.Final(err)
	return err
}

// reword is called as the message goes out.
func (p *post) reword(ctx context.Context, s *state, m chat.Message, hasFiles bool) (chat.Message, error) {
	if hasCountdown(s.Night) {
		status, err := p.status(ctx, p.latest())
		if err != nil {
			return m, err
		}
		m = p.messages.Countdown(s.Night, status)
		// A message that Discord finds by its nonce keeps the words of the earlier try.
		if !p.inDoubt {
			p.shown = shown{status, !hasFiles}
		}
	}
	p.before = time.Now()
	return m, nil
}

func (p *post) compose(ctx context.Context, s *state) (chat.Message, error) {
	if hasCountdown(s.Night) {
		return p.messages.Countdown(s.Night, Status{}), nil
	}
	return p.messages.Announcement(ctx, s.Night)
}

// skew learns Discord's clock from the message's id, which was made some time
// during the post. In doubt Discord's clock is taken to be behind, which can
// only make a reveal late.
func (p *post) skew(known time.Duration) time.Duration {
	made := p.message.Time()
	least, most := made.Sub(p.after), made.Sub(p.before)+time.Millisecond
	if known < least || !p.inDoubt && known > most {
		return least
	}
	return known
}

func (s *state) nonce() string {
	if s.Reposted {
		return outbox.Nonce(s.ID, int64(s.Step)) + "-2"
	}
	return outbox.Nonce(s.ID, int64(s.Step))
}

func hasCountdown(n night.Night) bool { return n.Phase == night.Lobby || n.Phase == night.Asking }
