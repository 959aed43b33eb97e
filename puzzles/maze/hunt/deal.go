package hunt

import (
	"math/rand/v2"
	"slices"

	"puzzlebot/puzzles"
	"puzzlebot/puzzles/maze/rooms"
)

// A recipe is what a board of some level must have.
type recipe struct {
	side, leastPar, mostPar int
	// lures is how often a shortest win must turn away from the exit to move the hunter.
	lures int
}

func deal(code puzzles.Code) (string, error) {
	level, err := code.Level()
	if err != nil {
		return "", err
	}
	rng := code.Rand()
	// The highest par is drawn, or boards would crowd at the top of the level's range.
	r := puzzles.ByLevel(level,
		recipe{side: 4 + rng.IntN(2), leastPar: 7, mostPar: 9 + rng.IntN(3), lures: 1},
		recipe{side: 6, leastPar: 14, mostPar: 17 + rng.IntN(6), lures: 2},
		recipe{side: 8, leastPar: 26, mostPar: 30 + rng.IntN(16), lures: 3})
	return rooms.Pick(2, func() rooms.Candidate { return r.grow(rng) }).Text(letters), nil
}

// scatter makes a board with a wall in about a third of the places for one.
func scatter(rng *rand.Rand, side int) rooms.Board {
	return rooms.Scatter(rng, side, side*(side-1)*4/5, len(letters))
}

// grow starts from a random board, which is hardly ever a puzzle, and keeps each
// small change that leaves it no further from the recipe.
func (r recipe) grow(rng *rand.Rand) rooms.Candidate {
	best := r.try(scatter(rng, r.side))
	for range 6 * r.side * r.side {
		if r.shortfall(best) == 0 {
			break
		}
		if next := r.try(best.Vary(rng)); r.shortfall(next) <= r.shortfall(best) {
			best = next
		}
	}
	adve := func(c chase) rooms.Room { return c.adve }
	return rooms.Candidate{
		Board: best.Board,
		Fit: r.shortfall(best) == 0 &&
			!rooms.HabitWins(rng, best.Board, search(&best.Plan, best.Exit), chaseOn(best.Board), adve, 2*best.par),
		Merit: min(best.par, 1) + 3*best.lures + best.choices,
	}
}

// shortfall is zero for a board that follows the recipe, and grows with what is missing.
func (r recipe) shortfall(t trial) int {
	return max(r.leastPar-t.par, 0) + 3*max(r.lures-t.lures, 0) + max(t.par/2-t.choices, 0) + max(t.finalWalk-r.side, 0)
}

// A trial is a board and what its shortest win is like.
type trial struct {
	rooms.Board
	par, lures int
	// choices counts the turns on which Adve could safely go two ways other than back.
	choices int
	// finalWalk counts the last moves, which only walk to the exit with nothing left to find.
	finalWalk int
}

// try puts the exit where the hunter forces the longest detour, and measures the board.
func (r recipe) try(b rooms.Board) trial {
	par, walks := pars(&b.Plan, chaseOn(b)), b.Walks(b.Pieces[0])
	longest := -1
	for _, room := range b.Rooms() {
		if detour := par[room] - walks[room]; detour > longest && par[room] <= r.mostPar &&
			!slices.Contains(b.Pieces, room) {
			longest, b.Exit = detour, room
		}
	}
	if longest < 0 {
		return trial{Board: b}
	}
	return measure(b)
}

// measure follows a shortest win, and counts what the recipe asks for.
func measure(b rooms.Board) trial {
	moves, _ := solve(b)
	t := trial{Board: b, par: len(moves)}
	toExit, safe := b.Walks(b.Exit), search(&b.Plan, b.Exit).Moves
	now, cameFrom, lured := chaseOn(b), noExit, false
	for _, best := range moves {
		next, ways := now, 0
		safe(now, func(m move, to chase) {
			if m != wait && to.adve != cameFrom {
				ways++
			}
			if m == best {
				next = to
			}
		})
		if ways > 1 {
			t.choices++
		}
		if toExit[next.adve] < toExit[now.adve] {
			t.finalWalk, lured = t.finalWalk+1, false
		} else {
			t.finalWalk = 0
			if !lured && best != wait && next.hunter != now.hunter {
				t.lures, lured = t.lures+1, true
			}
		}
		now, cameFrom = next, now.adve
	}
	return t
}
