package chat

import (
	"context"

	"puzzlebot/internal/gate"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// A Handler answers a request. A *puzzles.Mistake that it returns is shown to
// the user in private; any other error is logged and answered with an apology.
type Handler func(context.Context, *Request) (Reply, error)

// InTurn makes a handler that only computes take its turn at the gate.
func InTurn(h Handler) Handler {
	return func(ctx context.Context, r *Request) (Reply, error) {
		return gate.Do(ctx, r.Gate, gate.Short, func() (Reply, error) { return h(ctx, r) })
	}
}

// A Command is a definition beside everything that answers it.
type Command struct {
	Name string
	// About is nil for a command in a message's menu.
	About  words.Phrase
	Inputs []Input
	// Needs is what a member must have to see it, unless the server's admins say otherwise.
	Needs Permissions
	// ServerOnly commands are offered only in servers that have installed the
	// bot. The others also work in DMs and where a user has installed it.
	ServerOnly bool

	// Puzzle names the puzzle that a request would solve, or open on a board of the user's
	// choice, so that the router can hold it back during a round. Nil and "" name none.
	Puzzle func(*Request) string

	// Private says that Run mostly replies in private, so a slow reply is awaited
	// in private too. Discord fixes who sees a reply before the handler has finished.
	Private bool

	Run      Handler
	Complete Handler
	Buttons  []Destination
}

// A Destination answers the buttons, menus and forms whose route is of its pattern.
type Destination struct {
	Route  Pattern
	Handle Handler
	// Private is as a Command's. It is not for a button that may Update its message.
	Private bool
}

// Solves is the Puzzle of a command that is always about the same puzzle.
func Solves(puzzle string) func(*Request) string {
	return func(*Request) string { return puzzle }
}

// An InputKind is what an option takes. The numbers are Discord's.
type InputKind int

// The kinds of option.
const (
	Subcommand   InputKind = 1
	TextInput    InputKind = 3
	NumberInput  InputKind = 4
	YesNoInput   InputKind = 5
	UserInput    InputKind = 6
	ChannelInput InputKind = 7
	RoleInput    InputKind = 8
	FileInput    InputKind = 11
)

// An Input declares an option of a command, or a subcommand with options of its own.
type Input struct {
	Kind  InputKind
	Name  string
	About words.Phrase
	// Completes says that the command's Complete suggests values.
	Completes, Required bool
	Choices             []InputChoice
	Least, Most         int64
	Inputs              []Input
}

// An InputChoice is one of the few values that an option takes.
type InputChoice struct {
	Name  words.Phrase
	Value string
}

// Named declares an option of this kind.
func (k InputKind) Named(name string, about words.Phrase) Input {
	return Input{Kind: k, Name: name, About: about}
}

// Suggested declares an option of text for which the command suggests values.
func Suggested(name string, about words.Phrase) Input {
	return Input{Kind: TextInput, Name: name, About: about, Completes: true}
}

// OneOf declares an option that is one of a few words.
func OneOf(name string, about words.Phrase, choices ...string) Input {
	input := TextInput.Named(name, about)
	for _, word := range choices {
		input.Choices = append(input.Choices, InputChoice{words.Plain(word), word})
	}
	return input
}

// Level declares the option "level", whose choices show in each user's language.
func Level(about words.Phrase) Input {
	input := TextInput.Named("level", about)
	for _, level := range puzzles.Levels() {
		input.Choices = append(input.Choices, InputChoice{level, level.String()})
	}
	return input
}

// Between declares an option that is a whole number.
func Between(name string, about words.Phrase, least, most int64) Input {
	return Input{Kind: NumberInput, Name: name, About: about, Least: least, Most: most}
}

// Skipping answers "Skip" with the last frame of what another handler would play.
func Skipping(play Handler) Handler {
	return func(ctx context.Context, r *Request) (Reply, error) {
		reply, err := play(ctx, r)
		if err != nil {
			return Reply{}, err
		}
		return Reply{Message: reply.Animation.Last(), Update: true}, nil
	}
}
