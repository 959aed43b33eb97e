package discord

import (
	"github.com/bwmarrin/discordgo"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"puzzlebot/internal/ids"
)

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
	User    user         `json:"user"`
	Member  member       `json:"member"`
	Message eventMessage `json:"message"`
	Data    struct {
		Name       string      `json:"name"`
		Options    []option    `json:"options"`
		TargetID   string      `json:"target_id"`
		Resolved   resolved    `json:"resolved"`
		CustomID   string      `json:"custom_id"`
		Components []component `json:"components"`
	} `json:"data"`
}

type user struct {
	ID         ids.ID `json:"id"`
	Username   string `json:"username"`
	GlobalName string `json:"global_name"`
	Bot        bool   `json:"bot"`
}

type member struct {
	User        user     `json:"user"`
	Nick        string   `json:"nick"`
	Roles       []ids.ID `json:"roles"`
	Permissions bits     `json:"permissions"`
}

type eventMessage struct {
	ID          ids.ID                        `json:"id"`
	Content     string                        `json:"content"`
	Flags       discordgo.MessageFlags        `json:"flags"`
	Attachments []discordgo.MessageAttachment `json:"attachments"`
	Interaction object                        `json:"interaction_metadata"`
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

// A component is a form's field, or the row or label around one.
type component struct {
	CustomID   string      `json:"custom_id"`
	Value      scalar      `json:"value"`
	Components []component `json:"components"`
	Component  *component  `json:"component"`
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
