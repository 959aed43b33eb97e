package maze

import "slices"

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
