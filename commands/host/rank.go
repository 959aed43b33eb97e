package host

import (
	"context"
	"slices"

	"puzzlebot/commands/standings"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/night"
	"puzzlebot/internal/quiz"
	"puzzlebot/words"
)

func (h *Host) myRank(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	result, err := h.result(ctx, ids.ParseShort(r.Route.Arg("night")))
	if err != nil {
		return chat.Reply{}, err
	}
	lang := r.User.Language
	return chat.Tell(result.in(lang).personal(r.User.ID, r.Route.Int("turn")).In(lang)), nil
}

// personal tells a user how they did in a turn, and where they stand now.
func (r report) personal(user ids.ID, turn int) words.Phrase {
	i := slices.IndexFunc(r.Lines, func(l night.Line) bool { return l.User == user })
	if i < 0 && r.Night.Phase == night.Over {
		return words.Say("You didn't play that night.")
	} else if i < 0 {
		return words.Say("You're not in the table yet. Answer any question to join.")
	}
	me := r.Lines[i]
	var lines []words.Phrase
	if turn >= 0 && turn < r.Night.Turn() {
		lines = append(lines, r.personalMark(me.Seat, turn))
	}
	if r.Night.Played() > 0 {
		lines = append(lines, r.placing(me))
	}
	if me.Rank > 1 {
		ahead := r.Lines[me.Rank-2]
		lines = append(lines, words.Say("Next to catch: %s, %d ahead.", standings.PlayerName(r.lang, ahead.Name), ahead.Score-me.Score))
	}
	for _, t := range r.TeamLines {
		if t.Team == r.Night.Settings.TeamOf(me.Player) {
			lines = append(lines, words.Say("Your %s are %s.", standings.TeamName(t.Team), words.Ordinal(t.Rank)))
		}
	}
	if len(lines) == 0 {
		return words.Say("Nobody has any points yet.")
	}
	return words.Join("\n", lines...)
}

func (r report) placing(me night.Line) words.Phrase {
	return words.Say("You are **%s** of %d, with **%d points** and %d right.", words.Ordinal(me.Rank), len(r.Lines), me.Score, me.Right)
}

func (r report) personalMark(seat, turn int) words.Phrase {
	round := r.Night.Programme[turn]
	answer, answered := r.answerOf(seat, turn)
	switch {
	case round.Kind == night.Played:
		return words.Plain(r.myRound(seat, turn))
	case !answered:
		return words.Say("%s: you gave no answer.", roundName(round))
	}
	view := viewOf(round)
	switch mark, said := r.Night.Mark(answer), view.show(answer.Text); {
	case r.Night.Verdict(answer) == quiz.Near:
		return words.Say("🤔 %s: you said %s, which is near: a host may still count it. It was %s.", roundName(round), said, view.show(round.Question.Answer))
	case !mark.Right:
		return words.Say("❌ %s: you said %s, and it was %s.", roundName(round), said, view.show(round.Question.Answer))
	case mark.Points == 0:
		return words.Say("✅ %s: you said %s. Right, though this one gives no points.", roundName(round), said)
	default:
		return words.Say("✅ %s: you said %s. Right, for **+%d**!", roundName(round), said, mark.Points)
	}
}
