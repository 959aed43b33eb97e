package maze

import (
	"image"
	"slices"

	"puzzlebot/words"
)

// A marginSearch looks for floor that is drawn around a walled maze.
type marginSearch struct {
	rows     []line
	meanings [256]meaning
	// box is the smallest rectangle that holds every wall.
	box image.Rectangle
}

// clearMargin erases floor around the outer wall, so that Adve can't walk round the outside.
func (d *Draft) clearMargin() {
	s := marginSearch{rows: d.rows, meanings: d.usual}
	first, last := d.rows[0], d.rows[len(d.rows)-1]
	topLeft, bottomRight := first.at(first.indent), last.at(last.end()-1)
	if topLeft == '0' {
		s.meanings['0'], s.meanings['1'] = isFloor, isWall
	}
	if !d.rowsAreEven() || s.meanings[topLeft] != isFloor && s.meanings[bottomRight] != isFloor {
		return
	}
	s.findBox()
	if mayBeWall := topLeft == '0' || d.chars[topLeft] == '⬜'; !s.hasMargin() || !s.hasOuterWall(mayBeWall) {
		return
	}
	for y, row := range d.rows {
		cells := []symbol(row.cells)
		for x, cell := range cells {
			if !image.Pt(x, y).In(s.box) && s.meanings[cell] == isFloor {
				cells[x] = ' '
			}
		}
		d.rows[y] = row.with(string(cells))
	}
	d.rows = slices.DeleteFunc(d.rows, func(row line) bool { return row.cells == "" })
	d.note(words.Say("I left out the floor around the maze's outer wall."))
}

func (s *marginSearch) findBox() {
	for y, row := range s.rows {
		for x := range row.end() {
			if s.meanings[row.at(x)] == isWall {
				s.box = s.box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
}

// hasMargin reports whether there is floor outside the box, and nothing else but marks that touch it.
func (s *marginSearch) hasMargin() (found bool) {
	for y, row := range s.rows {
		for x := row.indent; x < row.end(); x++ {
			switch at, m := image.Pt(x, y), s.meanings[row.at(x)]; {
			case at.In(s.box):
			case m == isFloor:
				found = true
			case !m.isMark() || !at.In(s.box.Inset(-1)):
				return false // a field with a building in it
			}
		}
	}
	return found
}

// hasOuterWall reports whether the box's edge is wall but for two narrow gaps at most.
//
// Where the margin's symbol may be the wall, that edge may rather be a corridor,
// and its gaps the walls that cross it. No way leads from one of those to
// another, for it would cut that maze in two.
func (s *marginSearch) hasOuterWall(marginMayBeWall bool) bool {
	const smallest, mostGaps, mostOpen = 5, 2, 4
	if min(s.box.Dx(), s.box.Dy()) < smallest || checkSize(s.box.Dx(), s.box.Dy()) != nil {
		return false
	}
	g := GridOf(s.box.Dx(), s.box.Dy(), func(c Cell) bool {
		x, y := int(c)%s.box.Dx(), int(c)/s.box.Dx()
		return s.meanings[s.rows[s.box.Min.Y+y].at(s.box.Min.X+x)] == isWall
	})
	switch gaps := g.Gaps(); {
	case len(gaps) > mostGaps || len(slices.Concat(gaps...)) > mostOpen:
		return false
	case marginMayBeWall && gaps != nil:
		return len(gaps) == 2 && g.shortestWay(gaps[0], gaps[1]) != nil
	}
	return true
}
