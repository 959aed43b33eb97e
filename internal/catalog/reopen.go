package catalog

import (
	"context"
	"errors"

	"puzzlebot/internal/chat"
	"puzzlebot/puzzles"
)

// Reopenable answers a mistake in a form with a refusal whose button opens the
// form again. Any other error is returned as it is. The button takes the route
// that reopen makes of a key, for which Typed gives the text back.
//
// The reopened form must have that key in its own route too: a phone remembers
// a form's text by its id, and would show an older one.
func (s Shelf) Reopenable(ctx context.Context, r *chat.Request, err error, typed string, reopen func(key string) chat.Route) (chat.Reply, error) {
	mistake, ok := errors.AsType[*puzzles.Mistake](err)
	if !ok {
		return chat.Reply{}, err
	}
	reply := chat.Refusal(mistake, r.User.Language)
	// While the database is away, the refusal is still worth more than an apology.
	if key, err := s.keep(ctx, typed, typedLife); err == nil {
		reply.Buttons = chat.Rows{{reopen(key).Styled(r.User.Language.Say("Edit and try again"), chat.Blue)}}
	}
	return reply, nil
}

// Typed returns the text that a form reopens with. With no key it is empty.
func (s Shelf) Typed(ctx context.Context, key string) (string, error) {
	if key == "" {
		return "", nil
	}
	return s.Get(ctx, key)
}
