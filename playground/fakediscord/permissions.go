package fakediscord

import "strconv"

// Permissions is Discord's set of permission bits, a string on the wire.
type Permissions uint64

// The permissions that the server looks at.
const (
	Administrator          Permissions = 1 << 3
	ManageGuild            Permissions = 1 << 5
	ViewChannel            Permissions = 1 << 10
	SendMessages           Permissions = 1 << 11
	ManageMessages         Permissions = 1 << 13
	EmbedLinks             Permissions = 1 << 14
	AttachFiles            Permissions = 1 << 15
	ReadMessageHistory     Permissions = 1 << 16
	MentionEveryone        Permissions = 1 << 17
	ManageRoles            Permissions = 1 << 28
	UseApplicationCommands Permissions = 1 << 31
	ManageEvents           Permissions = 1 << 33
	SendMessagesInThreads  Permissions = 1 << 38
	CreateEvents           Permissions = 1 << 44

	// BotPermissions is what the bot has in a new channel.
	BotPermissions = ViewChannel | SendMessages | EmbedLinks | AttachFiles | SendMessagesInThreads | ReadMessageHistory
	// InvitePermissions is what the bot has in a new guild.
	InvitePermissions = BotPermissions | ManageRoles | CreateEvents
	// MemberPermissions is what a new member has.
	MemberPermissions = BotPermissions | UseApplicationCommands

	// Where the bot is no member, its replies still have these.
	guestPermissions = EmbedLinks | AttachFiles | MentionEveryone
	allPermissions   = Permissions(1<<53 - 1)
)

// effective is the set as Discord reports it: an administrator has every bit.
func (p Permissions) effective() Permissions {
	if p&Administrator != 0 {
		return allPermissions
	}
	return p
}

func (p Permissions) has(needed Permissions) bool { return p.effective()&needed == needed }

// MarshalText makes the set a JSON string.
func (p Permissions) MarshalText() ([]byte, error) { return ID(p).MarshalText() }

// UnmarshalText reads a JSON string; a number is refused.
func (p *Permissions) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint(string(text), 10, 64)
	*p = Permissions(n)
	return err
}
