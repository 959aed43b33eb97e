package deduce

import (
	"math"

	"puzzlebot/puzzles"
	"puzzlebot/puzzles/splay"
)

// ruledOut marks the directions that each pile is known not to have.
type ruledOut [MostPiles][splay.Up + 1]bool

// only returns the one direction that is left to a pile, or zero.
func (out ruledOut) only(pile int) (only splay.Direction) {
	for _, d := range Directions() {
		if !out[pile][d] {
			if only != 0 {
				return 0
			}
			only = d
		}
	}
	return only
}

// An elimination rules out a direction of a pile, with which the board would
// miss a total however the other piles were splayed.
type elimination struct {
	pile      int
	direction splay.Direction
	total     Total
	// nearest is as close to the total as the board could come.
	nearest int
}

// eliminations calls add with each that follows from what is already ruled out.
func (p *puzzle) eliminations(out ruledOut, add func(elimination)) {
	for _, total := range p.totals {
		var least, most [MostPiles]int
		var boardLeast, boardMost int
		for pile := range p.piles {
			least[pile] = math.MaxInt8
			for _, d := range Directions() {
				if n := p.piles[pile].shows[d][total.Icon]; !out[pile][d] {
					least[pile], most[pile] = min(least[pile], n), max(most[pile], n)
				}
			}
			boardLeast, boardMost = boardLeast+least[pile], boardMost+most[pile]
		}
		for pile := range p.piles {
			for _, d := range Directions() {
				n := p.piles[pile].shows[d][total.Icon]
				nearest := min(max(total.Count, boardLeast-least[pile]+n), boardMost-most[pile]+n)
				if !out[pile][d] && nearest != total.Count {
					add(elimination{pile, d, total, nearest})
				}
			}
		}
	}
}

// solve makes every elimination that it can, all at once, round after round.
// The rounds are zero if that leaves anything but one answer.
func (p *puzzle) solve() (answer Setting, rounds int) {
	var out ruledOut
	for ; ; rounds++ {
		before := out
		p.eliminations(before, func(e elimination) { out[e.pile][e.direction] = true })
		if out == before {
			break
		}
	}
	for pile := range p.piles {
		answer[pile] = out.only(pile)
		if answer[pile] == 0 {
			return Setting{}, 0
		}
	}
	return answer, rounds
}

// A deduction is the eliminations that leave a pile one direction.
type deduction struct {
	steps     []elimination
	pile      int
	direction splay.Direction
}

// deductions settles the piles that are not yet known, one after another, each
// time the one that takes the fewest eliminations. Each deduction rests only on
// the piles before it, so that it can be told by itself.
func (p *puzzle) deductions(known Setting) (all []deduction) {
	search := puzzles.Search[ruledOut, elimination]{Moves: func(from ruledOut, add func(elimination, ruledOut)) {
		p.eliminations(from, func(e elimination) {
			to := from
			to[e.pile][e.direction] = true
			add(e, to)
		})
	}}
	// Each time round, one more pile is known.
	for {
		var start ruledOut
		for pile, has := range known {
			for _, d := range Directions() {
				start[pile][d] = has != 0 && has != d
			}
		}
		var next deduction
		steps, found := search.Shortest(start, func(out ruledOut, _ int) bool {
			for pile := range p.piles {
				if known[pile] == 0 && out.only(pile) != 0 {
					next.pile, next.direction = pile, out.only(pile)
					return true
				}
			}
			return false
		})
		if !found {
			return all
		}
		next.steps, known[next.pile] = steps, next.direction
		all = append(all, next)
	}
}
