package maze

import (
	"slices"
	"strings"

	"puzzlebot/puzzles"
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
	case d.usual[top.at(0)] == isWall || d.usual[top.at(0)].isMark() || top.has('+') || !rooms.has('|') ||
		rooms.has('-'):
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
	return slices.ContainsFunc(d.rows[1:], func(row line) bool { return row.has('_') && row.has('|') }) &&
		!d.rows[0].has('|') && !d.rows[0].has('+')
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
				rooms[at] = s
				if at%2 == 1 && y < len(d.rows)-1 {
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

// arms are the sides that the lines of a box-drawing character reach.
type arms struct {
	up, down, left, right bool
	// flat is true of a plain level line, and stub of half a line, the free end of a wall.
	flat, stub bool
}

func armsOf(r rune) arms {
	return arms{
		up: strings.ContainsRune(
			"│┃┆┇┊┋└┕┖┗┘┙┚┛├┝┞┟┠┡┢┣┤┥┦┧┨┩┪┫┴┵┶┷┸┹┺┻┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╎╏║╘╙╚╛╜╝╞╟╠╡╢╣╧╨╩╪╫╬╯╰╵╹╽╿", r),
		down: strings.ContainsRune(
			"│┃┆┇┊┋┌┍┎┏┐┑┒┓├┝┞┟┠┡┢┣┤┥┦┧┨┩┪┫┬┭┮┯┰┱┲┳┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╎╏║╒╓╔╕╖╗╞╟╠╡╢╣╤╥╦╪╫╬╭╮╷╻╽╿", r),
		left: strings.ContainsRune(
			"─━┄┅┈┉┐┑┒┓┘┙┚┛┤┥┦┧┨┩┪┫┬┭┮┯┰┱┲┳┴┵┶┷┸┹┺┻┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╌╍═╕╖╗╛╜╝╡╢╣╤╥╦╧╨╩╪╫╬╮╯╴╸╼╾", r),
		right: strings.ContainsRune(
			"─━┄┅┈┉┌┍┎┏└┕┖┗├┝┞┟┠┡┢┣┬┭┮┯┰┱┲┳┴┵┶┷┸┹┺┻┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╌╍═╒╓╔╘╙╚╞╟╠╤╥╦╧╨╩╪╫╬╭╰╶╺╼╾", r),
		flat: strings.ContainsRune("─━┄┅┈┉╌╍═╼╾", r),
		stub: strings.ContainsRune("╴╵╶╷╸╹╺╻", r),
	}
}

// compactBoxes reports whether the rows are box drawing with no rows for the
// rooms, and whether any wall ends in a stub. In such a drawing, walls that have
// a corridor between them are on neighbouring lines.
func (d *Draft) compactBoxes() (compact, hasStubs bool) {
	startsWithBox := func(row line) bool { return d.arms[row.first()] != arms{} }
	if !startsWithBox(d.rows[0]) && !startsWithBox(d.lastRow()) {
		return false, false
	}
	looseCorners := false
	for y, row := range d.rows {
		for x := range row.end() {
			here := d.arms[row.at(x)]
			hasStubs = hasStubs || here.stub
			if y+1 < len(d.rows) && here.down && (here.left || here.right) {
				looseCorners = looseCorners || !d.arms[d.rows[y+1].at(x)].up
			}
			if y > 0 && here != (arms{}) {
				above := d.arms[d.rows[y-1].at(x)]
				compact = compact || above != (arms{}) && !above.down && !here.up || y%2 == 1 && here.stub
			}
		}
	}
	if hasStubs {
		// With rows for the rooms there would be an odd number.
		return compact || len(d.rows)%2 == 0 || (d.lastRow().number-d.rows[0].number)%2 == 1, hasStubs
	}
	// Corners that lead nowhere are only decoration, a character for a cell.
	return compact && !looseCorners, hasStubs
}

func (d *Draft) splitBoxes(hasStubs bool) error {
	blocks, err := d.newBlocks(1,
		func(s symbol) bool { return d.arms[s] != arms{} && !d.arms[s].flat },
		func(s symbol) bool { return d.arms[s].flat })
	if err != nil {
		return err
	}
	pitch := blocks.pitch
	for y, row := range d.rows {
		if row.cells == "" {
			return emptyLine(row)
		}
		row.typed = d.width // a gap in the right wall is drawn, not left out
		if y > 0 {
			if err := d.addRooms(blocks, d.rows[y-1], row, hasStubs); err != nil {
				return err
			}
		}
		cells := blocks.wallRow(row)
		for x := range d.width {
			switch s := row.at(x); {
			case x%pitch == 0 && drawn(s) && d.arms[s] == arms{}:
				return d.misplaced(row, x)
			case pitch == 1 && x > 0 && d.arms[s].left && d.arms[row.at(x-1)].right:
				cells[2*x-1] = wall
			case x%pitch == 0:
			case d.arms[s].flat:
				cells[blockColumn(x, pitch)] = wall
			case drawn(s):
				cells[blockColumn(x, pitch)] = s
			}
		}
	}
	blocks.replace(d)
	return nil
}

// addRooms makes the row of rooms between two lines.
func (d *Draft) addRooms(blocks *blocks, above, below line, hasStubs bool) error {
	cells := blocks.roomRow(below)
	for x := 0; x < d.width; x += blocks.pitch {
		down, up := d.arms[above.at(x)].down, d.arms[below.at(x)].up
		// A drawing with no stubs ends its walls in whole lines, which reach too far.
		if down != up && hasStubs {
			return puzzles.Mistakef("The walls of line %d and line %d don't meet, at column %d.",
				above.number, below.number, d.left+x+1).Like(Example)
		}
		if down && up {
			cells[blockColumn(x, blocks.pitch)] = wall
		}
	}
	return nil
}
