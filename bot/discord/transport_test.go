package discord

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/ids"
)

// canned is a network that gives every request one answer, as Discord's proxy can.
type canned struct {
	status   int
	header   http.Header
	body     string
	requests int
}

func (c *canned) RoundTrip(*http.Request) (*http.Response, error) {
	c.requests++
	return &http.Response{StatusCode: c.status, Header: c.header, Body: io.NopCloser(strings.NewReader(c.body))}, nil
}

func (c *canned) client() *Client {
	client := New(Config{APIURL: "http://127.0.0.1/api", Shard: ids.Shard{Count: 1}, Log: slog.New(slog.DiscardHandler), RateLimited: func() {}})
	client.api.Transport.(*transport).next = c
	return client
}

func TestABanIsToldFromARateLimit(t *testing.T) {
	hour := http.Header{"Retry-After": {"3600"}}
	for name, tc := range map[string]struct {
		network canned
		ban     bool
	}{
		"a page":              {canned{header: hour, body: "error code: 1015"}, true},
		"JSON with no delay":  {canned{header: hour, body: `{"code":0,"message":"You are being blocked"}`}, true},
		"a resource's limit":  {canned{header: hour, body: `{"code":40062,"retry_after":3,"global":false}`}, false},
		"a limit that's over": {canned{body: `{"retry_after":0,"global":false}`}, false},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				tc.network.status = http.StatusTooManyRequests
				c, began := tc.network.client(), time.Now()
				_, _ = c.Post(t.Context(), 1, "a", chat.Message{})
				if n := tc.network.requests; !tc.ban && time.Since(began) < time.Duration(n)*retryPause {
					t.Errorf("%d requests in %v", n, time.Since(began))
				}
				tc.network.status, tc.network.body = http.StatusOK, "{}"
				if _, err := c.Post(t.Context(), 2, "b", chat.Message{}); errors.Is(err, errBanned) != tc.ban {
					t.Errorf("another channel got %v", err)
				}
			})
		})
	}
}

func TestAProxysErrorPageStaysOutOfTheError(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for _, status := range []int{http.StatusBadGateway, http.StatusServiceUnavailable} {
			network := canned{status: status, body: "<html>/api/v10/webhooks/1/secret</html>"}
			_, err := network.client().Post(t.Context(), 1, "a", chat.Message{})
			if err == nil || chat.Final(err) || strings.Contains(err.Error(), "secret") || network.requests != tries {
				t.Errorf("got %v after %d requests", err, network.requests)
			}
		}
	})
}

func TestARedirectIsAPlainRefusal(t *testing.T) {
	network := canned{status: http.StatusMovedPermanently, header: http.Header{"Location": {"https://127.0.0.1/api"}}}
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	if _, err := network.client().Application(ctx); !chat.Final(err) || !strings.Contains(err.Error(), "301") || network.requests != 1 {
		t.Errorf("got %v after %d requests", err, network.requests)
	}
}
