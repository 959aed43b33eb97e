package maze

import (
	"slices"

	"puzzlebot/words"
)

// settleExtras decides about the symbols that are neither the maze's main wall
// nor its floor. They are floor if they draw a solution. Otherwise a usual wall
// stays one, and an unknown symbol is a mistake.
func (l *legend) settleExtras() error {
	const widestGaps = 4
	strange := l.all.those(l.means(unknown))
	extras := strange
	if strange == nil && l.meanings[l.wall] == isWall {
		extras = l.all.those(func(s symbol) bool {
			return l.meanings[s] == isWall && s != l.wall && !l.drawsLines(s) && l.border[s] <= widestGaps && l.border[s] < l.all[s]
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
	rowsInked := slices.DeleteFunc(slices.Clone(l.rows), func(row line) bool { return !slices.ContainsFunc([]symbol(row.cells), extra) })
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
		if space++; inked(c) {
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
