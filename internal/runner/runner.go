// Package runner moves nights on in real time. It keeps their deadlines, gets
// each phase's message posted, gives back the time of an outage, and starts the
// nights that are scheduled. What the messages say is up to its caller.
package runner

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/night"
	"puzzlebot/internal/store"
	"puzzlebot/puzzles"
)

// Messages words what the runner posts.
type Messages interface {
	// Announcement opens a phase that has no countdown.
	Announcement(context.Context, night.Night) (chat.Message, error)
	// Countdown is the lobby or the open question, as it stands.
	Countdown(night.Night, Status) chat.Message
	CalendarMessages
}

// A Link is Discord, for posting, for finding what was posted, and for events and roles.
type Link interface {
	chat.Link
	chat.History
	chat.Servers
}

// Config is what a Runner works with.
type Config struct {
	Store *store.Store
	Kinds puzzles.Kinds
	Link  Link
	Gate  *gate.Gate
	Shard chat.Shard
	Log   *slog.Logger
	// Seed gives the random numbers behind each night.
	Seed func() uint64
}

// A Runner runs the nights of one shard.
type Runner struct {
	cfg      Config
	messages Messages
	tasks    sync.WaitGroup

	// refresh asks Run to read the database, and to close the channel when it has.
	refresh chan chan struct{}
	// loaded is closed once the stored nights are running, and stopped when Run ends.
	loaded, stopped chan struct{}
	// nights and otherShards are replaced whole, and only by Run.
	nights      atomic.Pointer[map[int64]*live]
	otherShards atomic.Pointer[puzzlesInPlay]
	progress    progress
}

// ErrNotRunning is returned where there is no such night, or it is over.
var ErrNotRunning = errors.New("no such night is running")

// New makes a runner. Its nights stand still until Run is called.
func New(cfg Config, messages Messages) *Runner {
	cfg.Shard.Count = max(cfg.Shard.Count, 1)
	r := &Runner{
		cfg: cfg, messages: messages,
		refresh: make(chan chan struct{}), loaded: make(chan struct{}), stopped: make(chan struct{}),
	}
	r.nights.Store(&map[int64]*live{})
	return r
}

// PassFor returns the pass with which a night or a race takes its turns at the gate.
func (r *Runner) PassFor(n night.Night) *gate.Pass {
	if n.IsRace() {
		return r.cfg.Gate.ForRaces(n.Guild)
	}
	return r.cfg.Gate.ForNight(n.Guild, n.ID)
}

// Live counts the nights that are running on this shard.
func (r *Runner) Live() int { return len(r.running()) }

func (r *Runner) running() []*live {
	return slices.DeleteFunc(slices.Collect(maps.Values(*r.nights.Load())), func(l *live) bool { return l.latest().Phase == night.Over })
}

// Running returns a running night as it stands now.
func (r *Runner) Running(ctx context.Context, id int64) (night.Night, error) {
	l, err := r.find(ctx, id)
	if err != nil {
		return night.Night{}, err
	}
	// The first answers after an outage can arrive before its time is given back.
	return r.asOf(l.latest(), time.Now()), nil
}

// RunningIn returns the id of a channel's running night, which is never a race.
func (r *Runner) RunningIn(ctx context.Context, channel int64) (int64, error) {
	return r.findIn(ctx, channel, false)
}

// RaceIn returns the id of a channel's running race.
func (r *Runner) RaceIn(ctx context.Context, channel int64) (int64, error) {
	return r.findIn(ctx, channel, true)
}

func (r *Runner) findIn(ctx context.Context, channel int64, race bool) (int64, error) {
	if err := r.awaitLoaded(ctx); err != nil {
		return 0, err
	}
	for id, l := range *r.nights.Load() {
		if s := l.latest(); s.Channel == channel && s.IsRace() == race && s.Phase != night.Over {
			return id, nil
		}
	}
	return 0, ErrNotRunning
}

// Change stores and returns what an event makes of a running night.
func (r *Runner) Change(ctx context.Context, id int64, event func(night.Night) (night.Night, error)) (night.Night, error) {
	l, err := r.find(ctx, id)
	if err != nil {
		return night.Night{}, err
	}
	var changed night.Night
	err = l.change(ctx, func(s *state) (err error) {
		s.Night, err = event(s.Night)
		changed = s.Night
		return err
	})
	return changed, err
}

func (r *Runner) find(ctx context.Context, id int64) (*live, error) {
	if err := r.awaitLoaded(ctx); err != nil {
		return nil, err
	}
	if l := (*r.nights.Load())[id]; l != nil && l.latest().Phase != night.Over {
		return l, nil
	}
	return nil, ErrNotRunning
}

func (r *Runner) awaitLoaded(ctx context.Context) error {
	select {
	case <-r.loaded:
	case <-r.stopped:
	case <-ctx.Done():
	}
	if !isClosed(r.loaded) {
		return errors.New("the running nights have not been read")
	}
	return nil
}

// Refresh returns once the runner has seen the night or schedule that the caller stored.
func (r *Runner) Refresh(ctx context.Context) {
	done := make(chan struct{})
	select {
	case r.refresh <- done:
		<-done
	case <-r.stopped:
	case <-ctx.Done():
	}
}

func isClosed(c <-chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}
