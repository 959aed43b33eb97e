package discord

import (
	"context"
	"net/http"
	"slices"

	"github.com/bwmarrin/discordgo"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/ids"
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
	return chat.Role{ID: r.ID, Name: r.Name, Position: r.Position, Permissions: chat.Permissions(r.Permissions), Mentionable: r.Mentionable, Managed: r.Managed}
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
