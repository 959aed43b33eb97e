package runner

import (
	"context"
	"errors"

	"puzzlebot/internal/store"
)

// These store what players do, as the store's methods of the same names do. A
// failure counts as an outage, so that the player gets the time to try again.

// Answer stores an answer.
func (r *Runner) Answer(ctx context.Context, e store.Entry) (stands bool, err error) {
	_, stands, err = r.cfg.Store.Answer(ctx, e)
	r.wakeClock(e.Night)
	return stands, r.watch(err)
}

// OpenCopy returns a player's copy of the open round's game.
func (r *Runner) OpenCopy(ctx context.Context, e store.Entrant, turn int) (store.GameCopy, error) {
	c, err := r.cfg.Store.OpenCopy(ctx, e, turn)
	r.wakeClock(e.Night)
	return c, r.watch(err)
}

// SaveCopy stores a press in a player's copy.
func (r *Runner) SaveCopy(ctx context.Context, e store.Entry, c store.GameCopy) (saved bool, err error) {
	if saved, err = r.cfg.Store.SaveCopy(ctx, e, c); c.Finished {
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
func (r *Runner) wakeClock(id int64) {
	if l := (*r.nights.Load())[id]; l != nil {
		select {
		case l.news <- struct{}{}:
		default:
		}
	}
}
