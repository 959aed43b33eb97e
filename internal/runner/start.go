package runner

import (
	"context"
	"errors"
	"time"

	"puzzlebot/internal/night"
	"puzzlebot/internal/store"
)

// Start opens a night that plays the pack, or with none a programme of its own,
// and returns its id. It takes the channel from a duel that has not been accepted.
func (r *Runner) Start(ctx context.Context, guild, channel int64, s night.Settings, pack night.Programme) (int64, error) {
	n, err := r.newNight(ctx, guild, channel, s, pack)
	if err != nil {
		return 0, err
	}
	race, err := r.RaceIn(ctx, channel)
	if err == nil {
		_, err = r.Change(ctx, race, func(n night.Night) (night.Night, error) {
			return n.DropChallenge(night.MadeWay), nil
		})
	}
	if err != nil && !errors.Is(err, ErrNotRunning) {
		return 0, err
	}
	return n.ID, r.Open(ctx, n)
}

// Open stores a new night or race with its first players, and runs it.
func (r *Runner) Open(ctx context.Context, n night.Night, first ...store.Entrant) error {
	err := r.cfg.Store.CreateNight(ctx, n, first...)
	// Even a commit that reports failure may have stored the night.
	r.Refresh(ctx)
	return err
}

func (r *Runner) newNight(ctx context.Context, guild, channel int64, s night.Settings, pack night.Programme) (night.Night, error) {
	past, err := r.cfg.Store.History(ctx, guild)
	return night.New(int64(r.cfg.Seed()>>1|1), guild, channel, s, pack, time.Now()).Outline(r.cfg.Seed(), r.cfg.Kinds, past), err
}

// AwaitLobby waits for what Discord makes of a new night's first message. The
// error is chat.ErrShutOut, chat.ErrRefused, or the context's.
func (r *Runner) AwaitLobby(ctx context.Context, id int64) error {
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
