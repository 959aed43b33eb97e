package maze

import (
	"slices"

	"puzzlebot/puzzles"
)

// checkSideBySide refuses two mazes with an empty column between them, which
// would be taken for a way straight through.
func (l *legend) checkSideBySide() error {
	g := l.grid
	var across []int
	for x := 1; x < g.Width-1; x++ {
		if !slices.ContainsFunc(l.rows, func(row line) bool { return drawn(row.at(x)) }) {
			across = append(across, x)
		}
	}
	if across == nil || g.Height < 3 {
		return nil
	}
	// A maze has floor that is beside floor and under a wall. No plain wall or corridor has.
	firstTurn, lastTurn, walls := g.Width, 0, make([]int, g.Width)
	for c := range Cell(g.Cells()) {
		if x, y := g.XY(c); g.Wall(c) {
			walls[x]++
		} else if x > 0 && y > 0 && !g.Wall(c-1) && g.Wall(c-Cell(g.Width)) {
			firstTurn, lastTurn = min(firstTurn, x), max(lastTurn, x)
		}
	}
	before := 0
	for _, x := range across {
		if walls[x-1] > 0 {
			before = walls[x-1]
		}
		if firstTurn < x && x < lastTurn && min(before, walls[x+1]) >= g.Height-1 {
			return puzzles.Mistakef("A second maze starts beside the first, at %s. Give me one at a time.",
				l.place(g.At(x+1, 0)))
		}
	}
	return nil
}
