package maze

import (
	"strings"

	"puzzlebot/puzzles"
)

// arms are the sides that the lines of a box-drawing character reach.
type arms struct {
	up, down, left, right bool
	// flat is true of a plain level line, and stub of half a line, the free end of a wall.
	flat, stub bool
}

func armsOf(r rune) arms {
	return arms{
		up:    strings.ContainsRune("│┃┆┇┊┋└┕┖┗┘┙┚┛├┝┞┟┠┡┢┣┤┥┦┧┨┩┪┫┴┵┶┷┸┹┺┻┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╎╏║╘╙╚╛╜╝╞╟╠╡╢╣╧╨╩╪╫╬╯╰╵╹╽╿", r),
		down:  strings.ContainsRune("│┃┆┇┊┋┌┍┎┏┐┑┒┓├┝┞┟┠┡┢┣┤┥┦┧┨┩┪┫┬┭┮┯┰┱┲┳┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╎╏║╒╓╔╕╖╗╞╟╠╡╢╣╤╥╦╪╫╬╭╮╷╻╽╿", r),
		left:  strings.ContainsRune("─━┄┅┈┉┐┑┒┓┘┙┚┛┤┥┦┧┨┩┪┫┬┭┮┯┰┱┲┳┴┵┶┷┸┹┺┻┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╌╍═╕╖╗╛╜╝╡╢╣╤╥╦╧╨╩╪╫╬╮╯╴╸╼╾", r),
		right: strings.ContainsRune("─━┄┅┈┉┌┍┎┏└┕┖┗├┝┞┟┠┡┢┣┬┭┮┯┰┱┲┳┴┵┶┷┸┹┺┻┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╌╍═╒╓╔╘╙╚╞╟╠╤╥╦╧╨╩╪╫╬╭╰╶╺╼╾", r),
		flat:  strings.ContainsRune("─━┄┅┈┉╌╍═╼╾", r),
		stub:  strings.ContainsRune("╴╵╶╷╸╹╺╻", r),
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
