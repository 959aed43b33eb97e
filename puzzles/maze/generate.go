package maze

import (
	"math/rand/v2"
	"slices"

	"puzzlebot/puzzles"
)

// Dimensions gives the width and height of the maze that a code stands for. A
// level has a shape that fits a phone. A larger size is the side of a square,
// made odd so that there is a wall all round.
func Dimensions(code puzzles.Code) (width, height int, err error) {
	switch level := puzzles.Level(code.Size); {
	case code.Puzzle != Name:
		return 0, 0, puzzles.Mistakef("%s is not the code of a maze.", code)
	case code.Size < int(puzzles.Easy) || code.Size > MaxSide:
		return 0, 0, puzzles.Mistakef("A maze's size is from %d to %d.", MinSide, MaxSide)
	case level <= puzzles.Hard:
		return puzzles.ByLevel(level, 13, 19, 25), puzzles.ByLevel(level, 13, 15, 21), nil
	}
	return code.Size | 1, code.Size | 1, nil
}

// Generate makes the maze that a code stands for. Users keep codes, so neither
// this nor anything it calls may change how it draws random numbers.
func Generate(code puzzles.Code) (*Maze, error) {
	width, height, err := Dimensions(code)
	if err != nil {
		return nil, err
	}
	rng := code.Rand()
	// A small maze is the best of several. A large one always has enough forks.
	const smallCells, tries = 2500, 12
	if width*height >= smallCells {
		return mazeWithGaps(rng, width, height), nil
	}
	return puzzles.BestOf(tries, tries, func() puzzles.Candidate[*Maze] {
		m := mazeWithGaps(rng, width, height)
		return puzzles.Candidate[*Maze]{Board: m, Fit: true, Merit: m.interest()}
	}), nil
}

// mazeWithGaps has a gap in the left half of its top wall, and one in the right half of its bottom wall.
func mazeWithGaps(rng *rand.Rand, width, height int) *Maze {
	g := carve(rng, width, height)
	half := width / 4
	entry, exit := g.At(1+2*rng.IntN(half), 0), g.At(width-2-2*rng.IntN(half), height-1)
	g.walls[entry], g.walls[exit] = false, false
	return g.walk(entry, exit)
}

// carve makes a maze with a closed border and one way between any two rooms,
// the cells whose column and row are both odd. It digs on from the newest room,
// which makes winding corridors, but now and then from an older one, which
// makes forks.
func carve(rng *rand.Rand, width, height int) Grid {
	const forkOneIn = 7
	g := solid(width, height)
	open := append(make([]Cell, 0, 64), g.randomRoom(rng))
	g.walls[open[0]] = false
	for len(open) > 0 {
		if rng.IntN(forkOneIn) == 0 {
			older, last := rng.IntN(len(open)), len(open)-1
			open[older], open[last] = open[last], open[older]
		}
		open = g.dig(rng, open)
	}
	return g
}

func solid(width, height int) Grid {
	return Grid{Width: width, Height: height, walls: slices.Repeat([]bool{true}, width*height)}
}

// dig opens a new room beside the last of some rooms, and adds it to them. If
// there is none to open, it drops that last one.
func (g Grid) dig(rng *rand.Rand, open []Cell) []Cell {
	room := open[len(open)-1]
	x, y := g.XY(room)
	inside := [...]bool{x > 1, x < g.Width-2, y > 1, y < g.Height-2}
	headings := make([]Cell, 0, 4)
	for i, h := range [...]Cell{-1, 1, -Cell(g.Width), Cell(g.Width)} {
		if inside[i] && g.walls[room+2*h] {
			headings = append(headings, h)
		}
	}
	if len(headings) == 0 {
		return open[:len(open)-1]
	}
	h := puzzles.Pick(rng, headings)
	g.walls[room+h], g.walls[room+2*h] = false, false
	return append(open, room+2*h)
}

func (g Grid) randomRoom(rng *rand.Rand) Cell {
	return g.At(1+2*rng.IntN(g.Width/2), 1+2*rng.IntN(g.Height/2))
}

// interest scores a maze by its forks, and then by the length of its way.
func (m *Maze) interest() int {
	const stepsPerFork = 30
	return stepsPerFork*m.forks() + m.Steps()
}

// forks counts the turnings off the way that go too deep to be dismissed at
// a glance.
func (m *Maze) forks() int {
	const deep = 5
	d := m.flood(m.way...)
	turnings := map[Cell]bool{}
	for c := range Cell(m.Cells()) {
		if d.steps(c) == deep {
			turnings[m.descend(d, c)[deep-1]] = true
		}
	}
	return len(turnings)
}
