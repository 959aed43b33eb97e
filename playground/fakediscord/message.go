package fakediscord

import (
	"strings"
	"time"
)

const (
	flagSuppressEmbeds = 1 << 2
	flagEphemeral      = 1 << 6
	flagLoading        = 1 << 7
	flagSilent         = 1 << 12
	flagCard           = 1 << 15
)

// Message is one state of a message. Its slices are shared: do not change them.
type Message struct {
	ID              ID           `json:"id"`
	ChannelID       ID           `json:"channel_id"`
	Type            int          `json:"type"`
	Author          User         `json:"author"`
	Content         string       `json:"content"`
	Embeds          [0]struct{}  `json:"embeds"`
	Components      []Component  `json:"components"`
	Attachments     []Attachment `json:"attachments"`
	Flags           int          `json:"flags"`
	Timestamp       time.Time    `json:"timestamp"`
	EditedAt        *time.Time   `json:"edited_timestamp"`
	Nonce           Scalar       `json:"nonce,omitzero"`
	Mentions        []User       `json:"mentions"`
	MentionRoles    []ID         `json:"mention_roles"`
	MentionEveryone bool         `json:"mention_everyone"`
	Pinned          bool         `json:"pinned"`
	TTS             bool         `json:"tts"`
	WebhookID       ID           `json:"webhook_id,omitempty"`
	ApplicationID   ID           `json:"application_id,omitempty"`
	Origin          *Origin      `json:"interaction_metadata,omitempty"`
	LegacyOrigin    *Origin      `json:"interaction,omitempty"`

	At      time.Time `json:"-"` // when it took this state
	Edits   int       `json:"-"` // how many came before this state
	Deleted bool      `json:"-"`
	Pings   []string  `json:"-"` // the mentions that notify: "<@1>", "<@&2>", "@everyone"
}

// Origin is the interaction that a message replies to.
type Origin struct {
	ID           ID            `json:"id"`
	Type         int           `json:"type"`
	Name         string        `json:"name,omitempty"`
	User         User          `json:"user"`
	Owners       map[string]ID `json:"authorizing_integration_owners"`
	InteractedID ID            `json:"interacted_message_id,omitempty"`

	Line string `json:"-"` // the command as typed, or the label pressed
}

// IsCard reports whether the message is made of components alone.
func (m Message) IsCard() bool { return m.Flags&flagCard != 0 }

// Private reports whether only the user who asked sees the message.
func (m Message) Private() bool { return m.Flags&flagEphemeral != 0 }

// Loading reports whether the message is the placeholder of a deferral.
func (m Message) Loading() bool { return m.Flags&flagLoading != 0 }

// VisibleTo reports whether a user sees the message.
func (m Message) VisibleTo(user User) bool { return !m.Private() || m.Origin.User.ID == user.ID }

// Text is the content, or a card's texts, each on a new line.
func (m Message) Text() string {
	var texts []string
	walk(m.Components, func(c *Component) {
		if c.Type == typeText {
			texts = append(texts, c.Content)
		}
	})
	return m.Content + strings.Join(texts, "\n")
}

// Buttons lists the buttons and the menus' choices, from the top.
func (m Message) Buttons() []Component { return m.ButtonsAfter("") }

// ButtonsAfter lists those that stand beside or below the first text that holds a string.
func (m Message) ButtonsAfter(text string) (buttons []Component) {
	passed := strings.Contains(m.Content, text)
	walk(m.Components, func(c *Component) {
		passed = passed || strings.Contains(c.Content, text)
		if passed {
			buttons = append(buttons, c.buttons()...)
		}
	})
	return buttons
}

// Linked lists the addresses of a card's pictures that are not attached.
func (m Message) Linked() (addresses []string) {
	walk(m.Components, func(c *Component) {
		for _, media := range c.media() {
			if media.AttachmentID == 0 {
				addresses = append(addresses, media.URL)
			}
		}
	})
	return addresses
}

// Button finds a button by its custom id, or else by its label or emoji.
func (m Message) Button(name string) (button Component, found bool) {
	for _, b := range m.Buttons() {
		if b.CustomID == name {
			return b, true
		}
		if !found && (b.Label == name || b.Emoji.Name == name) {
			button, found = b, true
		}
	}
	return button, found
}

// String describes the message for a failing test.
func (m Message) String() string {
	parts := []string{m.Text()}
	for _, b := range m.Buttons() {
		parts = append(parts, "["+b.Caption()+"]")
	}
	for _, a := range m.Attachments {
		parts = append(parts, "("+a.Filename+")")
	}
	return strings.Join(parts, " ")
}

// HasText is a condition to wait for: the message's Text contains a string.
func HasText(text string) func(Message) bool {
	return func(m Message) bool { return strings.Contains(m.Text(), text) }
}

// Announces is a condition to wait for: the message is public, with this in its Text.
func Announces(text string) func(Message) bool {
	return func(m Message) bool { return !m.Private() && strings.Contains(m.Text(), text) }
}

// HasButton is a condition to wait for: the message has this button, enabled.
func HasButton(name string) func(Message) bool {
	return func(m Message) bool {
		button, found := m.Button(name)
		return found && !button.Disabled
	}
}

// HasFile is a condition to wait for: the message has an attachment.
func HasFile(m Message) bool { return len(m.Attachments) > 0 }
