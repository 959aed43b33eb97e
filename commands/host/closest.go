package host

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"puzzlebot/commands/standings"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/markdown"
	"puzzlebot/internal/night"
	"puzzlebot/internal/quiz"
	"puzzlebot/words"
)

// A closestView shows a question that goes to the nearest number.
type closestView struct{ questionView }

func (v closestView) reveal(_ context.Context, _ *Screens, r report, n night.Night) (chat.Message, error) {
	const named = 5
	turn, answer := n.Turn()-1, v.show(v.round.Question.Answer)
	m := chat.Card(chat.NightColour, chat.Subheading(r.lang.Say("%s: the answer is %s", roundName(v.round), answer)))
	guesses, marks := r.Turn(turn), r.Marks(turn)
	offs, order := make([]float64, len(guesses)), make([]int, len(guesses))
	for i, guess := range guesses {
		offs[i], _ = v.round.Off(guess.Text).Float64()
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(math.Abs(offs[a]), math.Abs(offs[b])) })
	if len(guesses) == 0 {
		m.Add(chat.Text(r.lang.Say("Nobody answered.")))
	} else {
		// The farthest tenth are left at the ends, or one wild guess would squeeze the rest into a point.
		reach := math.Abs(offs[order[len(order)-1-len(order)/10]])
		centre, _ := quiz.ReadGuess(v.round.Question.Answer)
		middle, _ := centre.Float64()
		m.Add(chat.Text(markdown.Block(numberLine(middle, cmp.Or(reach, 1), offs))))
	}
	for _, i := range order[:min(len(order), named)] {
		name := standings.PlayerName(r.lang, r.Players[guesses[i].Seat].Name)
		m.Add(chat.Text(fmt.Sprintf("%s %s · **+%s**", v.show(guesses[i].Text), name, words.Number(marks[i].Points))))
	}
	var why chat.Text
	if q := v.round.Question; q.Why != "" {
		why = chat.Lines("✅ "+r.lang.Say("Why %s?", answer), q.Why)
	}
	return r.finishReveal(m, n, why, nil), nil
}

// numberLine counts the guesses at each place on a line, whose middle is the answer.
func numberLine(answer, reach float64, offs []float64) string {
	const half = 12
	var counts [2*half + 1]int
	for _, off := range offs {
		counts[half+int(math.Round(half*min(max(off/reach, -1), 1)))]++
	}
	var line strings.Builder
	for _, count := range counts {
		line.WriteByte("-o23456789#"[min(count, 10)])
	}
	low, high := strconv.FormatFloat(answer-reach, 'g', 6, 64), strconv.FormatFloat(answer+reach, 'g', 6, 64)
	if slices.Min(offs) < -reach {
		low = "<=" + low
	}
	if slices.Max(offs) > reach {
		high = ">=" + high
	}
	return fmt.Sprintf("%*s\n%s\n%-*s %*s", half+1, "v", &line, half, low, half, high)
}

func (v closestView) recount(r report, a night.Answer, answered bool) words.Phrase {
	if !answered {
		return v.questionView.recount(r, a, answered)
	}
	return words.Say("You said %s, and it was %s.", v.show(a.Text), v.show(v.round.Question.Answer))
}
