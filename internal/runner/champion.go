package runner

import (
	"context"
	"slices"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/store"
)

// moveChampionRole takes the role from those who should not have it, and gives it
// to the reigning champions if it still passes the check that it passed when it was chosen.
func (r *Runner) moveChampionRole(ctx context.Context, guild int64) error {
	settings, err := r.cfg.Store.Settings(ctx, guild)
	if err != nil {
		return err
	}
	champions, err := r.cfg.Store.Champions(ctx, guild)
	if err != nil {
		return err
	}
	var refusal error
	for _, c := range champions {
		if c.Reigning && (c.Role == 0 || c.Role == settings.ChampionRole) {
			continue
		}
		if err := r.takeRole(ctx, c); chat.Final(err) {
			refusal = err
		} else if err != nil {
			return err
		}
	}
	champions = slices.DeleteFunc(champions, func(c store.Champion) bool { return !c.Reigning })
	if settings.ChampionRole == 0 || len(champions) == 0 {
		return refusal
	}
	err = r.CheckChampionRole(ctx, guild, settings.ChampionRole, settings.ChampionChooser)
	for i := 0; err == nil && i < len(champions); i++ {
		err = r.giveRole(ctx, champions[i], settings.ChampionRole)
	}
	if err != nil {
		return err
	}
	return refusal
}

func (r *Runner) takeRole(ctx context.Context, c store.Champion) (err error) {
	if c.Role != 0 {
		err = r.upkeep(ctx, chat.ID(c.Guild), func() error { return r.cfg.Link.RemoveRole(ctx, chat.ID(c.Guild), chat.ID(c.User), chat.ID(c.Role)) })
	}
	if err = unlessGone(err); err == nil {
		_, err = r.cfg.Store.SetChampionsRole(ctx, c, 0)
	}
	return err
}

// giveRole records the role first, so that it is taken back even if Discord's answer is lost.
func (r *Runner) giveRole(ctx context.Context, c store.Champion, role int64) error {
	return unlessGone(r.upkeep(ctx, chat.ID(c.Guild), func() error {
		if known, err := r.cfg.Store.SetChampionsRole(ctx, c, role); err != nil || !known {
			return err
		}
		return r.cfg.Link.AddRole(ctx, chat.ID(c.Guild), chat.ID(c.User), chat.ID(role))
	}))
}
