package planning

import (
	"context"
	"slices"
	"time"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/markdown"
	"puzzlebot/internal/schedule"
	"puzzlebot/words"
)

// CancelInputs are the options of Cancel.
func CancelInputs() []chat.Input {
	return []chat.Input{
		nightOption(),
		chat.YesNoInput.Named("series",
			words.Say("Drop the later weeks of its series too (false)")),
	}
}

// Cancel drops a planned night.
func (p Planner) Cancel(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	s, err := p.pickNight(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
	later := r.Options.Bool("series", false)
	if err := p.checkMeant(ctx, r, s, later); err != nil {
		return chat.Reply{}, err
	}
	return p.cancel(ctx, r, s, later)
}

func (p Planner) cancel(ctx context.Context, r *chat.Request, s schedule.Schedule, later bool) (chat.Reply, error) {
	var left schedule.Calendar
	err := p.changeCalendar(ctx, r, time.UTC, func(c schedule.Calendar) (_ schedule.Calendar, err error) {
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
func cancellation(s schedule.Schedule, later bool, rest []schedule.Schedule) words.Phrase {
	start := markdown.LocalTime(s.Start)
	lines := []words.Phrase{words.Say("The puzzle night of %s is **cancelled**.", start)}
	if later && (s.Weekly || s.Series != 0) {
		lines[0] = words.Say("The puzzle night of %s is **cancelled**, with the rest of its weekly series.", start)
	}
	next := slices.IndexFunc(rest, func(n schedule.Schedule) bool { return n.Start.After(s.Start) })
	switch {
	case len(rest) == 0:
	case later || next < 0:
		last := markdown.LocalTime(rest[len(rest)-1].Start)
		lines = append(lines, words.Say("Earlier weeks stay as they are, and the last is %s.", last))
	default:
		lines = append(lines, words.Say("The series goes on %s. `series:true` drops the later weeks too.",
			markdown.LocalTime(rest[next].Start)))
	}
	heir := slices.IndexFunc(rest, func(n schedule.Schedule) bool { return n.ID == s.ID })
	if s.Pack != nil && heir >= 0 {
		lines = append(lines, words.Say("Its pack goes to %s.", markdown.LocalTime(rest[heir].Start)))
	}
	return words.Join("\n", lines...)
}
