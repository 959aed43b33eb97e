package host

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/night"
	"puzzlebot/internal/runner"
	"puzzlebot/internal/when"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

func nightOption() chat.Input {
	return chat.Suggested("night", words.Say("Which one (the only one in this channel)"))
}

// choiceName names a night in a list of choices, which shows no timestamps.
func choiceName(s night.Schedule, lang words.Language) string {
	return when.Describe(s.Wall).In(lang) + " · " + s.Zone + " · " + scheduleDetails(s, lang)
}

// choiceValue has the date, so that it never comes to mean a series' following night.
func choiceValue(s night.Schedule) string { return key(s.ID) + "." + s.Wall.Format("20060102") }

// matchingNights returns those that the night option may mean, soonest first:
// the schedules' next nights, and their later weeks within a year.
func matchingNights(calendar night.Calendar, r *chat.Request) (next, later []night.Schedule, err error) {
	typed := r.Options.Text("night")
	for _, s := range calendar {
		nights, err := s.Nights(time.Now().AddDate(1, 0, 0))
		if err != nil {
			return nil, nil, err
		}
		for week, n := range nights {
			// The rest of a name is left out, or "30 jan" would find any night of 30 minutes in January.
			date := when.Describe(n.Wall).In(r.User.Language) + " " + when.Describe(n.Wall).In(words.English)
			picked := typed == choiceValue(n) || typed == choiceName(n, r.User.Language)
			switch {
			case !picked && !hasWords(date, typed):
			case week == 0:
				next = append(next, n)
			default:
				later = append(later, n)
			}
		}
	}
	slices.SortStableFunc(later, night.ByStart)
	return next, later, nil
}

// hasWords reports whether every typed word is in a name, so that "fri 8 jan"
// finds Friday 8 January.
func hasWords(name, typed string) bool {
	name = " " + strings.ToLower(name) + " "
	for word := range strings.FieldsSeq(strings.ToLower(words.Digits(typed))) {
		// A number must be whole, or "8" would find the 18th.
		if _, err := strconv.Atoi(word); err == nil {
			word = " " + word + " "
		}
		if !strings.Contains(name, word) {
			return false
		}
	}
	return true
}

// pickNight returns the one night that a request means. With no night option
// that is the next of the channel's only series.
func (h *Host) pickNight(ctx context.Context, r *chat.Request) (n night.Schedule, err error) {
	calendar, err := h.cfg.Store.Schedules(ctx, int64(r.Guild))
	if err != nil {
		return n, err
	}
	if len(calendar) == 0 {
		return n, puzzles.Mistakef("No night is scheduled in this server. To stop one that is running, end it.").
			Like("/night end")
	}
	nights, later, err := matchingNights(calendar, r)
	if err != nil {
		return n, err
	}
	if r.Options.Has("night") {
		nights = append(nights, later...)
	} else {
		nights = slices.DeleteFunc(nights, func(s night.Schedule) bool { return s.Channel != int64(r.Channel) })
		nights = slices.CompactFunc(nights, night.Schedule.SameSeries)
	}
	if len(nights) != 1 {
		return n, puzzles.Mistakef("Which night? Pick it from the list that the night option offers.").
			Like("/night " + r.Subcommand + " night:")
	}
	return nights[0], nil
}

// checkMeant asks which night is meant if none is named while one is running here.
// A request for the later weeks is for the scheduled night either way.
func (h *Host) checkMeant(ctx context.Context, r *chat.Request, picked night.Schedule, later bool) error {
	if r.Options.Has("night") || later {
		return nil
	}
	_, err := h.RunningIn(ctx, int64(r.Channel))
	switch {
	case errors.Is(err, runner.ErrNotRunning):
		return nil
	case err != nil:
		return err
	}
	return puzzles.Mistakef("Do you mean the night that is running here, or that of %s? End the one, or name the other.",
		words.Date(picked.Wall)).Like("/night end\n/night " + r.Subcommand + " night:" + picked.Wall.Format("2 Jan"))
}

func (h *Host) nightChoices(ctx context.Context, r *chat.Request) ([]chat.Choice, error) {
	calendar, err := h.cfg.Store.Schedules(ctx, int64(r.Guild))
	if err != nil {
		return nil, err
	}
	nights, later, err := matchingNights(calendar, r)
	nights = append(nights, later[:min(len(later), chat.MaxChoices-len(nights))]...)
	slices.SortStableFunc(nights, night.ByStart)
	var choices []chat.Choice
	for _, n := range nights {
		choices = append(choices, chat.Choice{Name: chat.Clip(choiceName(n, r.User.Language), chat.LongestChoice), Value: choiceValue(n)})
	}
	return choices, err
}
