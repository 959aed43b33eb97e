package host

import (
	"context"
	"errors"

	"puzzlebot/commands/standings"
	"puzzlebot/internal/catalog"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/night"
	"puzzlebot/internal/runner"
	"puzzlebot/internal/store"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// pressed returns the running night that a button names.
func (h *Host) pressed(ctx context.Context, r *chat.Request) (night.Night, error) {
	n, err := h.Nights.Running(ctx, ids.ParseShort(r.Route.Arg("night")))
	if errors.Is(err, runner.ErrNotRunning) {
		err = nightOver()
	}
	return n, err
}

func nightOver() error {
	return puzzles.Mistakef("That night is over. /leaderboard shows how it went.")
}

func tooLate() error {
	return puzzles.Mistakef("Too late: that question has closed. Any answer that you gave in time stands.")
}

// wordRefusal turns the store's refusal of an entry into a mistake.
func wordRefusal(err, closed error) error {
	switch {
	case errors.Is(err, store.ErrForgotten):
		return puzzles.Mistakef("You had a seat at this night or race before you asked me to forget you. " +
			"You can start afresh at the next one.")
	case errors.Is(err, store.ErrTooLate):
		return closed
	}
	return err
}

func entrant(n night.Night, r *chat.Request) store.Entrant {
	return store.Entrant{
		Night: n.ID, User: r.User.ID, Name: r.User.Name, Avatar: r.User.Avatar, Teams: n.Settings.Teams,
	}
}

func (h *Host) join(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	n, err := h.pressed(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
	switch pick := r.Route.Int("team"); {
	case pick < 1 || pick > n.Settings.Teams:
		_, err = h.Store.Join(ctx, entrant(n, r))
	case n.Phase != night.Lobby:
		err = puzzles.Mistakef("The night has begun, so the teams are set.")
	default:
		err = h.Store.PickTeam(ctx, entrant(n, r), pick)
	}
	return h.receipt(ctx, r, n, words.Say("You're in!")), wordRefusal(err, nightOver())
}

// answer takes a press of a question's button, or the form that it opened.
func (h *Host) answer(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	n, err := h.pressed(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
	turn, made := r.Route.Int("turn"), r.ID.Time()
	if !n.Accepts(turn, made) {
		return chat.Reply{}, tooLate()
	}
	round, shelf := n.Programme[turn], catalog.Shelf{Store: h.Store}
	input := inputOf(round)
	if r.Action == chat.Press {
		typed, err := shelf.Typed(ctx, r.Route.Arg("typed"))
		if form := input.form(r, typed); form != nil {
			return chat.Reply{Form: form}, err
		}
	}
	entry, err := round.Task().Read(input.sent(r), h.Screens.Kinds)
	if m, ok := errors.AsType[*puzzles.Mistake](err); ok {
		err = puzzles.Mistakef("%s That cost you nothing.", m.Problem).Like(m.Example)
	}
	if err != nil {
		return shelf.Reopenable(ctx, r, err, input.sent(r), func(typed string) chat.Route {
			return answerRoute.To(n.ID.Short(), r.Route.Arg("turn"), r.Route.Arg("option"), typed)
		})
	}
	stands, err := h.Nights.Answer(ctx, store.Entry{
		Entrant: entrant(n, r), Turn: turn, Interaction: r.ID, Made: made, Text: entry,
	})
	switch {
	case err != nil:
		return chat.Reply{}, wordRefusal(err, tooLate())
	case !stands:
		return chat.Tell(r.User.Language.Say("Your later answer stands.")), nil
	}
	return h.receipt(ctx, r, n, words.Say("Got it: %s", input.show(entry))), nil
}

// receipt is one line even on a phone, since each pushes the question further up the screen.
func (h *Host) receipt(ctx context.Context, r *chat.Request, n night.Night, text words.Phrase) chat.Reply {
	if n.Settings.Teams > 0 {
		// What was stored stands, so it is confirmed even if the team can't be read.
		if p, err := h.Store.Player(ctx, n.ID, r.User.ID); err == nil {
			text = words.Join(" · ", text, standings.TeamName(n.Settings.TeamOf(p)))
		}
	}
	return chat.Tell(text.In(r.User.Language))
}
