package discord

import (
	"context"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/markdown"
)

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

func (c *Client) sendEvent(ctx context.Context, method string, server ids.ID, rest string, e chat.Event) ([]byte, error) {
	content, err := encode(scheduledEvent{
		Name: markdown.Clip(e.Name, 100), Description: markdown.Clip(e.Description, 1000), Start: e.Start.UTC(), End: e.End.UTC(),
		Privacy: discordgo.GuildScheduledEventPrivacyLevelGuildOnly, Type: discordgo.GuildScheduledEventEntityTypeExternal,
		Place: discordgo.GuildScheduledEventEntityMetadata{Location: markdown.Clip(e.Location, 100)},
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
			own = append(own, chat.Event{ID: e.ID, Name: e.Name, Description: e.Description, Location: e.Place.Location, Start: e.Start, End: e.End})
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
