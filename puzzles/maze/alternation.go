package maze

import (
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// In most mazes rows of walls take turns with rows of rooms, with walls first
// and last. Where that holds but for one place, a row was lost or added there,
// though the text is still a rectangle.

// An alternation is how many rows take turns, counted from the top and from the bottom.
type alternation struct {
	fromTop, fromBottom int
	// pitch is the cells from one corner post to the next.
	pitch int
}

// alternation is zero for a maze that is too small to show a pattern.
func (g Grid) alternation() (best alternation) {
	const leastRooms, leastRows, widest = 3, 6, 5
	for pitch := 2; pitch <= widest && leastRooms*pitch < g.Width && g.Height >= leastRows; pitch++ {
		if (g.Width-1)%pitch != 0 {
			continue
		}
		a := alternation{g.rowsInTurn(0, 1, pitch), g.rowsInTurn(g.Height-1, -1, pitch), pitch}
		if a.fromTop+a.fromBottom > best.fromTop+best.fromBottom {
			best = a
		}
	}
	return best
}

// rowsInTurn counts the rows that take turns from the top or the bottom: a row
// of walls has all its posts, and a row of rooms has no wall between them.
func (g Grid) rowsInTurn(from, step, pitch int) int {
	for n := range g.Height {
		y, ofWalls := from+n*step, n%2 == 0
		for x := range g.Width {
			if onPost := x%pitch == 0; onPost == ofWalls && g.Wall(g.At(x, y)) != ofWalls {
				return n
			}
		}
	}
	return g.Height
}

// checkAlternation refuses a maze that is cut off, or is several. A row too few or
// too many in the middle may be meant, so that gets only a note.
func (l *legend) checkAlternation() error {
	const leastRows = 5
	g := l.grid
	a := g.alternation()
	y := a.fromTop
	inside := min(y, g.Height-y, a.fromBottom) >= leastRows
	if inside && max(len(g.floorOfRow(y-1)), len(g.floorOfRow(y))) < a.pitch {
		return secondMaze(l.rows[y-1], l.rows[y])
	}
	switch marked := l.entries != nil && l.exits != nil; {
	case marked && max(a.fromTop, a.fromBottom) == g.Height:
		// The way does not need the outer wall.
	case g.Height%2 == 1 || a.fromTop+a.fromBottom < g.Height:
		if !marked && g.walled() {
			l.doubtOuterWall(0)
			l.doubtOuterWall(g.Height - 1)
		}
	case a.fromTop == g.Height:
		return puzzles.Mistakef("The maze has no bottom wall after line %d. Add it, or mark the ends with S and E.",
			l.rows[g.Height-1].number).Like(Example)
	case a.fromBottom == g.Height:
		return puzzles.Mistakef("The maze has no top wall before line %d. Add it, or mark the ends with S and E.",
			l.rows[0].number).Like(Example)
	default:
		l.note(words.Say("I read the rows as they are, but one may be missing or doubled near line %d.",
			l.rows[y].number))
	}
	return nil
}

// doubtOuterWall names a first or last row that is as open as one inside a maze.
func (l *legend) doubtOuterWall(y int) {
	open, gaps := l.grid.floorOfRow(y), 0
	for i, c := range open {
		if i == 0 || open[i-1] < c-1 {
			gaps++
		}
	}
	if gaps > 1 || 2*len(open) > l.width {
		l.note(words.Say("Line %d has %s, so it may not be the outer wall. If the maze was cut off, send all of it.",
			l.rows[y].number, words.Count(gaps, "%d gap", "%d gaps")))
	}
}
