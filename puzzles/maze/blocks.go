package maze

import (
	"bytes"
	"slices"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// findCells turns the rows into a symbol for each cell. Drawings of thin walls
// between rooms become the usual block maze, 2n + 1 cells for n rooms.
func (d *Draft) findCells() error {
	level, postless := d.lacksPosts()
	compact, hasStubs := d.compactBoxes()
	if postless || !d.doubleSpaced() {
		if err := d.restoreEmptyLines(); err != nil {
			return err
		}
	}
	switch {
	case postless:
		return d.addPosts(level)
	case compact:
		return d.splitBoxes(hasStubs)
	case d.underscored():
		return d.splitUnderscores()
	}
	return d.closeSpacing()
}

// blocks is a block maze being made from a drawing of rooms.
type blocks struct {
	// pitch is the drawing's columns from one corner post to the next.
	pitch, width int
	sources      []line
	cells        [][]symbol
}

// blockColumn is the cell that a column of a drawing falls in.
func blockColumn(x, pitch int) int { return x/pitch*2 + min(x%pitch, 1) }

// roomRow adds a row of floor, to be filled in from a line of the drawing.
func (b *blocks) roomRow(source line) []symbol {
	cells := bytes.Repeat([]symbol{floor}, b.width)
	b.sources, b.cells = append(b.sources, source), append(b.cells, cells)
	return cells
}

// wallRow adds a row that has only its corner posts.
func (b *blocks) wallRow(source line) []symbol {
	cells := b.roomRow(source)
	for x := 0; x < b.width; x += 2 {
		cells[x] = wall
	}
	return cells
}

func (b *blocks) replace(d *Draft) {
	for y, source := range b.sources {
		b.sources[y] = source.with(string(b.cells[y]))
		b.sources[y].typed = blockColumn(max(source.typed-1, 0), b.pitch) + 1
	}
	d.rows, d.width, d.pitch = b.sources, b.width, b.pitch
	d.note(words.Say("I redrew the walls as blocks, so from one room to the next is 2 steps."))
}

// newBlocks takes the widest rooms that put every upright wall on a post, and
// no end of a level wall between two.
func (d *Draft) newBlocks(least int, upright, level func(symbol) bool) (*blocks, error) {
	const widest = 6
	for pitch := min(widest, max(least, (d.width-1)/2)); pitch >= least; pitch-- {
		if (d.width-1)%pitch != 0 {
			continue
		}
		misfits := slices.DeleteFunc(slices.Clone(d.rows), func(row line) bool {
			for x := range d.width {
				if x%pitch > 0 && upright(row.at(x)) || x%pitch > 1 && level(row.at(x)) != level(row.at(x-1)) {
					return false
				}
			}
			return true
		})
		switch {
		case len(misfits) == 0:
			width := blockColumn(d.width-1, pitch) + 1
			return &blocks{pitch: pitch, width: width}, checkSize(width, len(d.rows))
		case pitch == least, len(misfits) == 1 && len(d.rows) > 4:
			// One damaged row might fit narrower rooms, which would be another maze.
			return nil, outOfLine(misfits[0])
		}
	}
	// No rooms fit the width, so the row that set it is too long.
	return nil, outOfLine(slices.MaxFunc(d.rows, func(a, b line) int { return a.end() - b.end() }))
}

func is(want symbol) func(symbol) bool { return func(s symbol) bool { return s == want } }

func (d *Draft) misplaced(row line, x int) error {
	return puzzles.Mistakef("Line %d, column %d has %s, which does not fit the walls of the other rows.",
		row.number, d.left+x+1, d.quote(row.at(x))).Like(Example)
}

// widestSpacing is the most columns from one cell to the next.
const widestSpacing = 4

// closeSpacing drops the empty columns between cells, as when a program prints
// a list or a keyboard adds a space to each emoji. Taken as floor they would
// lead straight through, which only rows that are all alike mean.
func (d *Draft) closeSpacing() error {
	for step := widestSpacing; step >= 2; step-- {
		spaced, others := d.rowsSpacedBy(step)
		switch {
		case len(others) > 1 || d.width <= 2*step:
		case !slices.ContainsFunc(spaced, func(row line) bool { return row.cells != spaced[0].cells }):
		case others == nil:
			d.keepColumns(step)
			return nil
		case step == 2 && len(spaced) >= 4:
			return puzzles.Mistakef("Line %d does not have a space between its cells, as the other rows do.",
				others[0].number).Like(Example)
		}
	}
	return nil
}

// rowsSpacedBy sorts out the rows that have symbols only every so many columns.
// It gives up at the second that has more.
func (d *Draft) rowsSpacedBy(step int) (spaced, others []line) {
	for _, row := range d.rows {
		x := 0
		for x < row.end() && (x%step == 0 || !drawn(row.at(x))) {
			x++
		}
		if x == row.end() {
			spaced = append(spaced, row)
		} else {
			others = append(others, row)
		}
		if len(others) > 1 {
			break
		}
	}
	return spaced, others
}

func (d *Draft) keepColumns(step int) {
	for y, row := range d.rows {
		var cells []symbol
		for x := 0; x < row.end(); x += step {
			cells = append(cells, row.at(x))
		}
		d.rows[y] = row.with(string(cells))
		d.rows[y].typed = (row.typed + step - 1) / step
	}
	d.width, d.pitch = (d.width+step-1)/step, 2*step
}

// doubleSpaced is what copying from a page or a word processor does. Two rows
// with an empty line between them are a corridor.
func (d *Draft) doubleSpaced() bool {
	return len(d.rows) > 2 && !slices.ContainsFunc(d.rows[1:], func(row line) bool {
		return row.blanks != d.rows[1].blanks
	})
}

// restoreEmptyLines makes a row of each empty line between the rows.
func (d *Draft) restoreEmptyLines() error {
	rows := []line{d.rows[0]}
	for _, row := range d.rows[1:] {
		if len(rows)+row.blanks > maxLines {
			return tooManyRows()
		}
		for above := row.blanks; above > 0; above-- {
			rows = append(rows, line{number: max(row.number-above, 1)})
		}
		rows = append(rows, row)
	}
	d.rows = rows
	return nil
}
