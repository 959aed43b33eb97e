package chores

import (
	"context"
	"errors"
	"slices"
	"time"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/fault"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/outbox"
	"puzzlebot/internal/rank"
	"puzzlebot/internal/runner"
	"puzzlebot/internal/store"
)

// announceSeason posts the table of a season that has ended, below the lobby of
// a night that is running, and crowns its winners. With no night, the next one asks again.
func (c *Chores) announceSeason(ctx context.Context, guild ids.ID) (again time.Time, err error) {
	settings, err := c.Store.Settings(ctx, guild)
	if err != nil {
		return again, err
	}
	season, err := c.Store.SeasonBefore(ctx, guild, rank.QuarterOf(time.Now().In(settings.Zone)))
	switch {
	case errors.Is(err, store.ErrNotFound):
		return again, nil
	case err != nil, season <= settings.LastAnnounced:
		return again, err
	}
	// The night that asked may be stored, and not yet taken up.
	c.nights.Refresh(ctx)
	n, posted, err := c.nights.NightOf(guild)
	if err != nil {
		return again, fault.Unless(err, runner.ErrNotRunning)
	}
	if !posted {
		return time.Now().Add(time.Second), nil
	}
	table, err := gate.Do(ctx, c.PassFor(n), gate.Query, func() ([]rank.SeasonLine, error) {
		return c.Store.Season(ctx, guild, season)
	})
	if err != nil || len(table) == 0 {
		return again, err
	}
	// The table is news only at the first night after its season, which may have been before an upgrade.
	oldNews, err := c.Store.PlayedSince(ctx, guild, (season + 1).Start(settings.Zone))
	if err == nil && !oldNews {
		err = c.postOnce(ctx, guild, n.Channel, outbox.Nonce(n.Channel, int64(season)),
			c.words.SeasonEnd(n.Settings.Language, season, table))
	}
	// A table that AutoMod refuses for a name would be refused at every try.
	if err != nil && !errors.Is(err, chat.ErrRefused) {
		return again, err
	}
	var winners []ids.ID
	for _, line := range rank.Champions(table) {
		winners = append(winners, line.User)
	}
	return again, c.Store.Crown(ctx, guild, season, winners)
}

// moveChampionRole takes the role from those who should not have it, and gives it
// to the reigning champions if it still passes the check that it passed when it was chosen.
func (c *Chores) moveChampionRole(ctx context.Context, guild ids.ID) error {
	settings, err := c.Store.Settings(ctx, guild)
	if err != nil {
		return err
	}
	champions, err := c.Store.Champions(ctx, guild)
	if err != nil {
		return err
	}
	var refusal error
	for _, champion := range champions {
		if champion.Reigning && (champion.Role == 0 || champion.Role == settings.ChampionRole) {
			continue
		}
		if err := c.TakeRole(ctx, champion); chat.Final(err) {
			refusal = err
		} else if err != nil {
			return err
		}
	}
	champions = slices.DeleteFunc(champions, func(champion store.Champion) bool { return !champion.Reigning })
	if settings.ChampionRole == 0 || len(champions) == 0 {
		return refusal
	}
	err = c.CheckChampionRole(ctx, guild, settings.ChampionRole, settings.ChampionChooser)
	for i := 0; err == nil && i < len(champions); i++ {
		err = c.giveRole(ctx, champions[i], settings.ChampionRole)
	}
	if err != nil {
		return err
	}
	return refusal
}

// TakeRole takes back the role that the bot has given a champion.
func (c *Chores) TakeRole(ctx context.Context, from store.Champion) error {
	if from.Role != 0 {
		err := c.server(ctx, from.Guild).RemoveRole(ctx, from.Guild, from.User, from.Role)
		if fault.Unless(err, chat.ErrGone) != nil {
			return err
		}
	}
	_, err := c.Store.SetChampionsRole(ctx, from, 0)
	return err
}

// giveRole records the role first, so that it is taken back even if Discord's answer is lost.
func (c *Chores) giveRole(ctx context.Context, to store.Champion, role ids.ID) error {
	server := c.server(ctx, to.Guild)
	known, err := c.Store.SetChampionsRole(ctx, to, role)
	if err != nil || !known {
		return err
	}
	return fault.Unless(server.AddRole(ctx, to.Guild, to.User, role), chat.ErrGone)
}

// A RoleFault is why the bot won't hand out a role. Trying again can't mend it.
type RoleFault string

// The faults.
const (
	RoleGone      RoleFault = "the role is deleted"
	RoleAutomatic RoleFault = "the role is everyone's, or an integration's"
	RoleHasPowers RoleFault = "the role has a moderator's permissions"
	ChooserGone   RoleFault = "the member who chose the role has left, or is forgotten"
	ChooserCannot RoleFault = "the member who chose the role could not hand it out"
	BotCannot     RoleFault = "the bot lacks Manage Roles, or is not above the role"
)

func (f RoleFault) Error() string { return string(f) }

func (RoleFault) Unwrap() error { return chat.ErrRefused }

// A ChannelFault is a channel or category whose overwrites make the role a moderator's.
type ChannelFault struct{ Channel chat.Channel }

func (f ChannelFault) Error() string {
	return string(RoleHasPowers) + " in channel " + f.Channel.ID.String()
}

func (ChannelFault) Unwrap() error { return RoleHasPowers }

// CheckChampionRole asks Discord how things stand, and fails with a RoleFault
// unless the role is harmless, and both its chooser and the bot could hand it out.
func (c *Chores) CheckChampionRole(ctx context.Context, server, roleID, chooserID ids.ID) error {
	roles, err := c.server(ctx, server).Roles(ctx, server)
	if err != nil {
		return err
	}
	find := func(id ids.ID) (chat.Role, bool) {
		if i := slices.IndexFunc(roles, func(role chat.Role) bool { return role.ID == id }); i >= 0 {
			return roles[i], true
		}
		return chat.Role{}, false
	}
	role, exists := find(roleID)
	everyone, _ := find(server)
	switch {
	case !exists:
		return RoleGone
	case role.Managed, role.ID == everyone.ID:
		return RoleAutomatic
	// A new role may start as a copy of everyone's, and then gives nothing more.
	case (role.Permissions &^ everyone.Permissions).Has(chat.Moderating):
		return RoleHasPowers
	case chooserID == 0:
		return ChooserGone
	}
	chooser, err := c.server(ctx, server).Membership(ctx, server, chooserID)
	chooserHolds := func(held chat.Role) bool {
		return held.ID == everyone.ID || slices.Contains(chooser.Roles, held.ID)
	}
	switch {
	case errors.Is(err, chat.ErrGone):
		return ChooserGone
	case err != nil:
		return err
	case !chooser.Owner && !canHandOut(role, roles, chooserHolds):
		return ChooserCannot
	case !canHandOut(role, roles, func(held chat.Role) bool { return held.HeldByBot }):
		return BotCannot
	}
	return c.checkOverwrites(ctx, server, role.ID)
}

// checkOverwrites can't vouch for a channel that Discord hides from the bot.
func (c *Chores) checkOverwrites(ctx context.Context, server, role ids.ID) error {
	channels, err := c.server(ctx, server).Channels(ctx, server)
	if err != nil {
		return err
	}
	for _, channel := range channels {
		if channel.Overwrites[role].Allow.Has(chat.Moderating) {
			return ChannelFault{channel}
		}
	}
	return nil
}

// canHandOut applies Discord's rule to a member who holds some of the roles.
func canHandOut(role chat.Role, roles []chat.Role, holds func(chat.Role) bool) bool {
	var permitted, above bool
	for _, held := range roles {
		if holds(held) {
			permitted = permitted || held.Permissions.Has(chat.ManageRoles|chat.Administrator)
			// Of two roles at one position, the older is the higher.
			above = above || held.Position > role.Position ||
				held.Position == role.Position && held.Position > 0 && held.ID < role.ID
		}
	}
	return permitted && above
}
