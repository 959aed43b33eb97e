package commands

import (
	"cmp"
	"context"
	"fmt"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/runner"
	"puzzlebot/internal/store"
	"puzzlebot/puzzles"
)

// A router finds each request's handler, and applies the two rules that hold
// for all of them: a button's owner, and an open round's lock on the solvers.
type router struct {
	byName  map[string]*chat.Command
	byRoute map[string]destination
	store   *store.Store
	nights  *runner.Runner
}

type destination struct {
	chat.Destination
	command *chat.Command
}

// newRouter fails if two commands, or two routes, have one name.
func newRouter(list []chat.Command, nights *runner.Runner) (*router, error) {
	r := &router{map[string]*chat.Command{}, map[string]destination{}, nights.Store, nights}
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
			r.byRoute[name] = destination{button, &command}
		}
	}
	return r, nil
}

// Find returns what answers a request, and names the arguments of its route.
func (r *router) Find(req *chat.Request) chat.Destination {
	to := r.byRoute[req.Route.Name]
	if command := r.byName[req.Command]; command != nil {
		to = destination{chat.Destination{Handle: command.Run, Private: command.Private}, command}
		if req.Action == chat.Complete {
			to.Handle = command.Complete
		}
	}
	req.Route.Pattern = to.Route
	handle := func(ctx context.Context, req *chat.Request) (chat.Reply, error) { return r.handle(ctx, req, to) }
	return chat.Destination{Handle: handle, Private: to.Private}
}

func (r *router) handle(ctx context.Context, req *chat.Request, to destination) (chat.Reply, error) {
	// While the database is away the language is the user's, so that the solvers still answer.
	settings, _ := r.store.Settings(ctx, req.Guild)
	req.PublicLanguage = cmp.Or(settings.Language, req.User.Language)
	switch lang, owner := req.User.Language, req.Route.Owner; {
	case to.Handle == nil:
		return chat.Tell(lang.Say("I no longer know that command or button. `/help` lists what I can do.")), nil
	case owner != 0 && owner != req.User.ID:
		return chat.Tell(lang.Say("That button is for <@%s>. Use `/%s` to get your own.", owner.String(),
			to.command.Name)), nil
	case to.command.Puzzle != nil && req.Action != chat.Complete:
		if err := r.holdBack(ctx, req, to.command); err != nil {
			return chat.Reply{}, err
		}
	}
	return to.Handle(ctx, req)
}

// holdBack refuses a request that could give away a round of a night or a race:
// any that brings a board of the open round's puzzle, and the code of a round to come.
func (r *router) holdBack(ctx context.Context, req *chat.Request, command *chat.Command) error {
	puzzle := command.Puzzle(req)
	if puzzle == "" {
		return nil
	}
	locked, err := r.nights.Locked(ctx, puzzle, req.Guild, req.User.ID)
	if locked {
		return puzzles.Mistakef("A %s round is open, so no peeking. Ask me again after this round.", puzzle)
	}
	if code, wrong := puzzles.FindCode(req.Options.Text("code")); wrong == nil && r.nights.Secret(code.String()) {
		return puzzles.Mistakef("That puzzle is part of a race or a night just now, so no peeking. " +
			"Try it once its result is out.")
	}
	return err
}
