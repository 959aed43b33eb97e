package bot

import (
	"slices"
	"sync"

	"puzzlebot/internal/ids"
)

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
		if as.byChannel[channel] = slices.Delete(as.byChannel[channel], i, i+1); len(as.byChannel[channel]) == 0 {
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
