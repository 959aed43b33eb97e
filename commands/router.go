package commands

import (
	"cmp"
	"context"
	"fmt"

	"puzzlebot/commands/host"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/store"
	"puzzlebot/words"
)

// A Router finds each request's handler, and applies the two rules that hold
// for all of them: a button's owner, and an open round's lock on the solvers.
type Router struct {
	byName  map[string]*chat.Command
	byRoute map[string]destination
	store   *store.Store
	nights  *host.Host
}

type destination struct {
	command *chat.Command
	handle  chat.Handler
	pattern chat.Pattern
	private bool
}

// NewRouter routes to a list of commands. It fails if two commands, or two
// routes, have one name.
func NewRouter(list []chat.Command, s *store.Store, nights *host.Host) (*Router, error) {
	r := &Router{byName: map[string]*chat.Command{}, byRoute: map[string]destination{}, store: s, nights: nights}
	for _, command := range list {
		if r.byName[command.Name] != nil {
			return nil, fmt.Errorf("two commands are called %q", command.Name)
		}
		r.byName[command.Name] = &command
		for _, button := range command.Buttons {
			name := button.Route.Name()
			if _, taken := r.byRoute[name]; taken {
				return nil, fmt.Errorf("two routes are called %q", name)
			}
			r.byRoute[name] = destination{&command, button.Handle, button.Route, button.Private}
		}
	}
	return r, nil
}

// Handle is the chat.Handler of the whole bot.
func (r *Router) Handle(ctx context.Context, req *chat.Request) (chat.Reply, error) {
	to := r.find(req)
	req.Route.Pattern, req.PublicLanguage = to.pattern, r.publicLanguage(ctx, req)
	lang := req.User.Language
	switch owner := req.Route.Owner; {
	case to.handle == nil:
		return chat.Tell(lang.Say("I no longer know that command or button. `/help` lists what I can do.")), nil
	case req.Action == chat.Complete:
		return to.handle(ctx, req)
	case owner != 0 && owner != req.User.ID:
		return chat.Tell(lang.Say("That button is for <@%s>. Use `/%s` to get your own.", owner.String(), to.command.Name)), nil
	case to.command.Puzzle == nil:
		return to.handle(ctx, req)
	}

	puzzle, err := to.command.Puzzle(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	if puzzle == "" {
		return to.handle(ctx, req)
	}
	if err := r.nights.HoldBack(ctx, req, puzzle); err != nil {
		return chat.Reply{}, err
	}
	return to.handle(ctx, req)
}

// Private reports whether a request's handler mostly replies in private.
func (r *Router) Private(req *chat.Request) bool { return r.find(req).private }

// publicLanguage is the user's while the database is away, so that the solvers
// still answer.
func (r *Router) publicLanguage(ctx context.Context, req *chat.Request) words.Language {
	settings, _ := r.store.Settings(ctx, int64(req.Guild))
	return cmp.Or(settings.Language, req.User.Language)
}

func (r *Router) find(req *chat.Request) destination {
	command := r.byName[req.Command]
	switch {
	case command == nil:
		return r.byRoute[req.Route.Name]
	case req.Action == chat.Complete:
		return destination{command: command, handle: command.Complete}
	}
	return destination{command: command, handle: command.Run, private: command.Private}
}
