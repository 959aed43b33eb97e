package chat

import (
	"context"
	"errors"
	"time"

	"puzzlebot/internal/ids"
)

// Failures that trying again can't mend. Any other may pass.
var (
	// ErrGone means that the message was deleted, or its token has expired.
	ErrGone = errors.New("the message is gone")
	// ErrShutOut means that the channel is deleted, locked or forbidden to the bot.
	ErrShutOut = errors.New("the bot may not post in the channel")
	// ErrRefused means that Discord will not take this message: AutoMod, a
	// file too large for the server, or a fault in the payload.
	ErrRefused = errors.New("the message was refused")
	// ErrTooLarge means that an attachment is over the reader's limit.
	ErrTooLarge = errors.New("the file is too large")
)

// Final reports whether an error is one that trying again can't mend.
func Final(err error) bool {
	return errors.Is(err, ErrGone) || errors.Is(err, ErrShutOut) || errors.Is(err, ErrRefused)
}

// A Link is Discord as seen by whatever speaks unasked and outlives a request.
// Its calls wait out rate limits, and make and upload the message's files.
type Link interface {
	// Post sends a new message. For a few minutes, posting again with the same
	// nonce (at most 25 characters) returns the first message's id and posts nothing.
	Post(ctx context.Context, channel ids.ID, nonce string, m Message) (ids.ID, error)
	Edit(ctx context.Context, channel, message ids.ID, m Message) error
	// Find returns what Post made of a nonce at any time, or zero. It finds only a card or a message
	// with buttons, among the channel's latest hundred, and none without Read Message History.
	Find(ctx context.Context, channel ids.ID, nonce string) (ids.ID, error)
	// Heard returns when bytes last came from the gateway while it and the API were
	// well, or the zero time before the first connection. On a sound but quiet link
	// that can be a heartbeat's interval ago, which is about 41 seconds.
	Heard() time.Time
	// Confirm waits until Heard reaches a moment, and asks Discord for a sign of life
	// if none comes by itself. It reports false if the link is down, or proves to be.
	Confirm(ctx context.Context, since time.Time) bool
	// Outage returns the latest one. While it lasts, it reaches to the present.
	Outage() Outage
	// Connected is false while the gateway is down, or responses to presses are failing.
	Connected() bool
}

// An Outage is a time in which presses may have got no answer.
type Outage struct {
	// From is the last moment that is known to have been sound, and zero if none is.
	From, To time.Time
}

// outagesApart is long enough for every night to have learnt of an outage.
const outagesApart = 5 * time.Second

// Then returns the latest outage once another has happened. Two that are close count as one.
func (o Outage) Then(next Outage) Outage {
	if next.From.Sub(o.To) < outagesApart && o.From.Before(next.From) {
		next.From = o.From
	}
	return next
}

// Sleep waits for d, or until the context ends, which is an error.
func Sleep(ctx context.Context, d time.Duration) error {
	if d > 0 {
		timer := time.NewTimer(d)
		defer timer.Stop()
		select {
		case <-timer.C:
		case <-ctx.Done():
		}
	}
	return ctx.Err()
}
