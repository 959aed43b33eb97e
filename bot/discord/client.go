// Package discord is the connection: discordgo's gateway and REST client, with
// thin work-arounds for what its v0.28.1 gets wrong at scale or under faults.
package discord

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/recent"
)

// Config says where to connect, and as whom.
type Config struct {
	Token string
	// APIURL is without the version.
	APIURL string
	Shard  ids.Shard
	Log    *slog.Logger
	// RateLimited is called for each 429.
	RateLimited func()

	// Dial replaces the network, and Patience the ten seconds that Discord is
	// given to finish a handshake, or to answer a probe. Both are for tests.
	Dial     func(ctx context.Context, network, address string) (net.Conn, error)
	Patience time.Duration
}

// A Client is one shard's connection. It is a chat.Link and a chat.Servers.
type Client struct {
	cfg Config
	// api is for Discord's API, and web for attachments, to which neither the
	// token nor the API's limits belong.
	api, web   *http.Client
	buckets    *recent.Cache[string, *bucket]
	liveness   liveness
	membership membership
	// user is the bot's own id, once Application has asked for it.
	user atomic.Int64
}

// New makes a client. It does not connect.
func New(cfg Config) *Client {
	if cfg.Dial == nil {
		// TCP keep-alive is off, since it ends sound connections on a network that
		// answers no probe. The gateway has heartbeats, and HTTP/2 has pings.
		cfg.Dial = (&net.Dialer{Timeout: 10 * time.Second, KeepAlive: -1}).DialContext
	}
	cfg.Patience = cmp.Or(cfg.Patience, 10*time.Second)
	network := &http.Transport{
		DialContext:       cfg.Dial,
		ForceAttemptHTTP2: true,
		HTTP2:             &http.HTTP2Config{SendPingTimeout: 15 * time.Second, PingTimeout: 5 * time.Second},
		// With the default of two, most frames of most walks would open a new connection.
		MaxIdleConnsPerHost: 512,
		IdleConnTimeout:     30 * time.Second,
		TLSHandshakeTimeout: 10 * time.Second,
		// A post that is given up on may still land, so a slow one is better waited for.
		ResponseHeaderTimeout: time.Minute,
	}
	c := &Client{
		cfg: cfg, web: &http.Client{Transport: network}, membership: membership{changed: make(chan struct{}, 1)},
	}
	c.buckets = recent.New[string, *bucket](keptBuckets)
	c.api = &http.Client{
		Transport: newTransport(network, strings.TrimRight(cfg.APIURL, "/"), cfg, &c.liveness),
		// The API never redirects, and the transport knows only its routes.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	return c
}

// Close drops the idle connections.
func (c *Client) Close() { c.web.CloseIdleConnections() }

func (c *Client) authorization() string { return "Bot " + c.cfg.Token }

func (c *Client) attachment(a discordgo.MessageAttachment) chat.Attachment {
	return chat.Attachment{
		Name: a.Filename, ContentType: a.ContentType, Size: int64(a.Size),
		Read: func(ctx context.Context, limit int64) ([]byte, error) {
			data, err := c.download(ctx, a.URL, int64(a.Size), limit)
			if err != nil {
				return nil, fmt.Errorf("downloading an attachment: %w", explain(err))
			}
			return data, nil
		},
	}
}

func (c *Client) download(ctx context.Context, address string, stated, limit int64) ([]byte, error) {
	if stated > limit {
		return nil, chat.ErrTooLarge
	}
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, err
	}
	req.Header.Set("User-Agent", userAgent)
	resp, err := c.web.Do(req)
	if err != nil {
		return nil, err
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("HTTP %d", resp.StatusCode)
	}
	file := bytes.NewBuffer(make([]byte, 0, stated+bytes.MinRead))
	if _, err := file.ReadFrom(io.LimitReader(resp.Body, limit+1)); err != nil {
		return nil, err
	}
	if int64(file.Len()) > limit {
		return nil, chat.ErrTooLarge
	}
	return file.Bytes(), nil
}
