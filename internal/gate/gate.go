// Package gate shares a machine among servers and their members: its processor,
// its memory, its database and its requests to Discord. Whatever takes more than
// a moment passes through it, so that nobody can slow another.
package gate

import (
	"runtime"
	"sync"
	"time"

	"puzzlebot/internal/ids"
	"puzzlebot/puzzles"
)

// A Lane is a sort of work. Longer work never takes every turn, so shorter work passes it.
type Lane int

// The lanes.
const (
	// Short takes milliseconds: dealing a game, or drawing its board.
	Short Lane = iota
	// Long takes up to a few tenths of a second: a GIF, a pack or an export.
	Long
	// Huge takes seconds and much of the memory, so one is done at a time: a
	// picture to read, or one of the largest mazes.
	Huge
	// Query reads many rows. It waits for the database, and leaves it connections for the rest.
	Query
)

// A Priority says which request to Discord goes first, when there are more than
// it takes. With too many nights the waits between questions then grow, and
// nothing else suffers.
type Priority int

// The priorities, from the first.
const (
	// Correcting is an edit without which a message is untrue, as one that looks open.
	Correcting Priority = iota
	// Reporting is a post that players are waiting for, such as a reveal.
	Reporting
	// Opening is a post that starts a countdown, and so brings more requests after it.
	Opening
	// Routine is a morning post, or an edit that only shows a new count.
	Routine
	// Upkeep is about a server's events and roles, or an edit of a posted board.
	Upkeep
)

// A Gate is what all the servers of one process share.
type Gate struct {
	lanes [Query + 1]*queue
	// These lend memory, to files on their way.
	downloads, smallUploads, largeUploads *queue
	// Each request to Discord holds one of the slots of requests for requestTime.
	requests    *queue
	requestTime time.Duration

	// answering counts the requests up to their last edit, and
	// working those with more than Short work in hand.
	answering, working *quota
}

// New makes the gate of one of so many shards.
func New(shards int) *Gate {
	cores := int64(runtime.GOMAXPROCS(0))
	// Short and Long work share their turns, so that one busy server leaves a core free.
	processor := newQueue(cores+1, max(cores-1, 1))
	processor.modestUse = time.Second
	processor.mostLong = min(max(cores/2, 1), 3)
	g := &Gate{
		lanes:        [...]*queue{Short: processor, Long: processor, Huge: newQueue(1, 1), Query: newQueue(2, 1)},
		downloads:    newQueue(32<<20, 8<<20),
		smallUploads: newQueue(24<<20, 8<<20),
		largeUploads: newQueue(32<<20, 8<<20),
		answering:    newQuota(20, 2500),
		working:      newQuota(4, 50),
	}
	// Discord allows all shards together 50 requests a second. This stays under
	// the link's own limit, where they would queue in the order of asking.
	const perSecond, burst = 40, 4
	// A night needs far fewer in a halfLife, so only a flood loses its priority.
	const allowedRequests = 30
	slots := max(burst/shards, 1)
	g.requestTime = time.Duration(slots*shards) * time.Second / perSecond
	g.requests = newQueue(int64(slots), int64(slots))
	g.requests.allowance = allowedRequests * g.requestTime
	return g
}

// A quota bounds how many requests a user, and a server, may have in hand.
type quota struct {
	perUser, perServer int

	mu             sync.Mutex
	users, servers map[ids.ID]int
}

func newQuota(perUser, perServer int) *quota {
	return &quota{perUser: perUser, perServer: perServer, users: map[ids.ID]int{}, servers: map[ids.ID]int{}}
}

// enter counts one more, and returns a *puzzles.Mistake if that is too many.
// It counts either way, so leave must follow.
func (q *quota) enter(who owner) error {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.users[who.member]++
	q.servers[who.server]++
	switch {
	case q.users[who.member] > q.perUser:
		return puzzles.Mistakef("I'm still working on your last few requests. Wait for them, and then try again.")
	case q.servers[who.server] > q.perServer:
		return busy()
	}
	return nil
}

func (q *quota) leave(who owner) {
	q.mu.Lock()
	defer q.mu.Unlock()
	countDown(q.users, who.member)
	countDown(q.servers, who.server)
}

func countDown(counts map[ids.ID]int, key ids.ID) {
	counts[key]--
	if counts[key] == 0 {
		delete(counts, key)
	}
}

func busy() error {
	return puzzles.Mistakef("I have a lot to work out just now. Wait a minute, and then try again.")
}
