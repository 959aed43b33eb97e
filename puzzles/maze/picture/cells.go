package picture

// A cell is what a picture shows at one place of a grid.
type cell uint8

const (
	floor    cell = iota
	lettered      // floor with a little of the walls' colour, such as a letter
	painted       // floor under a third colour
	unclear
	wall
)

// A grid is the cells of a picture, row by row.
type grid struct {
	width, height int
	cells         []cell
	// paint has the level of the paint on each cell, be it only a dot or a thin line, or else 0.
	paint []uint8
	// ofRooms says that the cells are rooms, the walls between them, and the posts where those meet.
	ofRooms bool
}

// at takes what is beyond the grid for floor.
func (g grid) at(x, y int) cell {
	if x < 0 || y < 0 || x >= g.width || y >= g.height {
		return floor
	}
	return g.cells[y*g.width+x]
}

func (g grid) count(kind cell) (n int) {
	for _, c := range g.cells {
		if c == kind {
			n++
		}
	}
	return n
}

// beside counts the cells of a kind among the four next to one.
func (g grid) beside(x, y int, kind cell) (n int) {
	for _, c := range [...]cell{g.at(x-1, y), g.at(x+1, y), g.at(x, y-1), g.at(x, y+1)} {
		if c == kind {
			n++
		}
	}
	return n
}

// markPaintUnclear marks as unclear what paint may hide: a patch wider than a
// corridor, a post's place, or a wall's place that no drawn-in solution or wide mark runs through.
func (g grid) markPaintUnclear() {
	doubted := make([]bool, len(g.cells))
	// An arrow or a sticker takes fewer cells than a way across the maze.
	solution := g.count(painted) >= min(g.width, g.height)
	marksAreEnds := g.wallsInRing(0) >= g.perimeter()-1
	for i, c := range g.cells {
		if c != painted {
			continue
		}
		x, y := i%g.width, i/g.width
		if g.at(x+1, y) == painted && g.at(x, y+1) == painted && g.at(x+1, y+1) == painted {
			doubted[i], doubted[i+1], doubted[i+g.width], doubted[i+g.width+1] = true, true, true, true
		}
		post, betweenRooms := x%2 == 0 && y%2 == 0, g.ofRooms && (x+y)%2 == 1 && g.ring(i) > 0
		rooms := g.beside(x, y, painted)
		runsThrough := solution && rooms > 0 || marksAreEnds && rooms == 2
		if post || betweenRooms && !runsThrough {
			doubted[i] = true
		}
	}
	for i, doubt := range doubted {
		if doubt {
			g.cells[i] = unclear
		}
	}
}

func (g grid) isRoom(x, y int) bool { return g.ofRooms && x%2 == 1 && y%2 == 1 }

// ring is how far in from the border a cell is.
func (g grid) ring(c int) int {
	x, y := c%g.width, c/g.width
	return min(x, y, g.width-1-x, g.height-1-y)
}

// fillInPosts fills in what the shape of a maze settles. Corners and posts hold up the
// walls beside them, and ink in a room is likelier a letter than a wall.
func (g grid) fillInPosts() {
	for i, c := range g.cells {
		x, y := i%g.width, i/g.width
		corner := x%(g.width-1) == 0 && y%(g.height-1) == 0 && c != floor
		// A mark in a gap may spill over the posts on its two sides.
		spilled := c == unclear && g.ring(i) == 0
		post := corner || (g.ofRooms || spilled) && x%2 == 0 && y%2 == 0
		switch {
		case post && (g.ring(i) > 0 || g.beside(x, y, wall) > 0):
			g.cells[i] = wall
		case g.isRoom(x, y) && c == wall && g.beside(x, y, wall) < 4:
			g.cells[i] = unclear
		}
	}
}
