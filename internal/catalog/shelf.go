package catalog

import (
	"context"
	"errors"
	"strings"
	"time"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/store"
	"puzzlebot/puzzles"
)

// A Shelf remembers puzzles for the buttons of a reply.
type Shelf struct{ Store *store.Store }

// How long a button keeps its puzzle after that was last posted, and what was typed into a refused form.
const puzzleLife, typedLife = 365 * 24 * time.Hour, 24 * time.Hour

// inlineKey starts a key that is its own description. No hash starts with it.
const inlineKey = "="

// Inline is the key of a description that has up to 40 characters, and no colon or line break.
func Inline(description string) string { return inlineKey + description }

// Put returns a key to the description that fits a button's id. A short
// description is its own key, and costs no write.
func (s Shelf) Put(ctx context.Context, description string) (key string, err error) {
	return s.keep(ctx, description, puzzleLife)
}

func (s Shelf) keep(ctx context.Context, description string, life time.Duration) (key string, err error) {
	if len(description) <= 40 && !strings.ContainsAny(description, ":\n") {
		return Inline(description), nil
	}
	return s.Store.SavePuzzle(ctx, description, time.Now().Add(life))
}

// Get returns the description that Put gave the key for.
func (s Shelf) Get(ctx context.Context, key string) (description string, err error) {
	if description, ok := strings.CutPrefix(key, inlineKey); ok {
		return description, nil
	}
	description, err = s.Store.Puzzle(ctx, key)
	if errors.Is(err, store.ErrNotFound) {
		return "", puzzles.Mistakef("That puzzle is too old for me to remember. Run the command again.")
	}
	return description, err
}

// Reopenable answers a mistake in a form with a refusal whose button opens the
// form again. Any other error is returned as it is. The button takes the route
// that reopen makes of a key, for which Typed gives the text back.
//
// The reopened form must have that key in its own route too: a phone remembers
// a form's text by its id, and would show an older one.
func (s Shelf) Reopenable(ctx context.Context, r *chat.Request, err error, typed string,
	reopen func(key string) chat.Route) (chat.Reply, error) {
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
