package maze

import (
	"fmt"
	"slices"
	"strings"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// A legend says what each symbol means in one maze.
type legend struct {
	*Draft
	meanings    [256]meaning
	all, border tally
	// wall is the border's commonest symbol.
	wall symbol
	// guessedFloor is the symbol that was taken for floor for want of a usual one, or 0.
	guessedFloor symbol
	// ends are those that are marked.
	ends
	// grid is made once every symbol is settled.
	grid Grid
}

func (l *legend) chooseMeanings() error {
	for y, row := range l.rows {
		l.all.add(row.cells)
		if y == 0 || y == len(l.rows)-1 {
			l.border.add(row.cells)
		} else {
			l.border.add(string([]symbol{row.at(0), row.at(l.width - 1)}))
		}
	}
	if hidden := l.all.those(func(s symbol) bool { return !l.visible(s) }); hidden != nil {
		return l.refuseSymbols(hidden)
	}
	l.chooseWall()
	if err := l.chooseFloor(); err != nil {
		return err
	}
	l.chooseEnds()
	return nil
}

func (l *legend) means(m meaning) func(symbol) bool {
	return func(s symbol) bool { return l.meanings[s] == m }
}

func (l *legend) chooseWall() {
	l.wall = l.border.commonest(drawn)
	switch usual := l.usual[l.wall]; {
	case l.names[l.wall] == Emoji.glyphs()[wall]:
		for s, m := range map[symbol]meaning{
			wall: isWall, floor: isFloor, trail: isFloor, adve: isGhost, 'S': isStart, 'E': isEnd,
		} {
			l.meanings[l.symbol(Emoji.glyphs()[s])] = m
		}
	case l.names[l.wall] == "⬜" && l.whiteWalls():
		l.meanings[l.wall] = isWall
		l.meanings[l.symbol("⬛")] = unknown
	case l.names[l.wall] == "⬜":
		l.note(words.Say("I read %s as floor.", l.quote(l.wall)))
	case usual == unknown && l.border[l.wall] > 2, usual.isMark() && l.border[l.wall] > 4:
		l.meanings[l.wall] = isWall
	}
	// Underscores that are only in the first row, over sides of |, are the top wall.
	if l.all['|'] > 0 && l.all['_'] == strings.Count(l.rows[0].cells, "_") {
		l.meanings['_'] = isWall
	}
}

// whiteWalls tells a maze with walls of ⬜ from an open field of it. The maze
// has a border of it but for two gaps, and nowhere a square of four alike.
func (l *legend) whiteWalls() bool {
	others := func(s symbol) bool { return s != l.wall }
	if l.border.sum(others) > 2 || l.all.sum(others) < 4 && l.border.sum(l.means(isWall)) < 2 {
		return false
	}
	for y, row := range l.rows[1:] {
		for x := 1; x < row.end(); x++ {
			if s, above := row.at(x), l.rows[y]; s == row.at(x-1) && s == above.at(x) && s == above.at(x-1) {
				return false
			}
		}
	}
	return true
}

// chooseFloor takes the next commonest symbol, in a maze that has no usual floor.
func (l *legend) chooseFloor() error {
	if l.meanings[l.wall] != isWall {
		return nil
	}
	other := l.all.commonest(func(s symbol) bool {
		return s != l.wall && l.meanings[s] != isGhost && (!l.meanings[s].isMark() || l.all[s] > 2) && !l.drawsLines(s)
	})
	switch {
	case l.all.sum(l.means(isFloor)) > 0, other == ' ':
	case l.all[other] == 1 && len(l.all.those(l.means(unknown))) == 2:
	case l.border[other]*10 > l.border[l.wall]*9:
		return puzzles.Mistakef("I can't tell which of %s and %s is the wall: "+
			"the border has about as many of each. Write the walls as #, and the floor as dots.",
			l.quote(l.wall), l.quote(other)).Like(Example)
	default:
		l.meanings[other], l.guessedFloor = isFloor, other
		l.note(words.Say("I read %s as wall and %s as floor.", l.quote(l.wall), l.quote(other)))
		return nil
	}
	if l.usual[l.wall] != isWall && l.names[l.wall] != Emoji.glyphs()[wall] {
		l.note(words.Say("I read %s as wall.", l.quote(l.wall)))
	}
	return nil
}

// drawsLines reports whether a symbol is one of several that draw the maze's walls as lines.
func (l *legend) drawsLines(s symbol) bool {
	return l.isLine(l.wall) && l.isLine(s) && l.meanings[s] == isWall && (l.all['|'] > 0 || drawsBoxes(l.chars[l.wall]))
}

// chooseEnds takes symbols that occur once for the ends that are not marked.
// Two unknown ones are always ends. One beside an S, or an X among walls of #,
// is an end only in a maze that has no gap to end in.
func (l *legend) chooseEnds() {
	closed := l.border.sum(l.means(isFloor)) == 0 && !slices.ContainsFunc(l.rows, func(row line) bool {
		return row.end() < l.width
	})
	once := l.all.those(func(s symbol) bool {
		return l.all[s] == 1 &&
			(l.meanings[s] == unknown || closed && l.meanings[s] == isWall && s != l.wall && !l.isLine(s))
	})
	starts, ends := l.all.those(l.means(isStart)), l.all.those(l.means(isEnd))
	slices.SortFunc(once, func(a, b symbol) int { return int(l.find(a)[0] - l.find(b)[0]) })
	both := slices.Concat(starts, once, ends)
	if l.outside != nil || len(both) != 2 || once == nil || len(once) == 1 && !closed {
		return
	}
	l.meanings[both[0]], l.meanings[both[1]] = isStart, isEnd
	l.note(words.Say("I read %s as the start and %s as the end.", l.quote(both[0]), l.quote(both[1])))
}

// find lists the first two cells that have one of the symbols.
func (d *Draft) find(symbols ...symbol) (cells []Cell) {
	for y, row := range d.rows {
		if !slices.ContainsFunc(symbols, row.has) {
			continue
		}
		for x, s := range []symbol(row.cells) {
			if slices.Contains(symbols, s) {
				cells = append(cells, Cell(y*d.width+x))
			}
			if len(cells) == 2 {
				return cells
			}
		}
	}
	return cells
}

// at returns a cell's symbol.
func (d *Draft) at(c Cell) symbol { return d.rows[int(c)/d.width].at(int(c) % d.width) }

// gridOf makes a wall of each cell whose symbol passes a test.
func (d *Draft) gridOf(test func(symbol) bool) Grid {
	var walls [256]bool
	for s := range walls {
		walls[s] = test(symbol(s))
	}
	g := newGrid(d.width, len(d.rows))
	for y, row := range d.rows {
		cells := g.walls[y*d.width:][:row.end()]
		for x := range cells {
			cells[x] = walls[row.cells[x]]
		}
	}
	return g
}

// refuseSymbols names the first cell that has one of the symbols.
func (d *Draft) refuseSymbols(symbols []symbol) error {
	c := d.find(symbols...)[0]
	number, column := d.locate(c)
	s := d.at(c)
	switch {
	case s == '\t':
		return puzzles.Mistakef("Line %d, column %d has a tab, and I can't tell how many cells that is. Use spaces.",
			number, column).Like(Example)
	case d.chars[s] == '\ufffd':
		return notText(number, column)
	case !d.visible(s):
		return puzzles.Mistakef("Line %d, column %d has the invisible character %s. Take it out.",
			number, column, fmt.Sprintf("%U", d.chars[s])).Like(Example)
	}
	return puzzles.Mistakef("Line %d, column %d has %s, which is neither this maze's wall, its floor, "+
		"nor an end (S and E).",
		number, column, d.quote(s)).Like(Example)
}

// settleExtras decides about the symbols that are neither the maze's main wall
// nor its floor. They are floor if they draw a solution. Otherwise a usual wall
// stays one, and an unknown symbol is a mistake.
func (l *legend) settleExtras() error {
	const widestGaps = 4
	strange := l.all.those(l.means(unknown))
	extras := strange
	if strange == nil && l.meanings[l.wall] == isWall {
		extras = l.all.those(func(s symbol) bool {
			return l.meanings[s] == isWall && s != l.wall && !l.drawsLines(s) && l.border[s] <= widestGaps &&
				l.border[s] < l.all[s]
		})
	}
	extra := func(s symbol) bool { return slices.Contains(extras, s) }
	switch {
	case extras == nil:
	case l.meanings[l.wall] == isWall && l.border.sum(extra) <= widestGaps && l.drawsSolution(extra):
		for _, s := range extras {
			l.meanings[s] = isFloor
		}
		l.note(words.Say("I read the way that is drawn in with %s as floor.", l.quote(l.all.commonest(extra))))
	case len(strange) == 1 && l.floorIsSolution(strange[0]):
		l.meanings[strange[0]] = isFloor
		l.note(words.Say("I read %s as floor.", l.quote(strange[0])))
	case strange != nil:
		return l.refuseSymbols(strange)
	default:
		l.note(words.Say("I read %s as wall.", l.quote(l.all.commonest(extra))))
	}
	l.grid = l.gridOf(l.means(isWall))
	return nil
}

// floorIsSolution reports whether the symbol that was taken for floor only draws
// the shortest way. A long solution covers more cells than the rest of the floor.
func (l *legend) floorIsSolution(rest symbol) bool {
	if l.guessedFloor == 0 || l.border[rest] > 0 || l.all[rest] < 2 {
		return false
	}
	m, err := l.gridOf(l.means(isWall)).solve(l.ends, l.place)
	if err != nil {
		return false
	}
	inked := 0
	for _, c := range m.way {
		switch l.at(c) {
		case rest:
			return false
		case l.guessedFloor:
			inked++
		}
	}
	return inked == l.all[l.guessedFloor]
}

// drawsSolution reports whether some symbols lead from the start to the end: as
// an unbroken line, or dotted along a way that they would otherwise block.
func (l *legend) drawsSolution(extra func(symbol) bool) bool {
	count := l.all.sum(extra)
	open := l.gridOf(func(s symbol) bool { return l.meanings[s] == isWall && !extra(s) })
	ends, err := open.findEnds(l.ends, l.place)
	if err != nil || count < 2 {
		return false
	}
	inked := func(c Cell) bool { return extra(l.at(c)) }

	// With no marks at its ends, ink on one line is as likely a row in other characters.
	rowsInked := slices.DeleteFunc(slices.Clone(l.rows), func(row line) bool {
		return !slices.ContainsFunc([]symbol(row.cells), extra)
	})
	if len(rowsInked) == 1 && l.entries == nil && l.border.sum(extra) > 0 {
		return false
	}
	both := slices.Concat(ends.entries, ends.exits)
	// A drawn way touches the border only at its ends.
	if slices.ContainsFunc(open.border(), func(c Cell) bool {
		return inked(c) && !slices.ContainsFunc(both, func(end Cell) bool { return open.apart(c, end) <= 1 })
	}) {
		return false
	}

	drawing := l.gridOf(func(s symbol) bool { return !extra(s) })
	for _, c := range both {
		drawing.walls[c] = false
	}
	if slices.ContainsFunc(drawing.shortestWay(ends), inked) {
		return true
	}

	// Dots are a room apart at most.
	const widestSpace = 4
	passed, space := 0, 0
	for _, c := range open.shortestWay(ends) {
		space++
		if inked(c) {
			passed, space = passed+1, 0
		} else if space > widestSpace {
			return false
		}
	}
	if passed < 3 || passed*4 < count*3 {
		return false
	}
	return l.all.sum(l.means(unknown)) > 0 || l.drawsLines(l.wall) || l.gridOf(l.means(isWall)).shortestWay(ends) == nil
}
