package chat

import (
	"slices"
	"strings"
)

// MaxCardText is Discord's limit for all the text of a card, in code points. It also allows
// only 40 components: a Row or a Portrait takes three, and any other part or a button about one.
const MaxCardText = 4000

// A Colour is that of a card's edge.
type Colour int

// The colours of the cards that are about no one family of puzzles.
const (
	BotColour    Colour = 0x5865f2
	NightColour  Colour = 0x9b6bff
	ResultColour Colour = 0xf5c542
)

// A Part is a piece of a card. One that is empty is left out.
type Part interface{ isPart() }

type (
	// Text is markdown. Each starts on a new line.
	Text string
	// Picture is the place of the card's files, which show nowhere else.
	Picture []File
	// Instead is text for where the Picture can't be sent.
	Instead string
	// A LinkedPicture is one that Discord fetches.
	LinkedPicture struct{ Address, Alt string }
	// A Row is text with the button that acts on it.
	Row struct {
		Text   string
		Button Button
	}
	// A Portrait is text beside someone's avatar.
	Portrait struct {
		Text   string
		Avatar LinkedPicture
	}
	// A Menu folds up to 25 buttons into one line, which shows the hint.
	Menu struct {
		Hint    string
		Choices []Button
	}
	// A Divider is a thin line.
	Divider struct{}
)

func (Text) isPart()          {}
func (Picture) isPart()       {}
func (Instead) isPart()       {}
func (LinkedPicture) isPart() {}
func (Row) isPart()           {}
func (Portrait) isPart()      {}
func (Menu) isPart()          {}
func (Divider) isPart()       {}
func (Rows) isPart()          {}

// Heading is a card's first line.
func Heading(line string) Text { return marked("## ", line) }

// Subheading starts a section, or a card that needs all of a phone's screen.
func Subheading(line string) Text { return marked("### ", line) }

// Small is a line of small print.
func Small(line string) Text { return marked("-# ", line) }

func marked(mark, line string) Text {
	if line == "" {
		return ""
	}
	return Text(mark + line)
}

// Lines are those of one Text.
func Lines(lines ...string) Text { return Text(strings.Join(lines, "\n")) }

// Card makes a message of parts.
func Card(colour Colour, parts ...Part) Message {
	m := Message{Colour: colour}
	m.Add(parts...)
	return m
}

// Add puts parts at the end of a card, above its Buttons. A card has one Picture, which is the last added.
func (m *Message) Add(parts ...Part) {
	m.Parts = slices.Clone(m.Parts)
	for _, part := range parts {
		if files, ok := part.(Picture); ok {
			m.Parts, m.Files = slices.DeleteFunc(m.Parts, isPicture), files
		}
		m.Parts = append(m.Parts, part)
	}
}

func isPicture(part Part) bool {
	_, ok := part.(Picture)
	return ok
}

// IsCard reports whether the message is a card, and not plain.
func (m Message) IsCard() bool { return len(m.Parts) > 0 }

// AsCard makes a card of a plain message, for an edit: Discord turns no card back.
func (m Message) AsCard() Message {
	if !m.IsCard() {
		m.Colour = BotColour
		m.Add(Text(m.Content), Picture(m.Files))
		m.Content = ""
	}
	return m
}
