package host

import (
	"context"

	"puzzlebot/internal/chat"
	"puzzlebot/puzzles"
)

// HoldBack refuses a request that could give away a round of a night or a race:
// any that brings a board of the open round's puzzle, and the code of a round to come.
func (h *Host) HoldBack(ctx context.Context, r *chat.Request, puzzle string) error {
	locked, err := h.Locked(ctx, puzzle, r.Guild, r.User.ID)
	if locked {
		return puzzles.Mistakef("A %s round is open, so no peeking. Ask me again after this round.", puzzle)
	}
	if code, wrong := puzzles.FindCode(r.Options.Text("code")); wrong == nil && h.Secret(code.String()) {
		return puzzles.Mistakef("That puzzle is part of a race or a night just now, so no peeking. Try it once its result is out.")
	}
	return err
}
