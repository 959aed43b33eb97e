package host

import (
	"context"
	"slices"

	"puzzlebot/commands/standings"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/night"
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
		lines = append(lines, words.Plain(r.myRound(me.Seat, turn)))
	}
	if r.Night.Played() > 0 {
		lines = append(lines, r.placing(me))
	}
	if me.Rank > 1 {
		ahead := r.Lines[me.Rank-2]
		lines = append(lines, words.Say("Next to catch: %s, %d ahead.", standings.PlayerName(r.lang, ahead.Name),
			ahead.Score-me.Score))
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
	return words.Say("You are **%s** of %d, with **%d points** and %d right.", words.Ordinal(me.Rank), len(r.Lines),
		me.Score, me.Right)
}
