package runner

import (
	"context"
	"errors"
	"maps"
	"time"

	"puzzlebot/internal/fault"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/night"
	"puzzlebot/internal/store"
)

// Run moves the nights on until the context ends.
func (r *Runner) Run(ctx context.Context) {
	defer r.tasks.Wait()
	defer close(r.stopped)
	t := &tick{Runner: r, behind: true}
	seconds := time.NewTicker(time.Second)
	defer seconds.Stop()

	t.run(ctx)
	for {
		select {
		case <-ctx.Done():
			return
		case <-seconds.C:
			t.run(ctx)
		case done := <-r.refresh:
			t.refreshFor(ctx, done)
		}
	}
}

// A tick is the runner's work of each second. It alone takes up nights, so none is run
// twice. With no night running, a lone shard's tick does not touch the database.
type tick struct {
	*Runner
	// behind says that the database may hold a night that is not running here.
	behind  bool
	failing bool
}

func (t *tick) run(ctx context.Context) {
	t.report(ctx, errors.Join(t.loadNights(ctx), t.saveProgress(ctx)))
}

// refreshFor reads the database once for all who are waiting.
func (t *tick) refreshFor(ctx context.Context, done chan struct{}) {
	defer close(done)
	select {
	case another := <-t.refresh:
		t.refreshFor(ctx, another)
	default:
		t.behind = true
		t.report(ctx, t.loadNights(ctx))
	}
}

// report logs only the first failure of an outage.
func (t *tick) report(ctx context.Context, err error) {
	if err != nil && !t.failing && ctx.Err() == nil {
		t.Log.Error("the nights stand still until the database is back", "error", err)
	}
	t.failing = err != nil
}

// loadNights drops the nights that have ended, and takes up those that are
// stored but not running: the new ones, and after a restart all.
func (t *tick) loadNights(ctx context.Context) error {
	nights := maps.Clone(*t.nights.Load())
	// One that has only just ended stays for AwaitLobby to find.
	maps.DeleteFunc(nights, func(_ ids.ID, l *live) bool {
		s := l.latest()
		return s.Phase == night.Over && time.Since(s.Heard) > longestSilence
	})
	t.nights.Store(&nights)
	if !t.behind && t.Shard.Count == 1 {
		return nil
	}
	stored, err := t.Store.LiveNights(ctx)
	if err != nil {
		return err
	}
	others := &puzzlesInPlay{read: time.Now(), names: map[string]bool{}}
	for _, s := range stored {
		if !t.Shard.Serves(s.Guild) {
			others.names[s.Asking], others.names[s.Coming] = true, true
			continue
		}
		if nights[s.ID] == nil {
			err = fault.Catch(func() error { return t.takeUp(ctx, s.ID) })
		}
		if store.IsDamage(err) || errors.Is(err, store.ErrNotFound) {
			t.Log.Error("a night's row is damaged; stopping that night", "night", s.ID, "error", err)
			err = t.Store.SetAside(ctx, s.ID)
		}
		if err != nil {
			return err
		}
	}
	t.otherShards.Store(others)
	t.behind = false
	if !isClosed(t.loaded) {
		close(t.loaded)
	}
	return nil
}

func (t *tick) takeUp(ctx context.Context, id ids.ID) error {
	n, delivery, err := t.Store.Running(ctx, id)
	if err != nil {
		return err
	}
	l := t.newLive(ctx, state{Night: n, Delivery: delivery})
	nights := maps.Clone(*t.nights.Load())
	nights[id] = l
	t.nights.Store(&nights)
	l.start(!isClosed(t.loaded))
	return nil
}

// saveProgress stores how far the nights have got, which is where a restart finds
// the time to give back, and so also proves that the database takes writes.
func (t *tick) saveProgress(ctx context.Context) error {
	nights := t.running()
	if len(nights) == 0 {
		t.progress.noteSaved()
		return nil
	}
	heard := t.heard()
	var upToDate []ids.ID
	for _, l := range nights {
		if s := l.latest(); !t.inOutage(s, heard) {
			upToDate = append(upToDate, s.ID)
		}
	}
	if err := t.Store.Heard(ctx, upToDate, heard); err != nil {
		t.progress.noteFailure()
		return err
	}
	t.progress.noteSaved()
	return nil
}
