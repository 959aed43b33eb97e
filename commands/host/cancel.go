package host

import (
	"context"
	"slices"
	"time"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/night"
	"puzzlebot/words"
)

func cancelOptions() []chat.Input {
	return []chat.Input{
		nightOption(),
		chat.YesNoInput.Named("series",
			words.Say("Drop the later weeks of its series too (false)")),
	}
}

func (h *Host) cancel(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	s, err := h.pickNight(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
	later := r.Options.Bool("series", false)
	if err := h.checkMeant(ctx, r, s, later); err != nil {
		return chat.Reply{}, err
	}
	var left night.Calendar
	err = h.changeCalendar(ctx, r, time.UTC, func(c night.Calendar) (_ night.Calendar, err error) {
		left, err = c.Cancel(s, later, time.Now())
		return left, err
	})
	if err != nil {
		return chat.Reply{}, err
	}
	rest, err := left.Series(s)
	return chat.Announce(cancellation(s, later, rest).In(r.PublicLanguage)), err
}

// cancellation takes the nights that the series has left.
func cancellation(s night.Schedule, later bool, rest []night.Schedule) words.Phrase {
	start := chat.LocalTime(s.Start)
	lines := []words.Phrase{words.Say("The puzzle night of %s is **cancelled**.", start)}
	if later && (s.Weekly || s.Series != 0) {
		lines[0] = words.Say("The puzzle night of %s is **cancelled**, with the rest of its weekly series.", start)
	}
	next := slices.IndexFunc(rest, func(n night.Schedule) bool { return n.Start.After(s.Start) })
	switch {
	case len(rest) == 0:
	case later || next < 0:
		last := chat.LocalTime(rest[len(rest)-1].Start)
		lines = append(lines, words.Say("Earlier weeks stay as they are, and the last is %s.", last))
	default:
		lines = append(lines, words.Say("The series goes on %s. `series:true` drops the later weeks too.",
			chat.LocalTime(rest[next].Start)))
	}
	heir := slices.IndexFunc(rest, func(n night.Schedule) bool { return n.ID == s.ID })
	if s.Pack != nil && heir >= 0 {
		lines = append(lines, words.Say("Its pack goes to %s.", chat.LocalTime(rest[heir].Start)))
	}
	return words.Join("\n", lines...)
}
