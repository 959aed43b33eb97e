package fakediscord

import "strings"

const (
	typeRow       = 1
	typeButton    = 2
	typeSelect    = 3
	typeTextInput = 4
	typeSection   = 9
	typeText      = 10
	typeThumbnail = 11
	typeGallery   = 12
	typeFile      = 13
	typeSeparator = 14
	typeContainer = 17
	typeLabel     = 18
	typeUpload    = 19
)

// The styles of a button.
const (
	StylePrimary = 1 + iota
	StyleSecondary
	StyleSuccess
	StyleDanger
	StyleLink
)

// Component is any part of a message or a form.
type Component struct {
	Type        int            `json:"type"`
	ID          int            `json:"id,omitempty"`
	CustomID    string         `json:"custom_id,omitempty"`
	Style       int            `json:"style,omitempty"`
	Label       string         `json:"label,omitempty"`
	Description string         `json:"description,omitempty"`
	Emoji       Emoji          `json:"emoji,omitzero"`
	URL         string         `json:"url,omitempty"`
	Disabled    bool           `json:"disabled,omitempty"`
	Options     []SelectOption `json:"options,omitempty"`
	Placeholder string         `json:"placeholder,omitempty"`
	Value       string         `json:"value,omitempty"`
	Required    *bool          `json:"required,omitempty"` // nil means true
	MinLength   int            `json:"min_length,omitempty"`
	MaxLength   int            `json:"max_length,omitempty"`
	Content     string         `json:"content,omitempty"`
	Components  []Component    `json:"components,omitempty"`
	Component   *Component     `json:"component,omitempty"`
	Accessory   *Component     `json:"accessory,omitempty"`
	AccentColor int            `json:"accent_color,omitempty"`
	Media       Media          `json:"media,omitzero"`
	File        Media          `json:"file,omitzero"`
	Items       []GalleryItem  `json:"items,omitempty"`

	// menu is the custom id of the select that this is a choice of.
	menu string
}

// Media is a picture or a file in a card. An attachment:// address has become that file's.
type Media struct {
	URL          string `json:"url"`
	AttachmentID ID     `json:"attachment_id,omitempty"`
}

// GalleryItem is a picture with its alt text.
type GalleryItem struct {
	Media       Media  `json:"media"`
	Description string `json:"description,omitempty"`
}

// walk visits components and all that they hold, in the order in which they are read.
func walk(components []Component, visit func(*Component)) {
	for i := range components {
		c := &components[i]
		visit(c)
		walk(c.Components, visit)
		for _, held := range []*Component{c.Component, c.Accessory} {
			if held != nil {
				visit(held)
			}
		}
	}
}

// buttons are the button itself, or a select's choices with their values as custom ids.
func (c Component) buttons() (buttons []Component) {
	if c.Type == typeButton {
		return []Component{c}
	}
	for _, option := range c.Options {
		buttons = append(buttons, Component{
			Type: typeSelect, CustomID: option.Value, Label: option.Label, Disabled: c.Disabled, menu: c.CustomID,
		})
	}
	return buttons
}

// Emoji is a Unicode emoji, or a custom one if it has an id.
type Emoji struct {
	ID   ID     `json:"id,omitempty"`
	Name string `json:"name"`
}

// SelectOption is one entry of a select.
type SelectOption struct {
	Label       string `json:"label"`
	Value       string `json:"value"`
	Description string `json:"description,omitempty"`
	Default     bool   `json:"default,omitempty"`
}

// Caption is what a button shows: its emoji and its label.
func (c Component) Caption() string { return strings.TrimSpace(c.Emoji.Name + " " + c.Label) }
