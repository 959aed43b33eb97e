package host

import (
	"context"
	"errors"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/night"
	"puzzlebot/internal/runner"
	"puzzlebot/internal/store"
	"puzzlebot/puzzles"
)

func notYourDuel() error {
	return puzzles.Mistakef("This duel is between two other players. You can watch it, " +
		"and start a race of your own afterwards.").Like("/race")
}

// duellist returns the presser's seat in a duel, or refuses anyone else.
func (h *Host) duellist(ctx context.Context, r *chat.Request, n night.Night) (night.Player, error) {
	p, err := h.Store.Player(ctx, n.ID, r.User.ID)
	if errors.Is(err, store.ErrNotFound) || p.Seat > night.Opponent {
		err = notYourDuel()
	}
	return p, err
}

func (h *Host) replyToDuel(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	n, err := h.settleDuel(ctx, r)
	switch lang := r.User.Language; {
	case errors.Is(err, runner.ErrNotRunning), errors.Is(err, store.ErrTooLate):
		return chat.Reply{}, puzzles.Mistakef("That duel is no longer open.").Like("/race")
	case n.Phase == night.Over:
		return chat.Tell(lang.Say("The duel is off.")), err
	default:
		return chat.Tell(lang.Say("The duel is on! Tap **Play** when the board appears.")), err
	}
}

func (h *Host) settleDuel(ctx context.Context, r *chat.Request) (night.Night, error) {
	n, err := h.Nights.Running(ctx, ids.ParseShort(r.Route.Arg("night")))
	if err != nil {
		return n, err
	}
	p, err := h.duellist(ctx, r, n)
	if err != nil {
		return n, err
	}
	accepts := r.Route.Arg("reply") == replyAccept
	if accepts {
		// The opponent's name is stored only once they agree to play.
		if _, err := h.Store.Join(ctx, entrant(n, r)); err != nil {
			return n, err
		}
	}
	return h.Nights.Change(ctx, n.ID, func(n night.Night) (night.Night, error) { return n.Reply(p.Seat, accepts) })
}
