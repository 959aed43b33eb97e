package bot

import (
	"context"
	"slices"
	"sync"
	"time"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/recent"
)

// editors sees that one delivery at a time changes a message.
type editors struct {
	mu        sync.Mutex
	byMessage map[ids.ID]*editor
	// versions has the Version that each lately changed message shows.
	versions *recent.Cache[ids.ID, int]
}

type editor struct {
	stop context.CancelFunc
	done chan struct{}
}

func newEditors() *editors {
	return &editors{byMessage: map[ids.ID]*editor{}, versions: recent.New[ids.ID, int](remembered)}
}

// take gets a message for the caller. It stops the delivery that has it, and
// waits out an edit in flight, which could else land on top of the caller's.
// The context that it returns ends when another delivery takes the message.
// It refuses a version that is older than the message's.
func (es *editors) take(ctx context.Context, message ids.ID,
	version int) (ours context.Context, release func(), ok bool) {
	es.mu.Lock()
	if shown, _ := es.versions.Get(message); 0 < version && version < shown {
		es.mu.Unlock()
		return nil, func() {}, false
	}
	if version > 0 {
		es.versions.Add(message, version)
	} else {
		es.versions.Remove(message)
	}
	ours, stop := context.WithCancel(ctx)
	mine := &editor{stop, make(chan struct{})}
	former := es.byMessage[message]
	es.byMessage[message] = mine
	es.mu.Unlock()
	if former != nil {
		former.stop()
		<-former.done
	}
	return ours, func() {
		es.mu.Lock()
		if es.byMessage[message] == mine {
			delete(es.byMessage, message)
		}
		es.mu.Unlock()
		stop()
		close(mine.done)
	}, true
}

// animationsPerChannel is as many moving messages as a channel can be read around.
const animationsPerChannel = 3

// animations knows which messages are moving.
type animations struct {
	mu        sync.Mutex
	byChannel map[ids.ID][]ids.ID
}

func newAnimations() *animations { return &animations{byChannel: map[ids.ID][]ids.ID{}} }

// start makes room for an animation in a channel, if there is any.
func (as *animations) start(channel, message ids.ID) (end func(), ok bool) {
	as.mu.Lock()
	defer as.mu.Unlock()
	if playing := as.byChannel[channel]; len(playing) >= animationsPerChannel && !slices.Contains(playing, message) {
		return nil, false
	}
	as.byChannel[channel] = append(as.byChannel[channel], message)
	return func() {
		as.mu.Lock()
		defer as.mu.Unlock()
		i := slices.Index(as.byChannel[channel], message)
		as.byChannel[channel] = slices.Delete(as.byChannel[channel], i, i+1)
		if len(as.byChannel[channel]) == 0 {
			delete(as.byChannel, channel)
		}
	}, true
}

func (as *animations) playing(channel, message ids.ID) bool {
	as.mu.Lock()
	defer as.mu.Unlock()
	return slices.Contains(as.byChannel[channel], message)
}

func (as *animations) count() (n int) {
	as.mu.Lock()
	defer as.mu.Unlock()
	for _, playing := range as.byChannel {
		n += len(playing)
	}
	return n
}

// doubleTap is the longest time between two presses that were meant as one.
const doubleTap = 600 * time.Millisecond

// taps has each user's last press on a message, or the one that brought it, to tell a double tap.
type taps struct {
	mu   sync.Mutex
	last *recent.Cache[presser, tap]
}

type presser struct{ user, message ids.ID }

type tap struct {
	route chat.Route
	at    time.Time
	// swapped says that the press put other buttons in the place of this one, and redrawn is its reply's.
	swapped bool
	redrawn time.Duration
}

func newTaps() *taps { return &taps{last: recent.New[presser, tap](remembered)} }

// isSecond records a press, and reports whether it is the second half of a double tap.
func (ts *taps) isSecond(r *chat.Request, message ids.ID) bool {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	who := presser{r.User.ID, message}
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
func (ts *taps) note(r *chat.Request, message ids.ID, swapped bool, redrawn time.Duration) {
	ts.last.Add(presser{r.User.ID, message}, tap{r.Route, r.ID.Time(), swapped, redrawn})
}
