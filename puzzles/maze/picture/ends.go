package picture

import (
	"cmp"
	"image"
	"slices"

	"puzzlebot/puzzles"
	"puzzlebot/puzzles/maze"
	"puzzlebot/words"
)

// withWallsFrom solves the grid, taking each cell of that kind or a later one for a wall.
func (g grid) withWallsFrom(least cell) (m *maze.Maze, err error) {
	dots, otherPaint := g.dots(func(c int) bool { return g.paint[c] > 0 })
	walls := maze.GridOf(g.width, g.height, func(c maze.Cell) bool {
		return g.cells[c] >= least && !slices.Contains(dots, c)
	})
	gaps := walls.Gaps()
	if len(gaps)+len(dots) == 0 && !otherPaint {
		dots, otherPaint = g.dots(g.isLettered)
	}
	// Seen in the wrong colours, a maze's outer wall is a corridor all round.
	// Only its gaps cross that corridor, and a small maze of marked rooms may have as few walls there.
	crossings := 2
	if g.ofRooms && len(dots) == 2 {
		crossings = 0
	}
	// A mark that reaches across the margin looks like a gap.
	mayBeClosed := len(gaps) < 2 || g.unclear()
	if mayBeClosed && g.inRing(g.outerCorridor(), wall) <= crossings {
		return nil, errNoMaze
	}
	if len(gaps) > 2 {
		// In the wrong colours these are walls that meet the outer one, and no way joins them.
		if _, err := walls.Between(gaps[0][0], gaps[1][0]); err != nil {
			return nil, errNoMaze
		}
	}
	var note words.Phrase
	switch {
	case g.count(painted) > 0 && len(slices.Concat(gaps...)) > len(gaps):
		// A mark may have widened a gap, and cut the way short.
		return nil, errUnsure
	case len(gaps) == 2:
		m, err = walls.Solve()
		if g.count(painted) > 0 {
			note = words.Say("Adve goes from gap to gap, and takes coloured marks for floor.")
		}
	case len(dots) == 2:
		// If one mark lies over a gap, another by the outer wall may hide a second.
		overGap := gaps != nil && g.cells[gaps[0][0]] != floor
		if overGap && max(g.ring(int(dots[0])), g.ring(int(dots[1]))) < 2 {
			return nil, errUnsure
		}
		m, err = walls.Between(dots[0], dots[1])
		note = markToMark
	case len(gaps) == 1 && g.openMiddle():
		m, err = walls.Between(gaps[0][0], walls.At(g.width/2|1, g.height/2|1))
		note = toTheMiddle
	case len(gaps) == 1 && len(dots) == 1:
		m, err = walls.Between(gaps[0][0], dots[0])
		note = toTheMark
	case len(gaps)+len(dots) == 0 && !otherPaint:
		m, err = walls.Solve()
	default:
		return nil, unknownEnds(len(gaps))
	}
	switch {
	case len(gaps) == 0 && (err != nil || g.shareReached(m) < 0.9):
		return nil, errNoMaze
	case err != nil:
		return nil, errNoWay
	case g.ofRooms && g.shareReached(m) < 0.6:
		return nil, errNoMaze
	case len(gaps) != 2 && m.Steps() < 4:
		// The marks are two parts of one thing, or one only points out the gap.
		return nil, unknownEnds(len(gaps))
	}
	// The mark of a gap may lie in the room behind it.
	way, last := m.Scene().Way, m.Steps()
	if backwards(cmp.Or(g.paint[way[0]], g.paint[way[1]]), cmp.Or(g.paint[way[last]], g.paint[way[last-1]])) {
		m, err = walls.Between(way[last], way[0])
	}
	if note != nil && err == nil {
		m = m.Noting(note)
	}
	return m, err
}

// backwards reports whether the levels at a way's ends are two paints that
// point the other way: green is the start, and red the end.
func backwards(start, end uint8) bool { return start > solid && end > start }

// shareReached is how much of the floor Adve can get to. It is low in a table, a
// pattern, or a maze that is seen in the wrong colours.
func (g grid) shareReached(m *maze.Maze) float64 {
	reached, _ := m.Reach()
	if g.ofRooms {
		// Half of the cells of a maze of rooms are floor. Tiles that are taken for rooms have far less.
		return 2 * float64(reached) / float64((g.width-1)*(g.height-1)-2)
	}
	return float64(reached) / float64(len(g.cells)-g.count(wall)-g.count(covered)-g.count(blurred))
}

// isLettered reports whether a room has something in it in the walls' colour.
func (g grid) isLettered(c int) bool {
	return g.isRoom(g.xy(c)) && (g.cells[c] == lettered || g.cells[c].unclear())
}

// dots finds one or two small patches of marks. Any more, such as a solution, is other.
// A mark that is wider than a room stands for its room furthest from the middle.
func (g grid) dots(isMark func(c int) bool) (dots []maze.Cell, other bool) {
	const largest = 9
	rank := func(c int) int {
		x, y := g.xy(c)
		switch {
		case g.ofRooms && !g.isRoom(x, y):
			return -2
		case g.cells[c] == floor:
			return -1 // the mark only touches it
		}
		return puzzles.Abs(2*x+1-g.width) + puzzles.Abs(2*y+1-g.height)
	}
	var patches [][]int
	for c := range g.cells {
		if !isMark(c) {
			continue
		}
		touches := func(earlier int) bool {
			return c-earlier <= g.width+1 && puzzles.Abs(c%g.width-earlier%g.width) <= 1
		}
		patch := []int{c}
		patches = slices.DeleteFunc(patches, func(earlier []int) bool {
			joined := slices.ContainsFunc(earlier, touches)
			if joined {
				patch = append(patch, earlier...)
			}
			return joined
		})
		patches = append(patches, patch)
		if max(len(patch), len(patches)) > largest {
			return nil, true
		}
	}
	if len(patches) > 2 {
		return nil, true
	}
	for _, patch := range patches {
		dots = append(dots, maze.Cell(slices.MaxFunc(patch, func(a, b int) int { return rank(a) - rank(b) })))
	}
	return dots, false
}

// openMiddle reports whether the middle is a hall of several rooms.
func (g grid) openMiddle() bool {
	return g.beside(g.width/2&^1, g.height/2&^1, wall) == 0
}

// The notes that say which ends were taken.
var (
	toTheMiddle = words.Say("The outer wall has one gap, so Adve goes from there to the middle.")
	toTheMark   = words.Say("The outer wall has one gap, so Adve goes from there to the mark.")
	markToMark  = words.Say("Adve goes from one mark to the other.")
)

func unknownEnds(gaps int) error {
	if gaps == 0 {
		return puzzles.Mistakef("I can't tell where that maze starts and ends: I see no gap in its outer wall.")
	}
	return puzzles.Mistakef("I can't tell where that maze starts and ends: I see %s in its outer wall, and need two.",
		words.Count(gaps, "%d gap", "%d gaps"))
}

var errNoWay = puzzles.Mistakef("I see no way through that maze. " +
	"If something is drawn over a corridor, try a picture without it.")

// openBehindArrows opens the gaps that arrows in the walls' colour have plugged.
// An arrow shows on both sides of the outer wall, and nowhere else in the maze.
func (s sheet) openBehindArrows(g grid, columns, rows []band) {
	var plugged []int
	gaps, letteredRooms := 0, 0
	for i, c := range g.cells {
		x, y := g.xy(i)
		if g.isLettered(i) {
			letteredRooms++
		}
		if g.ring(i) > 0 || (x+y)%2 == 0 {
			continue
		}
		room := g.roomBehind(x, y)
		place := image.Rect(int(columns[x].from), int(rows[y].from), int(columns[x].to), int(rows[y].to))
		outwards := image.Pt(x, y).Sub(room).Mul(min(place.Dx(), place.Dy()) + 2)
		if c != wall {
			gaps++
		} else if g.isLettered(room.Y*g.width + room.X) {
			if s.wallsIn(place.Add(outwards).Intersect(s.bounds)) > 0 {
				plugged = append(plugged, i)
			}
			// A mark that lies along the wall may hide a gap.
			if s.wallShare(place.Sub(outwards)) > 0.8 {
				g.cells[i] = blurred
			}
		}
	}
	if gaps+len(plugged) == 2 && letteredRooms <= 2 {
		for _, i := range plugged {
			g.cells[i] = floor
		}
	}
}
