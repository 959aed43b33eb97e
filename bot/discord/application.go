package discord

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/ids"
)

// permissions are all that the bot asks of a server.
const permissions = discordgo.PermissionViewChannel | discordgo.PermissionSendMessages |
	discordgo.PermissionEmbedLinks | discordgo.PermissionAttachFiles | discordgo.PermissionSendMessagesInThreads |
	discordgo.PermissionReadMessageHistory | discordgo.PermissionManageRoles | permissionCreateEvents

// permissionCreateEvents has no name in discordgo v0.28.1.
const permissionCreateEvents = 1 << 44

// An Application is the bot as the developer portal knows it.
type Application struct {
	ID   ids.ID `json:"id"`
	Name string `json:"name"`
	Bot  object `json:"bot"`
	// EndpointURL, where set, takes every interaction away from the gateway.
	EndpointURL string `json:"interactions_endpoint_url"`
	Installs    struct {
		User *struct{} `json:"1"`
	} `json:"integration_types_config"`
}

// Invite is the link that adds the bot to a server.
func (a Application) Invite() string {
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d", a.ID, int64(permissions))
}

// Application asks Discord who the bot is.
func (c *Client) Application(ctx context.Context) (Application, error) {
	app, err := decode[Application](c.callUntilAnswered(ctx, http.MethodGet, "applications/@me", body{}))
	c.user.Store(int64(cmp.Or(app.Bot.ID, app.ID)))
	return app, err
}

// callUntilAnswered repeats a call that the bot can't start without until Discord
// takes or refuses it, so that a bot started before its network comes up waits for it.
func (c *Client) callUntilAnswered(ctx context.Context, method, route string, content body) ([]byte, error) {
	b, pauses := c.newBucket(c.authorization()), reconnectBackOff()
	for {
		response, err := b.call(ctx, method, route, content)
		if errors.Is(err, ErrToken) {
			return nil, ErrToken
		}
		if err == nil || chat.Final(err) || ctx.Err() != nil {
			return response, err
		}
		c.cfg.Log.Warn("can't reach Discord; trying again", "error", err)
		if err := chat.Sleep(ctx, pauses.NextBackOff()); err != nil {
			return nil, err
		}
	}
}
