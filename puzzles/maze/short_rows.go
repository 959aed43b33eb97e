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
	return puzzles.Mistakef("Line %d is empty, inside the maze. Take it out, or write its floor as dots.", row.number).Like(Example)
}

func shortRow(row line) error {
	return puzzles.Mistakef("Line %d is shorter than the other rows. Mend it, or write the floor at its ends as dots.", row.number).Like(Example)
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
		case (y == 0 || y == g.Height-1) && row.indent == 1 && row.end() == g.Width-1 && leadsNowhere(left) && leadsNowhere(right):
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
			return puzzles.Mistakef("Line %d and line %d both stop short. If one has a gap on the left, put its spaces back, or write the floor as dots.",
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
