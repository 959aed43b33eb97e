package discord

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"sync/atomic"
	"time"
)

// ackPatience is how long a heartbeat may go unanswered.
const ackPatience = 5 * time.Second

var (
	errSessionInvalid = errors.New("the session was invalidated by Discord")
	errNoAck          = errors.New("a heartbeat went unanswered")
	errClosed         = errors.New("the connection was closed")
)

// A socket is the connection under discordgo's websocket. discordgo tells of
// none of what it sends, so this is where an identify can be held back, an
// unanswered heartbeat noticed, and a hung Open ended.
type socket struct {
	net.Conn
	life context.Context
	fail context.CancelCauseFunc

	liveness *liveness

	spoke, ready, mayIdentify, awaitingAck atomic.Bool
	identified                             moment
	// sequence is that of the last event.
	sequence atomic.Int64
}

func newSocket(l *liveness, mayIdentify bool) *socket {
	s := &socket{liveness: l}
	s.life, s.fail = context.WithCancelCause(context.Background())
	s.mayIdentify.Store(mayIdentify)
	return s
}

// attach takes the result of dialling.
func (s *socket) attach(conn net.Conn, err error) (net.Conn, error) {
	if err != nil {
		return nil, err
	}
	s.Conn = conn
	context.AfterFunc(s.life, func() { _ = conn.Close() })
	return s, nil
}

func (s *socket) cause() error { return context.Cause(s.life) }

// noteEvent records that an event has come, and reports whether it is the first.
func (s *socket) noteEvent(sequence int64) bool {
	s.sequence.Store(sequence)
	if s.ready.Swap(true) {
		return false
	}
	s.liveness.setGateway(s)
	s.liveness.received()
	return true
}

// sendHeartbeat sends one ahead of its time, which discordgo has no call for, unless one is on its way.
func (s *socket) sendHeartbeat() {
	if s.awaitingAck.Load() {
		return
	}
	payload := fmt.Appendf(nil, `{"op":1,"d":%d}`, s.sequence.Load())
	if _, err := s.Write(shortFrame(textFrame, payload)); err != nil {
		s.fail(err)
	}
}

// leave ends the session with close code 1000, so that the bot shows as offline at once.
func (s *socket) leave() {
	if s.ready.Load() {
		_ = s.SetWriteDeadline(time.Now().Add(time.Second))
		_, _ = s.Conn.Write(shortFrame(closeFrame, []byte{1000 >> 8, 1000 & 0xff}))
	}
	s.fail(errClosed)
}

func (s *socket) Read(p []byte) (int, error) {
	n, err := s.Conn.Read(p)
	if n > 0 {
		// Always, since a heartbeat may have set the deadline just after the last read.
		_ = s.SetReadDeadline(time.Time{})
		s.awaitingAck.Store(false)
		s.liveness.received()
		renameInteractions(p[:n])
	}
	if errors.Is(err, os.ErrDeadlineExceeded) {
		s.fail(errNoAck)
	} else if err != nil {
		s.fail(err)
	}
	return n, err
}

// Under its own name discordgo would decode an interaction in vain, while all later events wait.
const interactionName, renamedInteraction = "INTERACTION_CREATE", "interaction_create"

// renameInteractions can't change a user's text, in which quotation marks are escaped.
// It misses a name that is split between two reads, so both names must be handled.
func renameInteractions(read []byte) {
	const key = `"t":"`
	for {
		at := bytes.Index(read, []byte(key+interactionName))
		if at < 0 {
			return
		}
		read = read[at+len(key):]
		copy(read, renamedInteraction)
	}
}

// Write is given one whole frame at a time.
func (s *socket) Write(frame []byte) (int, error) {
	opening := textOpening(frame)
	if opening != "" {
		s.spoke.Store(true)
	}
	switch {
	case frame[0] == closeFrame:
		// discordgo answers every fault with code 1000, which forfeits the resume.
		s.fail(errClosed)
		return len(frame), nil
	case opening == `{"op":2,`:
		// After op 9 discordgo identifies again at once, however often it comes.
		if !s.mayIdentify.Swap(false) {
			s.fail(errSessionInvalid)
			return 0, errSessionInvalid
		}
		s.identified.set(time.Now())
	case opening == `{"op":1,`:
		if !s.awaitingAck.Swap(true) {
			_ = s.SetReadDeadline(time.Now().Add(ackPatience))
		}
	}
	return s.Conn.Write(frame)
}

// The first two bytes of a frame, by RFC 6455.
const (
	textFrame, closeFrame = 0x81, 0x88
	masked, longLength    = 0x80, 126
)

// shortFrame wraps a payload of under longLength bytes. A mask of zeros leaves it as it is.
func shortFrame(kind byte, payload []byte) []byte {
	return append([]byte{kind, masked | byte(len(payload)), 0, 0, 0, 0}, payload...)
}

// textOpening unmasks the first eight bytes of a client's text frame, which is
// as far as the op of a gateway payload.
func textOpening(frame []byte) string {
	var opening [8]byte
	mask := 2
	if len(frame) > 1 && frame[1] == masked|longLength {
		mask += 2
	}
	if frame[0] != textFrame || len(frame) < mask+4+len(opening) {
		return ""
	}
	for i := range opening {
		opening[i] = frame[mask+4+i] ^ frame[mask+i%4]
	}
	return string(opening[:])
}
