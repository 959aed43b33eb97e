package picture

import (
	"errors"
	"image"

	"puzzlebot/puzzles"
	"puzzlebot/puzzles/maze"
)

// square reads the box as a maze on a grid: of pixels, of blocks, or of rooms.
func (s sheet) square(box image.Rectangle) (*maze.Maze, error) {
	box = s.trimmed(box)
	across, down := s.profiles(box)
	for _, layout := range []struct {
		bands   func(profile) []band
		ofRooms bool
	}{{profile.pixels, false}, {profile.blocks, false}, {profile.rooms, true}} {
		m, err := s.onGrid(box, layout.bands(across), layout.bands(down), layout.ofRooms)
		if !errors.Is(err, errNoMaze) {
			return m, err
		}
	}
	return nil, errNoMaze
}

func (s sheet) onGrid(box image.Rectangle, columns, rows []band, ofRooms bool) (*maze.Maze, error) {
	if min(len(columns), len(rows)) < maze.MinSide || !aboutSquare(columns, rows) {
		return nil, errNoMaze
	}
	// Only a thick outer wall may be left over.
	used := image.Rect(int(columns[0].from), int(rows[0].from), int(columns[len(columns)-1].to),
		int(rows[len(rows)-1].to))
	if 7*area(used) < 6*area(box) && s.wallBetween(box, used) < 0.9 {
		return nil, errNoMaze
	}
	width, height := len(columns), len(rows)
	tooLarge := max(width, height) > maze.MaxSide
	if tooLarge {
		// A corner is enough to show whether these are cells at all.
		const corner = 101
		columns, rows = columns[:min(width, corner)], rows[:min(height, corner)]
	}
	*s.work += len(columns) * len(rows) * cellWork
	g := s.sample(box, columns, rows)
	g.ofRooms = ofRooms
	g.markCovered()
	g.fillInPosts()
	if ofRooms {
		g.doubtRims()
		s.openBehindArrows(g, columns, rows)
	}
	// Around a part of a maze is neither all floor nor all wall.
	around := s.wallBetween(box.Inset(-2*box.Dx()/(width-1)), box)
	isPart := len(g.cells) <= smallCells && around > 0.1 && around < 0.8
	if isPart || !g.likeMaze() {
		return nil, errNoMaze
	}
	if tooLarge {
		return nil, puzzles.Mistakef("That maze has %d × %d cells, and the limit is %d × %[3]d.",
			width, height, maze.MaxSide)
	}
	// Shrinking a picture can wipe out the whole of a line that is a pixel thin.
	if ofRooms && max(columns[2].width(), rows[2].width()) < 1.5 && g.lacksALine() {
		return nil, errUnsure
	}
	*s.work += len(g.cells) * solvingWork
	return g.solve()
}

// solve gives a maze only if its way does not hang on an unclear cell: the way
// is as long with all of them walls, or there is no other with all of them floor.
func (g grid) solve() (*maze.Maze, error) {
	ifFloor, err := g.withWallsFrom(wall)
	if err != nil && !errors.Is(err, errNoMaze) && g.inRing(0, covered) > 0 {
		return nil, errUnsure
	}
	if err != nil || !g.unclear() {
		return ifFloor, err
	}
	ifWalls, blocked := g.withWallsFrom(covered)
	if blocked == nil && sameEndsAndSteps(ifWalls, ifFloor) {
		return ifWalls, nil
	}
	_, loops := ifFloor.Reach()
	if blocked == nil || loops || g.inRing(0, blurred) > 0 {
		return nil, errUnsure
	}
	return ifFloor, nil
}

func sameEndsAndSteps(a, b *maze.Maze) bool {
	one, other, last := a.Scene().Way, b.Scene().Way, a.Steps()
	return last == b.Steps() && one[0] == other[0] && one[last] == other[last]
}
