package runner

import (
	"context"
	"errors"
	"slices"

	"puzzlebot/internal/chat"
)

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
func (r *Runner) CheckChampionRole(ctx context.Context, guild, roleID, chooserID int64) error {
	server := chat.ID(guild)
	roles, err := lookUp(ctx, r, server, server, r.cfg.Link.Roles)
	if err != nil {
		return err
	}
	find := func(id int64) (chat.Role, bool) {
		if i := slices.IndexFunc(roles, func(role chat.Role) bool { return int64(role.ID) == id }); i >= 0 {
			return roles[i], true
		}
		return chat.Role{}, false
	}
	role, exists := find(roleID)
	everyone, _ := find(guild)
	switch {
	case !exists:
		return RoleGone
	case role.Managed, role.ID == everyone.ID:
		return RoleAutomatic
	// A new role may start as a copy of everyone's, and then gives nothing more.
	case role.Permissions&chat.Moderating&^everyone.Permissions != 0:
		return RoleHasPowers
	case chooserID == 0:
		return ChooserGone
	}
	chooser, err := lookUp(ctx, r, server, chat.ID(chooserID), func(ctx context.Context, user chat.ID) (chat.Membership, error) {
		return r.cfg.Link.Membership(ctx, server, user)
	})
	switch {
	case errors.Is(err, chat.ErrGone):
		return ChooserGone
	case err != nil:
		return err
	case !chooser.Owner && !canHandOut(role, roles, func(held chat.Role) bool { return held.ID == everyone.ID || slices.Contains(chooser.Roles, held.ID) }):
		return ChooserCannot
	case !canHandOut(role, roles, func(held chat.Role) bool { return held.HeldByBot }):
		return BotCannot
	}
	return r.checkOverwrites(ctx, server, role.ID)
}

// checkOverwrites can't vouch for a channel that Discord hides from the bot.
func (r *Runner) checkOverwrites(ctx context.Context, server, role chat.ID) error {
	channels, err := lookUp(ctx, r, server, server, r.cfg.Link.Channels)
	if err != nil {
		return err
	}
	for _, c := range channels {
		if c.Overwrites[role].Allow.Has(chat.Moderating) {
			return ChannelFault{c}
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
			above = above || held.Position > role.Position || held.Position == role.Position && held.Position > 0 && held.ID < role.ID
		}
	}
	return permitted && above
}
