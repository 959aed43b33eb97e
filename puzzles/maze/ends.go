package maze

import (
	"image"
	"slices"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

const markedExample = "#####\nS   #\n### E"

// ends are the cells that a way may start and end on. Where they were given
// as marks, each has one cell or none.
type ends struct {
	entries, exits []Cell
	// why tells how ends were chosen that are neither both marked nor both gaps.
	why words.Phrase
}

// A placer says where a cell is, for a Mistake.
type placer func(Cell) words.Phrase

// solve finds the ends and a shortest way between them.
func (g Grid) solve(given ends, place placer) (*Maze, error) {
	e, err := g.findEnds(given, place)
	if err != nil {
		return nil, err
	}
	m := &Maze{Grid: g, way: g.shortestWay(e), marked: given.entries != nil || e.why != nil}
	switch {
	case m.way == nil:
		return nil, puzzles.Mistakef("There is no way through: walls part the start (%s) from the end (%s). "+
			"Adve does not move diagonally.",
			place(e.entries[0]), place(e.exits[0])).Like(Example)
	case m.Steps() == 0:
		return nil, puzzles.Mistakef("This maze starts and ends in the same cell, at %s.", place(m.start())).
			Like(markedExample)
	case e.why != nil:
		m.notes = []words.Phrase{e.why}
	}
	return m, nil
}

func (g Grid) findEnds(given ends, place placer) (ends, error) {
	switch {
	case given.entries != nil && given.exits != nil:
		return given, nil
	case given.entries != nil:
		return g.wayOut(given.entries[0])
	case given.exits != nil:
		return ends{}, puzzles.Mistakef("This maze has an end but no start. Mark the start with S.").Like(markedExample)
	case g.Height < 2:
		return ends{}, puzzles.Mistakef("This maze has only one row. Put each row on a line of its own.").Like(Example)
	}
	if top, bottom := g.floorOfRow(0), g.floorOfRow(g.Height-1); top != nil && bottom != nil {
		return ends{entries: top, exits: bottom}, nil
	}
	gaps := g.Gaps()
	switch {
	case len(gaps) == 0:
		return g.corners()
	case len(gaps) != 2:
		var places []words.Phrase
		for _, gap := range gaps[:min(len(gaps), 4)] {
			places = append(places, place(gap[0]))
		}
		return ends{}, puzzles.Mistakef("I can't tell where this maze starts and ends: its border has %s (%s). "+
			"Leave a gap in the first row and one in the last, or mark the ends with S and E.",
			words.Count(len(gaps), "%d gap", "%d gaps"), words.Join("; ", places...)).Like(Example)
	case g.entryOrder(gaps[1][0]) < g.entryOrder(gaps[0][0]):
		slices.Reverse(gaps)
	}
	return ends{entries: gaps[0], exits: gaps[1]}, nil
}

// wayOut leads from a start to the nearest gap, other than the one that Adve came in by.
func (g Grid) wayOut(start Cell) (ends, error) {
	var beside, others []Cell
	for _, gap := range g.Gaps() {
		switch {
		case slices.Contains(gap, start):
		case slices.ContainsFunc(gap, func(c Cell) bool { return g.apart(c, start) == 1 }):
			beside = append(beside, gap...)
		default:
			others = append(others, gap...)
		}
	}
	if others == nil {
		others = beside
	}
	if others == nil {
		return ends{}, puzzles.Mistakef("This maze has a start but no end. Mark the end with E.").Like(markedExample)
	}
	return ends{[]Cell{start}, others, words.Say("No end is marked, so Adve takes the nearest way out.")}, nil
}

// corners leads through a closed maze, from its top left room to its bottom right one.
func (g Grid) corners() (ends, error) {
	var floor image.Rectangle
	for c := range Cell(g.Cells()) {
		if x, y := g.XY(c); !g.Wall(c) {
			floor = floor.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	first, last := g.At(floor.Min.X, floor.Min.Y), g.At(floor.Max.X-1, floor.Max.Y-1)
	if last <= first || g.Wall(first) || g.Wall(last) {
		return ends{}, puzzles.Mistakef("I can't tell where this maze starts and ends: its border has no gap. " +
			"Leave a gap in the first row and one in the last, or mark the ends with S and E.").Like(Example)
	}
	note := words.Say("The maze has no gaps or marks, so Adve goes from the top left corner to the bottom right.")
	return ends{[]Cell{first}, []Cell{last}, note}, nil
}

func (g Grid) floorOfRow(y int) (cells []Cell) {
	for c := g.At(0, y); c < g.At(0, y+1); c++ {
		if !g.walls[c] {
			cells = append(cells, c)
		}
	}
	return cells
}

// entryOrder ranks the border as people read: the top, the left, then the rest.
func (g Grid) entryOrder(c Cell) int {
	if x, y := g.XY(c); x > 0 && y > 0 {
		return g.Cells() + int(c)
	}
	return int(c)
}

// Gaps lists the openings in the border. One may be several cells wide, and go
// round a corner. A border with no wall has none.
func (g Grid) Gaps() (gaps [][]Cell) {
	border := g.border()
	first := slices.IndexFunc(border, g.Wall)
	if first < 0 {
		return nil
	}
	var gap []Cell
	for _, c := range slices.Concat(border[first:], border[:first+1]) {
		if !g.walls[c] {
			gap = append(gap, c)
		} else if gap != nil {
			gaps, gap = append(gaps, gap), nil
		}
	}
	return gaps
}

// border lists the outermost cells, clockwise.
func (g Grid) border() (cells []Cell) {
	at, steps := 0, [...]int{1, g.Width, -1, -g.Width}
	for side, length := range [...]int{g.Width, g.Height, g.Width, g.Height} {
		for range length - 1 {
			cells, at = append(cells, Cell(at)), at+steps[side]
		}
	}
	return cells
}
