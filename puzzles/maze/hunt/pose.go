package hunt

import (
	"math/rand/v2"
	"slices"
	"strings"

	"puzzlebot/puzzles"
	"puzzlebot/puzzles/maze/rooms"
	"puzzlebot/words"
)

// poseLure asks for the first move of the only way to win in par.
func poseLure(rng *rand.Rand, level puzzles.Level, lang words.Language) puzzles.Question {
	leastPar := puzzles.ByLevel(level, 5, 7, 9)
	// The first fork's moves don't look like those of the forks that players see,
	// which are all disguised. So the result is disguised once more.
	f := newFork(rng, leastPar).disguise(rng, leastPar).disguise(rng, leastPar)
	start := position{rooms.Begin(f.Board)}
	win, _ := solve(f.Board)
	var labels []string
	for _, m := range win {
		// In a list, "← Left" is its arrow alone.
		labels = append(labels, strings.Fields(m.label().In(lang))[0])
	}
	q := puzzles.Question{
		Prompt: lang.Say("Adve can reach **E** in **%d** moves. After each, the hunter takes two steps toward "+
			"him: sideways if he can, and never away. Which way must Adve go first?", len(win)),
		Board:   start.Board(lang),
		Figure:  start.Figure(lang),
		Seconds: puzzles.ByLevel(level, 45, 60, 80),
		Answer:  f.right.id(),
		Why: lang.Say("Only **%s** starts a win in %d moves: %s. The hunter cuts off every shorter way.",
			f.right.label(), len(win), strings.Join(labels, ", ")),
		Reveal: film(puzzles.Solved(start).Positions, lang),
	}
	for _, m := range f.ways {
		q.Options = append(q.Options, puzzles.Option{ID: m.id(), Label: m.label().In(lang)})
	}
	return q
}

// A fork is a board on which Adve can go three or four ways, and only one keeps par.
type fork struct {
	rooms.Board
	ways  []move
	right move
}

// newFork finds a fork whose par is at most two above leastPar, and longer than the plain walk.
func newFork(rng *rand.Rand, leastPar int) fork {
	const side = 5
	// This ends, since only the par is fixed, and each level has forks of that par.
	for {
		f := fork{Board: scatter(rng, side)}
		start := chaseOn(f.Board)
		for m := range wait {
			if _, ok := m.from(&f.Plan, start.adve); ok {
				f.ways = append(f.ways, m)
			}
		}
		if len(f.ways) < 3 {
			continue
		}
		par, walks := pars(&f.Plan, start), f.Walks(start.adve)
		exits := f.Rooms()
		for _, i := range rng.Perm(len(exits)) {
			f.Exit = exits[i]
			n := par[f.Exit]
			if n < leastPar || n > leastPar+2 || n == walks[f.Exit] || slices.Contains(f.Pieces, f.Exit) {
				continue
			}
			var best []move
			search(&f.Plan, f.Exit).Moves(start, func(m move, to chase) {
				if pars(&f.Plan, to)[f.Exit] == n-1 {
					best = append(best, m)
				}
			})
			if len(best) == 1 && best[0] != wait {
				f.right = best[0]
				return f
			}
		}
	}
}

// disguise finds a fork whose right move looks like a random move of this one,
// or else its looks would give it away. It stops trying for the few looks that a
// right move hardly ever has.
func (f fork) disguise(rng *rand.Rand, leastPar int) fork {
	const mostTries = 300
	wanted := f.looks(puzzles.Pick(rng, f.ways))
	for try := 0; try < mostTries && f.looks(f.right) != wanted; try++ {
		f = newFork(rng, leastPar)
	}
	return f
}

// looks is what can be seen of a move at a glance: whether it is sideways, and
// takes Adve nearer to the exit and to the hunter, through the walls and round them.
type looks struct {
	sideways     bool
	exit, hunter nearer
}

type nearer struct{ straight, walking bool }

func (f fork) looks(m move) looks {
	c := chaseOn(f.Board)
	to, _ := m.from(&f.Plan, c.adve)
	nearerTo := func(r rooms.Room) nearer {
		walks := f.Walks(r)
		return nearer{to.Apart(r) < c.adve.Apart(r), walks[to] < walks[c.adve]}
	}
	return looks{m == move(rooms.Left) || m == move(rooms.Right), nearerTo(f.Exit), nearerTo(c.hunter)}
}
