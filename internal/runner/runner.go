// Package runner moves nights on in real time. It keeps their deadlines, gets
// each phase's message posted, and gives back the time of an outage. What the
// messages say is up to its caller.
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
	"puzzlebot/internal/fault"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/ids"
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
}

// Config is what a Runner works with.
type Config struct {
	Store *store.Store
	Kinds puzzles.Kinds
	Link  chat.Link
	Gate  *gate.Gate
	Shard ids.Shard
	Log   *slog.Logger
	// Seed gives the random numbers behind each night.
	Seed func() uint64
}

// A Runner runs the nights of one shard.
type Runner struct {
	Config
	messages Messages
	tasks    sync.WaitGroup

	// refresh asks Run to read the database, and to close the channel when it has.
	refresh chan chan struct{}
	// loaded is closed once the stored nights are running, and stopped when Run ends.
	loaded, stopped chan struct{}
	// nights and otherShards are replaced whole, and only by Run.
	nights      atomic.Pointer[map[ids.ID]*live]
	otherShards atomic.Pointer[puzzlesInPlay]
	progress    progress
}

// ErrNotRunning is returned where there is no such night, or it is over.
var ErrNotRunning = errors.New("no such night is running")

// New makes a runner. Its nights stand still until Run is called.
func New(cfg Config, messages Messages) *Runner {
	cfg.Shard.Count = max(cfg.Shard.Count, 1)
	r := &Runner{
		Config: cfg, messages: messages,
		refresh: make(chan chan struct{}), loaded: make(chan struct{}), stopped: make(chan struct{}),
	}
	r.nights.Store(&map[ids.ID]*live{})
	return r
}

// PassFor returns the pass with which a night or a race takes its turns at the gate.
func (c Config) PassFor(n night.Night) *gate.Pass {
	if n.IsRace() {
		return c.Gate.ForRaces(n.Guild)
	}
	return c.Gate.ForNight(n.Guild, n.ID)
}

// Live counts the nights that are running on this shard.
func (r *Runner) Live() int { return len(r.running()) }

func (r *Runner) running() []*live {
	return slices.DeleteFunc(slices.Collect(maps.Values(*r.nights.Load())), func(l *live) bool {
		return l.latest().Phase == night.Over
	})
}

// Running returns a running night as it stands now.
func (r *Runner) Running(ctx context.Context, id ids.ID) (night.Night, error) {
	l, err := r.find(ctx, id)
	if err != nil {
		return night.Night{}, err
	}
	// The first answers after an outage can arrive before its time is given back.
	return r.asOf(l.latest(), time.Now()), nil
}

// RunningIn returns the id of a channel's running night, which is never a race.
func (r *Runner) RunningIn(ctx context.Context, channel ids.ID) (ids.ID, error) {
	return r.findIn(ctx, channel, false)
}

// RaceIn returns the id of a channel's running race.
func (r *Runner) RaceIn(ctx context.Context, channel ids.ID) (ids.ID, error) {
	return r.findIn(ctx, channel, true)
}

func (r *Runner) findIn(ctx context.Context, channel ids.ID, race bool) (ids.ID, error) {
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

// NightOf returns one of a server's running nights, and whether its lobby has been posted.
func (r *Runner) NightOf(guild ids.ID) (n night.Night, posted bool, err error) {
	for _, l := range r.running() {
		if s := l.latest(); s.Guild == guild && !s.IsRace() {
			return s.Night, s.Phase != night.Lobby || !s.needsPost(), nil
		}
	}
	return n, false, ErrNotRunning
}

// Change stores and returns what an event makes of a running night.
func (r *Runner) Change(ctx context.Context, id ids.ID,
	event func(night.Night) (night.Night, error)) (night.Night, error) {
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

func (r *Runner) find(ctx context.Context, id ids.ID) (*live, error) {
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

// Refresh returns once the runner has seen the night that the caller stored.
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

// Start opens a night that plays the pack, or with none a programme of its own,
// and returns its id. It takes the channel from a duel that has not been accepted.
func (r *Runner) Start(ctx context.Context, guild, channel ids.ID, s night.Settings,
	pack night.Programme) (ids.ID, error) {
	n, err := r.NewNight(ctx, guild, channel, s, pack)
	if err != nil {
		return 0, err
	}
	err = r.MakeWay(ctx, channel, func(race night.Night) night.Night { return race.DropDuel(night.MadeWay) })
	if err != nil {
		return 0, err
	}
	return n.ID, r.Open(ctx, n)
}

// Open stores a new night or race with its first players, and runs it.
func (r *Runner) Open(ctx context.Context, n night.Night, first ...store.Entrant) error {
	err := r.Store.CreateNight(ctx, n, first...)
	// Even a commit that reports failure may have stored the night.
	r.Refresh(ctx)
	return err
}

// NewNight plans a night, and does not store it.
func (r *Runner) NewNight(ctx context.Context, guild, channel ids.ID, s night.Settings,
	pack night.Programme) (night.Night, error) {
	past, err := r.Store.History(ctx, guild)
	if s.Quiz != 0 && pack == nil && err == nil {
		past.Quiz, err = r.Store.ComingQuestions(ctx, guild, s.Quiz, s.MostFromQuiz())
	}
	return night.New(ids.ID(r.Seed()>>1|1), guild, channel, s, pack, time.Now()).Outline(r.Seed(), r.Kinds, past), err
}

// AwaitLobby waits for what Discord makes of a new night's first message. The
// error is chat.ErrShutOut, chat.ErrRefused, or the context's.
func (r *Runner) AwaitLobby(ctx context.Context, id ids.ID) error {
	var posted <-chan error
	if l := (*r.nights.Load())[id]; l != nil {
		posted = l.firstPost
	}
	select {
	case err := <-posted:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}

// MakeWay changes a channel's race, if it has one. The channel is free once that is over.
func (r *Runner) MakeWay(ctx context.Context, channel ids.ID, end func(night.Night) night.Night) error {
	id, err := r.RaceIn(ctx, channel)
	if err == nil {
		_, err = r.Change(ctx, id, func(race night.Night) (night.Night, error) { return end(race), nil })
	}
	return fault.Unless(err, ErrNotRunning)
}
