package host

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"puzzlebot/commands/standings"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/night"
	"puzzlebot/words"
)

// reveal words the round that n has just finished.
func (sc *Screens) reveal(ctx context.Context, r report, n night.Night) (chat.Message, error) {
	round := n.Programme[n.Turn()-1]
	if n.Finished[n.Turn()-1].Start.IsZero() {
		skipped := r.lang.Say("%s is skipped, because Discord would not let me post it.", nameIn(n, round))
		return chat.Card(chat.NightColour, chat.Text(skipped)), nil
	}
	return viewOf(round).reveal(ctx, sc, r, n)
}

func (v questionView) reveal(_ context.Context, sc *Screens, r report, n night.Night) (chat.Message, error) {
	family, q, turn := sc.puzzles.Family(v.round.Puzzle), v.round.Question, n.Turn()-1
	answer := v.show(q.Answer)
	if v.round.Kind == night.Choice && len(v.round.Accepted) > 0 {
		all := []string{answer}
		for _, other := range v.round.Accepted {
			all = append(all, v.show(other))
		}
		answer = words.Or(all...).In(r.lang)
	}
	m := chat.Card(family.Colour,
		chat.Subheading(r.lang.Say("%s: the answer is %s", roundName(v.round), answer)),
		chat.Text(v.tally(r, turn)+r.verdict(turn).In(r.lang)),
	)
	if near := r.nearAnswers(turn); near > 0 {
		m.Add(chat.Text("🤔 " + r.lang.Count(near, "%d near answer waits for a host's mark.",
			"%d near answers wait for a host's mark.")))
	}
	var why chat.Text
	if q.Why != "" {
		why = chat.Lines("✅ "+r.lang.Say("Why %s?", answer), q.Why)
	}
	m = r.finishReveal(m, n, why, family.Files(q.Reveal))
	if slices.Contains(r.MarkedTurns(), turn) {
		m.Buttons[0] = append(m.Buttons[0], markButton(r.lang, n, turn))
	}
	return m, nil
}

// finishReveal puts the night's table between how a round went and its explanation.
// That comes last, beside its picture and where a phone shows it without scrolling.
func (r report) finishReveal(m chat.Message, n night.Night, explanation chat.Text, picture chat.Picture) chat.Message {
	turn := n.Turn() - 1
	if n.IsVoid(turn) {
		m.Add(chat.Text("🚫 " + r.lang.Say("This round is void, and gives no points.")))
	}
	// After the last round the table would tell who has won, which is the podium's news.
	if _, more := n.Coming(); more && !n.Programme[turn].Practice() {
		m.Add(r.table(r.lead() + r.top(5, true))...)
	}
	m.Add(chat.Divider{}, explanation, picture)
	return r.finish(m, turn, upNext(n))
}

// tally draws how the room answered.
func (v questionView) tally(r report, turn int) string {
	const width = 8
	answers, marks := r.Turn(turn), r.Marks(turn)
	if len(answers) == 0 {
		return ""
	}
	counts := map[string]int{}
	for i, a := range answers {
		counts[v.countsAs(a.Text, marks[i].Right)]++
	}
	var b strings.Builder
	line := func(count int, what string) {
		// Rounding up gives a lone answer a mark too.
		filled := (count*width + len(answers) - 1) / len(answers)
		fmt.Fprintf(&b, "`%s%s` %s · %s\n", strings.Repeat("█", filled), strings.Repeat("░", width-filled), what,
			standings.Players(count).In(r.lang))
	}
	others := len(answers)
	for _, entry := range v.tallied(counts) {
		what := v.show(entry)
		if entry == v.round.Question.Answer || v.round.Counts(entry) {
			what += " ✅"
		}
		line(counts[entry], what)
		others -= counts[entry]
	}
	if others > 0 {
		line(others, r.lang.Say("something else"))
	}
	return b.String()
}

// verdict says how the room did, and who was quickest.
func (r report) verdict(turn int) words.Phrase {
	answers := r.Turn(turn)
	var right []night.Answer
	for i, mark := range r.Marks(turn) {
		if mark.Right {
			right = append(right, answers[i])
		}
	}
	switch {
	case len(answers) == 0:
		return words.Say("Nobody answered.")
	case len(right) == 0 && r.nearAnswers(turn) > 0:
		return words.Say("Nobody had it exactly.")
	case len(right) == 0:
		return words.Say("That one fooled everybody!")
	}
	first := slices.MinFunc(right, func(a, b night.Answer) int { return a.Made.Compare(b.Made) })
	name, seconds := standings.PlayerName(r.lang, r.Players[first.Seat].Name), r.Night.Mark(first).Took.Seconds()
	switch {
	case len(answers) == 1:
		return words.Say("⚡ Solved by %s, in %.1f\u00a0s.", name, seconds)
	case len(right) == 1:
		return words.Say("🎯 Only one of you got it: %s, in %.1f\u00a0s.", name, seconds)
	case len(right) == len(answers):
		return words.Say("Everybody got it! ⚡ Quickest: %s, in %.1f\u00a0s.", name, seconds)
	}
	return words.Say("%d of %d got it. ⚡ Quickest: %s, in %.1f\u00a0s.", len(right), len(answers), name, seconds)
}

// lead heads the top five, with the news if the last question changed the leader.
func (r report) lead() string {
	leaders := r.leaders(2)
	if len(leaders) == 0 {
		return ""
	}
	first := leaders[0]
	overtook := slices.ContainsFunc(r.Lines, func(l night.Line) bool {
		return l.Score-l.Gained > first.Score-first.Gained
	})
	if overtook && leaders[len(leaders)-1].Rank > 1 {
		return "👑 **" + r.lang.Say("%s takes the lead!", standings.PlayerName(r.lang, first.Name)) + "**\n"
	}
	return "**" + r.lang.Say("Top five") + "**\n"
}

func upNext(n night.Night) words.Phrase {
	round, more := n.Coming()
	switch last := n.Programme[n.Turn()-1]; {
	case n.IsPaused():
		return words.Say("Still paused, until `/night resume`.")
	case !more:
		return words.Say("Next: the podium!")
	case n.Phase == night.Reveal && last.Standings:
		return words.Say("Next: the standings.")
	case round.HasLesson():
		return words.Say("Next: learn %s.", round.Puzzle)
	case round.Final:
		return words.Say("Next: the final, for double points!")
	case last.Practice():
		return words.Say("Next: round %d, and this time it counts.", round.Number)
	case round.Own():
		return words.Say("Next: round %d.", round.Number)
	case round.Kind == night.Played:
		return words.Say("Next: round %d, a game of %s to play.", round.Number, round.Puzzle)
	case round.Level > last.Level && last.Level != 0:
		return words.Say("Next: round %d, %s. It gets harder from here.", round.Number, round.Puzzle)
	}
	return words.Say("Next: round %d, %s.", round.Number, round.Puzzle)
}
