package fakediscord

import (
	"bytes"
	"context"
	"io"
	"net"
	"os"
	"sync"
	"time"
)

type pipeAddr struct{}

func (pipeAddr) Network() string { return "pipe" }
func (pipeAddr) String() string  { return "fakediscord.invalid" }

// pipeListener accepts in-memory connections.
type pipeListener struct {
	incoming chan net.Conn
	closed   chan struct{}
	once     sync.Once
}

func newPipeListener() *pipeListener {
	return &pipeListener{incoming: make(chan net.Conn), closed: make(chan struct{})}
}

func (l *pipeListener) dial(ctx context.Context, _, _ string) (net.Conn, error) {
	up, down := newStream(), newStream()
	select {
	case l.incoming <- &pipe{in: up, out: down}:
		return &pipe{in: down, out: up}, nil
	case <-l.closed:
		return nil, &net.OpError{Op: "dial", Net: "pipe", Err: net.ErrClosed}
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (l *pipeListener) Accept() (net.Conn, error) {
	select {
	case conn := <-l.incoming:
		return conn, nil
	case <-l.closed:
		return nil, net.ErrClosed
	}
}

func (l *pipeListener) Close() error {
	l.once.Do(func() { close(l.closed) })
	return nil
}

func (l *pipeListener) Addr() net.Addr { return pipeAddr{} }

// stream is one direction of a pipe.
type stream struct {
	mu                          sync.Mutex
	changed                     sync.Cond
	buffer                      bytes.Buffer
	readerClosed, writerClosed  bool
	readDeadline, writeDeadline time.Time
}

func newStream() *stream {
	s := new(stream)
	s.changed.L = &s.mu
	return s
}

func (s *stream) update(change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change()
	s.changed.Broadcast()
}

func passed(deadline time.Time) bool { return !deadline.IsZero() && !time.Now().Before(deadline) }

// pipe is like net.Pipe, but its writes never block. Clients write to sockets
// while holding mutexes, and a goroutine that waits for a mutex would stop a
// simulated clock.
type pipe struct{ in, out *stream }

func (p *pipe) Read(b []byte) (int, error) {
	s := p.in
	s.mu.Lock()
	defer s.mu.Unlock()
	for {
		switch {
		case s.readerClosed:
			return 0, net.ErrClosed
		case passed(s.readDeadline):
			return 0, os.ErrDeadlineExceeded
		case s.buffer.Len() > 0:
			return s.buffer.Read(b)
		case s.writerClosed:
			return 0, io.EOF
		case s.readDeadline.IsZero():
			s.changed.Wait()
		default:
			alarm := time.AfterFunc(time.Until(s.readDeadline), func() { s.update(func() {}) })
			s.changed.Wait()
			alarm.Stop()
		}
	}
}

func (p *pipe) Write(b []byte) (n int, err error) {
	s := p.out
	s.update(func() {
		switch {
		case s.writerClosed:
			err = net.ErrClosed
		case s.readerClosed:
			err = io.ErrClosedPipe
		case passed(s.writeDeadline):
			err = os.ErrDeadlineExceeded
		default:
			n, err = s.buffer.Write(b)
		}
	})
	return n, err
}

func (p *pipe) Close() error {
	p.in.update(func() { p.in.readerClosed = true })
	p.out.update(func() { p.out.writerClosed = true })
	return nil
}

func (p *pipe) SetReadDeadline(t time.Time) error {
	p.in.update(func() { p.in.readDeadline = t })
	return nil
}

func (p *pipe) SetWriteDeadline(t time.Time) error {
	p.out.update(func() { p.out.writeDeadline = t })
	return nil
}

func (p *pipe) SetDeadline(t time.Time) error {
	_ = p.SetReadDeadline(t)
	return p.SetWriteDeadline(t)
}

func (p *pipe) LocalAddr() net.Addr  { return pipeAddr{} }
func (p *pipe) RemoteAddr() net.Addr { return pipeAddr{} }
