package bot

import (
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/ids"
)

// doubleTap is the longest time between two presses that were meant as one.
const doubleTap = 600 * time.Millisecond

// taps has each user's last press on a message, to tell a double tap.
type taps struct {
	mu   sync.Mutex
	last *lru.Cache[presser, tap]
}

type presser struct{ user, message ids.ID }

type tap struct {
	route chat.Route
	at    time.Time
	// swapped says that the press put other buttons in the place of this one, and redrawn is its reply's.
	swapped bool
	redrawn time.Duration
}

func newTaps() *taps { return &taps{last: newRecent[presser, tap]()} }

// isSecond records a press, and reports whether it is the second half of a double tap.
func (ts *taps) isSecond(r *chat.Request) bool {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	who := presser{r.User.ID, r.Message}
	first, _ := ts.last.Get(who)
	gap := r.ID.Time().Sub(first.at)
	switch {
	case gap < doubleTap && (first.swapped || first.route.String() == r.Route.String()):
		return true
	case gap < first.redrawn && first.route.Unversioned() == r.Route.Unversioned():
		return true
	}
	ts.last.Add(who, tap{route: r.Route, at: r.ID.Time()})
	return false
}

// note records what a press has put under the thumb.
func (ts *taps) note(r *chat.Request, swapped bool, redrawn time.Duration) {
	ts.last.Add(presser{r.User.ID, r.Message}, tap{r.Route, r.ID.Time(), swapped, redrawn})
}
