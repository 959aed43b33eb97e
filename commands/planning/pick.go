package planning

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/markdown"
	"puzzlebot/internal/runner"
	"puzzlebot/internal/schedule"
	"puzzlebot/internal/when"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

func nightOption() chat.Input {
	return chat.Suggested("night", words.Say("Which one (the only one in this channel)"))
}

// choiceName names a night in a list of choices, which shows no timestamps.
func choiceName(s schedule.Schedule, lang words.Language) string {
	return when.Describe(s.Wall).In(lang) + " · " + s.Zone + " · " + scheduleDetails(s, lang)
}

// choiceValue has the date, so that it never comes to mean a series' following night.
func choiceValue(s schedule.Schedule) string { return s.ID.Short() + "." + s.Wall.Format("20060102") }

// matchingNights returns those that the night option may mean, soonest first:
// the schedules' next nights, and their later weeks within a year.
func matchingNights(calendar schedule.Calendar, r *chat.Request) (next, later []schedule.Schedule, err error) {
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
			case !picked && !chat.HasWords(date, typed):
			case week == 0:
				next = append(next, n)
			default:
				later = append(later, n)
			}
		}
	}
	slices.SortStableFunc(later, schedule.ByStart)
	return next, later, nil
}

// pickNight returns the one night that a request means. With no night option
// that is the next of the channel's only series.
func (p Planner) pickNight(ctx context.Context, r *chat.Request) (n schedule.Schedule, err error) {
	calendar, err := p.Store.Schedules(ctx, r.Guild)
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
		nights = slices.DeleteFunc(nights, func(s schedule.Schedule) bool { return s.Channel != r.Channel })
		nights = slices.CompactFunc(nights, schedule.Schedule.SameSeries)
	}
	if len(nights) != 1 {
		return n, puzzles.Mistakef("Which night? Pick it from the list that the night option offers.").
			Like("/night " + r.Subcommand + " night:")
	}
	return nights[0], nil
}

// checkMeant asks which night is meant if none is named while one is running here.
// A request for the later weeks is for the scheduled night either way.
func (p Planner) checkMeant(ctx context.Context, r *chat.Request, picked schedule.Schedule, later bool) error {
	if r.Options.Has("night") || later {
		return nil
	}
	_, err := p.Nights.RunningIn(ctx, r.Channel)
	switch {
	case errors.Is(err, runner.ErrNotRunning):
		return nil
	case err != nil:
		return err
	}
	return puzzles.Mistakef(
		"Do you mean the night that is running here, or that of %s? End the one, or name the other.",
		words.Date(picked.Wall)).Like("/night end\n/night " + r.Subcommand + " night:" + picked.Wall.Format("2 Jan"))
}

func (p Planner) nightChoices(ctx context.Context, r *chat.Request) ([]chat.Choice, error) {
	calendar, err := p.Store.Schedules(ctx, r.Guild)
	if err != nil {
		return nil, err
	}
	nights, later, err := matchingNights(calendar, r)
	nights = append(nights, later[:min(len(later), chat.MaxChoices-len(nights))]...)
	slices.SortStableFunc(nights, schedule.ByStart)
	var choices []chat.Choice
	for _, n := range nights {
		choices = append(choices, chat.Choice{
			Name: markdown.Clip(choiceName(n, r.User.Language), chat.LongestChoice), Value: choiceValue(n),
		})
	}
	return choices, err
}

// Complete suggests a zone, a time or a planned night.
func (p Planner) Complete(ctx context.Context, r *chat.Request) (reply chat.Reply, err error) {
	switch typing := r.Options.Focused(); typing.Name {
	case "zone":
		reply.Choices = ZoneChoices(typing.Value)
	case "when":
		reply.Choices, err = p.whenChoices(ctx, r)
	case "quiz":
		reply.Choices, err = p.QuizChoices(ctx, r)
	case "night":
		reply.Choices, err = p.nightChoices(ctx, r)
	}
	return reply, err
}

// ZoneChoices offers the time zones that what has been typed may mean.
func ZoneChoices(typed string) []chat.Choice {
	var choices []chat.Choice
	zones := when.SuggestZones(typed, time.Now())
	for _, name := range zones[:min(len(zones), chat.MaxChoices)] {
		choices = append(choices, chat.Choice{Name: name, Value: name})
	}
	return choices
}

// whenChoices shows how the text is read, or why it can't be. A choice's value
// stays in the host's words, since a zone may yet be given after it.
func (p Planner) whenChoices(ctx context.Context, r *chat.Request) ([]chat.Choice, error) {
	zone, err := p.Store.Zone(ctx, r.Guild)
	if err != nil {
		return nil, err
	}
	var moved schedule.Schedule
	if r.Subcommand == "edit" {
		// Until a night is picked, the text is read as for a new one.
		moved, _ = p.pickNight(ctx, r)
	}
	if own, err := when.FindZone(moved.Zone, time.Now()); err == nil {
		zone = own
	}
	if given, err := when.FindZone(r.Options.Text("zone"), time.Now()); err == nil {
		zone = given
	}
	typed, now, lang := strings.TrimSpace(r.Options.Text("when")), time.Now().In(zone), r.User.Language
	texts := when.Complete(typed, now, moved.Wall)
	switch {
	case typed == "":
		texts = []string{"in 1 hour", "tomorrow 20:00", "fri 20:00", "every fri 20:00"}
	case len(texts) == 0:
		texts = []string{typed}
	}
	var choices []chat.Choice
	for _, text := range texts {
		reading, err := when.ReadMove(text, now, moved.Wall)
		name := when.Describe(reading.Start).In(lang) + " · " + zone.String()
		if mistake, ok := errors.AsType[*puzzles.Mistake](err); ok {
			name = mistake.Problem.In(lang)
		} else if reading.Weekly {
			name += " · " + lang.Say("weekly")
		}
		if markdown.Clip(text, chat.LongestChoice) == text {
			choices = append(choices, chat.Choice{Name: markdown.Clip(name, chat.LongestChoice), Value: text})
		}
	}
	return choices, nil
}
