package discord_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"puzzlebot/bot/bottest"
	"puzzlebot/bot/discord"
	"puzzlebot/internal/chat"
	"puzzlebot/playground/fakediscord"
)

// listen connects a client that answers every interaction, until the function that it returns is called.
func listen(t *testing.T, c *discord.Client) (stop func()) {
	ctx, cancel := context.WithCancel(t.Context())
	var running sync.WaitGroup
	running.Go(func() {
		_ = c.Listen(ctx, func(e discord.Event) {
			running.Go(func() {
				if in, err := e.Read(); err == nil {
					_ = in.Respond(ctx, chat.Tell("here"))
				}
			})
		})
	})
	time.Sleep(10 * time.Second)
	return func() { cancel(); running.Wait() }
}

func TestAQuietLinkIsNoOutageAndSendsNoExtraHeartbeats(t *testing.T) {
	withClient(t, func(t *testing.T, d *fakediscord.Server, c *discord.Client, _ *fakediscord.Channel) {
		defer listen(t, c)()
		began := time.Now()
		time.Sleep(time.Minute)
		if outage := c.Outage(); outage.To.After(began) {
			t.Errorf("there was an outage: %v", outage)
		}
		if s := d.Stats(); s.Heartbeats != 2 || s.Dials != 1 {
			t.Errorf("%d heartbeats in 70 seconds, on %d links", s.Heartbeats, s.Dials)
		}
	})
}

func TestAllWhoConfirmShareAHeartbeatASecondAndABusyLinkNeedsNone(t *testing.T) {
	for name, tc := range map[string]struct {
		pressEvery  time.Duration
		least, most int
	}{"quiet": {15 * time.Second, 15, 20}, "busy": {500 * time.Millisecond, 0, 0}} {
		t.Run(name, func(t *testing.T) {
			withClient(t, func(t *testing.T, d *fakediscord.Server, c *discord.Client, channel *fakediscord.Channel) {
				defer listen(t, c)()
				ada, before, end := channel.Join("Ada").Unchecked(), d.Stats(), time.Now().Add(19*time.Second)
				ada.Slash("help")
				synctest.Wait()
				var nights sync.WaitGroup
				for range 50 {
					nights.Go(func() {
						for time.Now().Before(end) {
							time.Sleep(7 * time.Millisecond)
							if since := time.Now(); !c.Confirm(t.Context(), since) || c.Heard().Before(since) {
								t.Error("a sound link was not confirmed")
							}
						}
					})
				}
				for time.Now().Before(end.Add(time.Second)) {
					time.Sleep(tc.pressEvery)
					ada.Slash("help")
				}
				nights.Wait()
				s := d.Stats()
				if sent := s.Heartbeats - before.Heartbeats; sent < tc.least || sent > tc.most {
					t.Errorf("%d heartbeats", sent)
				}
				if stale := s.StaleHeartbeats - before.StaleHeartbeats; stale > 0 {
					t.Errorf("%d heartbeats had an old sequence number", stale)
				}
			})
		})
	}
}

func TestAnInteractionThatIsGoneIsAnOutageOnlyIfItCameLate(t *testing.T) {
	withClient(t, func(t *testing.T, d *fakediscord.Server, c *discord.Client, channel *fakediscord.Channel) {
		defer listen(t, c)()
		ada, began := channel.Join("Ada").Unchecked(), time.Now()
		d.Fail(fakediscord.Fault{Status: http.StatusNotFound, Code: 10008})
		ada.Slash("help")
		time.Sleep(time.Second)
		if outage := c.Outage(); !outage.To.Before(began) {
			t.Errorf("a deleted message made an outage: %v", outage)
		}
		d.HoldLinks(10 * time.Second)
		ada.Slash("help")
		time.Sleep(15 * time.Second)
		if o := c.Outage(); !o.From.Equal(began) || o.To.Sub(began) != 11*time.Second {
			t.Errorf("the outage is from %v to %v", o.From.Sub(began), o.To.Sub(began))
		}
	})
}

func TestHeardStopsWhereAnOutageBeganAndGoesOnAfterIt(t *testing.T) {
	for name, begin := range map[string]func(*fakediscord.Server, fakediscord.Actor){
		"a dead link": func(d *fakediscord.Server, _ fakediscord.Actor) {
			d.RefuseLinks(time.Hour)
			d.BlackHoleLinks()
		},
		"responses that fail": func(d *fakediscord.Server, a fakediscord.Actor) {
			d.Fail(fakediscord.Fault{Status: http.StatusServiceUnavailable, Times: -1})
			a.Unchecked().Slash("help")
		},
	} {
		t.Run(name, func(t *testing.T) {
			withClient(t, func(t *testing.T, d *fakediscord.Server, c *discord.Client, channel *fakediscord.Channel) {
				defer listen(t, c)()
				began := time.Now()
				begin(d, channel.Join("Ada"))
				for range 20 {
					time.Sleep(time.Second)
					if c.Heard().After(began) {
						t.Fatalf("heard %v into the outage", c.Heard().Sub(began))
					}
				}
				if c.Confirm(t.Context(), time.Now()) || c.Connected() {
					t.Error("the link passes for sound")
				}
				d.Heal()
				healed := time.Now()
				time.Sleep(15 * time.Second)
				if !c.Confirm(t.Context(), time.Now()) {
					t.Error("the link is not back")
				}
				if o := c.Outage(); o.From.After(began) || o.To.Before(healed) || !o.To.Before(c.Heard()) {
					t.Errorf("the outage is from %v to %v", o.From.Sub(began), o.To.Sub(began))
				}
			})
		})
	}
}

func TestA429WithNoDelayCostsSecondsAndShowsInTheHealthCheck(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		health := func(status int, line string) {
			t.Helper()
			page := httptest.NewRecorder()
			r.Config.Monitor.ServeHTTP(page, httptest.NewRequest(http.MethodGet, "/healthz", nil))
			if page.Code != status || !strings.Contains(page.Body.String(), line) {
				t.Errorf("/healthz says %d %q", page.Code, page.Body)
			}
		}
		r.ExpectErrors()
		r.Discord.Fail(fakediscord.Fault{Status: http.StatusTooManyRequests})
		r.Player.Run("/help")
		time.Sleep(time.Second)
		health(http.StatusServiceUnavailable, "api down")
		time.Sleep(7 * time.Second)
		health(http.StatusOK, "api ok")
		answers(r)
	})
}
