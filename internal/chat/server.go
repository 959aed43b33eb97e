package chat

import (
	"context"
	"time"

	"puzzlebot/internal/ids"
	"puzzlebot/words"
)

// Servers is what the bot can change in a server besides messages. A call fails
// with ErrShutOut where the bot lacks the permission, or the role is not below
// its own highest; with ErrGone where the event, role or member is not there;
// and with ErrRefused for a start in the past or a server's 101st event.
type Servers interface {
	// Events lists those that the bot has made, and that have not ended.
	Events(ctx context.Context, server ids.ID) ([]Event, error)
	// CreateEvent is tried once only, since a repeat would make a second event.
	CreateEvent(ctx context.Context, server ids.ID, e Event) (ids.ID, error)
	EditEvent(ctx context.Context, server, event ids.ID, e Event) error
	DeleteEvent(ctx context.Context, server, event ids.ID) error

	// Channels lists a server's channels and categories, but no thread. Discord may
	// leave out those that the bot can't see.
	Channels(ctx context.Context, server ids.ID) ([]Channel, error)
	// Channel finds a thread too. It fails with ErrShutOut for one that the bot can't see.
	Channel(ctx context.Context, channel ids.ID) (Channel, error)

	// Roles lists a server's roles. The one that everyone has bears the server's id.
	Roles(ctx context.Context, server ids.ID) ([]Role, error)
	Membership(ctx context.Context, server, user ids.ID) (Membership, error)
	AddRole(ctx context.Context, server, user, role ids.ID) error
	RemoveRole(ctx context.Context, server, user, role ids.ID) error
}

// An Event is an entry in a server's list of events. It starts and ends by
// itself. Texts that are too long for Discord are clipped.
type Event struct {
	// ID is set only by Servers.Events.
	ID                ids.ID
	Name, Description string
	// Location says where it is, such as a channel's name or link.
	Location   string
	Start, End time.Time
}

// Same reports whether two events look the same to members.
func (e Event) Same(other Event) bool {
	return e.Name == other.Name && e.Description == other.Description && e.Location == other.Location &&
		e.Start.Equal(other.Start) && e.End.Equal(other.End)
}

// A Channel is one of a server's channels, categories or threads.
type Channel struct {
	ID   ids.ID
	Name string
	// PublicThread is one that all can see who can see its channel.
	PublicThread bool
	// Parent is a channel's category, or a thread's channel.
	Parent ids.ID
	// Overwrites are by the id of a role or a member. A channel inherits none from
	// its category, and a thread goes by those of its channel.
	Overwrites map[ids.ID]Overwrite
}

// An Overwrite changes what a role or a member may do in one channel.
type Overwrite struct{ Allow, Deny Permissions }

// A Membership is what a member may do in a server.
type Membership struct {
	// Roles leaves out the one that everyone has.
	Roles []ids.ID
	// Owner is above every role.
	Owner bool
}

// A Role is one of a server's roles.
type Role struct {
	ID   ids.ID
	Name string
	// Position is its rank: a member may hand out only the roles below their highest.
	Position    int
	Permissions Permissions
	Mentionable bool
	// Managed roles belong to an integration, and nobody can hand them out.
	Managed bool
	// HeldByBot is set only by Servers.Roles.
	HeldByBot bool
}

// Permissions are a set of Discord's, a bit each.
type Permissions int64

// Those that the bot asks about.
const (
	Administrator   Permissions = 1 << 3
	ManageServer    Permissions = 1 << 5
	ViewChannel     Permissions = 1 << 10
	SendMessages    Permissions = 1 << 11
	EmbedLinks      Permissions = 1 << 14
	AttachFiles     Permissions = 1 << 15
	ReadHistory     Permissions = 1 << 16
	MentionEveryone Permissions = 1 << 17
	ManageRoles     Permissions = 1 << 28
	ManageEvents    Permissions = 1 << 33
	SendInThreads   Permissions = 1 << 38
	CreateEvents    Permissions = 1 << 44
)

// Moderating is all that gives power over a server or its members.
const Moderating = Administrator | ManageServer | ManageRoles | ManageEvents | MentionEveryone |
	0b11<<1 | 1<<40 | // kick, ban, time out
	1<<4 | 1<<13 | 1<<27 | 1<<29 | 1<<30 | 1<<34 | // manage channels, messages, nicknames, webhooks, emoji, threads
	0b111<<22 | // mute, deafen, move
	1<<7 | 1<<19 | 1<<41 | // see the audit log, insights, earnings
	0b11<<51 // pin messages, pass slow mode

// Has reports whether the set has any of some others.
func (p Permissions) Has(others Permissions) bool { return p&others != 0 }

// In names one that the bot may ask a server for, as Discord does.
func (p Permissions) In(lang words.Language) string {
	return map[Permissions]words.Phrase{
		ViewChannel:   words.Say("View Channel"),
		SendMessages:  words.Say("Send Messages"),
		SendInThreads: words.Say("Send Messages in Threads"),
		AttachFiles:   words.Say("Attach Files"),
		EmbedLinks:    words.Say("Embed Links"),
		ReadHistory:   words.Say("Read Message History"),
		CreateEvents:  words.Say("Create Events"),
		ManageRoles:   words.Say("Manage Roles"),
	}[p].In(lang)
}

// Lacks names those of some permissions that are not in the set.
func (p Permissions) Lacks(wanted ...Permissions) words.Phrase {
	var lacking []words.Phrase
	for _, one := range wanted {
		if !p.Has(one) {
			lacking = append(lacking, one)
		}
	}
	return words.Join(", ", lacking...)
}
