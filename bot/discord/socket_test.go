package discord

import (
	"net"
	"testing"
	"time"
)

// busy is a link on which an event arrives just as a heartbeat's deadline is set.
type busy struct {
	net.Conn
	event    func()
	deadline time.Time
}

func (b *busy) Read(p []byte) (int, error)  { return len(p), nil }
func (b *busy) Write(p []byte) (int, error) { return len(p), nil }

func (b *busy) SetReadDeadline(t time.Time) error {
	if !t.IsZero() {
		b.event()
	}
	b.deadline = t
	return nil
}

func TestAnEventThatCrossesAHeartbeatLeavesNoDeadline(t *testing.T) {
	s := newSocket(new(liveness), false)
	read := func() { _, _ = s.Read(make([]byte, 1)) }
	link := &busy{event: read}
	s.Conn = link
	_, _ = s.Write(shortFrame(textFrame, []byte(`{"op":1,"d":1}`)))
	if link.deadline.IsZero() {
		t.Fatal("the heartbeat set no deadline")
	}
	read()
	if !link.deadline.IsZero() {
		t.Error("the deadline outlived the acknowledgement, and would drop a sound link")
	}
}

func TestOnlyAnEventsOwnNameIsRenamed(t *testing.T) {
	const sent = `{"t":"INTERACTION_CREATE","d":{"value":"\"t\":\"INTERACTION_CREATE"}}{"t":"READY"}{"t":"INTERACTION_CREATE"}{"t":"INTERAC`
	const want = `{"t":"interaction_create","d":{"value":"\"t\":\"INTERACTION_CREATE"}}{"t":"READY"}{"t":"interaction_create"}{"t":"INTERAC`
	read := []byte(sent)
	if renameInteractions(read); string(read) != want {
		t.Errorf("it became %s", read)
	}
}
