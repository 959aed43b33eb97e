package chat

import (
	"context"

	"puzzlebot/internal/gate"
	"puzzlebot/puzzles"
	"puzzlebot/words"

	"github.com/bwmarrin/discordgo"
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
	Definition discordgo.ApplicationCommand
	// ServerOnly commands are offered only in servers that have installed the
	// bot. The others also work in DMs and where a user has installed it.
	ServerOnly bool

	// Puzzle names the puzzle that a request would solve, or open on a board of the user's
	// choice, so that the router can hold it back during a round. Nil and "" name none.
	Puzzle func(context.Context, *Request) (string, error)

	// Private says that Run mostly replies in private, so a slow reply is awaited
	// in private too. Discord fixes who sees a reply before the handler has finished.
	Private bool

	Run      Handler
	Complete Handler
	Buttons  []Button
}

// A Button answers the buttons and forms whose route is of its pattern.
type Button struct {
	Route  Pattern
	Handle Handler
	// Private is as a Command's. It is not for a button that may Update its message.
	Private bool
}

// Solves is the Puzzle of a command that is always about the same puzzle.
func Solves(puzzle string) func(context.Context, *Request) (string, error) {
	return func(context.Context, *Request) (string, error) { return puzzle, nil }
}

// Slash declares a slash command.
func Slash(name string, description words.Phrase, options ...*discordgo.ApplicationCommandOption) discordgo.ApplicationCommand {
	return discordgo.ApplicationCommand{
		Name: name, Description: description.In(words.English), DescriptionLocalizations: new(translated(description)), Options: options,
	}
}

// translated words a phrase in every language but English.
func translated(p words.Phrase) map[discordgo.Locale]string {
	texts := map[discordgo.Locale]string{}
	for _, l := range words.Languages()[1:] {
		texts[discordgo.Locale(l)] = p.In(l)
	}
	return texts
}

// Define declares an optional option.
func Define(kind discordgo.ApplicationCommandOptionType, name string, description words.Phrase) *discordgo.ApplicationCommandOption {
	return &discordgo.ApplicationCommandOption{
		Type: kind, Name: name, Description: description.In(words.English), DescriptionLocalizations: translated(description),
	}
}

// DefineChoice declares an optional option that is one of a few words.
func DefineChoice(name string, description words.Phrase, choices ...string) *discordgo.ApplicationCommandOption {
	option := Define(discordgo.ApplicationCommandOptionString, name, description)
	for _, word := range choices {
		option.Choices = append(option.Choices, &discordgo.ApplicationCommandOptionChoice{Name: word, Value: word})
	}
	return option
}

// DefineLevel declares the optional option "level", whose choices show in each user's language.
func DefineLevel(description words.Phrase) *discordgo.ApplicationCommandOption {
	option := DefineChoice("level", description, puzzles.LevelNames()...)
	for i, level := range puzzles.Levels() {
		option.Choices[i].NameLocalizations = translated(level)
	}
	return option
}

// DefineRange declares an optional integer option with its bounds.
func DefineRange(name string, description words.Phrase, least, most int64) *discordgo.ApplicationCommandOption {
	option := Define(discordgo.ApplicationCommandOptionInteger, name, description)
	option.MinValue, option.MaxValue = new(float64(least)), float64(most)
	return option
}
