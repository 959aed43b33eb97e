package host

import (
	"context"
	"errors"
	"strings"

	"puzzlebot/commands/standings"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/markdown"
	"puzzlebot/internal/night"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

func acceptOptions() []chat.Input {
	round := chat.Between("round", words.Say("The round's number"), 1, 1000)
	answer := chat.Suggested("answer", words.Say("The answer that is right too"))
	round.Required, answer.Required = true, true
	return []chat.Input{round, answer}
}

// accept replies in public, since the table changes, and so leaves out what anyone typed.
func (h *Host) accept(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	var (
		before night.Night
		turn   int
	)
	number := int(r.Options.Int("round", 0))
	result, err := h.amendLatest(ctx, r, func(n night.Night) (_ night.Night, err error) {
		before = n
		n, turn, err = n.Accept(number, strings.TrimSpace(r.Options.Text("answer")), h.Screens.Kinds)
		return n, err
	})
	if err != nil {
		return chat.Reply{}, err
	}
	gainers := 0
	for _, a := range result.Turn(turn) {
		if result.Night.Mark(a).Right && !before.Mark(a).Right {
			gainers++
		}
	}
	if gainers == 0 {
		return chat.Tell(r.User.Language.Say(
			"That answer counts in round %d too, but nobody gave it, so no score changes.", number)), nil
	}
	return chat.Reply{Message: result.accepted(number, gainers)}, nil
}

func (r report) accepted(number, gainers int) chat.Message {
	head := "✅ " + r.lang.Say("**Round %d has another right answer**, which %s gave.", number,
		standings.Players(gainers))
	return r.amended(head, words.Say("Every table from here on counts it."))
}

// answerChoices offers the wrong answers to the round, which only a host gets to see.
func (h *Host) answerChoices(ctx context.Context, r *chat.Request) ([]chat.Choice, error) {
	wrong, err := h.wrongAnswers(ctx, r)
	if _, ok := errors.AsType[*puzzles.Mistake](err); ok {
		return nil, nil
	}
	var choices []chat.Choice
	typed := strings.ToLower(strings.TrimSpace(r.Options.Text("answer")))
	for _, g := range wrong {
		if len(choices) < chat.MaxChoices && strings.Contains(strings.ToLower(g.Label), typed) {
			name := markdown.Clip(g.Label, chat.LongestChoice-20) + " · " +
				standings.Players(g.Players).In(r.User.Language)
			choices = append(choices, chat.Choice{Name: name, Value: g.Label})
		}
	}
	return choices, err
}

func (h *Host) wrongAnswers(ctx context.Context, r *chat.Request) ([]night.Group, error) {
	id, err := h.latestNight(ctx, r)
	if err != nil {
		return nil, err
	}
	result, err := h.result(ctx, id)
	if err != nil {
		return nil, err
	}
	return result.WrongAnswers(int(r.Options.Int("round", int64(result.Night.Played()))))
}
