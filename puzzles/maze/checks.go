package maze

import (
	"slices"
	"strings"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// Spaces at the ends of a row are often lost, so a short row may be a gap in the
// side wall. It may also have lost its walls. These checks tell the two apart.

func emptyLine(row line) error {
	return puzzles.Mistakef("Line %d is empty, inside the maze. Take it out, or write its floor as dots.", row.number).
		Like(Example)
}

func shortRow(row line) error {
	return puzzles.Mistakef(
		"Line %d is shorter than the other rows. Mend it, or write the floor at its ends as dots.", row.number).
		Like(Example)
}

// checkEmptyLines lets an empty line be a corridor only where the maze has no
// other ends, and where a corridor fits between its rows of walls.
func (l *legend) checkEmptyLines() error {
	y := slices.IndexFunc(l.rows, line.empty)
	if y < 0 {
		return nil
	}
	otherGap := func(c Cell) bool { return !l.grid.walls[c] && !l.rows[int(c)/l.width].empty() }
	a := l.grid.alternation()
	breaksAlternation := y <= a.fromTop && a.fromTop < len(l.rows) && a.fromBottom >= len(l.rows)-1-y
	if l.entries != nil || l.exits != nil || slices.ContainsFunc(l.grid.border(), otherGap) || breaksAlternation {
		return emptyLine(l.rows[y])
	}
	l.note(words.Say("Line %d is empty, so I read no walls there.", l.rows[y].number))
	return nil
}

// checkShortRows refuses the short rows that can't be gaps, and fills in corners that were left out.
func (l *legend) checkShortRows() error {
	spaces := slices.ContainsFunc(l.rows, func(row line) bool { return strings.Contains(row.drawing(), " ") })
	drawnFloor := func(s symbol) bool { return l.meanings[s] == isFloor && drawn(s) && l.chars[s] != '·' }
	floorShows := !spaces && l.all.sum(drawnFloor) > 0
	g, walled := l.grid, l.grid.walled()
	var buffer [4]Cell
	leadsNowhere := func(c Cell) bool { return len(g.neighbours(c, &buffer)) == 0 }
	for y, row := range l.rows {
		left, right := g.At(0, y), g.At(g.Width-1, y)
		switch {
		case row.cells == "" || row.indent == 0 && row.end() == g.Width:
		case (y == 0 || y == g.Height-1) && row.indent == 1 && row.end() == g.Width-1 && leadsNowhere(left) &&
			leadsNowhere(right):
			g.walls[left], g.walls[right], l.rows[y].typed = true, true, g.Width
		case floorShows, walled && (row.indent > 0 && leadsNowhere(left) || row.end() < g.Width && leadsNowhere(right)):
			return shortRow(row)
		}
	}
	return nil
}

// walled reports whether the top or the bottom is mostly wall.
func (g Grid) walled() bool {
	return 2*min(len(g.floorOfRow(0)), len(g.floorOfRow(g.Height-1))) <= g.Width
}

// checkSideGaps lets a row stop short only where the way starts or ends.
func (d *Draft) checkSideGaps(m *Maze) error {
	if !m.walled() {
		return nil
	}
	entry, exit := d.rightGap(m.XY(m.start())), d.rightGap(m.XY(m.end()))
	noted := m.marked
	for y, row := range d.rows {
		if row.end() >= m.Width || row.typed >= m.Width {
			continue
		}
		gap, lost := d.rightGap(m.Width, y), m.Width-row.end()
		switch {
		case gap != entry && gap != exit:
			return shortRow(row)
		case (y == 0 || y == m.Height-1) && (lost > 2 || len(m.floorOfRow(y)) > lost):
			return shortRow(row) // a top or bottom wall may stop only for a gap at its corner
		case !m.marked && min(entry, exit) >= 0 && entry != exit && m.alternation().fromTop == m.Height:
			// Programs seldom put both ends on the right. More likely a gap on the left lost its spaces.
			return puzzles.Mistakef("Line %d and line %d both stop short. If one has a gap on the left, "+
				"put its spaces back, or write the floor as dots.",
				d.rows[entry].number, d.rows[exit].number).Like(Example)
		case !noted && !row.empty():
			d.note(words.Say("Line %d stops short, so I read it as open on the right.", row.number))
			noted = true
		}
	}
	return nil
}

// rightGap gives the first row of the gap in the right wall that a cell is in or beside, or -1.
func (d *Draft) rightGap(x, y int) int {
	if end := d.rows[y].end(); end >= d.width || x < end-1 {
		return -1
	}
	for y > 0 && d.rows[y-1].end() < d.width {
		y--
	}
	return y
}

// checkSideBySide refuses two mazes with an empty column between them, which
// would be taken for a way straight through.
func (l *legend) checkSideBySide() error {
	g := l.grid
	var across []int
	for x := 1; x < g.Width-1; x++ {
		if !slices.ContainsFunc(l.rows, func(row line) bool { return drawn(row.at(x)) }) {
			across = append(across, x)
		}
	}
	if across == nil || g.Height < 3 {
		return nil
	}
	// A maze has floor that is beside floor and under a wall. No plain wall or corridor has.
	firstTurn, lastTurn, walls := g.Width, 0, make([]int, g.Width)
	for c := range Cell(g.Cells()) {
		if x, y := g.XY(c); g.Wall(c) {
			walls[x]++
		} else if x > 0 && y > 0 && !g.Wall(c-1) && g.Wall(c-Cell(g.Width)) {
			firstTurn, lastTurn = min(firstTurn, x), max(lastTurn, x)
		}
	}
	before := 0
	for _, x := range across {
		if walls[x-1] > 0 {
			before = walls[x-1]
		}
		if firstTurn < x && x < lastTurn && min(before, walls[x+1]) >= g.Height-1 {
			return puzzles.Mistakef("A second maze starts beside the first, at %s. Give me one at a time.",
				l.place(g.At(x+1, 0)))
		}
	}
	return nil
}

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
