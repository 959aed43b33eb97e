package picture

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
	border := float64(g.wallsInRing(0)) / float64(g.perimeter())
	if border < 0.7 || 16*g.count(unclear) > len(g.cells) || 4*g.count(wall) > 3*len(g.cells) {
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
	// Rooms that are taken for tiles have no floor but a drawn-in way, which makes wide gaps.
	return g.count(floor) > 0 && border >= 0.8 && 3*open < len(g.cells)-g.count(wall)
}

func (g grid) perimeter() int { return 2 * (g.width + g.height - 2) }

// wallsInRing counts them on the rectangle so far in from the border.
func (g grid) wallsInRing(in int) (walls int) {
	for i, c := range g.cells {
		if c == wall && g.ring(i) == in {
			walls++
		}
	}
	return walls
}

// cutBySolution reports whether a solution in the walls' colour has cut the rooms in
// half. Its lines are every other one, and never meet those of the real walls.
func (g grid) cutBySolution() bool {
	posts, meetings := 0, 0
	for y := 2; y < g.height-1; y += 2 {
		for x := 2 + y%4; x < g.width-1; x += 4 {
			if posts++; max(g.at(x-1, y), g.at(x+1, y)) == wall && max(g.at(x, y-1), g.at(x, y+1)) == wall {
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
		if x, y := i%g.width, i/g.width; c >= unclear && x%2 != y%2 {
			lines[[2]int{(x + 1) * (y % 2), (y + 1) * (x % 2)}] = true
		}
	}
	return len(lines) <= (g.width+g.height)/2
}
