package fakediscord

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// The limits of a card, which Discord calls Components V2. They count all that is nested.
const mostComponents, mostCardText = 40, 4000

func (j *checker) card(d *draft) {
	j.require(d.Content.value == "", "a card has content", d.Content.value)
	var components, characters int
	var ids []int
	walk(d.Components.value, func(c *Component) {
		components++
		characters += utf8.RuneCountInString(c.Content)
		j.count("a component's id", c.ID, 0, math.MaxInt32)
		j.require(c.ID == 0 || !slices.Contains(ids, c.ID), "an id is used twice", strconv.Itoa(c.ID))
		ids = append(ids, c.ID)
	})
	j.count("components in a card", components, 0, mostComponents)
	j.count("characters in a card", characters, 0, mostCardText)
	for _, c := range d.Components.value {
		if c.Type != typeContainer {
			j.part(c)
			continue
		}
		j.count("a container's colour", c.AccentColor, 0, 0xffffff)
		j.count("components in a container", len(c.Components), 1, mostComponents)
		for _, part := range c.Components {
			j.part(part)
		}
	}
}

// part checks what may stand in a container, or by itself.
func (j *checker) part(c Component) {
	switch c.Type {
	case typeText:
		j.length("a text", strings.TrimSpace(c.Content), 1, mostCardText)
	case typeSection:
		j.section(c)
	case typeGallery:
		j.count("pictures in a gallery", len(c.Items), 1, 10)
		for _, item := range c.Items {
			j.picture(item.Media, item.Description)
		}
	case typeFile:
		j.require(strings.HasPrefix(c.File.URL, attached), "a file is not an attachment", c.File.URL)
	case typeSeparator:
	default:
		j.row(c)
	}
}

func (j *checker) section(c Component) {
	j.count("texts in a section", len(c.Components), 1, 3)
	for _, text := range c.Components {
		j.require(text.Type == typeText, "a section holds only texts", text.CustomID)
		j.part(text)
	}
	switch beside := cmp.Or(c.Accessory, new(Component)); beside.Type {
	case typeButton:
		j.button(*beside)
	case typeThumbnail:
		j.picture(beside.Media, beside.Description)
	default:
		j.require(false, "a section needs a button or a thumbnail", "accessory")
	}
}

// attached starts the address of a message's own file.
const attached = "attachment://"

var addressPattern = regexp.MustCompile(`^(https?|attachment)://\S+$`)

func (j *checker) picture(media Media, alt string) {
	j.require(addressPattern.MatchString(media.URL), "a picture's address is not well formed", media.URL)
	j.length("a picture's address", media.URL, 1, 2048)
	j.length("alt text", alt, 0, 1024)
}

func (c *Component) media() (all []*Media) {
	for i := range c.Items {
		all = append(all, &c.Items[i].Media)
	}
	switch c.Type {
	case typeThumbnail:
		all = append(all, &c.Media)
	case typeFile:
		all = append(all, &c.File)
	}
	return all
}

// finishCard checks a card against the rest of its message, and gives each file that it names its address.
func (j *checker) finishCard(m *Message) {
	j.require(m.Content == "", "a message that becomes a card keeps its content", m.Content)
	j.count("components in a card", len(m.Components), 1, mostComponents)
	shown := map[ID]bool{}
	walk(m.Components, func(c *Component) {
		for _, media := range c.media() {
			name, isAttached := strings.CutPrefix(media.URL, attached)
			i := slices.IndexFunc(m.Attachments, func(a Attachment) bool { return a.Filename == name })
			j.require(!isAttached || i >= 0, "a card names a file that is not attached", name)
			if i >= 0 {
				j.require(!shown[m.Attachments[i].ID], "a card shows a file twice", name)
				*media = Media{m.Attachments[i].URL, m.Attachments[i].ID}
				shown[media.AttachmentID] = true
			}
		}
	})
	for _, a := range m.Attachments {
		// Discord takes such a file, and hides it.
		j.require(shown[a.ID], "a card does not show its file", a.Filename)
	}
}
