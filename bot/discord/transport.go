package discord

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/cenkalti/backoff/v5"
	"golang.org/x/time/rate"

	"puzzlebot/internal/chat"
)

const (
	apiVersion = "/v10/"
	// Discord allows 50 a second. A token bucket lets its rate plus its burst
	// through in one second, and the network can bunch requests a little more.
	globalRate, globalBurst = 43, 5

	tries      = 3
	retryPause = 200 * time.Millisecond
)

var errRateLimited = errors.New("still rate-limited after waiting")

// transport sits under discordgo, where a response's status and headers can be
// seen. It is the one place for the base URL, the global rate, 429s and retries.
type transport struct {
	next        http.RoundTripper
	base        string
	global      *rate.Limiter
	rateLimited func()
	// A ban stops every request; a global 429 only those with the bot's token.
	ban    *ban
	paused moment
}

func newTransport(next http.RoundTripper, base string, cfg Config, l *liveness) *transport {
	shards := cfg.Shard.Count
	return &transport{
		next: next, base: base + apiVersion, ban: newBan(cfg.Log, l), rateLimited: cfg.RateLimited,
		global: rate.NewLimiter(globalRate/rate.Limit(shards), max(1, globalBurst/shards)),
	}
}

func (t *transport) RoundTrip(original *http.Request) (*http.Response, error) {
	route := strings.TrimPrefix(original.URL.String(), discordgo.EndpointAPI)
	target, err := url.Parse(t.base + route)
	if err != nil {
		return nil, errors.New("DISCORD_API_URL is not an address")
	}
	// A channel message has its nonce, and Discord takes one callback. Anything
	// else that is posted again would be there twice.
	repeatable := original.Method != http.MethodPost || strings.HasPrefix(route, "channels/") ||
		strings.HasPrefix(route, "interactions/")
	ctx := original.Context()

	for try := 1; ; try++ {
		if err := t.admit(ctx, original.Header.Get("Authorization") != ""); err != nil {
			return nil, err
		}
		req := original.WithContext(ctx)
		req.URL, req.Host = target, ""
		req.Body, err = original.GetBody()
		if err != nil {
			return nil, err
		}
		sent := time.Now()
		resp, err := t.next.RoundTrip(req)
		if err == nil && resp.StatusCode != http.StatusTooManyRequests {
			t.ban.lift(sent)
		}
		if err == nil && resp.StatusCode >= http.StatusInternalServerError {
			// Its body is a proxy's page, which would flood the log and may quote the URL.
			_ = resp.Body.Close()
			resp, err = nil, fmt.Errorf("HTTP %d", resp.StatusCode)
		}

		pause := retryPause * time.Duration(try)
		switch {
		case err == nil && resp.StatusCode == http.StatusTooManyRequests:
			pause, err = t.readRateLimit(resp, sent)
			if err != nil {
				return nil, err
			}
		case err == nil, !repeatable, try == tries:
			return resp, err
		}
		// The wait is served after the last try too, so that no caller can cut it short by asking again.
		if err := chat.Sleep(ctx, pause); err != nil {
			return nil, err
		}
		if try == tries {
			return nil, errRateLimited
		}
	}
}

func (t *transport) admit(ctx context.Context, asBot bool) error {
	if asBot {
		if err := chat.Sleep(ctx, time.Until(t.paused.get())); err != nil {
			return err
		}
		if err := t.global.Wait(ctx); err != nil {
			return err
		}
	}
	return t.ban.admit()
}

// readRateLimit reads a 429, and returns how long to wait before trying again.
func (t *transport) readRateLimit(resp *http.Response, sent time.Time) (time.Duration, error) {
	defer resp.Body.Close()
	t.rateLimited()
	var body struct {
		RetryAfter *float64 `json:"retry_after"`
		Global     bool     `json:"global"`
	}
	_ = json.NewDecoder(io.LimitReader(resp.Body, 1<<16)).Decode(&body)
	header, _ := strconv.ParseFloat(resp.Header.Get("Retry-After"), 64)

	// Only the API names a delay in the body. A ban comes from its proxy, as a page or as JSON.
	if body.RetryAfter == nil {
		t.ban.impose(sent, seconds(header))
		return 0, errBanned
	}
	delay := max(seconds(*body.RetryAfter), seconds(header), retryPause)
	if body.Global {
		t.paused.set(time.Now().Add(delay))
	}
	return delay, nil
}

func seconds(n float64) time.Duration { return time.Duration(n * float64(time.Second)) }

// A moment is a time that goroutines share. It starts as the zero time.
type moment struct{ at atomic.Pointer[time.Time] }

func (m *moment) set(t time.Time) { m.at.Store(&t) }

func (m *moment) get() time.Time {
	if t := m.at.Load(); t != nil {
		return *t
	}
	return time.Time{}
}

const (
	firstSilence = 5 * time.Second
	// longestSilence is Discord's window for counting invalid requests.
	longestSilence = 10 * time.Minute
)

var errBanned = errors.New("this address is banned by Discord for now")

// A ban is what follows a 429 from the proxy in front of Discord. That may be a
// real ban, which every request prolongs, or a hiccup. So the bot is silent for
// a while, lets one request try, and is silent twice as long if that fails too.
type ban struct {
	log      *slog.Logger
	liveness *liveness

	mu sync.Mutex
	// since is the latest refusal, and until is zero while there is no ban.
	since, until time.Time
	silences     backoff.ExponentialBackOff
}

func newBan(log *slog.Logger, l *liveness) *ban {
	return &ban{
		log: log, liveness: l, silences: backoff.ExponentialBackOff{
			InitialInterval: firstSilence, MaxInterval: longestSilence, Multiplier: 2,
		},
	}
}

func (b *ban) admit() error {
	b.mu.Lock()
	defer b.mu.Unlock()
	if time.Now().Before(b.until) {
		return errBanned
	}
	if !b.until.IsZero() {
		// The others wait for what comes of this one.
		b.until = time.Now().Add(firstSilence)
	}
	return nil
}

// impose starts a silence, at least as long as the proxy asked for. Requests
// that were already on their way at the last refusal add nothing to it.
func (b *ban) impose(sent time.Time, asked time.Duration) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if !sent.After(b.since) {
		return
	}
	silence := max(asked, b.silences.NextBackOff())
	b.since, b.until = time.Now(), time.Now().Add(silence)
	b.liveness.setAPIFailing(true)
	b.log.Error("Discord may have banned this address; staying quiet", "for", silence)
}

// lift ends the ban, if the request that got through was sent after it began.
func (b *ban) lift(sent time.Time) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if !b.until.IsZero() && sent.After(b.since) {
		b.until = time.Time{}
		b.silences.Reset()
		b.liveness.setAPIFailing(false)
	}
}
