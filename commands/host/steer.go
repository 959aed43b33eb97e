package host

import (
	"context"
	"errors"
	"time"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/night"
	"puzzlebot/internal/runner"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// steer applies a host's command to the channel's night, as of when it was given.
func (h *Host) steer(ctx context.Context, r *chat.Request,
	command func(night.Night, time.Time) (night.Night, error)) (n night.Night, err error) {
	id, err := h.Nights.RunningIn(ctx, r.Channel)
	if err == nil {
		n, err = h.Nights.Change(ctx, id, func(n night.Night) (night.Night, error) { return command(n, r.ID.Time()) })
	}
	if errors.Is(err, runner.ErrNotRunning) {
		err = puzzles.Mistakef("No night is running in this channel.").Like("/night start")
	}
	return n, err
}

func (h *Host) next(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	var wasPaused bool
	n, err := h.steer(ctx, r, func(n night.Night, at time.Time) (night.Night, error) {
		// The wait can run out while the host types, and the room would lose a round unplayed.
		if n.JustAsked(at) {
			// In a played round, whoever has made a move has answered.
			switch quiet, err := h.Store.Quiet(ctx, n.ID); {
			case err != nil:
				return n, err
			case quiet <= n.Turn():
				return n, puzzles.Mistakef(
					"A question has only just opened, so I left it open. Say it again to close it.")
			}
		}
		wasPaused = n.IsPaused()
		return n.Next(at)
	})
	outcome := words.Say("Moving on.")
	if n.Phase == night.Asking && !n.Clock.Cut.IsZero() {
		outcome = words.Say("The round is closed. Here comes the result.")
	}
	if wasPaused {
		return resumed(n, outcome), err
	}
	return chat.Tell(outcome.In(r.User.Language)), err
}

func (h *Host) pause(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	n, err := h.steer(ctx, r, night.Night.Pause)
	lang := n.Settings.Language
	return chat.Announce("⏸️ " + lang.Say("**Paused** until `/night resume`.") + "\n-# " +
		lang.Say("After an hour, the night ends.")), err
}

func (h *Host) resume(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	n, err := h.steer(ctx, r, night.Night.Resume)
	return resumed(n, timeLeft(n, r.ID.Time())), err
}

// resumed is public, since the room was told of the pause.
func resumed(n night.Night, then words.Phrase) chat.Reply {
	return chat.Announce("▶️ " + n.Settings.Language.Say("**We're back.** %s", then))
}

func (h *Host) extend(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	seconds := r.Options.Int("seconds", 30)
	n, err := h.steer(ctx, r, func(n night.Night, at time.Time) (night.Night, error) {
		return n.Extend(at, time.Duration(seconds)*time.Second)
	})
	return chat.Announce("⏳ " + n.Settings.Language.Say("**+%d s:** %s", seconds, timeLeft(n, r.ID.Time()))), err
}

// timeLeft is no countdown, which would go on to count the time since.
func timeLeft(n night.Night, at time.Time) words.Phrase {
	return words.Count(int(max(0, n.Deadline(at).Sub(at).Round(time.Second).Seconds())), "%d second left.",
		"%d seconds left.")
}

func (h *Host) end(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	n, err := h.steer(ctx, r, func(n night.Night, at time.Time) (night.Night, error) {
		return n.End(at, night.ByHost), nil
	})
	if round, open := n.Open(); open && !round.Practice() && !n.IsVoid(n.Turn()) {
		return chat.Tell(r.User.Language.Say(
			"Ending the night. The open question counts: its answer comes first, then the podium.")), err
	}
	return chat.Tell(r.User.Language.Say("Ending the night.")), err
}
