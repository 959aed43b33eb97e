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

// A boxDrawing is a maze in box-drawing characters.
type boxDrawing struct {
	*Draft
	arms     [256]arms
	hasStubs bool
}

// compactBoxes reports whether the rows are box drawing with no rows for the
// rooms. There, walls that have a corridor between them are on neighbouring lines.
func (d *Draft) compactBoxes() (*boxDrawing, bool) {
	b := &boxDrawing{Draft: d}
	for _, s := range d.symbols {
		b.arms[s] = armsOf(d.chars[s])
	}
	startsWithBox := func(row line) bool { return b.arms[row.first()] != arms{} }
	if !startsWithBox(d.rows[0]) && !startsWithBox(d.lastRow()) {
		return nil, false
	}
	compact, looseCorners := false, false
	for y, row := range d.rows {
		for x := range row.end() {
			here := b.arms[row.at(x)]
			b.hasStubs = b.hasStubs || here.stub
			if y+1 < len(d.rows) && here.down && (here.left || here.right) {
				looseCorners = looseCorners || !b.arms[d.rows[y+1].at(x)].up
			}
			if y > 0 && here != (arms{}) {
				above := b.arms[d.rows[y-1].at(x)]
				compact = compact || above != (arms{}) && !above.down && !here.up || y%2 == 1 && here.stub
			}
		}
	}
	if b.hasStubs {
		// With rows for the rooms there would be an odd number.
		return b, compact || len(d.rows)%2 == 0 || (d.lastRow().number-d.rows[0].number)%2 == 1
	}
	// Corners that lead nowhere are only decoration, a character for a cell.
	return b, compact && !looseCorners
}

func (b *boxDrawing) toBlocks() error {
	blocks, err := b.newBlocks(1,
		func(s symbol) bool { return b.arms[s] != arms{} && !b.arms[s].flat },
		func(s symbol) bool { return b.arms[s].flat })
	if err != nil {
		return err
	}
	pitch := blocks.pitch
	for y, row := range b.rows {
		if row.cells == "" {
			return emptyLine(row)
		}
		row.typed = b.width // a gap in the right wall is drawn, not left out
		if y > 0 {
			if err := b.addRooms(blocks, b.rows[y-1], row); err != nil {
				return err
			}
		}
		cells := blocks.wallRow(row)
		for x := range b.width {
			switch s := row.at(x); {
			case x%pitch == 0 && drawn(s) && b.arms[s] == arms{}:
				return b.misplaced(row, x)
			case pitch == 1 && x > 0 && b.arms[s].left && b.arms[row.at(x-1)].right:
				cells[2*x-1] = wall
			case x%pitch == 0:
			case b.arms[s].flat:
				cells[blockColumn(x, pitch)] = wall
			case drawn(s):
				cells[blockColumn(x, pitch)] = s
			}
		}
	}
	blocks.replace(b.Draft)
	return nil
}

// addRooms makes the row of rooms between two lines.
func (b *boxDrawing) addRooms(blocks *blocks, above, below line) error {
	cells := blocks.roomRow(below)
	for x := 0; x < b.width; x += blocks.pitch {
		down, up := b.arms[above.at(x)].down, b.arms[below.at(x)].up
		// A drawing with no stubs ends its walls in whole lines, which reach too far.
		if down != up && b.hasStubs {
			return puzzles.Mistakef("The walls of line %d and line %d don't meet, at column %d.", above.number, below.number, b.left+x+1).Like(Example)
		}
		if down && up {
			cells[blockColumn(x, blocks.pitch)] = wall
		}
	}
	return nil
}
