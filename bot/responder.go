package bot

import (
	"context"
	"log/slog"
	"time"

	"golang.org/x/sync/errgroup"

	"puzzlebot/bot/discord"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/fault"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/recent"
)

const (
	// timeToFinish is how long replies get to finish after a stop. Docker kills at ten seconds.
	timeToFinish = 8 * time.Second
	// mostAtOnce bounds the interactions being answered, animations included, and so the memory.
	mostAtOnce = 20_000
	// remembered is over three seconds' worth of interactions at the busiest,
	// after which Discord has given one up anyway.
	remembered = 16_384
)

// responderConfig is what a responder works with.
type responderConfig struct {
	Find func(*chat.Request) chat.Destination
	Log  *slog.Logger
	Seed func() uint64
	Gate *gate.Gate
	// Answered is told the time to each first response.
	Answered func(time.Duration)
}

// A responder answers interactions.
type responder struct {
	responderConfig
	// seen has the latest interactions, since an event can come twice.
	seen       *recent.Cache[ids.ID, struct{}]
	editors    *editors
	animations *animations
	taps       *taps
}

func newResponder(cfg responderConfig) *responder {
	return &responder{
		responderConfig: cfg, seen: recent.New[ids.ID, struct{}](remembered),
		editors: newEditors(), animations: newAnimations(), taps: newTaps(),
	}
}

// Serve answers until the context ends or Discord refuses the bot. Then it
// brings each animation to its last frame, and waits for the replies under way.
func (b *responder) Serve(ctx context.Context, client *discord.Client) error {
	serving, stop := context.WithCancel(ctx)
	working, abandon := context.WithCancel(context.WithoutCancel(ctx))
	defer abandon()
	finished := make(chan struct{})
	defer close(finished)
	context.AfterFunc(serving, func() {
		select {
		case <-time.After(timeToFinish):
			abandon()
		case <-finished:
		}
	})

	var pool errgroup.Group
	pool.SetLimit(mostAtOnce)
	err := client.Listen(serving, func(e discord.Event) {
		received := time.Now()
		if !pool.TryGo(func() error { b.receive(working, serving.Done(), e, received); return nil }) {
			b.Log.Error("too busy: dropped an interaction")
		}
	})
	stop()
	_ = pool.Wait()
	return err
}

func (b *responder) receive(ctx context.Context, stopping <-chan struct{}, e discord.Event, received time.Time) {
	err := fault.Catch(func() error {
		in, err := e.Read()
		if err != nil {
			return err
		}
		if repeated, _ := b.seen.ContainsOrAdd(in.ID, struct{}{}); !repeated {
			in.Seed = b.Seed()
			in.Gate = b.Gate.ForUser(in.Guild, in.User.ID)
			done, refusal := in.Gate.Admit()
			defer done()
			d := delivery{responder: b, in: in, received: received, stopping: stopping, refusal: refusal}
			d.run(ctx)
		}
		return nil
	})
	if err != nil {
		b.Log.Error("can't answer an interaction", "error", err)
	}
}
