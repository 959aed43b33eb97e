package rooms

import (
	"fmt"
	"slices"
	"strings"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// A Board is a plan with its exit and pieces.
type Board struct {
	Plan
	Exit Room
	// Pieces has the room of each piece. Adve is the first.
	Pieces []Room
}

// Text draws the board, with a letter for each piece. A room is two characters
// wide, so it can show both a piece and the exit, or two pieces.
func (b Board) Text(letters string) string {
	var inside [Most]string
	for i, r := range b.Pieces {
		inside[r] += letters[i : i+1]
	}
	inside[b.Exit] += "E"
	lines := []string{"+" + strings.Repeat("--+", b.Side)}
	for row := range slices.Chunk(b.Rooms(), b.Side) {
		line, below := "|", "+"
		for _, r := range row {
			side, floor := "|", "--+"
			if b.Open(r, Right) {
				side = " "
			}
			if b.Open(r, Down) {
				floor = "  +"
			}
			line, below = line+(inside[r] + "  ")[:2]+side, below+floor
		}
		lines = append(lines, line, below)
	}
	return strings.Join(lines, "\n")
}

// Read takes a first position just as Text writes it. It must have the exit and
// the first two letters' pieces, each in a room of its own.
func Read(text, letters string) (Board, error) {
	wrong := puzzles.Mistakef("%s is not a board of this game.", puzzles.Quote(text))
	lines := strings.Split(text, "\n")
	b := Board{Plan: Plan{Side: len(lines) / 2}}
	if b.Side > MaxSide || slices.ContainsFunc(lines, func(line string) bool { return len(line) != 3*b.Side+1 }) {
		return Board{}, wrong
	}
	found := map[rune]Room{}
	for _, r := range b.Rooms() {
		x, y := r.XY()
		found[rune(lines[2*y+1][3*x+1])] = r
		if x > 0 && lines[2*y+1][3*x] == ' ' {
			b.toggle(r, Left)
		}
		if y > 0 && lines[2*y][3*x+1] == ' ' {
			b.toggle(r, Up)
		}
	}
	b.Exit = found['E']
	for _, letter := range letters {
		if r, ok := found[letter]; ok {
			b.Pieces = append(b.Pieces, r)
		}
	}
	if len(b.Pieces) < 2 || slices.Contains(b.Pieces, b.Exit) || b.Text(letters) != text {
		return Board{}, wrong
	}
	return b, nil
}

// Name is the room's row and column, as Describe explains them.
func (r Room) Name() string {
	x, y := r.XY()
	return fmt.Sprintf("%d-%d", y+1, x+1)
}

// In words the room's place.
func (r Room) In(lang words.Language) string {
	x, y := r.XY()
	return lang.Say("row %d, column %d", y+1, x+1)
}

// Describe tells someone who can't see the board where its exit and walls are.
func (b Board) Describe(lang words.Language) string {
	walls := func(d Direction) words.Phrase {
		var names []string
		for _, r := range b.Rooms() {
			if b.hasNeighbour(r, d) && !b.Open(r, d) {
				names = append(names, r.Name())
			}
		}
		if names == nil {
			return words.Say("no room")
		}
		return words.Plain(strings.Join(names, ", "))
	}
	return lang.Say("The board has %d × %d rooms, named row-column from the top left. The exit E is in %s. "+
		"There is a wall to the right of: %s. There is a wall below: %s.",
		b.Side, b.Side, b.Exit.Name(), walls(Right), walls(Down))
}
