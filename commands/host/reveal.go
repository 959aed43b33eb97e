package host

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"puzzlebot/commands/standings"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/night"
	"puzzlebot/internal/rank"
	"puzzlebot/words"
)

// reveal words the round that n has just finished.
func (sc *Screens) reveal(ctx context.Context, r report, n night.Night) (m chat.Message, err error) {
	round := n.Programme[n.Turn()-1]
	if n.Finished[n.Turn()-1].Start.IsZero() {
		return chat.Message{Content: r.lang.Say("%s is skipped, because Discord would not let me post it.", nameIn(n, round))}, nil
	}
	if round.Kind != night.Played {
		m = r.answerReveal(n, round)
		m.Files = sc.puzzles.Draw(round.Puzzle, round.Question.Reveal)
		return m, nil
	}
	p, err := sc.replayOf(ctx, r, n)
	if err != nil {
		return m, err
	}
	if n.IsRace() {
		var racers map[int]rank.Racer
		racers, err = sc.Store.Racers(ctx, r.Sheet)
		m = r.raceResult(n, p, racers)
	} else {
		m = r.playedReveal(n, p)
	}
	m.Files = sc.puzzles.Draw(round.Puzzle, p.film)
	return m, err
}

func (r report) answerReveal(n night.Night, round night.Round) chat.Message {
	answer := viewOf(round).show(round.Question.Answer)
	head := "## " + r.lang.Say("%s: the answer is %s", roundName(round), answer)
	var why string
	if round.Question.Why != "" {
		why = "✅ " + r.lang.Say("Why %s?", answer) + "\n" + round.Question.Why
	}
	turn := n.Turn() - 1
	outcome := head + "\n" + r.tally(round, turn) + r.verdict(turn).In(r.lang)
	if !slices.Contains(r.MarkedTurns(), turn) {
		return r.aroundReveal(n, outcome, why)
	}
	if near := r.nearAnswers(turn); near > 0 {
		outcome += "\n🤔 " + r.lang.Count(near, "%d near answer waits for a host's mark.", "%d near answers wait for a host's mark.")
	}
	m := r.aroundReveal(n, outcome, why)
	m.Buttons[0] = append(m.Buttons[0], markButton(r.lang, n, turn))
	return m
}

// aroundReveal puts the night's table between how a round went and its explanation.
// That comes last, beside its picture and where a phone shows it without scrolling.
func (r report) aroundReveal(n night.Night, outcome, explanation string) chat.Message {
	turn, parts := n.Turn()-1, []string{outcome}
	if n.IsVoid(turn) {
		parts[0] += "\n🚫 " + r.lang.Say("This round is void, and gives no points.")
	}
	if !n.Programme[turn].Practice() {
		parts = append(parts, r.lead()+r.top(5, true), standings.TeamLine(r.lang, r.TeamLines))
	}
	return r.message(turn, append(parts, explanation), upNext(n))
}

// tally draws how the room answered.
func (r report) tally(round night.Round, turn int) string {
	const width = 8
	answers, marks := r.Turn(turn), r.Marks(turn)
	if len(answers) == 0 {
		return ""
	}
	view, counts := viewOf(round), map[string]int{}
	for i, a := range answers {
		counts[view.countsAs(a.Text, marks[i].Right)]++
	}
	var b strings.Builder
	line := func(count int, what string) {
		// Rounding up gives a lone answer a mark too.
		filled := (count*width + len(answers) - 1) / len(answers)
		fmt.Fprintf(&b, "`%s%s` %s · %s\n", strings.Repeat("█", filled), strings.Repeat("░", width-filled), what, standings.Players(count).In(r.lang))
	}
	others := len(answers)
	for _, entry := range view.tallied(counts) {
		what := view.show(entry)
		if entry == round.Question.Answer || round.Counts(entry) {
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
		return words.Say("⚡ Solved by %s, in %.1f s.", name, seconds)
	case len(right) == 1:
		return words.Say("🎯 Only one of you got it: %s, in %.1f s.", name, seconds)
	case len(right) == len(answers):
		return words.Say("Everybody got it! ⚡ Quickest: %s, in %.1f s.", name, seconds)
	}
	return words.Say("%d of %d got it. ⚡ Quickest: %s, in %.1f s.", len(right), len(answers), name, seconds)
}

// lead heads the top five, with the news if the last question changed the leader.
func (r report) lead() string {
	leaders := r.leaders(2)
	if len(leaders) == 0 {
		return ""
	}
	first := leaders[0]
	overtook := slices.ContainsFunc(r.Lines, func(l night.Line) bool { return l.Score-l.Gained > first.Score-first.Gained })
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
	case round.Practice():
		return words.Say("Next: a new puzzle, %s.", round.Puzzle)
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
