package discord

import (
	"github.com/bwmarrin/discordgo"

	"puzzlebot/internal/chat"
)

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
