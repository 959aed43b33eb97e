// Package maze reads, makes and solves the mazes that Adve walks through.
package maze

import (
	"bytes"
	"errors"
	"slices"

	"puzzlebot/puzzles"
)

// A Cell is a place in a grid, counted row by row from the top left.
type Cell int32

// A Grid is a rectangle of walls and floor.
type Grid struct {
	Width, Height int
	walls         []bool
}

func newGrid(width, height int) Grid {
	return Grid{Width: width, Height: height, walls: make([]bool, width*height)}
}

// Cells is the number of cells, walls included.
func (g Grid) Cells() int { return len(g.walls) }

// At returns the cell in a column and row, both counted from 0.
func (g Grid) At(x, y int) Cell { return Cell(y*g.Width + x) }

// XY returns a cell's column and row.
func (g Grid) XY(c Cell) (x, y int) { return int(c % Cell(g.Width)), int(c / Cell(g.Width)) }

// Wall reports whether a cell is a wall.
func (g Grid) Wall(c Cell) bool { return g.walls[c] }

// apart is the number of steps between two cells if there were no walls.
func (g Grid) apart(a, b Cell) int {
	ax, ay := g.XY(a)
	bx, by := g.XY(b)
	return puzzles.Abs(ax-bx) + puzzles.Abs(ay-by)
}

// neighbours lists the floor one step from c, in the caller's buffer.
func (g Grid) neighbours(c Cell, buffer *[4]Cell) []Cell {
	open, row := buffer[:0], Cell(g.Width)
	x := c % row
	if int(c+row) < len(g.walls) && !g.walls[c+row] {
		open = append(open, c+row)
	}
	if x+1 < row && !g.walls[c+1] {
		open = append(open, c+1)
	}
	if x > 0 && !g.walls[c-1] {
		open = append(open, c-1)
	}
	if c >= row && !g.walls[c-row] {
		open = append(open, c-row)
	}
	return open
}

// MarshalText writes the grid as rows, for a stored Scene.
func (g Grid) MarshalText() ([]byte, error) { return []byte(g.sheet().write(dotted)), nil }

// UnmarshalText reads what MarshalText wrote.
func (g *Grid) UnmarshalText(text []byte) error {
	rows := bytes.Split(text, []byte("\n"))
	*g = newGrid(len(rows[0]), len(rows))
	for y, row := range rows {
		if len(row) != g.Width || g.Width == 0 {
			return errors.New("maze: a stored grid is no rectangle")
		}
		for x, char := range row {
			g.walls[g.At(x, y)] = char == wall
		}
	}
	return nil
}

// GridOf makes a grid that has a wall wherever wall says so.
func GridOf(width, height int, wall func(Cell) bool) Grid {
	g := newGrid(width, height)
	for c := range g.walls {
		g.walls[c] = wall(Cell(c))
	}
	return g
}

// distances holds one more than each cell's steps from the nearest source, so
// that fresh memory means "not reached".
type distances []int32

func (d distances) reaches(c Cell) bool { return d[c] > 0 }

func (d distances) steps(c Cell) int { return int(d[c]) - 1 }

// flood measures, breadth first, how far every cell is from the sources.
func (g Grid) flood(sources ...Cell) distances {
	d := make(distances, g.Cells())
	for _, c := range sources {
		d[c] = 1
	}
	var buffer [4]Cell
	edge, next := append(make([]Cell, 0, 32), sources...), make([]Cell, 0, 32)
	for len(edge) > 0 {
		for _, c := range edge {
			for _, n := range g.neighbours(c, &buffer) {
				if !d.reaches(n) {
					d[n] = d[c] + 1
					next = append(next, n)
				}
			}
		}
		edge, next = next, edge[:0]
	}
	return d
}

// shortestWay leads from any of the entries to any of the exits, or is nil.
func (g Grid) shortestWay(e ends) []Cell {
	// No step leads onto a wall, so a way down to one would never end.
	d := g.flood(slices.DeleteFunc(slices.Clone(e.exits), g.Wall)...)
	at := e.entries[0]
	for _, c := range e.entries {
		if d.reaches(c) && (!d.reaches(at) || d[c] < d[at]) {
			at = c
		}
	}
	if !d.reaches(at) {
		return nil
	}
	return g.descend(d, at)
}

// descend leads from a cell to the nearest source. Of equal ways it takes one
// that keeps straight on, so that Adve crosses a room without zigzags.
func (g Grid) descend(d distances, at Cell) []Cell {
	way := append(make([]Cell, 0, d[at]), at)
	var buffer [4]Cell
	for heading := Cell(0); d.steps(at) > 0; {
		next := at
		for _, n := range g.neighbours(at, &buffer) {
			if d[n] < d[at] && (next == at || n == at+heading) {
				next = n
			}
		}
		heading, at = next-at, next
		way = append(way, at)
	}
	return way
}

// walk is the maze from one cell to another that it is known to reach.
func (g Grid) walk(from, to Cell) *Maze {
	return &Maze{Grid: g, way: g.shortestWay(ends{entries: []Cell{from}, exits: []Cell{to}})}
}
