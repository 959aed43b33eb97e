package discord

import (
	"cmp"
	"fmt"

	"github.com/bwmarrin/discordgo"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/ids"
	"puzzlebot/words"
)

// An Event is an INTERACTION_CREATE as it came. It is read from its raw JSON,
// because discordgo's reading fails on any component newer than itself.
type Event struct {
	client *Client
	data   []byte
}

// Read turns the event into an interaction.
func (e Event) Read() (*Interaction, error) {
	var raw interactionEvent
	if err := json.Unmarshal(e.data, &raw, lenient()); err != nil {
		return nil, err
	}
	who := cmp.Or(raw.Member.User, raw.User)
	onUserOnly := raw.Owners.User != "" && raw.Owners.Guild == ""
	r := chat.Request{
		ID: raw.ID, Guild: raw.GuildID, Channel: cmp.Or(raw.ChannelID, raw.Channel.ID),
		InThread:        (&discordgo.Channel{Type: raw.Channel.Type}).IsThread(),
		InPrivateThread: raw.Channel.Type == discordgo.ChannelTypeGuildPrivateThread,
		Installed:       raw.GuildID != 0 && !onUserOnly && !e.client.membership.lacks(raw.GuildID),
		BotPermissions:  chat.Permissions(raw.AppPermissions), Permissions: chat.Permissions(raw.Member.Permissions),
		Roles: raw.Member.Roles,
		User: chat.User{
			ID: who.ID, Name: cmp.Or(raw.Member.Nick, who.GlobalName, who.Username), Language: words.Find(raw.Locale),
		},
		Message: raw.Message.ID, Origin: raw.Message.Interaction.ID,
		OnPrivate: raw.Message.Flags&discordgo.MessageFlagsEphemeral != 0,
		Command:   raw.Data.Name,
	}
	r.User.Avatar = avatar(raw.GuildID, who, raw.Member)
	switch raw.Type {
	case discordgo.InteractionApplicationCommand:
		r.Action = chat.Run
	case discordgo.InteractionApplicationCommandAutocomplete:
		r.Action = chat.Complete
	case discordgo.InteractionMessageComponent:
		r.Action, r.Route = chat.Press, chat.ParseRoute(raw.Data.CustomID)
		if chosen := raw.Data.Values; len(chosen) > 0 {
			r.Route = chat.ParseRoute(chosen[0])
		}
	case discordgo.InteractionModalSubmit:
		r.Action, r.Route = chat.Submit, chat.ParseRoute(raw.Data.CustomID)
	default:
		return nil, fmt.Errorf("an interaction of type %d", raw.Type)
	}

	options := raw.Data.Options
	if len(options) == 1 && options[0].Type == discordgo.ApplicationCommandOptionSubCommand {
		r.Subcommand, options = options[0].Name, options[0].Options
	}
	for _, o := range options {
		r.Options = append(r.Options, e.option(o, raw.Data.Resolved))
	}
	r.Options = append(r.Options, e.fields(raw.Data.Components, raw.Data.Resolved)...)
	if target, ok := raw.Data.Resolved.Messages[raw.Data.TargetID]; ok {
		r.Target = e.posted(target)
	}
	return &Interaction{
		Request: r, bucket: e.client.newBucket(""), liveness: &e.client.liveness,
		application: raw.ApplicationID, token: raw.Token, message: originalMessage,
		onCard: raw.Message.Flags&cardFlag != 0,
	}, nil
}

func (e Event) option(o option, known resolved) chat.Option {
	value := string(o.Value)
	result := chat.Option{Name: o.Name, Value: value, Focused: o.Focused}
	if file, ok := known.Attachments[value]; ok && o.Type == discordgo.ApplicationCommandOptionAttachment {
		result.Attachment = new(e.client.attachment(file))
	}
	if role, ok := known.Roles[value]; ok && o.Type == discordgo.ApplicationCommandOptionRole {
		result.Role = new(role.read())
	}
	if who, ok := known.Users[value]; ok && o.Type == discordgo.ApplicationCommandOptionUser {
		member, inServer := known.Members[value]
		result.User = &chat.Member{
			ID: who.ID, Name: cmp.Or(member.Nick, who.GlobalName, who.Username), Bot: who.Bot, InServer: inServer,
		}
	}
	if channel, ok := known.Channels[value]; ok && o.Type == discordgo.ApplicationCommandOptionChannel {
		result.Channel = &chat.PickedChannel{
			ID: channel.ID, Permissions: chat.Permissions(channel.Permissions),
			BotPermissions: chat.Permissions(channel.AppPermissions),
		}
	}
	return result
}

func (e Event) posted(m eventMessage) *chat.Posted {
	if len(m.Snapshots) > 0 {
		m = m.Snapshots[0].Message
	}
	p := &chat.Posted{Content: m.Content}
	for _, c := range leaves(m.Components) {
		if c.Type == typeText {
			p.Content += c.Content + "\n"
		}
	}
	for _, file := range m.Attachments {
		p.Attachments = append(p.Attachments, e.client.attachment(file))
	}
	return p
}

// fields reads a form's answers.
func (e Event) fields(form []component, known resolved) (fields chat.Options) {
	for _, c := range leaves(form) {
		switch {
		case c.Type == typeTextBox:
			fields = append(fields, chat.Option{Name: c.CustomID, Value: string(c.Value)})
		case len(c.Values) > 0:
			given := option{Name: c.CustomID, Value: c.Values[0]}
			if c.Type == typeUpload {
				given.Type = discordgo.ApplicationCommandOptionAttachment
			}
			fields = append(fields, e.option(given, known))
		}
	}
	return fields
}

// avatar is the address of the picture that a server shows for a user. It does not expire.
func avatar(server ids.ID, u user, m member) string {
	const site = "https://cdn.discordapp.com"
	switch {
	case m.Avatar != "":
		return fmt.Sprintf("%s/guilds/%d/users/%d/avatars/%s.png", site, server, u.ID, m.Avatar)
	case u.Avatar != "":
		return fmt.Sprintf("%s/avatars/%d/%s.png", site, u.ID, u.Avatar)
	}
	return fmt.Sprintf("%s/embed/avatars/%d.png", site, u.ID>>22%6)
}

type interactionEvent struct {
	ID             ids.ID                    `json:"id"`
	ApplicationID  string                    `json:"application_id"`
	Type           discordgo.InteractionType `json:"type"`
	Token          string                    `json:"token"`
	GuildID        ids.ID                    `json:"guild_id"`
	ChannelID      ids.ID                    `json:"channel_id"`
	Locale         string                    `json:"locale"`
	AppPermissions bits                      `json:"app_permissions"`
	Channel        eventChannel              `json:"channel"`
	// Owners have been seen both missing and as numbers.
	Owners struct {
		Guild scalar `json:"0"`
		User  scalar `json:"1"`
	} `json:"authorizing_integration_owners"`
	User    user   `json:"user"`
	Member  member `json:"member"`
	Message struct {
		ID          ids.ID                 `json:"id"`
		Flags       discordgo.MessageFlags `json:"flags"`
		Interaction object                 `json:"interaction_metadata"`
	} `json:"message"`
	Data struct {
		Name       string      `json:"name"`
		Options    []option    `json:"options"`
		TargetID   string      `json:"target_id"`
		Resolved   resolved    `json:"resolved"`
		CustomID   string      `json:"custom_id"`
		Values     []string    `json:"values"`
		Components []component `json:"components"`
	} `json:"data"`
}

type user struct {
	ID         ids.ID `json:"id"`
	Username   string `json:"username"`
	GlobalName string `json:"global_name"`
	Avatar     string `json:"avatar"`
	Bot        bool   `json:"bot"`
}

type member struct {
	User        user     `json:"user"`
	Nick        string   `json:"nick"`
	Avatar      string   `json:"avatar"`
	Roles       []ids.ID `json:"roles"`
	Permissions bits     `json:"permissions"`
}

type eventMessage struct {
	Content     string                        `json:"content"`
	Attachments []discordgo.MessageAttachment `json:"attachments"`
	Components  []component                   `json:"components"`
	// A forwarded message has its text here and none of its own.
	Snapshots []struct {
		Message eventMessage `json:"message"`
	} `json:"message_snapshots"`
}

type option struct {
	Name    string                                 `json:"name"`
	Type    discordgo.ApplicationCommandOptionType `json:"type"`
	Value   scalar                                 `json:"value"`
	Focused bool                                   `json:"focused"`
	Options []option                               `json:"options"`
}

type resolved struct {
	Attachments map[string]discordgo.MessageAttachment `json:"attachments"`
	Messages    map[string]eventMessage                `json:"messages"`
	Roles       map[string]role                        `json:"roles"`
	Users       map[string]user                        `json:"users"`
	Members     map[string]member                      `json:"members"`
	Channels    map[string]eventChannel                `json:"channels"`
}

type eventChannel struct {
	ID             ids.ID                `json:"id"`
	Type           discordgo.ChannelType `json:"type"`
	Permissions    bits                  `json:"permissions"`
	AppPermissions bits                  `json:"app_permissions"`
}

// A scalar is a JSON string, number or boolean as text. Numbers keep their digits.
type scalar string

func (s *scalar) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	token, err := decoder.ReadToken()
	if err == nil && token.Kind() != jsontext.Null.Kind() {
		*s = scalar(token.String())
	}
	return err
}

// bits are permissions. Discord sends them as a number of any length, of which
// the bot needs only the low bits.
type bits int64

func (b *bits) UnmarshalText(digits []byte) error {
	for _, digit := range digits {
		*b = *b*10 + bits(digit-'0')
	}
	return nil
}

// lenient lets through what other readers of Discord's JSON do: a repeated
// name, and half of an emoji, which is what a clipped name can end in.
func lenient() json.Options {
	return json.JoinOptions(jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
}
