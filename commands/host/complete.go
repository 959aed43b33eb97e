package host

import (
	"context"
	"errors"
	"strings"
	"time"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/night"
	"puzzlebot/internal/when"
	"puzzlebot/puzzles"
)

func (h *Host) complete(ctx context.Context, r *chat.Request) (reply chat.Reply, err error) {
	switch typing := r.Options.Focused(); typing.Name {
	case "zone":
		reply.Choices = ZoneChoices(typing.Value)
	case "when":
		reply.Choices, err = h.whenChoices(ctx, r)
	case "answer":
		reply.Choices, err = h.answerChoices(ctx, r)
	case "night":
		reply.Choices, err = h.nightChoices(ctx, r)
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
func (h *Host) whenChoices(ctx context.Context, r *chat.Request) ([]chat.Choice, error) {
	zone, err := h.cfg.Store.Zone(ctx, int64(r.Guild))
	if err != nil {
		return nil, err
	}
	var moved night.Schedule
	if r.Subcommand == "edit" {
		// Until a night is picked, the text is read as for a new one.
		moved, _ = h.pickNight(ctx, r)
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
		if chat.Clip(text, chat.LongestChoice) == text {
			choices = append(choices, chat.Choice{Name: chat.Clip(name, chat.LongestChoice), Value: text})
		}
	}
	return choices, nil
}
