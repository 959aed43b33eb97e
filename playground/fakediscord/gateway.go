package fakediscord

import (
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/gorilla/websocket"
)

const maxGatewayPayload = 4096

type gateway struct {
	links        []*link
	sessions     []*session
	nextIdentify time.Time
	day          bucket
}

func (s *Server) serveGateway(w http.ResponseWriter, r *http.Request) {
	s.running.Add(1)
	defer s.running.Done()
	s.mu.Lock()
	s.record.stats.Dials++
	s.record.changed.fire()
	refused := time.Now().Before(s.faults.refuseUntil)
	s.mu.Unlock()
	if refused {
		http.Error(w, "upstream connect error", http.StatusServiceUnavailable)
		return
	}
	conn, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	defer conn.Close()
	conn.SetCloseHandler(func(int, string) error { return nil }) // answered below, unless the link is silent

	l := &link{conn: conn, ready: make(chan struct{}, 1)}
	if !s.greet(l, r.URL.Query().Get("v")) {
		return
	}
	ended := make(chan struct{})
	defer close(ended)
	s.running.Go(func() { s.write(l, ended) })
	if code := s.hangUp(l, s.read(l)); code != 0 {
		_ = conn.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, closeReason(code)),
			time.Now().Add(time.Second))
	}
}

func (s *Server) greet(l *link, version string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return false
	}
	s.gateway.links = append(s.gateway.links, l)
	if version != "9" && version != "10" {
		s.expel(l, closeBadVersion)
	}
	switch s.faults.takeHandshake(true) {
	case NoHello:
		l.silent = true
	case ReconnectBeforeHello:
		l.send(opReconnect, "null")
	default:
		l.send(opHello, fmt.Sprintf(`{"heartbeat_interval":%d}`, s.opts.HeartbeatInterval.Milliseconds()))
	}
	return true
}

func (s *Server) read(l *link) error {
	// Generous, so that a busy machine is not taken for a dead bot.
	patience := 2*s.opts.HeartbeatInterval + 10*time.Second
	for {
		_ = l.conn.SetReadDeadline(time.Now().Add(patience))
		_, frame, err := l.conn.ReadMessage()
		if err != nil {
			return err
		}
		s.receive(l, frame)
	}
}

// hangUp lets go of a link that has ended, and returns the close code still owed, if any.
func (s *Server) hangUp(l *link, cause error) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.gateway.links = slices.DeleteFunc(s.gateway.links, func(other *link) bool { return other == l })
	code := 0
	if timeout, ok := errors.AsType[net.Error](cause); ok && timeout.Timeout() {
		code = closeTimedOut
	} else if closed, ok := errors.AsType[*websocket.CloseError](cause); ok &&
		closed.Code != websocket.CloseAbnormalClosure {
		code = closed.Code
	}
	if l.silent || l.closing != 0 {
		code = 0
	}
	s.detach(l, code != websocket.CloseNormalClosure && code != websocket.CloseGoingAway && code != closeTimedOut)
	return code
}

func (s *Server) receive(l *link, raw []byte) {
	var frame struct {
		Op   int             `json:"op"`
		Data json.RawMessage `json:"d"`
	}
	err := json.Unmarshal(raw, &frame)

	s.mu.Lock()
	defer s.mu.Unlock()
	defer s.record.changed.fire()
	// A test's short heartbeat interval is not held against the bot.
	limit := quota{requests: 120 + max(0, int(time.Minute/s.opts.HeartbeatInterval)-1), window: time.Minute}
	switch {
	case l.silent || l.closing != 0:
	case err != nil || len(raw) > maxGatewayPayload:
		s.expel(l, closeDecodeError)
	case !l.events.spend(limit):
		s.expel(l, closeRateLimited)
	case frame.Op == opHeartbeat:
		s.record.stats.Heartbeats++
		if l.session != nil && string(frame.Data) != strconv.Itoa(l.session.sequence) {
			s.record.stats.StaleHeartbeats++
		}
		if !s.faults.withholdAcks {
			l.send(opAck, "null")
		}
	case frame.Op == opIdentify || frame.Op == opResume:
		s.authenticate(l, frame.Op, frame.Data)
	case frame.Op != opPresence:
		s.expel(l, closeUnknownOpcode)
	case l.session == nil:
		s.expel(l, closeNotAuthenticated)
	}
}

// expel closes a link for something that a correct bot never does.
func (s *Server) expel(l *link, code int) {
	s.record.violate(fmt.Sprintf("gateway: closed with %d %s", code, closeReason(code)))
	s.dismiss(l, code)
}

func (s *Server) dismiss(l *link, code int) {
	l.close(code)
	s.detach(l, code != closeBadToken && code != closeBadSequence &&
		(code < closeTimedOut || code > closeForbiddenIntents))
}

const intentGuilds = 1 << 0

// RemoveBot kicks the bot out of the guild.
func (g *Guild) RemoveBot() {
	g.server.mu.Lock()
	defer g.server.mu.Unlock()
	g.setInstalled(false)
}

// InviteBot brings a bot back that was removed.
func (g *Guild) InviteBot() {
	g.server.mu.Lock()
	defer g.server.mu.Unlock()
	g.setInstalled(true)
}

// GoUnavailable tells the bot that the guild is in an outage.
func (g *Guild) GoUnavailable() {
	g.server.mu.Lock()
	defer g.server.mu.Unlock()
	g.tell("GUILD_DELETE", guildNews{ID: g.ID, Unavailable: true})
}

type guildNews struct {
	ID          ID     `json:"id"`
	Unavailable bool   `json:"unavailable,omitempty"`
	Name        string `json:"name,omitempty"`
	Roles       []Role `json:"roles,omitempty"`
}

func (g *Guild) created() guildNews { return guildNews{ID: g.ID, Name: g.Name, Roles: g.allRoles()} }

func (g *Guild) setInstalled(installed bool) {
	g.installed = installed
	if installed {
		g.tell("GUILD_CREATE", g.created())
	} else {
		g.tell("GUILD_DELETE", guildNews{ID: g.ID})
	}
}

func (g *Guild) tell(event string, news guildNews) {
	for _, n := range g.server.gateway.sessions {
		n.tell(event, news)
	}
}

func (n *session) tell(event string, news guildNews) {
	if n.intents&intentGuilds != 0 && n.serves(news.ID) && !n.expired() {
		n.dispatch(event, encode(news), nil)
	}
}
