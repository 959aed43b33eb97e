package discord

import (
	"context"
	"net/http"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/markdown"
)

type role struct {
	ID          ids.ID `json:"id"`
	Name        string `json:"name"`
	Position    int    `json:"position"`
	Permissions bits   `json:"permissions"`
	Mentionable bool   `json:"mentionable"`
	Managed     bool   `json:"managed"`
}

func (r role) read() chat.Role {
	return chat.Role{
		ID: r.ID, Name: r.Name, Position: r.Position, Permissions: chat.Permissions(r.Permissions),
		Mentionable: r.Mentionable, Managed: r.Managed,
	}
}

func guild(server ids.ID) string   { return "guilds/" + server.String() }
func members(server ids.ID) string { return guild(server) + "/members" }

// Roles lists a server's roles, and marks those that the bot holds.
func (c *Client) Roles(ctx context.Context, server ids.ID) ([]chat.Role, error) {
	listed, err := decode[[]role](c.call(ctx, http.MethodGet, guild(server)+"/roles", "", body{}))
	if err != nil {
		return nil, err
	}
	bot, err := c.member(ctx, server, ids.ID(c.user.Load()))
	if err != nil {
		return nil, err
	}
	roles := make([]chat.Role, len(listed))
	for i, r := range listed {
		roles[i] = r.read()
		roles[i].HeldByBot = r.ID == server || slices.Contains(bot.Roles, r.ID)
	}
	return roles, nil
}

func (c *Client) member(ctx context.Context, server, user ids.ID) (member, error) {
	return decode[member](c.call(ctx, http.MethodGet, members(server), "/"+user.String(), body{}))
}

// Membership returns a member's roles, and whether they own the server.
func (c *Client) Membership(ctx context.Context, server, user ids.ID) (chat.Membership, error) {
	m, err := c.member(ctx, server, user)
	if err != nil {
		return chat.Membership{}, err
	}
	type owned struct {
		Owner ids.ID `json:"owner_id"`
	}
	g, err := decode[owned](c.call(ctx, http.MethodGet, guild(server), "", body{}))
	return chat.Membership{Roles: m.Roles, Owner: g.Owner == user}, err
}

// AddRole gives a member a role, which they may have already.
func (c *Client) AddRole(ctx context.Context, server, user, role ids.ID) error {
	return c.changeRole(ctx, http.MethodPut, server, user, role)
}

// RemoveRole takes a role from a member, who need not have it.
func (c *Client) RemoveRole(ctx context.Context, server, user, role ids.ID) error {
	return c.changeRole(ctx, http.MethodDelete, server, user, role)
}

func (c *Client) changeRole(ctx context.Context, method string, server, user, role ids.ID) error {
	_, err := c.call(ctx, method, members(server), "/"+user.String()+"/roles/"+role.String(), body{})
	return err
}

type guildChannel struct {
	ID         ids.ID                `json:"id"`
	Name       string                `json:"name"`
	Type       discordgo.ChannelType `json:"type"`
	Parent     ids.ID                `json:"parent_id"`
	Overwrites []struct {
		ID    ids.ID `json:"id"`
		Allow bits   `json:"allow"`
		Deny  bits   `json:"deny"`
	} `json:"permission_overwrites"`
}

func (c guildChannel) read() chat.Channel {
	overwrites := make(map[ids.ID]chat.Overwrite, len(c.Overwrites))
	for _, o := range c.Overwrites {
		overwrites[o.ID] = chat.Overwrite{Allow: chat.Permissions(o.Allow), Deny: chat.Permissions(o.Deny)}
	}
	public := c.Type == discordgo.ChannelTypeGuildPublicThread || c.Type == discordgo.ChannelTypeGuildNewsThread
	return chat.Channel{ID: c.ID, Name: c.Name, PublicThread: public, Parent: c.Parent, Overwrites: overwrites}
}

// Channels lists a server's channels and categories, with what each lets roles do.
func (c *Client) Channels(ctx context.Context, server ids.ID) ([]chat.Channel, error) {
	listed, err := decode[[]guildChannel](c.call(ctx, http.MethodGet, guild(server)+"/channels", "", body{}))
	channels := make([]chat.Channel, len(listed))
	for i, one := range listed {
		channels[i] = one.read()
	}
	return channels, err
}

// Channel returns one channel or thread.
func (c *Client) Channel(ctx context.Context, channel ids.ID) (chat.Channel, error) {
	found, err := decode[guildChannel](c.call(ctx, http.MethodGet, "channels/"+channel.String(), "", body{}))
	return found.read(), err
}

// scheduledEvent is a chat.Event on the wire. It is "external", since Discord's
// other kinds are for voice channels.
type scheduledEvent struct {
	Name        string                                      `json:"name"`
	Description string                                      `json:"description,omitempty"`
	Start       time.Time                                   `json:"scheduled_start_time"`
	End         time.Time                                   `json:"scheduled_end_time"`
	Privacy     discordgo.GuildScheduledEventPrivacyLevel   `json:"privacy_level"`
	Type        discordgo.GuildScheduledEventEntityType     `json:"entity_type"`
	Channel     *ids.ID                                     `json:"channel_id"` // must be null
	Place       discordgo.GuildScheduledEventEntityMetadata `json:"entity_metadata"`
}

func events(server ids.ID) string { return guild(server) + "/scheduled-events" }

func (c *Client) sendEvent(ctx context.Context, method string, server ids.ID, rest string,
	e chat.Event) ([]byte, error) {
	content, err := encode(scheduledEvent{
		Name: markdown.Clip(e.Name, 100), Description: markdown.Clip(e.Description, 1000), Start: e.Start.UTC(),
		End:     e.End.UTC(),
		Privacy: discordgo.GuildScheduledEventPrivacyLevelGuildOnly,
		Type:    discordgo.GuildScheduledEventEntityTypeExternal,
		Place:   discordgo.GuildScheduledEventEntityMetadata{Location: markdown.Clip(e.Location, 100)},
	})
	if err != nil {
		return nil, err
	}
	return c.call(ctx, method, events(server), rest, content)
}

type listedEvent struct {
	scheduledEvent
	ID      ids.ID `json:"id"`
	Creator ids.ID `json:"creator_id"`
}

// Events lists those of a server's events that the bot has made.
func (c *Client) Events(ctx context.Context, server ids.ID) ([]chat.Event, error) {
	listed, err := decode[[]listedEvent](c.call(ctx, http.MethodGet, events(server), "", body{}))
	var own []chat.Event
	for _, e := range listed {
		if e.Creator == ids.ID(c.user.Load()) {
			own = append(own, chat.Event{
				ID: e.ID, Name: e.Name, Description: e.Description, Location: e.Place.Location,
				Start: e.Start, End: e.End,
			})
		}
	}
	return own, err
}

// CreateEvent adds an event to a server's list.
func (c *Client) CreateEvent(ctx context.Context, server ids.ID, e chat.Event) (ids.ID, error) {
	made, err := decode[object](c.sendEvent(ctx, http.MethodPost, server, "", e))
	return made.ID, err
}

// EditEvent replaces an event that CreateEvent made.
func (c *Client) EditEvent(ctx context.Context, server, event ids.ID, e chat.Event) error {
	_, err := c.sendEvent(ctx, http.MethodPatch, server, "/"+event.String(), e)
	return err
}

// DeleteEvent removes an event that CreateEvent made.
func (c *Client) DeleteEvent(ctx context.Context, server, event ids.ID) error {
	_, err := c.call(ctx, http.MethodDelete, events(server), "/"+event.String(), body{})
	return err
}
