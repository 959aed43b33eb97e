package runner

import (
	"context"
	"errors"
	"slices"
	"time"

	"puzzlebot/internal/ids"
	"puzzlebot/internal/night"
	"puzzlebot/internal/store"
)

// These store what players do, as the store's methods of the same names do. A
// failure counts as an outage, so that the player gets the time to try again.

// Answer stores an answer.
func (r *Runner) Answer(ctx context.Context, e store.Entry) (stands bool, err error) {
	stands, err = r.Store.Answer(ctx, e)
	r.wakeClock(e.Night)
	return stands, r.watch(err)
}

// OpenCopy returns a player's copy of the open round's game.
func (r *Runner) OpenCopy(ctx context.Context, e store.Entrant, turn int) (store.GameCopy, error) {
	c, err := r.Store.OpenCopy(ctx, e, turn)
	r.wakeClock(e.Night)
	return c, r.watch(err)
}

// SaveCopy stores a press in a player's copy.
func (r *Runner) SaveCopy(ctx context.Context, e store.Entry, c store.GameCopy) (saved bool, err error) {
	saved, err = r.Store.SaveCopy(ctx, e, c)
	if c.Finished {
		r.wakeClock(e.Night)
	}
	return saved, r.watch(err)
}

func (r *Runner) watch(err error) error {
	if err != nil && !errors.Is(err, store.ErrTooLate) {
		r.progress.noteFailure()
	}
	return err
}

// wakeClock has a night look at whether it still has anyone to wait for.
func (r *Runner) wakeClock(id ids.ID) {
	if l := (*r.nights.Load())[id]; l != nil {
		select {
		case l.news <- struct{}{}:
		default:
		}
	}
}

// puzzlesInPlay names the puzzles that other shards' nights are asking or will ask
// next. Looking one question ahead makes it safe to be a second old.
type puzzlesInPlay struct {
	read  time.Time
	names map[string]bool
}

// Locked reports whether an open round holds a lock, as Night.Locks names it, against
// a user. It does so in the night's server, and for the night's players everywhere.
func (r *Runner) Locked(ctx context.Context, puzzle string, guild, user ids.ID) (bool, error) {
	others := r.otherShards.Load()
	mayBe := others == nil || others.names[puzzle] || r.Shard.Count > 1 && time.Since(others.read) > longestSilence
	for _, l := range *r.nights.Load() {
		s := l.latest()
		if lock, _ := s.Locks(); lock == puzzle {
			if s.Guild == guild {
				return true, nil
			}
			mayBe = true
		}
	}
	if !mayBe {
		return false, nil
	}
	return r.Store.Asking(ctx, puzzle, guild, user)
}

// Secret reports whether a code is that of a played round on this shard that has not been revealed.
func (r *Runner) Secret(code string) bool {
	return slices.ContainsFunc(r.running(), func(l *live) bool {
		s := l.latest()
		return slices.ContainsFunc(s.Programme[s.Turn():], func(round night.Round) bool {
			return round.Kind == night.Played && round.Board.Code == code
		})
	})
}
