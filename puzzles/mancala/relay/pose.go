package relay

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"puzzlebot/puzzles"
	"puzzlebot/puzzles/mancala"
	"puzzlebot/words"
)

// openingCups is a cup for each of a question's buttons.
const openingCups = 5

// poseOpening asks for the only first move that can reach a goal. The answer is
// drawn before the board, so that no cup is the one to guess.
func poseOpening(r *rand.Rand, level puzzles.Level, lang words.Language) puzzles.Question {
	answer := 1 + r.IntN(openingCups)
	p := drawOpening(r, answer,
		puzzles.ByLevel(level, puzzles.Between(1, 2), puzzles.Between(2, 3), puzzles.Between(3, 5)))
	start, win := position{board: p.start, goal: p.goal, asked: true}, Scene{Start: p.start, Goal: p.goal}
	moves, _ := p.start.shortestWin(p.goal)
	for _, m := range moves {
		win.Moves = append(win.Moves, m.cup)
	}
	q := puzzles.Question{
		Prompt: lang.Say("One turn can put %d beads in the basket. "+
			"**Which cup must be sown first?** A last bead in the basket earns another move, "+
			"one among other beads sows that cup on, and one in an empty cup ends the turn.", p.goal),
		Board:   start.Board(lang),
		Figure:  start.Figure(lang),
		Seconds: puzzles.ByLevel(level, 60, 75, 90),
		Answer:  strconv.Itoa(answer),
		Why: lang.Say("Sowing cups %s puts %d beads in the basket. Every other first move falls short.",
			mancala.List(win.Moves), p.goal),
		Reveal: win.animation(lang),
	}
	for cup := 1; cup <= openingCups; cup++ {
		q.Options = append(q.Options, puzzles.Option{ID: strconv.Itoa(cup), Label: mancala.CupLabel(cup).In(lang)})
	}
	return q
}

// drawOpening keeps the answer's beads for many tries, or the handfuls that
// most often win would be the ones to guess. They never land in the basket at once.
func drawOpening(r *rand.Rand, answer int, par puzzles.Range) puzzle {
	const triesPerHandful, mostInOpening = 400, 20
	// This ends, since every cup opens some board, and a handful that opens none is given up.
	for {
		// Other cups may hold one more, since small rivals run out soonest.
		beads := uint8(1 + r.IntN(5))
		for try := 0; try < triesPerHandful && int(beads) != answer; try++ {
			b, total := Board{Cups: openingCups}, 0
			for cup := 1; cup <= b.Cups; cup++ {
				b.Beads[cup] = uint8(1 + r.IntN(6))
				if cup == answer {
					b.Beads[cup] = beads
				}
				total += int(b.Beads[cup])
			}
			if total > mostInOpening {
				continue
			}
			if p, ok := openedBy(b, answer); ok && par.Has(p.par) {
				return p
			}
		}
	}
}

// openedBy sets the goal just above what the other first moves can reach. It
// reports whether the cup can reach that by short moves, and has a rival that
// keeps the turn but soon runs out.
func openedBy(b Board, cup int) (p puzzle, ok bool) {
	const highestGoal = 6
	if next, _ := b.Sow(cup); next.Over {
		return p, false
	}
	p.start = b
	search, rival := puzzles.Search[Board, move]{Moves: Board.moves}, false
	b.moves(func(m move, to Board) {
		if m.cup != cup {
			rival = rival || !to.Over
			search.Shortest(to, func(end Board, _ int) bool {
				p.goal = max(p.goal, end.basket()+1)
				return p.goal > highestGoal
			})
		}
	})
	if !rival || p.goal > highestGoal {
		return p, false
	}
	win, ok := b.shortestWin(p.goal)
	p.par = len(win)
	return p, ok && !slices.ContainsFunc(win, func(m move) bool { return m.pickups > mostPickups })
}
