package bot

import (
	"context"
	"sync"

	"puzzlebot/internal/ids"

	lru "github.com/hashicorp/golang-lru/v2"
)

// editors sees that one delivery at a time changes a message.
type editors struct {
	mu        sync.Mutex
	byMessage map[ids.ID]*editor
	// versions has the Version that each lately changed message shows.
	versions *lru.Cache[ids.ID, int]
}

type editor struct {
	stop context.CancelFunc
	done chan struct{}
}

func newEditors() *editors {
	return &editors{byMessage: map[ids.ID]*editor{}, versions: newRecent[ids.ID, int]()}
}

// take gets a message for the caller. It stops the delivery that has it, and
// waits out an edit in flight, which could else land on top of the caller's.
// The context that it returns ends when another delivery takes the message.
// It refuses a version that is older than the message's.
func (es *editors) take(ctx context.Context, message ids.ID, version int) (ours context.Context, release func(), ok bool) {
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
