package relay

import (
	"cmp"
	"fmt"
	"slices"

	"puzzlebot/puzzles"
)

// mostInCup keeps a dealt cup to one digit.
const mostInCup = 9

// A recipe says which boards a level has. Good small boards are too few to be
// drawn at random without repeats, so all boards of the level's size are shared
// out among groups, and a code names a group and one of its best puzzles.
// Codes depend on every number here.
type recipe struct {
	cups, beads, par puzzles.Range
	groups, best     int
}

func levelRecipe(level puzzles.Level) recipe {
	return puzzles.ByLevel(level,
		recipe{
			cups: puzzles.Between(4, 7), beads: puzzles.Between(6, 13), par: puzzles.Between(3, 5),
			groups: 211, best: 6,
		},
		recipe{
			cups: puzzles.Between(4, 6), beads: puzzles.Between(8, 14), par: puzzles.Between(6, 8),
			groups: 211, best: 10,
		},
		recipe{
			cups: puzzles.Between(5, 7), beads: puzzles.Between(11, 14), par: puzzles.Between(9, 12),
			groups: 809, best: 5,
		},
	)
}

func deal(code puzzles.Code) (string, error) {
	level, err := code.Level()
	if err != nil {
		return "", err
	}
	want, seed := levelRecipe(level), int(code.Seed)
	best := want.bestOf(seed % want.groups)
	return best[seed/want.groups%len(best)].String(), nil
}

// bestOf returns a group's most interesting puzzles. Every group has some.
func (want recipe) bestOf(group int) []puzzle {
	type candidate struct {
		puzzle
		interest int
	}
	var candidates []candidate
	n := 0
	want.eachBoard(func(b Board) {
		n++
		if n%want.groups == group {
			if p, ok := newPuzzle(b, want.par); ok && !p.habitWins() && p.needsNoLongMove() {
				candidates = append(candidates, candidate{p, p.interest()})
			}
		}
	})
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.interest, a.interest) })
	best := make([]puzzle, min(want.best, len(candidates)))
	for i := range best {
		best[i] = candidates[i].puzzle
	}
	return best
}

// eachBoard visits every board of the recipe's size, always in the same order.
func (want recipe) eachBoard(visit func(Board)) {
	var b Board
	var fill func(cup, beads int)
	fill = func(cup, beads int) {
		if cup > b.Cups {
			if beads >= want.beads.Least {
				visit(b)
			}
			return
		}
		for n := range min(mostInCup, want.beads.Most-beads) + 1 {
			b.Beads[cup] = uint8(n)
			fill(cup+1, beads+n)
		}
	}
	for b.Cups = want.cups.Least; b.Cups <= want.cups.Most; b.Cups++ {
		fill(1, 0)
	}
}

// String describes the puzzle as its cups, "=" and the goal.
func (p puzzle) String() string { return fmt.Sprintf("%s = %d", p.start.list(" "), p.goal) }

const (
	// mostPickups is as many in one move as a player can follow in their head.
	mostPickups = 5
	// mostPositions bounds the positions that can be reached without ending the turn.
	// With more, a win is found only by luck or by trying them all.
	mostPositions = 60
)

// A puzzle is a board, the most that one turn can put in its basket, and the
// fewest moves that do it.
type puzzle struct {
	start     Board
	goal, par int
}

// newPuzzle finds a board's goal and par, and reports whether the par is in
// range and the search small. It leaves out long moves, which spares most of the
// work, so the result holds only if needsNoLongMove.
func newPuzzle(start Board, par puzzles.Range) (p puzzle, ok bool) {
	p.start = start
	search := puzzles.Search[Board, move]{Moves: func(from Board, add func(move, Board)) {
		from.moves(func(m move, to Board) {
			if m.pickups <= mostPickups {
				add(m, to)
			}
		})
	}}
	positions := 0
	_, tooHard := search.Shortest(start, func(b Board, moves int) bool {
		if b.basket() > p.goal {
			p.goal, p.par = b.basket(), moves
		}
		if !b.Over {
			positions++
		}
		return p.par > par.Most || positions > mostPositions
	})
	return p, !tooHard && p.par >= par.Least
}

// needsNoLongMove reports that no way with a move of over mostPickups passes
// the goal, or reaches it within par.
func (p puzzle) needsNoLongMove() bool {
	type way struct {
		Board
		long bool
	}
	search := puzzles.Search[way, move]{Moves: func(from way, add func(move, way)) {
		from.moves(func(m move, to Board) { add(m, way{to, from.long || m.pickups > mostPickups}) })
	}}
	_, found := search.Shortest(way{Board: p.start}, func(w way, moves int) bool {
		return w.basket() > p.goal || w.basket() == p.goal && w.long && moves <= p.par
	})
	return !found
}

// A habit rates a move without looking ahead.
type habit func(from Board, cup int, to Board) int

func mostInBasket(_ Board, _ int, to Board) int   { return to.basket() }
func fullestCup(from Board, cup int, _ Board) int { return int(from.Beads[cup]) }
func lowestCup(_ Board, cup int, _ Board) int     { return -cup }

// play makes the move that the habit rates highest, of those that win or keep
// the turn. It reports false if there is none.
func (h habit) play(from Board, goal int) (next Board, ok bool) {
	var best int
	from.moves(func(m move, to Board) {
		if rating := h(from, m.cup, to); (!to.Over || to.basket() >= goal) && (!ok || rating > best) {
			next, best, ok = to, rating, true
		}
	})
	return next, ok
}

// habitWins reports whether the puzzle can be won with no looking ahead.
func (p puzzle) habitWins() bool {
	for _, h := range []habit{mostInBasket, fullestCup, lowestCup} {
		for b, ok := p.start, true; ok; b, ok = h.play(b, p.goal) {
			if b.basket() >= p.goal {
				return true
			}
		}
	}
	return false
}

// interest rates a puzzle along a shortest win. It gains where the move that
// puts most in the basket is a trap. It loses by each further pick-up of a move,
// and more by one that goes right round the board, which is only counting.
func (p puzzle) interest() (points int) {
	const perTrap, perLap = 5, 4
	win, _ := p.start.shortestWin(p.goal)
	b := p.start
	for _, m := range win {
		greedy, _ := habit(mostInBasket).play(b, p.goal)
		if _, wins := greedy.shortestWin(p.goal); !wins {
			points += perTrap
		}
		points -= m.pickups - 1
		b.sow(m.cup, func(pickup Pickup) { points -= perLap * (pickup.Beads / (b.Cups + 1)) })
	}
	return points
}

// plain reports whether keeping the turn with the most in the basket can win, however its ties are broken.
// The recipes break them one way only, and codes depend on that.
func plain(description string) bool {
	start, err := open(description)
	if err != nil {
		return false
	}
	p := start.(position)
	greedy := puzzles.Search[Board, move]{Moves: func(from Board, add func(move, Board)) {
		best, _ := habit(mostInBasket).play(from, p.goal)
		from.moves(func(m move, to Board) {
			if to.basket() == best.basket() {
				add(m, to)
			}
		})
	}}
	_, wins := greedy.Shortest(p.board, func(b Board, _ int) bool { return b.basket() >= p.goal })
	return wins
}
