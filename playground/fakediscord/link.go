package fakediscord

import (
	"strconv"
	"time"

	"github.com/gorilla/websocket"
)

const (
	opDispatch       = 0
	opHeartbeat      = 1
	opIdentify       = 2
	opPresence       = 3
	opResume         = 6
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opAck            = 11
)

// link is one WebSocket. Frames are queued under the server's mutex, and
// written by a goroutine of their own.
type link struct {
	conn    *websocket.Conn
	ready   chan struct{}
	queue   [][]byte
	closing int // the code to close with once the queue is written
	silent  bool
	session *session
	events  bucket

	heldUntil time.Time
}

func (l *link) push(frame []byte) {
	if !l.silent && l.closing == 0 {
		l.queue = append(l.queue, frame)
		nudge(l.ready)
	}
}

// send queues a frame that is no dispatch. The data is JSON.
func (l *link) send(op int, data string) {
	l.push([]byte(`{"t":null,"s":null,"op":` + strconv.Itoa(op) + `,"d":` + data + `}`))
}

func (l *link) close(code int) {
	if l.closing == 0 {
		l.closing = code
		nudge(l.ready)
	}
}

func (s *Server) write(l *link, ended <-chan struct{}) {
	for {
		select {
		case <-l.ready:
		case <-ended:
			return
		}
		s.mu.Lock()
		frames, code := l.queue, l.closing
		held := time.Until(l.heldUntil)
		l.queue = nil
		s.mu.Unlock()
		if held > 0 {
			select {
			case <-time.After(held):
			case <-ended:
				return
			}
		}
		for _, frame := range frames {
			if l.conn.WriteMessage(websocket.TextMessage, frame) != nil {
				return
			}
		}
		if code != 0 {
			_ = l.conn.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(code, closeReason(code)))
			// Closing at once could reset the connection before the code is read.
			select {
			case <-time.After(time.Second):
				l.conn.Close()
			case <-ended:
			}
			return
		}
	}
}

const (
	closeUnknownOpcode    = 4001
	closeDecodeError      = 4002
	closeNotAuthenticated = 4003
	closeBadToken         = 4004
	closeAuthenticated    = 4005
	closeBadSequence      = 4007
	closeRateLimited      = 4008
	closeTimedOut         = 4009
	closeBadShard         = 4010
	closeShardingRequired = 4011
	closeBadVersion       = 4012
	closeBadIntents       = 4013
	closeForbiddenIntents = 4014
)

func closeReason(code int) string {
	return map[int]string{
		closeUnknownOpcode:    "Unknown opcode.",
		closeDecodeError:      "Error while decoding payload.",
		closeNotAuthenticated: "Not authenticated.",
		closeBadToken:         "Authentication failed.",
		closeAuthenticated:    "Already authenticated.",
		closeBadSequence:      "Invalid seq.",
		closeRateLimited:      "Rate limited.",
		closeTimedOut:         "Session timed out.",
		closeBadShard:         "Invalid shard.",
		closeShardingRequired: "Sharding required.",
		closeBadVersion:       "Invalid API version.",
		closeBadIntents:       "Invalid intent(s).",
		closeForbiddenIntents: "Disallowed intent(s).",
	}[code]
}
