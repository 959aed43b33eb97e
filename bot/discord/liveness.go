package discord

import (
	"context"
	"net/http"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/ids"
)

const (
	// probeInterval is between the requests that find out whether the API is back.
	probeInterval = 2 * time.Second
	// askAfter is the silence after which a heartbeat may go early. Discord wants few
	// of those, and this keeps them to half of the 120 sends a minute that it allows.
	askAfter = time.Second
	// confirmEvery is how often Confirm looks at what has been heard.
	confirmEvery = 50 * time.Millisecond
)

// liveness is what is known of whether a user's press would get its answer,
// which takes both the gateway and the API.
type liveness struct {
	mu sync.Mutex
	// gateway is nil while it is down.
	gateway    *socket
	apiFailing bool
	outage     chat.Outage
	// heard is when bytes last came while both were well, and asked when a heartbeat last went early.
	heard, asked time.Time
	// A press proves to be late only when its response is refused. So beforeBurst
	// keeps what heard was before the last few seconds' bytes, which began at burst.
	beforeBurst, burst time.Time
	// slowClock is how far the bot's clock is known to be behind Discord's.
	slowClock time.Duration
}

func (l *liveness) well() bool { return l.gateway != nil && !l.apiFailing }

// update brings an outage that lasts up to date, and then makes a change.
func (l *liveness) update(change func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if !l.well() {
		l.lostSince(l.heard)
	}
	change()
}

func (l *liveness) lostSince(from time.Time) {
	l.outage = l.outage.Then(chat.Outage{From: from, To: time.Now()})
}

func (l *liveness) setGateway(s *socket) { l.update(func() { l.gateway = s }) }

func (l *liveness) setAPIFailing(failing bool) { l.update(func() { l.apiFailing = failing }) }

// forget is for when the bot stops listening, since another process may then serve the shard.
func (l *liveness) forget() {
	l.update(func() { l.heard, l.outage = time.Time{}, chat.Outage{} })
}

func (l *liveness) received() {
	l.update(func() {
		if !l.well() {
			return
		}
		now := time.Now()
		if now.Sub(l.burst) >= discordgo.InteractionDeadline {
			l.beforeBurst, l.burst = l.heard, now
		}
		l.heard = now
	})
}

// answered records that Discord took a first response.
func (l *liveness) answered(interaction ids.ID) {
	l.update(func() { l.apiFailing, l.slowClock = false, max(0, time.Until(interaction.Time())) })
}

// missed records that an interaction was gone before its first response. That is an
// outage if it was held up, and none if its user has only deleted the message.
func (l *liveness) missed(interaction ids.ID) {
	l.update(func() {
		if time.Since(interaction.Time())+l.slowClock >= discordgo.InteractionDeadline {
			l.lostSince(l.beforeBurst)
		}
	})
}

// Heard returns the moment up to which presses are known to have arrived.
func (c *Client) Heard() (heard time.Time) {
	c.liveness.update(func() { heard = c.liveness.heard })
	return heard
}

// Outage returns the latest time in which presses may have got no answer.
func (c *Client) Outage() (outage chat.Outage) {
	c.liveness.update(func() { outage = c.liveness.outage })
	return outage
}

// Confirm reports whether the link has been alive since a moment, and waits to find out.
func (c *Client) Confirm(ctx context.Context, since time.Time) bool {
	for c.Heard().Before(since) {
		if !c.Connected() {
			return false
		}
		c.liveness.askIfSilent()
		if chat.Sleep(ctx, confirmEvery) != nil {
			return false
		}
	}
	return true
}

// askIfSilent sends one early heartbeat for all who are waiting.
func (l *liveness) askIfSilent() {
	var silent *socket
	l.update(func() {
		if min(time.Since(l.heard), time.Since(l.asked)) >= askAfter {
			silent, l.asked = l.gateway, time.Now()
		}
	})
	if silent != nil {
		silent.sendHeartbeat()
	}
}

// Health reports whether the gateway is up, and whether the API takes responses.
func (c *Client) Health() (gateway, api bool) {
	c.liveness.update(func() { gateway, api = c.liveness.gateway != nil, !c.liveness.apiFailing })
	return gateway, api
}

// Connected reports whether a press would get its answer, as far as is known.
func (c *Client) Connected() bool {
	gateway, api := c.Health()
	return gateway && api
}

// probeAPI asks a failing API until it answers. Nights stand still meanwhile,
// so there may be no other request that would find out.
func (c *Client) probeAPI(ctx context.Context) {
	b := c.newBucket("")
	for chat.Sleep(ctx, probeInterval) == nil {
		if _, api := c.Health(); !api {
			probe, cancel := context.WithTimeout(ctx, c.cfg.Patience)
			if _, err := b.call(probe, http.MethodGet, "gateway", body{}); err == nil {
				c.liveness.setAPIFailing(false)
			}
			cancel()
		}
	}
}
