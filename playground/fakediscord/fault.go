package fakediscord

import (
	"io"
	"net/http"
	"slices"
	"strings"
	"time"
)

// Fault is a failure of the REST API or of a download.
type Fault struct {
	// Which requests fail. An empty field matches any.
	Method string
	Route  string // such as RouteReply
	Path   string // a part of the path, such as a channel's id or an interaction's token
	Skip   int    // how many matching requests pass first
	Times  int    // how many fail: one by default, all if negative

	// How they fail. A 429 without RetryAfter is a ban: an HTML page that
	// names no delay. A 403 or a 5xx without a Code is such a page too.
	Status      int
	Code        int
	RetryAfter  time.Duration // implies 429
	Global      bool          // whether the 429 is the global limit's
	HangUp      bool          // close the connection without an answer
	Delay       time.Duration // hold the request first; alone, it then succeeds
	AfterEffect bool          // carry out the request, and lose or delay only the answer
}

type faults struct {
	latency      time.Duration
	pending      []Fault
	handshakes   []Handshake
	refuseUntil  time.Time
	withholdAcks bool
}

// Fail makes coming requests fail. The oldest fault that matches applies.
func (s *Server) Fail(f Fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.faults.pending = append(s.faults.pending, f)
}

// SetLatency adds to each REST request's round trip, half on each way.
func (s *Server) SetLatency(d time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.faults.latency = d
}

// Heal ends the latency and every fault that is still to come.
func (s *Server) Heal() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.faults = faults{}
}

func (s *Server) disturb(c *call) (time.Duration, *Fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	fault := s.faults.take(c.Request, c.route)
	if it := s.interactions[c.interactionToken()]; it != nil && fault != nil {
		it.faulted = true
	}
	return s.faults.latency, fault
}

func (fs *faults) take(r *http.Request, route string) *Fault {
	for i := range fs.pending {
		f := &fs.pending[i]
		if f.Method != "" && f.Method != r.Method || f.Route != "" && f.Route != route ||
			!strings.Contains(r.URL.Path, f.Path) {
			continue
		}
		if f.Skip > 0 {
			f.Skip--
			continue
		}
		taken := *f
		if f.Times > 1 {
			f.Times--
		} else if f.Times >= 0 {
			fs.pending = slices.Delete(fs.pending, i, i+1)
		}
		return &taken
	}
	return nil
}

func (f *Fault) fails() bool { return f != nil && (f.status() != 0 || f.HangUp) }

func (f *Fault) status() int {
	if f.RetryAfter > 0 {
		return http.StatusTooManyRequests
	}
	return f.Status
}

func (f *Fault) write(w http.ResponseWriter) {
	clear(w.Header())
	switch {
	case f.HangUp:
		panic(http.ErrAbortHandler)
	case f.RetryAfter > 0:
		scope := "shared"
		if f.Global {
			scope = "global"
		}
		refused := rateLimited(w.Header(), f.RetryAfter, scope)
		refused.Code = f.Code
		writeJSON(w, refused.status, refused)
	case f.Status == http.StatusTooManyRequests ||
		f.Code == 0 && (f.Status == http.StatusForbidden || f.Status >= http.StatusInternalServerError):
		// These come from the proxy in front of Discord.
		w.Header().Set("Content-Type", "text/html")
		w.WriteHeader(f.Status)
		_, _ = io.WriteString(w, "<!DOCTYPE html><html><body><h1>"+http.StatusText(f.Status)+"</h1></body></html>")
	default:
		writeJSON(w, f.Status, refusal{Code: f.Code, Message: http.StatusText(f.Status)})
	}
}
