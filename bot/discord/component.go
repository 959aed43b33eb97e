package discord

import (
	"mime"
	"path"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"puzzlebot/internal/chat"
)

// Discord's types of component. discordgo v0.28.1 knows only the first four.
const (
	typeRow       = 1
	typeButton    = 2
	typeMenu      = 3
	typeTextBox   = 4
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

// A component is any part of a message or a form, as it is sent or as it comes back.
type component struct {
	Type     int    `json:"type"`
	ID       int    `json:"id,omitzero"`
	CustomID string `json:"custom_id,omitempty"`
	Content  string `json:"content,omitempty"`
	Label    string `json:"label,omitempty"`
	Style    int    `json:"style,omitzero"`
	Disabled bool   `json:"disabled,omitzero"`
	Colour   int    `json:"accent_color,omitzero"`

	Placeholder string       `json:"placeholder,omitempty"`
	Options     []menuOption `json:"options,omitempty"`
	Required    *bool        `json:"required,omitzero"`
	MaxLength   int          `json:"max_length,omitzero"`
	Value       scalar       `json:"value,omitempty"`
	Values      []scalar     `json:"values,omitempty"`

	picture
	Items []picture `json:"items,omitempty"`
	File  media     `json:"file,omitzero"`

	Components []component `json:"components,omitempty"`
	Component  *component  `json:"component,omitzero"`
	Accessory  *component  `json:"accessory,omitzero"`
}

type menuOption struct {
	Label   string `json:"label"`
	Value   string `json:"value"`
	Default bool   `json:"default,omitzero"`
}

type picture struct {
	Media media  `json:"media,omitzero"`
	Alt   string `json:"description,omitempty"`
}

type media struct {
	URL string `json:"url"`
}

// A layout turns a message's parts into components.
type layout struct {
	files      []chat.File
	components []component
}

// layOut puts all of a card's parts in one container.
func layOut(m chat.Message) []component {
	inside, outside := layout{files: m.Files}, layout{files: m.Files}
	for _, part := range m.Parts {
		inside.add(part)
	}
	if m.IsCard() && !m.ButtonsOutside {
		inside.add(m.Buttons)
	} else {
		outside.add(m.Buttons)
	}
	if !m.IsCard() {
		return outside.components
	}
	card := component{Type: typeContainer, Colour: int(m.Colour), Components: inside.components}
	return append([]component{card}, outside.components...)
}

func (l *layout) put(c component) { l.components = append(l.components, c) }

func (l *layout) add(part chat.Part) {
	switch part := part.(type) {
	case chat.Text:
		l.addText(string(part))
	case chat.Instead:
		if len(l.files) == 0 {
			l.addText(string(part))
		}
	case chat.Picture:
		for _, file := range l.files {
			l.put(attached(file))
		}
	case chat.LinkedPicture:
		if part.Address != "" {
			l.put(component{Type: typeGallery, Items: []picture{linked(part)}})
		}
	case chat.Row:
		l.put(section(part.Text, button(part.Button)))
	case chat.Portrait:
		l.put(section(part.Text, component{Type: typeThumbnail, picture: linked(part.Avatar)}))
	case chat.Menu:
		l.addMenu(part)
	case chat.Divider:
		l.put(component{Type: typeSeparator})
	case chat.Rows:
		for _, row := range part {
			l.addButtons(row)
		}
	}
}

// addText joins texts that follow each other, since each component has a gap around it.
func (l *layout) addText(text string) {
	switch last := len(l.components) - 1; {
	case text == "":
	case last >= 0 && l.components[last].Type == typeText:
		l.components[last].Content += "\n" + text
	default:
		l.put(component{Type: typeText, Content: text})
	}
}

func (l *layout) addButtons(buttons []chat.Button) {
	row := component{Type: typeRow, Components: make([]component, 0, len(buttons))}
	for _, b := range buttons {
		if !b.WithPicture || len(l.files) > 0 {
			row.Components = append(row.Components, button(b))
		}
	}
	if len(row.Components) > 0 {
		l.put(row)
	}
}

// addMenu gives each choice its route as its value, so that choosing it is a press.
func (l *layout) addMenu(m chat.Menu) {
	menu := component{Type: typeMenu, CustomID: "menu-" + strconv.Itoa(len(l.components)), Placeholder: m.Hint}
	for _, b := range m.Choices {
		menu.Options = append(menu.Options, menuOption{Label: b.Label, Value: b.Route.String()})
	}
	if len(menu.Options) > 0 {
		l.put(component{Type: typeRow, Components: []component{menu}})
	}
}

func button(b chat.Button) component {
	return component{
		Type: typeButton, CustomID: b.Route.String(), Label: b.Label, Style: int(b.Style), Disabled: b.Disabled,
	}
}

func section(text string, accessory component) component {
	return component{Type: typeSection, Components: []component{{Type: typeText, Content: text}}, Accessory: &accessory}
}

func linked(p chat.LinkedPicture) picture { return picture{media{p.Address}, p.Alt} }

func attached(file chat.File) component {
	address := media{"attachment://" + file.Name}
	if strings.HasPrefix(mime.TypeByExtension(path.Ext(file.Name)), "image/") {
		return component{Type: typeGallery, Items: []picture{{address, file.Alt}}}
	}
	return component{Type: typeFile, File: address}
}

type form struct {
	CustomID   string      `json:"custom_id"`
	Title      string      `json:"title"`
	Components []component `json:"components"`
}

func wireForm(f *chat.Form) form {
	var l layout
	l.addText(f.Text)
	for _, field := range f.Fields {
		l.put(component{Type: typeLabel, Label: field.Label, Component: new(box(field))})
	}
	return form{f.Route.String(), f.Title, l.components}
}

func box(f chat.Field) component {
	c := component{CustomID: f.Name, Placeholder: f.Placeholder, Required: new(!f.Optional)}
	switch {
	case f.File:
		c.Type = typeUpload
	case len(f.Choices) > 0:
		c.Type = typeMenu
		for _, choice := range f.Choices {
			c.Options = append(c.Options, menuOption{choice.Name, choice.Value, choice.Value == f.Value})
		}
	default:
		c.Type, c.Value, c.MaxLength = typeTextBox, scalar(f.Value), f.Longest
		c.Style = int(discordgo.TextInputShort)
		if f.Longest > 100 {
			c.Style = int(discordgo.TextInputParagraph)
		}
	}
	return c
}

// leaves lists the components that hold no others.
func leaves(components []component) (found []component) {
	for _, c := range components {
		switch {
		case c.Component != nil:
			found = append(found, *c.Component)
		case c.Components != nil:
			found = append(found, leaves(c.Components)...)
		default:
			found = append(found, c)
		}
	}
	return found
}
