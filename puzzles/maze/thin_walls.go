package maze

import (
	"slices"
	"strings"

	"puzzlebot/words"
)

// lacksPosts reports whether rows of level walls take turns with rows of rooms,
// with no + where the walls meet. It returns the symbol of the level walls.
func (d *Draft) lacksPosts() (level symbol, ok bool) {
	if len(d.rows) < 3 {
		return 0, false
	}
	top, rooms, below := d.rows[0], d.rows[1], d.rows[2]
	switch {
	case d.usual[top.at(0)] == isWall || d.usual[top.at(0)].isMark() || top.has('+') || !rooms.has('|') || rooms.has('-'):
		return 0, false
	case top.has('-'):
		return '-', below.blanks > 0 || !below.has('|') || len(strings.Fields(top.cells)) > 2
	}
	return '_', top.has('_') && d.roomsAreTwoLinesHigh()
}

// roomsAreTwoLinesHigh reports whether underscores are only on every second
// line, where any upright walls just go on from the line above.
func (d *Draft) roomsAreTwoLinesHigh() bool {
	uprights := func(row line) string {
		return strings.TrimRight(strings.Map(func(r rune) rune {
			if r == '|' {
				return r
			}
			return ' '
		}, row.cells), " ")
	}
	y := 0
	for i, row := range d.rows[1:] {
		y += 1 + row.blanks
		if y%2 == 1 && row.has('_') || y%2 == 0 && row.has('|') && uprights(row) != uprights(d.rows[i]) {
			return false
		}
	}
	return y >= 4 && y%2 == 0
}

func (d *Draft) addPosts(level symbol) error {
	blocks, err := d.newBlocks(2, is('|'), is(level))
	if err != nil {
		return err
	}
	pitch, post := blocks.pitch, d.rows[0].at(0)
	var open []line
	for y, row := range d.rows {
		add, line := blocks.wallRow, level
		if y%2 == 1 {
			add, line = blocks.roomRow, '|'
		}
		switch {
		case row.empty() && (y%2 == 1 || post != ' ' || d.rows[y+1].has(level)):
			return emptyLine(row)
		case row.empty():
			open = append(open, row)
		}
		cells := add(row)
		for x := range row.end() {
			s, cell, onPost := row.at(x), &cells[blockColumn(x, pitch)], x%pitch == 0
			switch {
			case s == ' ':
			case y%2 == 0 && onPost:
				if s != post && s != '|' && s != '+' && (s != level || row.at(x-1) != level && row.at(x+1) != level) {
					return d.misplaced(row, x)
				}
			case s == line:
				*cell = wall
			case s == level || *cell != floor && *cell != s:
				return d.misplaced(row, x)
			case s != '.':
				*cell = s
			}
		}
	}
	if len(d.rows)%2 == 0 {
		return outOfLine(d.lastRow())
	}
	blocks.replace(d)
	if open != nil {
		d.note(words.Say("Line %d is empty, so I read no walls there.", open[0].number))
	}
	return nil
}

// underscored reports whether each line is a row of rooms, with _ for the walls below them.
func (d *Draft) underscored() bool {
	return slices.ContainsFunc(d.rows[1:], func(row line) bool { return row.has('_') && row.has('|') }) && !d.rows[0].has('|') && !d.rows[0].has('+')
}

func (d *Draft) splitUnderscores() error {
	blocks, err := d.newBlocks(2, is('|'), is('_'))
	if err != nil {
		return err
	}
	for y, row := range d.rows {
		switch {
		case row.cells == "":
			return emptyLine(row)
		case y == 0 && row.indent == 0 && row.end() < d.width-1:
			return shortRow(row)
		}
		var rooms []symbol
		if y > 0 {
			rooms = blocks.roomRow(row)
		}
		below := blocks.wallRow(row)
		for x := range row.end() {
			switch s, at := row.at(x), blockColumn(x, blocks.pitch); {
			case s == '_':
				below[at] = wall
			case s == ' ', s == '.':
			case y == 0 && at%2 == 1:
				below[at] = s
			case y == 0, at%2 == 0 && s != '|' && !d.usual[s].isMark():
				return d.misplaced(row, x)
			case s == '|':
				rooms[at] = wall
			default:
				if rooms[at] = s; at%2 == 1 && y < len(d.rows)-1 {
					d.note(words.Say("I took it that line %d has no wall under its %s.", row.number, d.quote(s)))
				}
			}
		}
		if y == 0 && strings.Count(string(below), string(wall)) == blocks.width/2+1 {
			return outOfLine(row) // all of the top wall is on the posts
		}
	}
	blocks.replace(d)
	return nil
}
