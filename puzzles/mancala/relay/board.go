// Package relay is a game with the sowing of Tchuka Ruma. The beads of any cup
// are dropped one by one in the lower cups, the basket, and round from the
// highest cup. A last bead in the basket earns another move, one among other
// beads sows that cup in turn, and one in an empty cup ends the turn.
package relay

import (
	"strconv"
	"strings"

	"puzzlebot/puzzles"
)

const (
	// Basket is the place below cup 1.
	Basket = 0
	// MostCups fit a phone's width.
	MostCups = 7
)

// A Board is the beads between two moves.
type Board struct {
	Cups int `json:"cups"`
	// Beads are those in the basket, and then in each cup.
	Beads [1 + MostCups]uint8 `json:"beads"`
	// Over says that a last bead has fallen in an empty cup.
	Over bool `json:"over,omitempty"`
}

// A Pickup is one handful of a move: its cup, its beads, and the place where the last one fell.
type Pickup struct{ Cup, Beads, Last int }

// Next returns the place that is sown after another.
func (b Board) Next(place int) int {
	if place == Basket {
		return b.Cups
	}
	return place - 1
}

// Sow makes a move, and returns the board after it and its pick-ups.
func (b Board) Sow(cup int) (Board, []Pickup) {
	var pickups []Pickup
	b.sow(cup, func(p Pickup) { pickups = append(pickups, p) })
	return b, pickups
}

// sow always ends, because each time round leaves a bead in the basket.
func (b *Board) sow(place int, each func(Pickup)) {
	for {
		cup, beads := place, int(b.Beads[place])
		b.Beads[cup] = 0
		for range beads {
			place = b.Next(place)
			b.Beads[place]++
		}
		each(Pickup{Cup: cup, Beads: beads, Last: place})
		if place == Basket || b.Beads[place] == 1 {
			b.Over = place != Basket
			return
		}
	}
}

// A Preview is where a cup's move would end, and what it would add to the basket.
type Preview struct {
	Possible    bool
	Ends, Banks int
}

// Preview tries a move.
func (b Board) Preview(cup int) Preview {
	if !b.canSow(cup) {
		return Preview{}
	}
	after, pickups := b.Sow(cup)
	return Preview{Possible: true, Ends: pickups[len(pickups)-1].Last, Banks: after.basket() - b.basket()}
}

// most is the fullest that the basket can get.
func (b Board) most() (beads int) {
	puzzles.Search[Board, move]{Moves: Board.moves}.Shortest(b, func(to Board, _ int) bool {
		beads = max(beads, to.basket())
		return false
	})
	return beads
}

func (b Board) basket() int { return int(b.Beads[Basket]) }

func (b Board) canSow(cup int) bool { return !b.Over && b.Beads[cup] > 0 }

// A move is a cup that is sown, and how often that picks beads up.
type move struct{ cup, pickups int }

// moves calls add with each move from the lowest cup up, and the board after it.
func (b Board) moves(add func(move, Board)) {
	for cup := 1; cup <= b.Cups; cup++ {
		if b.canSow(cup) {
			m, next := move{cup: cup}, b
			next.sow(cup, func(Pickup) { m.pickups++ })
			add(m, next)
		}
	}
}

// shortestWin returns the fewest moves that bring the basket to a goal.
func (b Board) shortestWin(goal int) ([]move, bool) {
	search := puzzles.Search[Board, move]{Moves: Board.moves}
	return search.Shortest(b, func(to Board, _ int) bool { return to.basket() >= goal })
}

// list writes the beads in each cup, from cup 1.
func (b Board) list(separator string) string {
	counts := make([]string, b.Cups)
	for i := range counts {
		counts[i] = strconv.Itoa(int(b.Beads[i+1]))
	}
	return strings.Join(counts, separator)
}
