package rooms

import (
	"fmt"
	"slices"
	"strings"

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
