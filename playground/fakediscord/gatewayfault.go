package fakediscord

import (
	"slices"
	"time"
)

// Handshake is a way for connecting to the gateway to go wrong.
type Handshake int

// The ways to spoil a handshake. The first two meet a new connection; the
// others meet an identify or a resume.
const (
	NoHello              Handshake = 1 + iota // say nothing at all
	ReconnectBeforeHello                      // op 7 in place of hello
	NoReady                                   // fall silent after hello
	ReconnectBeforeReady                      // op 7 in place of READY
	AckBeforeReady                            // op 11, and then READY
	InvalidSession                            // op 9 in place of READY
)

// CloseWith spoils a handshake by a close code in place of READY.
func CloseWith(code int) Handshake { return Handshake(code) }

// SpoilHandshakes makes the next handshakes go wrong, after any already asked for.
func (s *Server) SpoilHandshakes(how Handshake, times int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.faults.handshakes = append(s.faults.handshakes, slices.Repeat([]Handshake{how}, times)...)
}

// takeHandshake returns the next way to spoil one, if it is of the right stage.
func (fs *faults) takeHandshake(beforeHello bool) Handshake {
	if len(fs.handshakes) == 0 || (fs.handshakes[0] <= ReconnectBeforeHello) != beforeHello {
		return 0
	}
	how := fs.handshakes[0]
	fs.handshakes = fs.handshakes[1:]
	return how
}

// spoilHandshake reports whether a fault takes the place of READY or RESUMED.
func (s *Server) spoilHandshake(l *link) bool {
	switch how := s.faults.takeHandshake(false); how {
	case 0:
		return false
	case AckBeforeReady:
		l.send(opAck, "null")
		return false
	case NoReady:
		l.silent = true
	case ReconnectBeforeReady:
		l.send(opReconnect, "null")
	case InvalidSession:
		l.send(opInvalidSession, "false")
	default:
		l.close(int(how))
	}
	return true
}

func (s *Server) eachLink(do func(*link)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, l := range s.gateway.links {
		do(l)
	}
	s.record.changed.fire()
}

// AskReconnect sends op 7 on every link.
func (s *Server) AskReconnect() { s.eachLink(func(l *link) { l.send(opReconnect, "null") }) }

// AskHeartbeat sends op 1 on every link.
func (s *Server) AskHeartbeat() { s.eachLink(func(l *link) { l.send(opHeartbeat, "null") }) }

// InvalidateSessions ends every connected session with op 9.
func (s *Server) InvalidateSessions() {
	s.eachLink(func(l *link) {
		s.detach(l, false)
		l.send(opInvalidSession, "false")
	})
}

// CloseLinks closes every link with a code. After 4004, 4007 and 4009 to 4014
// there is no session to resume.
func (s *Server) CloseLinks(code int) { s.eachLink(func(l *link) { s.dismiss(l, code) }) }

// DropLinks cuts every link without a close code.
func (s *Server) DropLinks() {
	var dropped []*link
	s.eachLink(func(l *link) {
		l.silent = true
		s.detach(l, true)
		dropped = append(dropped, l)
	})
	for _, l := range dropped {
		l.conn.Close()
	}
}

// BlackHoleLinks leaves every link open, but lets nothing through either way. New links work.
func (s *Server) BlackHoleLinks() { s.eachLink(func(l *link) { l.silent = true }) }

// HoldLinks holds back what every link sends for a while, and then delivers it
// all, as TCP does after a blackout that it survives. New links work.
func (s *Server) HoldLinks(d time.Duration) {
	s.eachLink(func(l *link) { l.heldUntil = time.Now().Add(d) })
}

// RefuseLinks turns away new connections to the gateway for a while.
func (s *Server) RefuseLinks(d time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.faults.refuseUntil = time.Now().Add(d)
}

// WithholdAcks stops or restarts the acknowledging of heartbeats.
func (s *Server) WithholdAcks(withhold bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.faults.withholdAcks = withhold
}
