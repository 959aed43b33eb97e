package chat

import (
	"strings"
	"time"
	"unicode/utf8"

	"puzzlebot/internal/ids"
	"puzzlebot/internal/markdown"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// Discord's limits that replies have to be laid out for.
const (
	MaxContent    = 2000 // code points
	MaxChoices    = 25
	LongestChoice = 100 // a choice's name, and its value
	LongestField  = 4000
	ButtonsInRow  = 5
	MaxRows       = 5
)

// A Message is plain Content, or a card of Parts. It is always sent whole: what
// it leaves out is removed by an edit.
type Message struct {
	Content string
	Parts   []Part
	Colour  Colour
	Buttons Rows
	// ButtonsOutside sets them below a card, where they have all of a phone's width.
	ButtonsOutside bool
	// Files are dropped where the bot may not attach any. A card's Small ones go with a reply's
	// first response, and any others take their place by an edit. A plain reply's all follow its text.
	Files []File
	// KeepFiles says that the edited message has the Files already.
	KeepFiles bool
	// Ping is the one role that the message may notify, and PingUsers up to 100 users.
	Ping      ids.ID
	PingUsers []ids.ID
}

// A Reply is the answer to a Request: a message, a form, or choices.
type Reply struct {
	Message
	// Private shows the message to the requester alone.
	Private bool
	// Update replaces the message whose button was pressed, and stops its animation.
	Update bool
	// Version orders the updates of one message, whose handlers can finish out of
	// turn: one that is below the last is not shown. Zero is shown, and starts anew.
	Version int
	// SwapsButtons says that an update puts other buttons under the user's thumb,
	// which the second half of a double tap must not press.
	SwapsButtons bool
	// Redrawn is how long a press of the same button, in its next version, is a second tap.
	Redrawn time.Duration
	// Animation is played in place of Message, as edits of one message.
	Animation *Animation
	// Form opens a form. It can't answer a form, nor follow slow work.
	Form *Form
	// Choices answer Complete.
	Choices []Choice
}

// Tell is a private reply of markdown.
func Tell(content string) Reply { return Reply{Message: Message{Content: content}, Private: true} }

// Announce is a public reply of markdown.
func Announce(content string) Reply { return Reply{Message: Message{Content: content}} }

// An Animation is a message that changes. Only its last frame may have files.
// That frame always arrives, early if the bot stops. In a channel that is busy
// with other animations a new message gets it at once, and any other is told to wait.
type Animation struct {
	Frames int
	Frame  func(i int) Message
	// Pace is the time from one frame to the next, where rate limits allow.
	Pace time.Duration
	// Live says that people take part, so that the last frame alone is of no use.
	Live bool
}

// Last returns the last frame.
func (a *Animation) Last() Message { return a.Frame(a.Frames - 1) }

// A Form has up to five fields. Each comes back as the Option of its name, unless it is a
// menu or a file that was left empty.
type Form struct {
	Route Route
	Title string
	// Text is markdown to read, above the fields. It takes the place of one.
	Text   string
	Fields []Field
}

// A Field is one box of a form: for text, unless it has Choices or takes a File.
type Field struct {
	Name, Label, Placeholder string
	// Value is what is typed or chosen at first.
	Value string
	// Longest is the most characters. A box for more than a hundred has several lines.
	Longest        int
	Choices        []Choice
	File, Optional bool
}

// A Choice is one line of an autocomplete list, or of a form's menu.
type Choice struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Fits reports whether text is short enough for a message's content.
func Fits(text string) bool {
	return len(text) <= utf8.UTFMax*MaxContent && utf8.RuneCountInString(text) <= MaxContent
}

// Refusal is the private reply to a mistake: what is wrong, and a right example.
func Refusal(m *puzzles.Mistake, lang words.Language) Reply {
	var example string
	switch clipped := markdown.Clip(m.Example, MaxContent/5); {
	case strings.Contains(clipped, "\n"):
		example = "\n" + lang.Say("For example:\n%s", markdown.Block(clipped))
	case clipped != "":
		example = "\n" + lang.Say("For example: %s", markdown.Inline(clipped))
	}
	room := MaxContent - utf8.RuneCountInString(example)
	return Tell(markdown.Clip(markdown.Escape(m.Problem.In(lang)), room) + example)
}
