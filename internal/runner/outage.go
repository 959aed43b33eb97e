package runner

import (
	"cmp"
	"slices"
	"sync"
	"time"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/night"
)

// longestSilence is the longest that a healthy process goes without storing its
// progress. Anything longer is an outage. The link may be silent for much longer.
const longestSilence = 6 * time.Second

// progress is what is known of whether an answer that arrived would be stored.
type progress struct {
	mu sync.Mutex
	// saved is the last moment at which one would have been. It has no monotonic
	// reading, which would leave out the time for which the machine slept.
	saved  time.Time
	outage chat.Outage
}

// noteFailure marks an outage that is certain, however short.
func (p *progress) noteFailure() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.outage = p.outage.Then(chat.Outage{From: p.saved, To: time.Now()})
}

func (p *progress) noteSaved() {
	now := time.Now().Round(0)
	p.mu.Lock()
	defer p.mu.Unlock()
	p.saved, p.outage = now, p.outageAt(now)
}

// at returns the last save, and the latest outage as of t.
func (p *progress) at(t time.Time) (saved time.Time, outage chat.Outage) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.saved, p.outageAt(t)
}

func (p *progress) outageAt(t time.Time) chat.Outage {
	if t.Sub(p.saved) > longestSilence {
		return p.outage.Then(chat.Outage{From: p.saved, To: t})
	}
	return p.outage
}

// heard is the last moment at which an answer could be both received and stored.
func (r *Runner) heard() time.Time {
	saved, _ := r.progress.at(time.Now())
	return time.UnixMilli(min(r.Link.Heard().UnixMilli(), saved.UnixMilli()))
}

// lostSince returns the start of the time that a night has lost by t, and not yet been given back.
func (r *Runner) lostSince(s *state, t time.Time) (from time.Time, lost bool) {
	_, own := r.progress.at(t)
	var starts []time.Time
	for _, o := range []chat.Outage{own, r.Link.Outage()} {
		if !o.To.Before(s.Heard) {
			starts = append(starts, cmp.Or(o.From, s.Heard))
		}
	}
	if len(starts) == 0 {
		return time.Time{}, false
	}
	return slices.MinFunc(starts, time.Time.Compare), true
}

func (r *Runner) inOutage(s *state, t time.Time) bool {
	_, lost := r.lostSince(s, t)
	return lost
}

// afterOutage returns a night with any outage that lasted until t given back.
// After too long a one the players have left, and a backup's open question may
// have been revealed, so the night ends where it stood.
func (r *Runner) afterOutage(s *state, t time.Time) night.Night {
	switch from, lost := r.lostSince(s, t); {
	case !lost:
		return s.Night
	case t.Sub(s.Heard) > night.LongestStop:
		return s.End(s.onDiscord(s.Heard), night.Stalled)
	default:
		return s.GiveBack(s.onDiscord(from), s.onDiscord(t))
	}
}

// asOf also gives back the time for which a deleted question has been missing.
func (r *Runner) asOf(s *state, t time.Time) night.Night {
	return r.afterOutage(s, t).GiveBack(s.Missing, s.onDiscord(t))
}
