// Package rooms is the board that hunt and glide share: square rooms with thin
// walls between them, an exit, and a few pieces. Its directions also serve the
// maze game.
package rooms

import (
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// A Direction is a way out of a room.
type Direction uint8

// The directions, in the order of their buttons.
const (
	Left Direction = iota
	Up
	Down
	Right
	// Directions is their number, to range over.
	Directions
)

// ID names the direction in a move's id.
func (d Direction) ID() string { return [...]string{"l", "u", "d", "r"}[d] }

// Arrow shows the direction in any language.
func (d Direction) Arrow() string { return [...]string{"←", "↑", "↓", "→"}[d] }

// Label is the direction on a button: "← Left".
func (d Direction) Label() words.Phrase {
	return [...]words.Phrase{words.Say("← Left"), words.Say("↑ Up"), words.Say("↓ Down"), words.Say("→ Right")}[d]
}

// Step is what a step in the direction adds to the column and to the row.
func (d Direction) Step() (dx, dy int) { return [...]int{-1, 0, 0, 1}[d], [...]int{0, -1, 1, 0}[d] }

const (
	// MaxSide is the most rooms in a row that fit a phone as text.
	MaxSide = 8
	// Most is above the number of every Room.
	Most = MaxSide * MaxSide
)

// A Room is a place on a board. Rows are MaxSide apart, whatever the board's size.
type Room uint8

// At returns the room in a column and row, both counted from 0.
func At(x, y int) Room { return Room(y*MaxSide + x) }

// XY returns the room's column and row.
func (r Room) XY() (x, y int) { return int(r % MaxSide), int(r / MaxSide) }

// Next returns the neighbour in a direction, which must be on the board.
func (r Room) Next(d Direction) Room { return Room(int(r) + [...]int{-1, -MaxSide, MaxSide, 1}[d]) }

// Apart is the number of steps to another room if there were no walls.
func (r Room) Apart(other Room) int {
	x, y := r.XY()
	otherX, otherY := other.XY()
	return puzzles.Abs(x-otherX) + puzzles.Abs(y-otherY)
}

// A Plan is a square of rooms and its walls.
type Plan struct {
	Side int `json:"side"`
	// Doors has, for each direction, a bit for each room with no wall on that side.
	Doors [Directions]uint64 `json:"doors"`
}

// Open reports whether a room has no wall in a direction.
func (p *Plan) Open(r Room, d Direction) bool { return p.Doors[d]>>r&1 != 0 }

// toggle builds or removes an inner wall, for the rooms on both its sides.
func (p *Plan) toggle(r Room, d Direction) {
	opposite := Right - d
	p.Doors[d] ^= 1 << r
	p.Doors[opposite] ^= 1 << r.Next(d)
}

// Rooms lists the rooms in reading order.
func (p *Plan) Rooms() []Room {
	all := make([]Room, p.Side*p.Side)
	for i := range all {
		all[i] = At(i%p.Side, i/p.Side)
	}
	return all
}

// Walks gives the steps of a shortest walk from a room to each other, or zero if there is none.
func (p *Plan) Walks(from Room) (steps [Most]int) {
	puzzles.Search[Room, Direction]{
		Moves: func(r Room, add func(Direction, Room)) {
			for d := range Directions {
				if p.Open(r, d) {
					add(d, r.Next(d))
				}
			}
		},
		Number: func(r Room) int { return int(r) }, Numbers: Most,
	}.Shortest(from, func(r Room, n int) bool {
		steps[r] = n
		return false
	})
	return steps
}

func (p *Plan) hasNeighbour(r Room, d Direction) bool {
	x, y := r.XY()
	return [...]bool{x > 0, y > 0, y < p.Side-1, x < p.Side-1}[d]
}
