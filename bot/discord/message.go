package discord

import (
	"bytes"
	"context"
	"mime"
	"net/http"
	"path"
	"time"

	"github.com/bwmarrin/discordgo"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/ids"
)

// message is a chat.Message on the wire. discordgo's own types lack the nonce
// and alt text, and write null where an edit needs [] to mean "none".
type message struct {
	Content         string                   `json:"content"`
	Embeds          []discordgo.MessageEmbed `json:"embeds"`
	Components      []row                    `json:"components"`
	Attachments     []upload                 `json:"attachments,omitzero"`
	AllowedMentions mentions                 `json:"allowed_mentions"`
	Nonce           string                   `json:"nonce,omitempty"`
	EnforceNonce    bool                     `json:"enforce_nonce,omitempty"`
	visibility
}

// A row is plain data, where discordgo's encodes and checks each button three times over.
type row struct {
	Type    discordgo.ComponentType `json:"type"`
	Buttons []button                `json:"components"`
}

type button struct {
	Type     discordgo.ComponentType `json:"type"`
	Style    chat.Style              `json:"style"`
	Label    string                  `json:"label"`
	CustomID string                  `json:"custom_id"`
	Disabled bool                    `json:"disabled,omitempty"`
}

type visibility struct {
	Flags discordgo.MessageFlags `json:"flags,omitempty"`
}

func visibleTo(requesterOnly bool) visibility {
	if requesterOnly {
		return visibility{discordgo.MessageFlagsEphemeral}
	}
	return visibility{}
}

type upload struct {
	ID          ids.ID `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`
}

type mentions struct {
	Parse [0]string `json:"parse"`
	Roles []ids.ID  `json:"roles,omitempty"`
	Users []ids.ID  `json:"users,omitempty"`
}

// An object is a message, user, server or event of which only the id is needed.
type object struct {
	ID ids.ID `json:"id"`
}

// wire lays out all of a message but its files.
func wire(m chat.Message, private bool) message {
	w := message{
		Content:    m.Content,
		Embeds:     []discordgo.MessageEmbed{},
		Components: []row{},
		visibility: visibleTo(private),
	}
	if m.Picture != "" {
		w.Embeds = append(w.Embeds, discordgo.MessageEmbed{Image: &discordgo.MessageEmbedImage{URL: m.Picture}})
	}
	if m.Note != "" {
		w.Embeds = append(w.Embeds, discordgo.MessageEmbed{Description: m.Note})
	}
	for _, buttons := range m.Buttons {
		r := row{Type: discordgo.ActionsRowComponent}
		for _, b := range buttons {
			r.Buttons = append(r.Buttons, button{discordgo.ButtonComponent, b.Style, b.Label, b.Route.String(), b.Disabled})
		}
		if len(buttons) > 0 {
			w.Components = append(w.Components, r)
		}
	}
	if !m.KeepFiles {
		w.Attachments = []upload{}
	}
	if m.Ping != 0 {
		w.AllowedMentions.Roles = []ids.ID{m.Ping}
	}
	if m.PingUser != 0 {
		w.AllowedMentions.Users = []ids.ID{m.PingUser}
	}
	return w
}

// withFiles makes the files, and lists them in the message.
func (w message) withFiles(ctx context.Context, files []chat.File) (message, []*discordgo.File, error) {
	parts := make([]*discordgo.File, len(files))
	for i, file := range files {
		data, err := file.Bytes(ctx)
		if err != nil {
			return w, nil, err
		}
		w.Attachments = append(w.Attachments, upload{ID: ids.ID(i), Filename: file.Name, Description: file.Alt})
		parts[i] = &discordgo.File{Name: file.Name, ContentType: mime.TypeByExtension(path.Ext(file.Name)), Reader: bytes.NewReader(data)}
	}
	return w, parts, nil
}

// encode makes the files, and returns them with the message as a request's content.
func (w message) encode(ctx context.Context, files []chat.File) (body, error) {
	w, parts, err := w.withFiles(ctx, files)
	if err != nil {
		return body{}, err
	}
	return encode(w, parts...)
}

func messages(channel ids.ID) string { return "channels/" + channel.String() + "/messages" }

// Post sends a channel message with the bot's token.
func (c *Client) Post(ctx context.Context, channel ids.ID, nonce string, m chat.Message) (ids.ID, error) {
	w := wire(m, false)
	w.Nonce, w.EnforceNonce = nonce, true
	content, err := w.encode(ctx, m.Files)
	if err != nil {
		return 0, err
	}
	result, err := decode[object](c.call(ctx, http.MethodPost, messages(channel), "", content))
	return result.ID, err
}

// Edit replaces a message that Post sent.
func (c *Client) Edit(ctx context.Context, channel, id ids.ID, m chat.Message) error {
	content, err := wire(m, false).encode(ctx, m.Files)
	if err == nil {
		_, err = c.call(ctx, http.MethodPatch, messages(channel), "/"+id.String(), content)
	}
	return err
}

// Components that are newer than discordgo v0.28.1.
const textDisplay, label discordgo.ComponentType = 10, 18

type form struct {
	CustomID   string     `json:"custom_id"`
	Title      string     `json:"title"`
	Components []formPart `json:"components"`
}

// A formPart is text to read, or a label around a field.
type formPart struct {
	Type    discordgo.ComponentType `json:"type"`
	Content string                  `json:"content,omitempty"`
	Label   string                  `json:"label,omitempty"`
	Field   *field                  `json:"component,omitempty"`
}

// A field is a discordgo.TextInput without the label, which Discord refuses inside another.
type field struct {
	Type        discordgo.ComponentType  `json:"type"`
	CustomID    string                   `json:"custom_id"`
	Style       discordgo.TextInputStyle `json:"style"`
	Placeholder string                   `json:"placeholder,omitempty"`
	Value       string                   `json:"value,omitempty"`
	Required    bool                     `json:"required"`
	MaxLength   int                      `json:"max_length,omitempty"`
}

func wireForm(f *chat.Form) form {
	w := form{CustomID: f.Route.String(), Title: f.Title}
	if f.Text != "" {
		w.Components = append(w.Components, formPart{Type: textDisplay, Content: f.Text})
	}
	for _, in := range f.Fields {
		box := field{
			Type: discordgo.TextInputComponent, CustomID: in.Name, Style: discordgo.TextInputShort,
			Placeholder: in.Placeholder, Value: in.Value, Required: !in.Optional, MaxLength: in.Longest,
		}
		if in.Longest > 100 {
			box.Style = discordgo.TextInputParagraph
		}
		w.Components = append(w.Components, formPart{Type: label, Label: in.Label, Field: &box})
	}
	return w
}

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
