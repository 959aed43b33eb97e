package picture

import (
	"image"
	"math"
	"slices"

	"puzzlebot/puzzles"
)

// A cell is what a picture shows at one place of a grid.
type cell uint8

const (
	floor    cell = iota
	lettered      // floor with a little of the walls' colour, such as a letter
	painted       // floor under a third colour
	covered       // paint that may hide a wall
	blurred
	wall
)

func (c cell) unclear() bool { return c == covered || c == blurred }

// A grid is the cells of a picture, row by row.
type grid struct {
	width, height int
	cells         []cell
	// paint has the level of the paint on each cell, be it only a dot or a thin line, or else 0.
	paint []uint8
	// ofRooms says that the cells are rooms, the walls between them, and the posts where those meet.
	ofRooms bool
}

func (g grid) xy(c int) (x, y int) { return c % g.width, c / g.width }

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

func (g grid) unclear() bool { return slices.ContainsFunc(g.cells, cell.unclear) }

// beside counts the cells of a kind among the four next to one.
func (g grid) beside(x, y int, kind cell) int {
	return grid{cells: []cell{g.at(x-1, y), g.at(x+1, y), g.at(x, y-1), g.at(x, y+1)}}.count(kind)
}

// markCovered marks what paint may hide: a patch wider than a
// corridor, a post's place, or a wall's place that no drawn-in solution or wide mark runs through.
func (g grid) markCovered() {
	var doubted []int
	// An arrow or a sticker takes fewer cells than a way across the maze.
	solution := g.count(painted) >= min(g.width, g.height)
	marksAreEnds := g.inRing(0, wall) >= g.perimeter()-1
	for i, c := range g.cells {
		if c != painted {
			continue
		}
		x, y := g.xy(i)
		if g.at(x+1, y) == painted && g.at(x, y+1) == painted && g.at(x+1, y+1) == painted {
			doubted = append(doubted, i, i+1, i+g.width, i+g.width+1)
		}
		post, betweenRooms := x%2 == 0 && y%2 == 0, (x+y)%2 == 1 && g.ring(i) > 0
		rooms := g.beside(x, y, painted)
		runsThrough := solution && rooms > 0 || marksAreEnds && rooms == 2
		if post || betweenRooms && !runsThrough {
			doubted = append(doubted, i)
		}
	}
	for _, i := range doubted {
		g.cells[i] = covered
	}
}

// doubtRims doubts the wall on one side of a room behind a gap, if the gap's mark covers the other side.
// A JPEG darkens the rim of a mark, which then looks like a wall.
func (g grid) doubtRims() {
	for gap, c := range g.cells {
		x, y := g.xy(gap)
		if g.ring(gap) > 0 || (x+y)%2 == 0 || c != painted && c != covered {
			continue
		}
		room, sideways := g.roomBehind(x, y), 1
		if room.Y == y {
			sideways = g.width
		}
		for _, step := range []int{-sideways, sideways} {
			middle := room.Y*g.width + room.X
			if side := middle + step; g.cells[middle-step].unclear() && g.cells[side] == wall && g.ring(side) > 0 {
				g.cells[side] = blurred
			}
		}
	}
}

// roomBehind is the room that a place in the outer wall belongs to.
func (g grid) roomBehind(x, y int) image.Point {
	return image.Pt(min(max(x, 1), g.width-2), min(max(y, 1), g.height-2))
}

func (g grid) isRoom(x, y int) bool { return g.ofRooms && x%2 == 1 && y%2 == 1 }

// ring is how far in from the border a cell is.
func (g grid) ring(c int) int {
	x, y := g.xy(c)
	return min(x, y, g.width-1-x, g.height-1-y)
}

// fillInPosts fills in what the shape of a maze settles. Corners and posts hold up the
// walls beside them, and ink in a room is likelier a letter than a wall.
func (g grid) fillInPosts() {
	for i, c := range g.cells {
		x, y := g.xy(i)
		corner := x%(g.width-1) == 0 && y%(g.height-1) == 0 && c != floor
		// A mark in a gap may spill over the posts on its two sides.
		spilled := c.unclear() && g.ring(i) == 0
		post := corner || (g.ofRooms || spilled) && x%2 == 0 && y%2 == 0
		switch {
		case post && (g.ring(i) > 0 || g.beside(x, y, wall) > 0):
			g.cells[i] = wall
		case g.isRoom(x, y) && c == wall && g.beside(x, y, wall) < 4:
			g.cells[i] = blurred
		}
	}
}

// probes says where to look in each band: at some places away from its blurred
// sides, or right across it if it is a thin line, which may waver by a pixel.
// Of the pixels of a probe, the most inked one counts.
func probes(bands []band, low, high int) [][]span {
	all := make([][]span, len(bands))
	for i, b := range bands {
		if neighbour := bands[puzzles.Abs(i-1)]; b.width() < 3.5 && neighbour.width() >= b.width()+3 {
			p := span{max(low, int(b.from-0.5)), min(high, int(math.Ceil(b.to+0.5)))}
			// A gap may be only a notch in a thick outer wall, so that is judged by its inner side.
			if i == 0 && p.from > low {
				p.from = int(b.to - 0.75)
			} else if i == len(bands)-1 && p.to < high {
				p.to = int(math.Ceil(b.from + 0.75))
			}
			all[i] = []span{p}
			continue
		}
		inset := min(max(1, b.width()/6), b.width()/2)
		inner := b.width() - 2*inset
		n := min(max(int(inner), 1), 7)
		for j := range n {
			at := min(int(b.from+inset+inner*(float64(j)+0.5)/float64(n)), high-1)
			all[i] = append(all[i], span{at, at + 1})
		}
	}
	return all
}

func (s sheet) sample(box image.Rectangle, columns, rows []band) grid {
	g := grid{width: len(columns), height: len(rows)}
	g.cells, g.paint = make([]cell, g.width*g.height), make([]uint8, g.width*g.height)
	across := probes(columns, box.Min.X, box.Max.X)
	for y, down := range probes(rows, box.Min.Y, box.Max.Y) {
		for x, across := range across {
			g.cells[y*g.width+x], g.paint[y*g.width+x] = s.judge(across, down)
		}
	}
	return g
}

// judge also gives the level of the paint on a cell that is floor.
func (s *sheet) judge(across, down []span) (_ cell, paint uint8) {
	var inks, faints, paints int
	for _, ys := range down {
		for _, xs := range across {
			var most, hue uint8
			for y := ys.from; y < ys.to; y++ {
				for x := xs.from; x < xs.to; x++ {
					if level := s.level(x, y); level > solid {
						hue = level
					} else {
						most = max(most, level)
					}
				}
			}
			switch {
			case most >= inked:
				inks++
			case hue > 0:
				paints, paint = paints+1, max(paint, hue)
			case most >= faint:
				faints++
			}
		}
	}
	switch all := len(across) * len(down); {
	case 5*inks >= 4*all:
		return wall, 0
	case 9*(inks+faints) > 4*all:
		return blurred, 0
	case 2*paints > all && 3*inks <= all:
		return painted, paint
	case inks > 0 && 2*(inks+faints+paints) > all:
		return covered, 0
	case paints == 0 && inks > 0:
		return lettered, 0
	}
	return floor, paint
}

// aboutSquare catches a grid with lines missed in one direction.
func aboutSquare(columns, rows []band) bool {
	step := func(bands []band) float64 { return (bands[len(bands)-1].from - bands[0].to) / float64(len(bands)-2) }
	// In a small maze, one missed line is enough to stretch the rooms.
	most := 1.2
	if min(len(columns), len(rows)) > 13 {
		most = 1.7
	}
	return max(step(columns)/step(rows), step(rows)/step(columns)) < most
}

// likeMaze catches a grid that does not fit the picture, or is finer than its rooms.
func (g grid) likeMaze() bool {
	border := float64(g.inRing(0, wall)+g.inRing(0, covered)) / float64(g.perimeter())
	if border < 0.7 || 16*g.count(blurred) > len(g.cells) || 4*g.count(wall) > 3*len(g.cells) {
		return false
	}
	// With hardly any bare floor, the paint is the floor, and the guess took a mark's colour for it.
	if 8*g.count(floor) <= g.count(painted) {
		return false
	}
	if g.ofRooms {
		return !g.cutBySolution()
	}
	open := 0
	for y := range g.height - 1 {
		for x := range g.width - 1 {
			if max(g.at(x, y), g.at(x+1, y), g.at(x, y+1), g.at(x+1, y+1)) != wall {
				open++
			}
		}
	}
	return border >= 0.8 && 3*open < len(g.cells)-g.count(wall)
}

func (g grid) perimeter() int { return 2 * (g.width + g.height - 2) }

// inRing counts the cells of a kind on the rectangle so far in from the border.
func (g grid) inRing(in int, kind cell) (n int) {
	for i, c := range g.cells {
		if c == kind && g.ring(i) == in {
			n++
		}
	}
	return n
}

// outerCorridor is the first ring within the border that has bare floor.
func (g grid) outerCorridor() int {
	first := g.width
	for i, c := range g.cells {
		if c < painted && g.ring(i) > 0 {
			first = min(first, g.ring(i))
		}
	}
	return first
}

// cutBySolution reports whether a solution in the walls' colour has cut the rooms in
// half. Its lines are every other one, and never meet those of the real walls.
func (g grid) cutBySolution() bool {
	posts, meetings := 0, 0
	for y := 2; y < g.height-1; y += 2 {
		for x := 2 + y%4; x < g.width-1; x += 4 {
			posts++
			if max(g.at(x-1, y), g.at(x+1, y)) == wall && max(g.at(x, y-1), g.at(x, y+1)) == wall {
				meetings++
			}
		}
	}
	return posts >= 12 && 16*meetings < posts
}

// lacksALine reports whether some line between the rooms has no wall at all.
func (g grid) lacksALine() bool {
	// A line down the maze is known by its x, and one across by its y.
	lines := map[[2]int]bool{}
	for i, c := range g.cells {
		if x, y := g.xy(i); c >= covered && x%2 != y%2 {
			lines[[2]int{(x + 1) * (y % 2), (y + 1) * (x % 2)}] = true
		}
	}
	return len(lines) <= (g.width+g.height)/2
}
