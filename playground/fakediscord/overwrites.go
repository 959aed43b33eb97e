package fakediscord

import (
	"slices"
	"time"
)

// An Overwrite changes what a role or a member may do in one channel.
type Overwrite struct {
	// ID is the guild's own for @everyone.
	ID ID `json:"id"`
	// Type is 0 for a role, and 1 for a member.
	Type  int         `json:"type"`
	Allow Permissions `json:"allow"`
	Deny  Permissions `json:"deny"`
}

// SetOverwrites replaces the channel's overwrites. What the bot may do is left to SetBotPermissions.
func (c *Channel) SetOverwrites(overwrites ...Overwrite) {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	c.overwrites = slices.Clone(overwrites)
}

type channelObject struct {
	ID         ID          `json:"id"`
	Type       int         `json:"type"`
	Flags      int         `json:"flags"`
	GuildID    ID          `json:"guild_id"`
	Name       string      `json:"name"`
	Position   *int        `json:"position,omitempty"`
	Overwrites []Overwrite `json:"permission_overwrites,omitzero"`
	*threadFields
}

type threadFields struct {
	Parent   ID  `json:"parent_id"`
	Owner    ID  `json:"owner_id"`
	Messages int `json:"message_count"`
	Sent     int `json:"total_message_sent"`
	Members  int `json:"member_count"`
	Metadata struct {
		Archived bool      `json:"archived"`
		Changed  time.Time `json:"archive_timestamp"`
		Minutes  int       `json:"auto_archive_duration"`
		Locked   bool      `json:"locked"`
	} `json:"thread_metadata"`
}

func (c *Channel) object() channelObject {
	o := channelObject{ID: c.ID, Type: c.kind, GuildID: c.guildID(), Name: c.Name}
	if !c.isThread() {
		o.Position, o.Overwrites = new(0), append([]Overwrite{}, c.overwrites...)
		return o
	}
	o.threadFields = &threadFields{Parent: c.parent, Owner: c.Guild.owner}
	o.Metadata.Changed, o.Metadata.Minutes = c.ID.Time().UTC(), 24*60
	return o
}

// listChannels leaves out threads, and the channels that the bot can't see.
func (g *Guild) listChannels(*call) (any, *refusal) {
	listed := []channelObject{}
	for _, c := range g.channels() {
		if !c.isThread() && c.botCanEnter() {
			listed = append(listed, c.object())
		}
	}
	return listed, nil
}

func (s *Server) getChannel(c *call) (any, *refusal) {
	s.mu.Lock()
	defer s.mu.Unlock()
	channel, refused := s.findChannel(c)
	if refused != nil {
		return nil, refused
	}
	return channel.object(), nil
}
