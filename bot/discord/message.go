package discord

import (
	"bytes"
	"context"
	"hash/crc32"
	"mime"
	"net/http"
	"path"
	"slices"

	"github.com/bwmarrin/discordgo"
	"github.com/go-json-experiment/json/jsontext"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/ids"
)

// message is a chat.Message on the wire. discordgo's own types lack cards, the
// nonce and alt text, and write null where an edit needs [] to mean "none".
type message struct {
	Content         jsontext.Value `json:"content,omitzero"`
	Embeds          []struct{}     `json:"embeds,omitzero"`
	Components      []component    `json:"components"`
	Attachments     []upload       `json:"attachments,omitzero"`
	AllowedMentions mentions       `json:"allowed_mentions"`
	Nonce           string         `json:"nonce,omitempty"`
	EnforceNonce    bool           `json:"enforce_nonce,omitempty"`
	visibility

	uploads []chat.File
}

// cardFlag is what Discord calls IS_COMPONENTS_V2.
const cardFlag discordgo.MessageFlags = 1 << 15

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

// wire lays out a new message.
func wire(m chat.Message, private bool) message {
	w := message{Components: layOut(m), visibility: visibleTo(private)}
	if m.IsCard() {
		w.Flags |= cardFlag
	} else {
		// It fails only for text that is not UTF-8, which it mends.
		w.Content, _ = jsontext.AppendQuote(nil, m.Content)
	}
	if !m.KeepFiles {
		w.Attachments, w.uploads = []upload{}, m.Files
	}
	for i, file := range w.uploads {
		w.Attachments = append(w.Attachments, upload{ID: ids.ID(i), Filename: file.Name, Description: file.Alt})
	}
	if m.Ping != 0 {
		w.AllowedMentions.Roles = []ids.ID{m.Ping}
	}
	// A user who has been forgotten is zero.
	w.AllowedMentions.Users = slices.DeleteFunc(slices.Clone(m.PingUsers), func(user ids.ID) bool { return user == 0 })
	return w
}

// wireEdit lays out a message that replaces another. A plain one becomes a card
// only if the edit clears its content and its embeds.
func wireEdit(m chat.Message) message {
	w := wire(m, false)
	w.Embeds = []struct{}{}
	if m.IsCard() {
		w.Content = jsontext.Value("null")
	}
	return w
}

// files makes the message's uploads.
func (w message) files(ctx context.Context) ([]*discordgo.File, error) {
	parts := make([]*discordgo.File, len(w.uploads))
	for i, file := range w.uploads {
		data, err := file.Bytes(ctx)
		if err != nil {
			return nil, err
		}
		kind := mime.TypeByExtension(path.Ext(file.Name))
		parts[i] = &discordgo.File{Name: file.Name, ContentType: kind, Reader: bytes.NewReader(data)}
	}
	return parts, nil
}

// encode returns the message with its files, as a request's content.
func (w message) encode(ctx context.Context) (body, error) {
	files, err := w.files(ctx)
	if err != nil {
		return body{}, err
	}
	return encode(w, files...)
}

func messages(channel ids.ID) string { return "channels/" + channel.String() + "/messages" }

// Post sends a channel message with the bot's token.
func (c *Client) Post(ctx context.Context, channel ids.ID, nonce string, m chat.Message) (ids.ID, error) {
	w := wire(m, false)
	w.Nonce, w.EnforceNonce = nonce, true
	if len(w.Components) > 0 {
		w.Components[0].ID = markOf(nonce)
	}
	content, err := w.encode(ctx)
	if err != nil {
		return 0, err
	}
	result, err := decode[object](c.call(ctx, http.MethodPost, messages(channel), "", content))
	return result.ID, err
}

// Edit replaces a message that Post sent.
func (c *Client) Edit(ctx context.Context, channel, id ids.ID, m chat.Message) error {
	content, err := wireEdit(m).encode(ctx)
	if err == nil {
		_, err = c.call(ctx, http.MethodPatch, messages(channel), "/"+id.String(), content)
	}
	return err
}

// markOf is the id of a post's first component. Unlike the nonce, Discord keeps it for good.
// It is well above the ids that Discord gives to the other components, and fits 31 bits.
func markOf(nonce string) int { return int(crc32.ChecksumIEEE([]byte(nonce))>>2 | 1<<30) }

type listedMessage struct {
	ID         ids.ID      `json:"id"`
	Author     object      `json:"author"`
	Components []component `json:"components"`
}

// Find returns the bot's post that bears a nonce's mark, or zero.
func (c *Client) Find(ctx context.Context, channel ids.ID, nonce string) (ids.ID, error) {
	listed, err := decode[[]listedMessage](c.call(ctx, http.MethodGet, messages(channel), "?limit=100", body{}))
	for _, m := range listed {
		isOurs := m.Author.ID == ids.ID(c.user.Load())
		if isOurs && len(m.Components) > 0 && m.Components[0].ID == markOf(nonce) {
			return m.ID, nil
		}
	}
	return 0, err
}
