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
