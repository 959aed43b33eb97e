package maze

import (
	"image"
	"slices"

	"puzzlebot/words"
)

// clearMargin erases floor around the outer wall, so that Adve can't walk round the outside.
func (d *Draft) clearMargin() {
	meanings := d.usual
	topLeft, bottomRight := d.rows[0].first(), d.lastRow().last()
	if topLeft == '0' {
		meanings['0'], meanings['1'] = isFloor, isWall
	}
	if !d.rowsAreEven() || meanings[topLeft] != isFloor && meanings[bottomRight] != isFloor {
		return
	}
	box, found := d.wallsInMargin(meanings)
	if !found || checkSize(box.Dx(), box.Dy()) != nil {
		return
	}
	g := GridOf(box.Dx(), box.Dy(), func(c Cell) bool {
		x, y := int(c)%box.Dx(), int(c)/box.Dx()
		return meanings[d.rows[box.Min.Y+y].at(box.Min.X+x)] == isWall
	})
	if mayBeWall := topLeft == '0' || d.chars[topLeft] == '⬜'; !g.hasOuterWall(mayBeWall) {
		return
	}
	for y, row := range d.rows {
		cells := []symbol(row.cells)
		for x, cell := range cells {
			if !image.Pt(x, y).In(box) && meanings[cell] == isFloor {
				cells[x] = ' '
			}
		}
		d.rows[y] = row.with(string(cells))
	}
	d.rows = slices.DeleteFunc(d.rows, func(row line) bool { return row.cells == "" })
	d.note(words.Say("I left out the floor around the maze's outer wall."))
}

// wallsInMargin finds the smallest box that holds every wall. It reports whether
// there is floor outside it, and nothing else but marks that touch it.
func (d *Draft) wallsInMargin(meanings [256]meaning) (box image.Rectangle, found bool) {
	for y, row := range d.rows {
		for x := range row.end() {
			if meanings[row.at(x)] == isWall {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	for y, row := range d.rows {
		for x := row.indent; x < row.end(); x++ {
			switch at, m := image.Pt(x, y), meanings[row.at(x)]; {
			case at.In(box):
			case m == isFloor:
				found = true
			case !m.isMark() || !at.In(box.Inset(-1)):
				return box, false // a field with a building in it
			}
		}
	}
	return box, found
}

// hasOuterWall reports whether the border is wall but for two narrow gaps at most.
//
// Where the margin's symbol may be the wall, that border may rather be a corridor,
// and its gaps the walls that cross it. No way leads from one of those to
// another, for it would cut that maze in two.
func (g Grid) hasOuterWall(marginMayBeWall bool) bool {
	const smallest, mostGaps, mostOpen = 5, 2, 4
	gaps := g.Gaps()
	if min(g.Width, g.Height) < smallest || len(gaps) > mostGaps || len(slices.Concat(gaps...)) > mostOpen {
		return false
	}
	if marginMayBeWall && gaps != nil {
		return len(gaps) == 2 && g.shortestWay(ends{entries: gaps[0], exits: gaps[1]}) != nil
	}
	return true
}
