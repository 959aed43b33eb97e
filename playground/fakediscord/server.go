package fakediscord

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/base64"
	"fmt"
	"net"
	"net/http"
	"sync"
	"time"
)

// Options adjusts a Server. The zero value behaves as Discord does and
// remembers everything.
type Options struct {
	// Validate, if set, judges the JSON of every request. The route is spelled
	// as in Discord's OpenAPI schema.
	Validate func(method, route string, payload []byte) error
	// InteractionsEndpointURL, if set, is reported with the application, and
	// the gateway then carries no interactions.
	InteractionsEndpointURL string
	// GuildInstallOnly means that users cannot install the application on
	// themselves, and that no command may say they can.
	GuildInstallOnly bool
	// Shards is the least number of shards that the bot must run as.
	Shards int
	// HeartbeatInterval defaults to 41.25 seconds.
	HeartbeatInterval time.Duration
	// IdentifyInterval is the least time between identifies: five seconds by
	// default, and no limit if negative.
	IdentifyInterval time.Duration
	// IdentifiesUsed is how many of the day's 1,000 are already spent.
	IdentifiesUsed int
	// NoHistory keeps no earlier versions of messages and no list of requests.
	NoHistory bool
	// MaxMessages, if positive, is how many messages each channel keeps.
	MaxMessages int
}

// Server is a local Discord with one application. It and everything that it
// hands out are safe for concurrent use.
type Server struct {
	opts    Options
	host    string
	token   string
	bot     User
	dial    func(ctx context.Context, network, addr string) (net.Conn, error)
	http    *http.Server
	done    chan struct{}
	running sync.WaitGroup
	ids     idSource

	// mu guards the rest, and the state of every guild, channel, post,
	// interaction, session and link.
	mu           sync.Mutex
	closed       bool
	guilds       []*Guild
	channels     map[ID]*Channel
	posts        map[ID]*post
	files        map[ID]Attachment
	commands     []Command
	interactions map[string]*Interaction // by token
	nextSweep    time.Time
	global       bucket
	gateway      gateway
	faults       faults
	record       record
}

// Start serves a new Discord on a free loopback port.
func Start(opts Options) (*Server, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, fmt.Errorf("start the local Discord: %w", err)
	}
	return serve(opts, listener, new(net.Dialer).DialContext), nil
}

// InMemory serves a new Discord that only its DialContext can reach.
// It calls [SkipToPresent].
func InMemory(opts Options) *Server {
	SkipToPresent()
	listener := newPipeListener()
	return serve(opts, listener, listener.dial)
}

func serve(opts Options, listener net.Listener, dial func(context.Context, string, string) (net.Conn, error)) *Server {
	opts.Shards = max(opts.Shards, 1)
	opts.HeartbeatInterval = cmp.Or(opts.HeartbeatInterval, 41250*time.Millisecond)
	opts.IdentifyInterval = cmp.Or(opts.IdentifyInterval, 5*time.Second)
	s := &Server{
		opts:         opts,
		host:         listener.Addr().String(),
		dial:         dial,
		done:         make(chan struct{}),
		channels:     map[ID]*Channel{},
		posts:        map[ID]*post{},
		files:        map[ID]Attachment{},
		interactions: map[string]*Interaction{},
	}
	s.bot = User{ID: s.ids.next(), Username: "Puzzlebot", Discriminator: "0001", Bot: true}
	s.token = base64.RawURLEncoding.EncodeToString([]byte(s.bot.ID.String())) + "." + rand.Text()[:6] +
		"." + rand.Text()
	s.http = &http.Server{Handler: s.routes(), ConnState: s.countConnections}
	s.running.Go(func() { _ = s.http.Serve(listener) })
	return s
}

func (s *Server) countConnections(_ net.Conn, state http.ConnState) {
	switch state {
	case http.StateNew:
		s.running.Add(1)
	case http.StateClosed, http.StateHijacked:
		s.running.Done()
	}
}

// URL is the API's address without a version, like http://127.0.0.1:4321/api.
func (s *Server) URL() string { return "http://" + s.host + "/api" }

// Token is the bot's token, without the "Bot " prefix.
func (s *Server) Token() string { return s.token }

// Bot is the bot's user. The application has the same id.
func (s *Server) Bot() User { return s.bot }

// DialContext connects to this server, whatever the address. It fits both
// http.Transport and websocket.Dialer.
func (s *Server) DialContext(ctx context.Context, _, _ string) (net.Conn, error) {
	return s.dial(ctx, "tcp", s.host)
}

// Close ends every connection, wait and goroutine of the server.
func (s *Server) Close() {
	s.mu.Lock()
	if !s.closed {
		s.closed = true
		close(s.done)
	}
	s.mu.Unlock()
	_ = s.http.Close()
	s.DropLinks()
	s.running.Wait()
}
