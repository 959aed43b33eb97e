package commands

import (
	"context"
	"encoding/json"
	"fmt"
	"unicode/utf8"

	"puzzlebot/internal/catalog"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/render"
	"puzzlebot/puzzles"
	"puzzlebot/puzzles/splay"
	"puzzlebot/words"
)

func splayPuzzle() catalog.Puzzle {
	p := catalog.Puzzle{Kind: splay.Kind(), Colour: 0x3ba7e0, Draw: render.Splay}
	p.Commands = func(shelf catalog.Shelf) []chat.Command { return []chat.Command{splayCommand{p, shelf}.command()} }
	return p
}

type splayCommand struct {
	catalog.Puzzle
	shelf catalog.Shelf
}

func (s splayCommand) command() chat.Command {
	pile := chat.Suggested("pile",
		words.Say("Cards by name or code, the top one first, such as: right Archery, Oars or > 03x0 x331"))
	versus := chat.Suggested("versus", words.Say("Another player's board, to see who leads in each icon"))
	var directions []string
	for _, d := range splay.Directions() {
		directions = append(directions, d.String())
	}
	return chat.Command{
		Name:  s.Name,
		About: words.Say("Count the icons in a pile of Innovation cards"),
		Inputs: []chat.Input{
			pile,
			chat.OneOf("direction", words.Say("Which way the pile is splayed; with no direction you get all five"),
				directions...),
			versus,
			chat.YesNoInput.Named("paste", words.Say("Open a form for a long board, a pile on each line")),
		},
		Puzzle:   chat.Solves(s.Name),
		Run:      chat.InTurn(s.run),
		Complete: chat.InTurn(splayComplete),
		Buttons: []chat.Destination{
			{Route: splayReopenRoute, Handle: s.reopen},
			{Route: splayFormRoute, Handle: s.submit},
		},
	}
}

// splayInput is what a user typed in the command or in its form.
type splayInput struct {
	Pile   string `json:"pile"`
	Versus string `json:"versus"`
}

func splayInputOf(r *chat.Request) splayInput {
	return splayInput{Pile: r.Options.Text("pile"), Versus: r.Options.Text("versus")}
}

func (s splayCommand) run(_ context.Context, r *chat.Request) (chat.Reply, error) {
	input, direction := splayInputOf(r), r.Options.Text("direction")
	switch {
	case r.Options.Bool("paste", false) && input.fitsForm():
		return splayForm(r, input, direction), nil
	case input == splayInput{} && direction == "":
		reply, err := s.count(r, splayInput{Pile: splay.Example}, "")
		reply.Content += "\n\n" + splayGuide(r.PublicLanguage)
		return reply, err
	}
	return s.count(r, input, direction)
}

func splayGuide(lang words.Language) string {
	return lang.Say("That was an example. Give your own cards as **pile**, the top one first:\n"+
		"- by name: `right Archery, Oars`\n"+
		"- by code: a card's four slots, top left and then the bottom row, as in `03#0`\n"+
		"- up to five piles, with `;` between; **paste** opens a form for them\n"+
		"- **versus** compares another board") + "\n\n" +
		lang.Say("`0` castle, `1` crown, `2` leaf,\n`3` lightbulb, `4` factory, "+
			"`5` clock,\n`#` or `x` the card's picture") + "\n\n" +
		lang.Say("The top card counts in full. Each card under it shows:\n"+
			"`!` none: nothing\n`<` left: slot 4\n`>` right: slots 1 and 2\n`^` up: slots 2, "+
			"3 and 4\n`/` aslant: all four")
}

func (s splayCommand) count(r *chat.Request, input splayInput, direction string) (reply chat.Reply, err error) {
	lang, picked := r.PublicLanguage, splay.ParseDirection(direction)
	if input.Versus != "" {
		yours, err := splayReadSide("pile", input.Pile, picked)
		if err != nil {
			return chat.Reply{}, err
		}
		theirs, err := splayReadSide("versus", input.Versus, picked)
		if err != nil {
			return chat.Reply{}, err
		}
		reply.Content = splayVersus(yours, theirs, lang)
		return reply, nil
	}
	board, err := splay.Read(input.Pile, picked)
	if err != nil {
		return chat.Reply{}, err
	}
	reply.Content = splayAnswer(board, lang)
	// Describing the picture costs more than the answer does.
	if r.CanAttach() {
		reply.Files = s.Files(board.Figure(lang))
	}
	return reply, nil
}

// splayReadSide reads one of two boards, and names its option in a mistake.
func splayReadSide(option, text string, picked splay.Direction) (splay.Board, error) {
	board, err := splay.ReadDirected(text, picked)
	return board, puzzles.Reword(err, func(problem words.Phrase) words.Phrase {
		return words.Say("In “%s”: %s", option, problem)
	})
}

func splayComplete(_ context.Context, r *chat.Request) (chat.Reply, error) {
	var reply chat.Reply
	for _, text := range splay.Complete(r.Options.Focused().Value, chat.MaxChoices, chat.LongestChoice) {
		// Typing on after a choice edits its name, so the name must be the value.
		reply.Choices = append(reply.Choices, chat.Choice{Name: text, Value: text})
	}
	return reply, nil
}

const (
	// A phone remembers a form's text by its id, so each form gets its request's.
	splayFormRoute   chat.Pattern = "splay-form:{direction}:{request}"
	splayReopenRoute chat.Pattern = "splay-reopen:{direction}:{key}"
)

func (input splayInput) fitsForm() bool {
	return max(utf8.RuneCountInString(input.Pile), utf8.RuneCountInString(input.Versus)) <= chat.LongestField
}

func splayForm(r *chat.Request, input splayInput, direction string) chat.Reply {
	lang := r.User.Language
	return chat.Reply{Form: &chat.Form{
		Route: splayFormRoute.To(direction, r.ID.String()),
		Title: lang.Say("Count a board's icons"),
		Fields: []chat.Field{
			{
				Name: "pile", Label: lang.Say("Your piles, a line each, top card first"), Value: input.Pile,
				Placeholder: lang.Say("Red: right Archery, Oars\nBlue: up Tools, Writing"), Longest: chat.LongestField,
			},
			{
				Name: "versus", Label: lang.Say("Another board to compare, if you like"), Value: input.Versus,
				Optional: true,
				Longest:  chat.LongestField,
			},
		},
	}}
}

func (s splayCommand) submit(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	input, direction := splayInputOf(r), r.Route.Arg("direction")
	reply, refusal := s.count(r, input, direction)
	if refusal == nil {
		return reply, nil
	}
	typed, err := json.Marshal(input)
	if err != nil {
		return chat.Reply{}, err
	}
	return s.shelf.Reopenable(ctx, r, refusal, string(typed), func(key string) chat.Route {
		return splayReopenRoute.To(direction, key)
	})
}

func (s splayCommand) reopen(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	typed, err := s.shelf.Typed(ctx, r.Route.Arg("key"))
	if err != nil {
		return chat.Reply{}, err
	}
	var input splayInput
	if err := json.Unmarshal([]byte(typed), &input); err != nil {
		return chat.Reply{}, fmt.Errorf("reading a refused splay form: %w", err)
	}
	return splayForm(r, input, r.Route.Arg("direction")), nil
}
