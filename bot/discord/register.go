package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"github.com/bwmarrin/discordgo"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/ids"
	"puzzlebot/words"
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
	return fmt.Sprintf(
		"https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d", a.ID,
		int64(permissions))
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

// definition adds the fields that discordgo v0.28.1 lacks.
type definition struct {
	discordgo.ApplicationCommand
	IntegrationTypes []int `json:"integration_types"`
	Contexts         []int `json:"contexts"`
}

// Where an app is installed, and where a command can be used.
const (
	onServer, onUser                 = 0, 1
	inServer, inBotDM, inPrivateChat = 0, 1, 2
)

// entryPoint is the type of the command that Discord adds when Activities are
// turned on. It refuses a list of commands that leaves that one out.
const entryPoint = 4

// Register makes these the application's commands, everywhere. If Discord
// refuses them but has some from an earlier start, the bot goes on with those.
func (c *Client) Register(ctx context.Context, app Application, commands []chat.Command) error {
	route := "applications/" + app.ID.String() + "/commands"
	existing, err := decode[[]json.RawMessage](c.callUntilAnswered(ctx, http.MethodGet,
		route+"?with_localizations=true", body{}))
	if err != nil {
		return err
	}
	list := slices.DeleteFunc(slices.Clone(existing), func(command json.RawMessage) bool {
		known, _ := decode[struct{ Type int }](command, nil)
		return known.Type != entryPoint
	})
	registeredBefore := len(existing) > len(list)
	for _, command := range commands {
		defined, err := json.Marshal(define(app, command))
		if err != nil {
			return err
		}
		list = append(list, defined)
	}
	content, err := encode(list)
	if err == nil {
		_, err = c.callUntilAnswered(ctx, http.MethodPut, route, content)
	}
	if chat.Final(err) && registeredBefore {
		c.cfg.Log.Error("Discord refused the commands; going on with those that it has", "error", err)
		return nil
	}
	return err
}

func define(app Application, c chat.Command) definition {
	d := definition{IntegrationTypes: []int{onServer}, Contexts: []int{inServer}}
	d.Name, d.Type, d.Options = c.Name, discordgo.MessageApplicationCommand, defineInputs(c.Inputs)
	if c.About != nil {
		d.Type, d.Description = discordgo.ChatApplicationCommand, c.About.In(words.English)
		d.DescriptionLocalizations = new(translated(c.About))
	}
	if c.Needs != 0 {
		d.DefaultMemberPermissions = new(int64(c.Needs))
	}
	switch {
	case c.ServerOnly:
	case app.Installs.User == nil:
		// Discord refuses a way of installing that the application has turned off.
		d.Contexts = []int{inServer, inBotDM}
	default:
		d.IntegrationTypes, d.Contexts = []int{onServer, onUser}, []int{inServer, inBotDM, inPrivateChat}
	}
	return d
}

func defineInputs(inputs []chat.Input) (options []*discordgo.ApplicationCommandOption) {
	for _, in := range inputs {
		o := &discordgo.ApplicationCommandOption{
			Type: discordgo.ApplicationCommandOptionType(in.Kind), Name: in.Name, Options: defineInputs(in.Inputs),
			Description: in.About.In(words.English), DescriptionLocalizations: translated(in.About),
			Required: in.Required, Autocomplete: in.Completes,
		}
		switch in.Kind {
		case chat.NumberInput:
			o.MinValue, o.MaxValue = new(float64(in.Least)), float64(in.Most)
		case chat.ChannelInput:
			o.ChannelTypes = []discordgo.ChannelType{discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildNews}
		}
		for _, c := range in.Choices {
			o.Choices = append(o.Choices, &discordgo.ApplicationCommandOptionChoice{
				Name: c.Name.In(words.English), NameLocalizations: translated(c.Name), Value: c.Value,
			})
		}
		options = append(options, o)
	}
	return options
}

// translated words a phrase in every language but English.
func translated(p words.Phrase) map[discordgo.Locale]string {
	texts := map[discordgo.Locale]string{}
	for _, l := range words.Languages()[1:] {
		texts[discordgo.Locale(l)] = p.In(l)
	}
	return texts
}
