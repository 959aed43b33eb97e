package playground

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"puzzlebot/playground/fakediscord"
)

// crowd is the simulated players. They take part in whatever is open to all.
type crowd struct {
	channel *fakediscord.Channel
	players []sim

	mu      sync.Mutex
	stop    context.CancelFunc // nil while they are off
	playing *sync.WaitGroup
}

func newCrowd(channel *fakediscord.Channel) *crowd {
	c := &crowd{channel: channel}
	for i, style := range styles() {
		c.players = append(c.players, sim{channel.Join(fmt.Sprint("Sim ", i+1)), style})
	}
	return c
}

func (p *Playground) switchCrowd(_ *user, on bool) outcome {
	p.crowd.set(p.open, on)
	return outcome{}
}

func (c *crowd) isOn() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.stop != nil
}

// set switches the players on, or switches them off and waits until they are gone.
func (c *crowd) set(ctx context.Context, on bool) {
	c.mu.Lock()
	stop, playing := c.stop, c.playing
	switch {
	case !on:
		c.stop = nil
	case stop == nil:
		ctx, c.stop = context.WithCancel(ctx)
		group := new(sync.WaitGroup)
		group.Go(func() { c.watch(ctx, group) })
		c.playing = group
	}
	c.mu.Unlock()
	if !on && stop != nil {
		stop()
		playing.Wait()
	}
}

func (c *crowd) watch(ctx context.Context, playing *sync.WaitGroup) {
	feed := c.channel.Watch()
	defer feed.Close()
	var newest fakediscord.ID
	for {
		select {
		case <-feed.Ready():
		case <-ctx.Done():
			return
		}
		// Backward, so that of the history only the latest invitation is taken up.
		for _, m := range slices.Backward(feed.Take()) {
			for _, route := range []string{answerRoute, playRoute, joinRoute, duelRoute, pickRoute} {
				if m.ID <= newest || m.Private() || len(offered(m, route)) == 0 {
					continue
				}
				newest = m.ID
				in := invitation{m.ID, route, new(way)}
				for _, player := range c.players {
					playing.Go(func() { player.takeUp(ctx, in) })
				}
			}
		}
	}
}
