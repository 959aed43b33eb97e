package deduce

import (
	"math/rand/v2"
	"strings"

	"puzzlebot/puzzles"
	"puzzlebot/puzzles/splay"
	"puzzlebot/words"
)

// posePile asks for the direction of the pile that is settled last. The answer
// is drawn before the board, so that no direction is the one to guess.
func posePile(r *rand.Rand, level puzzles.Level, lang words.Language) puzzles.Question {
	want := puzzles.ByLevel(level,
		recipe{piles: 2, cards: 3, icons: 2, leastRounds: 2, mostRounds: 2, mostSteps: 2},
		recipe{piles: 3, cards: 3, icons: 2, leastRounds: 2, mostRounds: 2, mostSteps: 2},
		recipe{piles: 3, cards: 3, icons: 3, leastRounds: 2, mostRounds: 4, mostSteps: 3},
	)
	directions := Directions()
	asked, answer := r.IntN(want.piles), puzzles.Pick(r, directions[:])
	p := want.drawQuestion(r, asked, answer)

	start := position{puzzle: p}
	win, _ := start.Solve()
	var why []string
	for _, d := range p.deductions(Setting{}) {
		why = append(why, d.In(lang))
	}
	q := puzzles.Question{
		Prompt: lang.Say("Together these piles show exactly **%s**. **Which way is pile %s splayed?** A top card "+
			"shows in full. Each card under it shows its right edge (←), left edge (→) or bottom edge (↑).",
			words.And(p.totalTexts()...), puzzles.Letter(asked)),
		Board:   start.Board(lang),
		Figure:  start.figure(lang, Moment{Marked: puzzles.Letter(asked)}),
		Seconds: puzzles.ByLevel(level, 45, 70, 90),
		Answer:  answer.String(),
		Why:     strings.Join(why, "\n"),
		Reveal:  start.filmOf(lang, win...),
	}
	for _, d := range directions {
		q.Options = append(q.Options, puzzles.Option{ID: d.String(), Label: label(asked, d)})
	}
	return q
}

func (want recipe) drawQuestion(r *rand.Rand, asked int, answer splay.Direction) *puzzle {
	// Coming nearest pile by pile is right exactly as often as a guess.
	const options = 3
	greedyIsRight := r.IntN(options) == 0
	dealer := newDealer(r, want)
	// This ends, since the piles are drawn alike, so any can be settled last, in any direction.
	for {
		setting := want.drawAnswer(r)
		setting[asked] = answer
		p := dealer.draw(setting)
		if want.fits(p) && p.deductions(Setting{})[want.piles-1].pile == asked &&
			(p.greedy()[asked] == answer) == greedyIsRight {
			return p
		}
	}
}
