package rooms

import (
	"math/rand/v2"
	"slices"

	"puzzlebot/puzzles"
)

// Codes stand for what this file makes of their random numbers, so it must
// always use them in the same way.

// Scatter makes a board with at most so many inner walls, and pieces in rooms
// of their own. Every room can be walked to. The exit is left to be chosen.
func Scatter(rng *rand.Rand, side, walls, pieces int) Board {
	b := Board{Plan: Plan{Side: side}}
	all := b.Rooms()
	for _, r := range all {
		for _, d := range [...]Direction{Down, Right} {
			if b.hasNeighbour(r, d) {
				b.toggle(r, d)
			}
		}
	}
	for range walls {
		if r, d := b.randomWall(rng); b.Open(r, d) {
			b.toggleIfConnected(r, d)
		}
	}
	for _, i := range rng.Perm(len(all))[:pieces] {
		b.Pieces = append(b.Pieces, all[i])
	}
	return b
}

// Vary returns the board with a small change: mostly a wall built or removed,
// and sometimes a piece moved.
func (b Board) Vary(rng *rand.Rand) Board {
	r, d := b.randomWall(rng)
	if rng.IntN(6) > 0 || slices.Contains(b.Pieces, r) {
		b.toggleIfConnected(r, d)
		return b
	}
	b.Pieces = slices.Clone(b.Pieces)
	b.Pieces[rng.IntN(len(b.Pieces))] = r
	return b
}

func (p *Plan) randomWall(rng *rand.Rand) (Room, Direction) {
	// This ends, since at least half of the draws are inner walls.
	for {
		if r, d := At(rng.IntN(p.Side), rng.IntN(p.Side)), Direction(rng.IntN(int(Directions))); p.hasNeighbour(r, d) {
			return r, d
		}
	}
}

// toggleIfConnected builds or removes a wall, unless that would cut the board in two.
func (p *Plan) toggleIfConnected(r Room, d Direction) {
	p.toggle(r, d)
	// Spread out from the room, with a bit for each room reached, until its neighbour is one.
	for reached := uint64(1) << r; reached>>r.Next(d)&1 == 0; {
		wider := reached | reached&p.Doors[Left]>>1 | reached&p.Doors[Right]<<1 |
			reached&p.Doors[Up]>>MaxSide | reached&p.Doors[Down]<<MaxSide
		if wider == reached {
			p.toggle(r, d)
			return
		}
		reached = wider
	}
}

// A Candidate is a board that might be dealt. It has no merit if it can't be won.
type Candidate = puzzles.Candidate[Board]

// Pick returns the best of the first few fit candidates.
func Pick(few int, next func() Candidate) Board {
	// This is far more than any level has been seen to need.
	const mostTries = 2000
	return puzzles.BestOf(few, mostTries, next)
}

// HabitWins reports whether the board is won within so many moves by always
// taking the move that leaves Adve nearest to the exit, never to a position seen
// before. It measures both through walls and round them, and breaks ties at random.
// Codes depend on the random numbers that it draws.
func HabitWins[P comparable, M any](rng *rand.Rand, b Board, search puzzles.Search[P, M], start P, adve func(P) Room,
	moves int) bool {
	const tries = 4
	walks := b.Walks(b.Exit)
	wins := func(distance func(Room) int) bool {
		seen := []P{start}
		for range moves {
			var open []P
			search.Moves(seen[len(seen)-1], func(_ M, to P) {
				if !slices.Contains(seen, to) {
					open = append(open, to)
				}
			})
			if open == nil {
				return false
			}
			puzzles.Shuffle(rng, open)
			nearest := slices.MinFunc(open, func(p, q P) int { return distance(adve(p)) - distance(adve(q)) })
			if adve(nearest) == b.Exit {
				return true
			}
			seen = append(seen, nearest)
		}
		return false
	}
	for range tries {
		if wins(b.Exit.Apart) || wins(func(r Room) int { return walks[r] }) {
			return true
		}
	}
	return false
}
