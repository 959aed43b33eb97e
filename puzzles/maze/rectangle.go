package maze

import (
	"image"
	"slices"
	"strings"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// edges finds a maze's columns, from left to just before right. They reach as
// far as two rows agree, so that one damaged row does not move them.
func (a *alphabet) edges(rows []line) (left, right int) {
	var lefts, rights []int
	for y, row := range rows {
		if 0 < y && y < len(rows)-1 {
			row = a.withoutMarks(row)
		}
		if row.cells != "" {
			lefts, rights = append(lefts, row.indent), append(rights, row.end())
		}
	}
	slices.Sort(lefts)
	slices.Sort(rights)
	slices.Reverse(rights)
	left, right = firstShared(lefts), firstShared(rights)
	if left >= right {
		return lefts[0], rights[0]
	}
	// Top and bottom walls may lack their corners, and so agree on too little.
	hasSide := func(x int) bool { return slices.ContainsFunc(rows, func(row line) bool { return row.at(x) == '|' }) }
	if !hasSide(left) && hasSide(left-1) {
		left--
	}
	if !hasSide(right-1) && hasSide(right) {
		right++
	}
	return left, right
}

func firstShared(sorted []int) int {
	for i := 1; i < len(sorted); i++ {
		if sorted[i] == sorted[i-1] {
			return sorted[i]
		}
	}
	return sorted[0]
}

// withoutMarks erases a mark at either end of a row.
func (a *alphabet) withoutMarks(row line) line {
	isMark := func(s symbol) bool { return a.usual[s].isMark() && strings.Count(row.cells, string([]symbol{s})) == 1 }
	if isMark(row.last()) {
		row = row.with(row.cells[:row.end()-1])
	}
	if isMark(row.first()) {
		row = row.with(row.cells[:row.indent] + " " + row.cells[row.indent+1:])
	}
	return row
}

// findRectangle cuts the rows down to the maze's own columns.
func (d *Draft) findRectangle() error {
	d.clearMargin()
	d.takeMarkLines()
	left, right := d.edges(d.rows)
	if !d.hasOuterWall(right-left) || d.rowsAreEven() {
		for _, row := range d.rows {
			left, right = min(left, row.indent), max(right, row.end())
		}
	}
	d.left, d.width = left, right-left
	for y, row := range d.rows {
		row = d.aligned(row, y == 0)
		if err := d.takeSideMarks(row); err != nil {
			return err
		}
		d.rows[y] = row.with(row.part(left, right))
		d.rows[y].typed = row.typed - left
	}
	return nil
}

func (d *Draft) rowsAreEven() bool {
	return !slices.ContainsFunc(d.rows, func(row line) bool {
		return row.indent != d.rows[0].indent || row.end() != d.rows[0].end()
	})
}

// hasOuterWall is false for an open field, whose rows may end anywhere.
func (d *Draft) hasOuterWall(width int) bool {
	hasSides := func(row line) bool {
		return row.first() == '|' && row.last() == '|' && len(row.drawing()) == width
	}
	filled := func(row line) bool {
		return (row.end()-strings.Count(row.cells, " "))*3 > width && !d.onlyMarks(row)
	}
	return slices.ContainsFunc(d.rows, hasSides) || filled(d.rows[0]) || filled(d.lastRow())
}

// aligned moves back a row that has only one place: it is as long as the maze
// is wide, or is the first, whose indent Discord strips.
func (d *Draft) aligned(row line, first bool) line {
	cells, indent := row.drawing(), d.left
	stripped := first && row.indent == 0
	topWall := cells[0] == '_' || cells[0] == '-' && len(cells) == len(d.lastRow().drawing())
	switch {
	case stripped && len(cells) == d.width-2 && topWall:
		indent++ // a top wall with no corners
	case len(cells) != d.width || row.indent == d.left:
		return row
	case stripped:
	case cells[0] == '_', d.usual[cells[0]].isMark() || d.usual[cells[len(cells)-1]].isMark():
		return row
	default:
		if !d.moved {
			d.note(words.Say("I moved line %d back in line with the other rows.", row.number))
		}
		d.moved = true
	}
	return row.with(strings.Repeat(" ", indent) + cells)
}

// takeSideMarks refuses a row that has anything but a mark or an arrow beside the maze.
func (d *Draft) takeSideMarks(row line) error {
	left, right := d.left, d.left+d.width
	for _, side := range []struct{ from, to, edge int }{{row.indent, left, left}, {right, row.end(), right - 1}} {
		if side.from < side.to && d.usual[row.at(side.edge)] == isFloor && d.isArrow(row.part(side.from, side.to)) {
			d.note(words.Say("I skipped the arrow beside the gap on line %d.", row.number))
			continue
		}
		for x := side.from; x < side.to; x++ {
			switch s := row.at(x); {
			case !drawn(s):
			case len(row.drawing()) == d.width, row.indent < left && row.end() < right && !d.usual[s].isMark():
				return outOfLine(row)
			case !d.usual[s].isMark():
				return puzzles.Mistakef("Line %d is longer than the other rows, which go from column %d to column %d.",
					row.number, left+1, right).Like(Example)
			default:
				d.outside = append(d.outside, outsideMark{s, row.number, x})
			}
		}
	}
	return nil
}

func (a *alphabet) isArrow(cells string) bool {
	head := strings.Trim(cells, " -=")
	return len(head) == 1 && strings.ContainsRune("<>←→⇐⇒⬅➡◀▶", a.chars[head[0]])
}

func outOfLine(row line) error {
	return puzzles.Mistakef("Line %d is out of line with the other rows.", row.number).Like(Example)
}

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

// An outsideMark is a start or an end that is written beside the maze.
type outsideMark struct {
	symbol       symbol
	line, column int
}

// takeMarkLines takes off a line of marks above the top wall, and one below the bottom wall.
func (d *Draft) takeMarkLines() {
	take := func(marks, wall line) bool {
		if !d.onlyMarks(marks) || len(wall.drawing()) < 3 || d.usual[wall.first()] == isFloor {
			return false
		}
		for x := range marks.end() {
			if drawn(marks.at(x)) {
				d.outside = append(d.outside, outsideMark{marks.at(x), marks.number, x})
			}
		}
		return true
	}
	if len(d.rows) > 3 && take(d.rows[0], d.rows[1]) {
		d.rows = d.rows[1:]
	}
	if last := len(d.rows) - 1; last > 2 && take(d.rows[last], d.rows[last-1]) {
		d.rows = d.rows[:last]
	}
}

// cellBeside is the maze's nearest cell to a mark.
func (l *legend) cellBeside(mark outsideMark) Cell {
	x, y := min(blockColumn(max(mark.column-l.left, 0), l.pitch), l.width-1), 0
	for y < len(l.rows)-1 && l.rows[y].number < mark.line {
		y++
	}
	return Cell(y*l.width + x)
}
