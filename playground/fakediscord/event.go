package fakediscord

import (
	"cmp"
	"crypto/rand"
	"encoding/base64"
	"time"

	"puzzlebot/words"
)

const (
	kindCommand      = 2
	kindPress        = 3
	kindAutocomplete = 4
	kindForm         = 5

	messageReply      = 19
	messageSlashReply = 20
	messageMenuReply  = 23

	installGuild = 0
	installUser  = 1

	contextGuild = 0
	contextDM    = 1
)

// event is the payload of INTERACTION_CREATE.
type event struct {
	ID             ID            `json:"id"`
	ApplicationID  ID            `json:"application_id"`
	Type           int           `json:"type"`
	Token          string        `json:"token"`
	Version        int           `json:"version"`
	Data           any           `json:"data"`
	GuildID        ID            `json:"guild_id,omitempty"`
	Guild          *eventGuild   `json:"guild,omitempty"`
	GuildLocale    string        `json:"guild_locale,omitempty"`
	ChannelID      ID            `json:"channel_id"`
	Channel        eventChannel  `json:"channel"`
	Member         *member       `json:"member,omitempty"`
	User           *User         `json:"user,omitempty"`
	Message        *Message      `json:"message,omitempty"`
	Locale         string        `json:"locale"`
	AppPermissions Permissions   `json:"app_permissions"`
	Entitlements   [0]ID         `json:"entitlements"`
	Owners         map[string]ID `json:"authorizing_integration_owners"`
	Context        int           `json:"context"`
	SizeLimit      int           `json:"attachment_size_limit"`
}

type eventGuild struct {
	ID       ID        `json:"id"`
	Locale   string    `json:"locale"`
	Features [0]string `json:"features"`
}

type eventChannel struct {
	ID          ID          `json:"id"`
	Type        int         `json:"type"`
	Flags       int         `json:"flags"`
	Name        string      `json:"name,omitempty"`
	GuildID     ID          `json:"guild_id,omitempty"`
	Permissions Permissions `json:"permissions,omitempty"`
	Recipients  []User      `json:"recipients,omitempty"`
	// AppPermissions are only in a channel that was given as an option.
	AppPermissions *Permissions `json:"app_permissions,omitempty"`
}

type member struct {
	User        User        `json:"user,omitzero"`
	Nick        *string     `json:"nick"`
	Avatar      *string     `json:"avatar"`
	Roles       []ID        `json:"roles"`
	Permissions Permissions `json:"permissions"`
	JoinedAt    time.Time   `json:"joined_at"`
	Deaf        bool        `json:"deaf"`
	Mute        bool        `json:"mute"`
	Pending     bool        `json:"pending"`
	Flags       int         `json:"flags"`
}

type commandData struct {
	ID       ID           `json:"id"`
	Name     string       `json:"name"`
	Type     CommandType  `json:"type"`
	Options  []optionData `json:"options,omitempty"`
	Resolved resolved     `json:"resolved,omitzero"`
	TargetID ID           `json:"target_id,omitempty"`
}

type optionData struct {
	Name    string       `json:"name"`
	Type    OptionType   `json:"type"`
	Value   Scalar       `json:"value,omitzero"`
	Options []optionData `json:"options,omitzero"`
	Focused bool         `json:"focused,omitempty"`
}

type resolved struct {
	Attachments map[ID]Attachment   `json:"attachments,omitempty"`
	Roles       map[ID]Role         `json:"roles,omitempty"`
	Users       map[ID]User         `json:"users,omitempty"`
	Members     map[ID]member       `json:"members,omitempty"`
	Channels    map[ID]eventChannel `json:"channels,omitempty"`
	Messages    map[ID]Message      `json:"messages,omitempty"`
}

type pressData struct {
	CustomID      string   `json:"custom_id"`
	ComponentType int      `json:"component_type"`
	Values        []string `json:"values,omitempty"`
}

type formData struct {
	CustomID   string    `json:"custom_id"`
	Components []formRow `json:"components"`
	Resolved   resolved  `json:"resolved,omitzero"`
}

type formRow struct {
	Type      int        `json:"type"`
	ID        int        `json:"id"`
	Component *inputData `json:"component,omitempty"`
}

type inputData struct {
	Type     int      `json:"type"`
	ID       int      `json:"id"`
	CustomID string   `json:"custom_id"`
	Value    *string  `json:"value,omitempty"`
	Values   []string `json:"values,omitzero"`
}

func (c *Channel) context() int {
	if c.Guild == nil {
		return contextDM
	}
	return contextGuild
}

func (a Actor) refuse(err error) *Interaction { return &Interaction{channel: a.Channel, err: err} }

func (a Actor) begin(kind int, name string) *Interaction {
	id := a.Channel.server.ids.next()
	owners := map[string]ID{"0": a.Channel.guildID()}
	if a.Channel.userInstalled() {
		owners = map[string]ID{"1": a.User.ID}
	}
	return &Interaction{
		ID: id, At: time.Now(), channel: a.Channel, messageType: messageReply, delayed: a.delay > 0,
		origin: Origin{ID: id, Type: kind, Name: name, User: a.User, Owners: owners},
		token:  base64.RawURLEncoding.EncodeToString([]byte("interaction:" + id.String() + ":" + rand.Text())),
	}
}

const defaultLocale = "en-US"

func (a Actor) event(it *Interaction) event {
	c := a.Channel
	e := event{
		ID: it.ID, ApplicationID: c.server.bot.ID, Type: it.origin.Type, Token: it.token, Version: 1,
		ChannelID: c.ID, Locale: cmp.Or(a.Locale, defaultLocale), Owners: it.origin.Owners, Context: c.context(),
		SizeLimit: maxFileSize,
	}
	if c.Guild == nil {
		e.User, e.Channel = &a.User, eventChannel{ID: c.ID, Type: c.kind, Recipients: []User{a.User}}
		return e
	}
	e.GuildID, e.GuildLocale, e.Guild = c.Guild.ID, defaultLocale, &eventGuild{ID: c.Guild.ID, Locale: defaultLocale}
	e.Member = &member{
		User: a.User, Roles: c.Guild.RolesOf(a.User), Permissions: a.Permissions.effective(),
		JoinedAt: a.User.ID.Time().UTC(),
	}
	if a.Nick != "" {
		e.Member.Nick = &a.Nick
	}
	e.Channel = eventChannel{
		ID: c.ID, Type: c.kind, Name: c.Name, GuildID: c.Guild.ID, Permissions: e.Member.Permissions,
	}
	return e
}

// send opens the interaction's token and tells the bot.
func (a Actor) send(it *Interaction, data any) *Interaction {
	s := a.Channel.server
	e := a.event(it)
	e.Data = data

	s.mu.Lock()
	s.sweep()
	s.interactions[it.token] = it
	s.offer(it.uploads)
	e.AppPermissions = a.Channel.permissions.effective()
	if it.source != nil {
		e.Message = new(it.source.now)
	}
	s.mu.Unlock()

	payload := encode(e)
	deliver := func() {
		s.deliver(it, payload)
		if a.twice {
			s.deliver(it, payload)
		}
	}
	if a.delay > 0 {
		time.AfterFunc(a.delay, deliver)
	} else {
		deliver()
	}
	return it
}

// A Rejection is why Discord's client would not send an act.
type Rejection struct{ words.Phrase }

func (r Rejection) Error() string { return r.In(words.English) }
