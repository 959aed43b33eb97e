package discord

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"net"
	"net/http"
	"net/url"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

var errHandshake = errors.New("the handshake did not finish")

// An ending is how one connection to the gateway went.
type ending struct {
	err error
	// resumable says that the Session may be opened again.
	resumable bool
	// identified is when an identify was sent, if one was.
	identified time.Time
}

// A gatewaySession is a Session with what discordgo v0.28.1 drops from READY.
type gatewaySession struct {
	*discordgo.Session
	// resumeHost is empty where the common gateway is to be used.
	resumeHost string
}

// connect opens the session once, and returns when that connection is over.
func (c *Client) connect(ctx context.Context, session *gatewaySession, fresh bool, handle func(Event)) ending {
	sock := newSocket(&c.liveness, fresh)
	session.Dialer = c.dialer(sock, session.resumeHost)

	closed := make(chan struct{}, 1)
	defer session.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) { signal(closed) })()
	defer session.AddHandler(func(_ *discordgo.Session, e *discordgo.Event) {
		if sock.noteEvent(e.Sequence) {
			c.cfg.Log.Info("connected to Discord", "shard", c.cfg.Shard.ID, "resumed", !fresh)
		}
		switch e.Type {
		case interactionName, renamedInteraction:
			handle(Event{c, e.RawData})
		case "READY":
			session.resumeHost = resumeHost(e.RawData)
			c.membership.note(e.Type, e.RawData)
		case "GUILD_CREATE", "GUILD_DELETE":
			c.membership.note(e.Type, e.RawData)
		}
	})()

	opened := make(chan error, 1)
	go func() {
		err := session.Open()
		opened <- err
		if err != nil {
			sock.fail(err)
		}
	}()
	defer context.AfterFunc(ctx, sock.leave)()
	handshake := time.AfterFunc(c.cfg.Patience, func() {
		if !sock.ready.Load() {
			sock.fail(errHandshake)
		}
	})
	defer handshake.Stop()

	<-sock.life.Done()
	c.liveness.setGateway(nil)
	// Again at the end, since an event that was already read may have set it.
	defer c.liveness.setGateway(nil)

	// With its socket gone, discordgo winds up within the second that its Close
	// sleeps. If it doesn't, op 7 or 11 has deadlocked Open, and the Session is lost.
	hung := time.NewTimer(closeSleep + closeSleep/2)
	defer hung.Stop()
	end := ending{err: sock.cause()}
	select {
	case err := <-opened:
		if err != nil {
			// Only here can a close code be seen. A refused resume needs a new Session.
			end.err, end.resumable = explain(err), !fresh && !sock.spoke.Load()
			session.resumeHost = ""
			break
		}
		select {
		case <-closed:
			end.resumable = sock.ready.Load() && !errors.Is(end.err, errSessionInvalid)
		case <-hung.C:
		}
	case <-hung.C:
	}
	end.identified = sock.identified.get()
	return end
}

// closeSleep is how long discordgo's Close holds the Session's lock.
const closeSleep = time.Second

// resumeHost reads where READY asks for resumes. Discord drops those made elsewhere more often.
func resumeHost(ready []byte) string {
	named, _ := decode[struct {
		URL string `json:"resume_gateway_url"`
	}](ready, nil)
	if address, err := url.Parse(named.URL); err == nil {
		return address.Host
	}
	return ""
}

// dialer does TLS itself, so that the socket sees frames and not ciphertext.
// It goes to host, if there is one, in place of the Session's own.
func (c *Client) dialer(sock *socket, host string) *websocket.Dialer {
	return &websocket.Dialer{
		// The Session's address is private, and this is the one hook that sees the request.
		Proxy: func(r *http.Request) (direct *url.URL, err error) {
			r.Host = cmp.Or(host, r.Host)
			r.URL.Host = r.Host
			return direct, nil
		},
		NetDialContext: func(_ context.Context, network, address string) (net.Conn, error) {
			return sock.attach(c.cfg.Dial(sock.life, network, address))
		},
		NetDialTLSContext: func(_ context.Context, network, address string) (net.Conn, error) {
			conn, err := c.cfg.Dial(sock.life, network, address)
			if err == nil {
				host, _, _ := net.SplitHostPort(address)
				conn = tls.Client(conn, &tls.Config{ServerName: host})
			}
			return sock.attach(conn, err)
		},
	}
}

func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
