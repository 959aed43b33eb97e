package runner

import (
	"context"
	"errors"
	"slices"
	"time"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/night"
	"puzzlebot/internal/store"
)

// announceSeason posts the table of a season that has ended, below the lobby of
// a night that is running, and crowns its winners. With no night, the next one asks again.
func (r *Runner) announceSeason(ctx context.Context, guild int64) (again time.Time, err error) {
	settings, err := r.cfg.Store.Settings(ctx, guild)
	if err != nil {
		return again, err
	}
	season, err := r.cfg.Store.SeasonBefore(ctx, guild, night.QuarterOf(time.Now().In(settings.Zone)))
	switch {
	case errors.Is(err, store.ErrNotFound):
		return again, nil
	case err != nil, season <= settings.LastAnnounced:
		return again, err
	}
	// The night that asked may be stored, and not yet taken up.
	r.Refresh(ctx)
	nights := r.running()
	i := slices.IndexFunc(nights, func(l *live) bool { return l.latest().Guild == guild && !l.latest().IsRace() })
	if i < 0 {
		return again, nil
	}
	n := nights[i].latest()
	if n.Phase == night.Lobby && n.needsPost() {
		return time.Now().Add(time.Second), nil
	}
	table, err := gate.Do(ctx, nights[i].pass, gate.Query, func() ([]night.SeasonLine, error) { return r.cfg.Store.Season(ctx, guild, season) })
	if err != nil || len(table) == 0 {
		return again, err
	}
	// The table is news only at the first night after its season, which may have been before an upgrade.
	oldNews, err := r.cfg.Store.PlayedSince(ctx, guild, (season + 1).Start(settings.Zone))
	if err == nil && !oldNews {
		err = r.postOnce(ctx, guild, n.Channel, nonce(n.Channel, int64(season)), r.messages.SeasonEnd(n.Settings.Language, season, table))
	}
	// A table that AutoMod refuses for a name would be refused at every try.
	if err != nil && !errors.Is(err, chat.ErrRefused) {
		return again, err
	}
	var winners []int64
	for _, line := range night.Champions(table) {
		winners = append(winners, line.User)
	}
	return again, r.cfg.Store.Crown(ctx, guild, season, winners)
}
