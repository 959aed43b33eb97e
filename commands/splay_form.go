package commands

import (
	"context"
	"encoding/json"
	"fmt"
	"unicode/utf8"

	"puzzlebot/internal/chat"
)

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
				Name: "versus", Label: lang.Say("Another board to compare, if you like"), Value: input.Versus, Optional: true,
				Longest: chat.LongestField,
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
	return s.shelf.Reopenable(ctx, r, refusal, string(typed), func(key string) chat.Route { return splayReopenRoute.To(direction, key) })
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
