package glide

import (
	"math/rand/v2"
	"slices"

	"puzzlebot/puzzles"
	"puzzlebot/puzzles/maze/rooms"
)

// letters stand for Adve and his helpers.
const letters = "ABC"

// ghosts has each ghost's room, or absent.
type ghosts [len(letters)]rooms.Room

const absent = rooms.Room(rooms.Most)

func ghostsOn(b rooms.Board) ghosts {
	g := ghosts{absent, absent, absent}
	copy(g[:], b.Pieces)
	return g
}

type move struct {
	ghost     uint8
	direction rooms.Direction
}

func (m move) letter() string { return letters[m.ghost : m.ghost+1] }

func (m move) id() string { return m.letter() + m.direction.ID() }

func (m move) label() string { return m.letter() + " " + m.direction.Arrow() }

// stop returns the room in which a move ends.
func (g ghosts) stop(p *rooms.Plan, m move) rooms.Room {
	at := g[m.ghost]
	for p.Open(at, m.direction) {
		next := at.Next(m.direction)
		if next == g[0] || next == g[1] || next == g[2] {
			break
		}
		at = next
	}
	return at
}

// search goes through the moves of the first so many ghosts.
func search(p *rooms.Plan, movers int) puzzles.Search[ghosts, move] {
	return puzzles.Search[ghosts, move]{
		Moves: func(from ghosts, add func(move, ghosts)) {
			for ghost, at := range from[:movers] {
				for d := rooms.Left; d < rooms.Directions && at != absent; d++ {
					m, to := move{uint8(ghost), d}, from
					to[ghost] = from.stop(p, m)
					if to[ghost] != at {
						add(m, to)
					}
				}
			}
		},
		// It makes no difference which helper is which, and that halves the search.
		Number: func(g ghosts) int {
			return (int(min(g[1], g[2]))*(rooms.Most+1)+int(max(g[1], g[2])))*rooms.Most + int(g[0])
		},
		Numbers: (rooms.Most + 1) * (rooms.Most + 1) * rooms.Most,
	}
}

func solve(b rooms.Board) ([]move, bool) {
	return search(&b.Plan, len(b.Pieces)).Shortest(ghostsOn(b), func(g ghosts, _ int) bool { return g[0] == b.Exit })
}

// A recipe is what a board of some level must have.
type recipe struct {
	side, ghosts, leastPar, mostPar int
	// helperMoves says that no shortest win leaves the helpers where they stand.
	helperMoves bool
	// exitByWall gives a player somewhere to work back from. With three ghosts, an
	// exit on open floor can be reached in too many ways that don't work.
	exitByWall bool
}

func deal(code puzzles.Code) (string, error) {
	level, err := code.Level()
	if err != nil {
		return "", err
	}
	rng := code.Rand()
	r := puzzles.ByLevel(level,
		recipe{side: 6, ghosts: 2, leastPar: 4, mostPar: 4 + rng.IntN(2)},
		recipe{side: 7, ghosts: 2, leastPar: 6, mostPar: 6 + rng.IntN(3), helperMoves: true},
		recipe{side: 7, ghosts: 3, leastPar: 8, mostPar: 8 + rng.IntN(4), helperMoves: true, exitByWall: true})
	return rooms.Pick(puzzles.ByLevel(level, 2, 8, 2), func() rooms.Candidate { return r.try(rng) }).Text(letters), nil
}

// try makes a random board, and puts the exit in the room with the highest par
// of those that follow the recipe.
func (r recipe) try(rng *rand.Rand) rooms.Candidate {
	b := rooms.Scatter(rng, r.side, 2*r.side, r.ghosts)
	start := ghostsOn(b)
	par := pars(&b.Plan, start, r.ghosts, r.mostPar)
	exits := slices.DeleteFunc(b.Rooms(), func(room rooms.Room) bool {
		openFloor := b.Open(room, rooms.Left) && b.Open(room, rooms.Up) && b.Open(room, rooms.Down) &&
			b.Open(room, rooms.Right)
		return par[room] < r.leastPar || slices.Contains(b.Pieces, room) || r.exitByWall && openFloor
	})
	// mustBeSlower drops the exits that are reached as soon with less help.
	mustBeSlower := func(g ghosts, movers int) {
		other := pars(&b.Plan, g, movers, r.mostPar)
		exits = slices.DeleteFunc(exits, func(room rooms.Room) bool {
			return 0 < other[room] && other[room] <= par[room]
		})
	}
	for helper := 1; helper < r.ghosts; helper++ {
		without := start
		without[helper] = absent
		mustBeSlower(without, r.ghosts)
	}
	if r.helperMoves {
		mustBeSlower(start, 1)
	}
	if len(exits) == 0 {
		return rooms.Candidate{}
	}
	puzzles.Shuffle(rng, exits)
	b.Exit = slices.MaxFunc(exits, func(a, b rooms.Room) int { return par[a] - par[b] })
	adve := func(g ghosts) rooms.Room { return g[0] }
	return rooms.Candidate{
		Board: b,
		Fit:   !rooms.HabitWins(rng, b, search(&b.Plan, r.ghosts), start, adve, 2*par[b.Exit]),
		Merit: 1 + bumps(b),
	}
}

// pars gives the par that each room would have as the exit, or zero if that is above most.
func pars(p *rooms.Plan, start ghosts, movers, most int) (par [rooms.Most]int) {
	s := search(p, movers)
	s.Deepest = most
	s.Shortest(start, func(g ghosts, moves int) bool {
		if par[g[0]] == 0 {
			par[g[0]] = moves
		}
		return false
	})
	return par
}

// bumps counts the moves of a shortest win in which one ghost stops against another.
func bumps(b rooms.Board) (n int) {
	moves, _ := solve(b)
	g := ghostsOn(b)
	for _, m := range moves {
		g[m.ghost] = g.stop(&b.Plan, m)
		if b.Open(g[m.ghost], m.direction) {
			n++
		}
	}
	return n
}
