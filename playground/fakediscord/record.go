package fakediscord

import (
	"fmt"
	"slices"
	"time"
)

const maxViolations = 100

// Stats counts what the bot has done so far.
type Stats struct {
	Requests      int // to the REST API
	RateLimited   int // answers of 429 that were not injected
	Downloads     int // of attachments
	Registrations int // overwrites of the commands
	Dials         int // attempts to reach the gateway, refused ones too
	Identifies    int // refused ones too
	Resumes       int // that succeeded
	Heartbeats    int
	Connected     int // sessions with an open link now

	// StaleHeartbeats did not name the last event, which may have been on its way.
	StaleHeartbeats int
}

// Request is one call of the REST API.
type Request struct {
	At       time.Time
	Method   string
	Route    string // such as RouteCallback
	Path     string
	Payload  []byte // the JSON
	Status   int
	Code     int // Discord's error code, if any
	Injected bool
}

type record struct {
	stats      Stats
	requests   []Request
	violations []string
	changed    signal
}

// violate notes something that a correct bot never does.
func (r *record) violate(what string) {
	if len(r.violations) < maxViolations && !slices.Contains(r.violations, what) {
		r.violations = append(r.violations, what)
	}
}

func (s *Server) violate(what string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.record.violate(what)
}

// Violations lists what the bot did that a correct bot never does: each
// distinct one once, up to a hundred.
func (s *Server) Violations() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.record.violations)
}

// Requests lists the calls of the REST API in the order of their answers.
func (s *Server) Requests() []Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.record.requests)
}

// Stats returns the counts so far.
func (s *Server) Stats() Stats {
	stats, _ := s.watchStats()
	return stats
}

func (s *Server) watchStats() (Stats, wakers) {
	s.mu.Lock()
	defer s.mu.Unlock()
	stats := s.record.stats
	for _, session := range s.gateway.sessions {
		if session.link != nil && !session.link.silent {
			stats.Connected++
		}
	}
	return stats, wakers{s.record.changed.next()}
}

// WaitStats waits until the counts meet a condition.
func (s *Server) WaitStats(timeout time.Duration, condition func(Stats) bool) error {
	err := s.await(timeout, func() (bool, wakers) {
		stats, wake := s.watchStats()
		return condition(stats), wake
	})
	if err != nil {
		return fmt.Errorf("%w at %+v; violations: %q", err, s.Stats(), s.Violations())
	}
	return nil
}

// WaitReady waits until commands are registered and as many sessions as
// Options.Shards are connected.
func (s *Server) WaitReady(timeout time.Duration) error {
	return s.WaitStats(timeout, func(now Stats) bool {
		return now.Registrations > 0 && now.Connected >= s.opts.Shards
	})
}
