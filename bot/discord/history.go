package discord

import (
	"context"
	"net/http"
	"time"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/ids"
)

type listedMessage struct {
	ID         ids.ID      `json:"id"`
	Author     object      `json:"author"`
	WebhookID  ids.ID      `json:"webhook_id"`
	Content    string      `json:"content"`
	Components []component `json:"components"`
}

// Recent returns the bot's posts since a moment, newest first.
func (c *Client) Recent(ctx context.Context, channel ids.ID, since time.Time) ([]chat.Sent, error) {
	listed, err := decode[[]listedMessage](c.call(ctx, http.MethodGet, messages(channel), "?limit=100", body{}))
	var found []chat.Sent
	for _, m := range listed {
		// A reply to an interaction has the bot as its author too, but comes by a webhook.
		if m.Author.ID != ids.ID(c.user.Load()) || m.WebhookID != 0 || m.ID.Time().Before(since) {
			continue
		}
		sent := chat.Sent{ID: m.ID, Content: m.Content}
		for _, button := range appendFields(nil, m.Components) {
			sent.Routes = append(sent.Routes, chat.ParseRoute(button.Name))
		}
		found = append(found, sent)
	}
	return found, err
}
