package host

import (
	"context"
	"errors"
	"fmt"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/night"
	"puzzlebot/internal/runner"
	"puzzlebot/internal/store"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// amendLatest changes the scores of the channel's running night, or else of its
// last one, since a bad round is often found afterwards.
func (h *Host) amendLatest(ctx context.Context, r *chat.Request,
	change func(night.Night) (night.Night, error)) (report, error) {
	id, err := h.latestNight(ctx, r)
	if err != nil {
		return report{}, err
	}
	return h.amend(ctx, r, id, change)
}

func (h *Host) latestNight(ctx context.Context, r *chat.Request) (ids.ID, error) {
	id, err := h.Nights.RunningIn(ctx, r.Channel)
	if errors.Is(err, runner.ErrNotRunning) {
		return h.lastPlayed(ctx, r)
	}
	return id, err
}

// amend changes a night's scores, and returns them. The change may run twice.
func (h *Host) amend(ctx context.Context, r *chat.Request, id ids.ID,
	change func(night.Night) (night.Night, error)) (report, error) {
	return gate.Do(ctx, r.Gate, gate.Query, func() (report, error) {
		n, err := h.Nights.Change(ctx, id, func(n night.Night) (night.Night, error) {
			n, err := change(n)
			if err != nil {
				return n, err
			}
			return n, h.Store.SaveProgramme(ctx, id, n.Programme)
		})
		h.Screens.results.Outdate()
		switch {
		case errors.Is(err, runner.ErrNotRunning):
			err = h.Store.AmendNight(ctx, id, change)
			h.Screens.results.Outdate()
		case err == nil && n.Phase == night.Podium:
			err = h.Store.AskChore(ctx, n.Guild, store.PodiumChore(id))
		}
		if err != nil {
			return report{}, err
		}
		return h.result(ctx, id)
	})
}

// lastPlayed returns the id of the channel's latest night that has a table.
func (h *Host) lastPlayed(ctx context.Context, r *chat.Request) (ids.ID, error) {
	id, err := h.Store.LastNight(ctx, r.Guild, r.Channel)
	if errors.Is(err, store.ErrNotFound) {
		return 0, puzzles.Mistakef("No round has been played in this channel yet.")
	}
	return id, err
}

func voidOptions() []chat.Input {
	return []chat.Input{
		chat.Between("round", words.Say("Its number (the latest)"), 1, 1000),
		chat.YesNoInput.Named("undo", words.Say("Give a void round its points back")),
	}
}

func (h *Host) void(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	if r.Options.Bool("undo", false) {
		return h.unvoid(ctx, r)
	}
	var number int
	result, err := h.amendLatest(ctx, r, func(n night.Night) (night.Night, error) {
		if !r.Options.Has("round") && n.InPractice() && n.Played() > 0 {
			return n, puzzles.Mistakef(
				"This is practice, which gives no points. To strike an earlier round, give its number.").
				Like(fmt.Sprintf("/night void round:%d", n.Played()))
		}
		number = int(r.Options.Int("round", int64(n.Latest())))
		return n.Void(r.ID.Time(), number)
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return chat.Reply{Message: result.voided(number)}, nil
}

func (h *Host) unvoid(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	var number int
	result, err := h.amendLatest(ctx, r, func(n night.Night) (night.Night, error) {
		if len(n.Voided) == 0 {
			return n, puzzles.Mistakef("No round is void.")
		}
		lastVoided := n.Programme[n.Voided[len(n.Voided)-1]]
		number = int(r.Options.Int("round", int64(lastVoided.Number)))
		return n.Unvoid(number)
	})
	if err != nil {
		return chat.Reply{}, err
	}
	head := "✅ " + result.lang.Say("**Round %d counts again.**", number)
	return chat.Reply{Message: result.amended(head, words.Say("Every table from here on counts it."))}, nil
}
