package maze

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
