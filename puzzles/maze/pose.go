package maze

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// options is how many a question about exits or walls has.
const options = 4

func letters() []string { return []string{"A", "B", "C", "D"} }

// unsolved starts a question with a marked grid, as text and as a picture.
func unsolved(g Grid, marks []Mark, alt string) puzzles.Question {
	return puzzles.Question{
		Board:  g.sheet(marks...).write(Plain),
		Figure: puzzles.NewFigure(Scene{Grid: g, Marks: marks}, alt),
	}
}

func (m *Maze) stepsQuestion(lang words.Language) puzzles.Question {
	q := unsolved(m.Grid, m.endMarks(), lang.Say("A maze of %s cells, with a start S and an end E.", m.Size()))
	q.Prompt = lang.Say("How many steps is the shortest way from **S** to **E**? Each move to the next " +
		"cell is one step.")
	q.Answer = strconv.Itoa(m.Steps())
	q.Why = lang.Say("The shortest way takes **%s**. Standing on S is not a step; moving onto E is.", m.Length())
	const mostToFollow = 20
	if legs := m.legs(); len(legs) <= mostToFollow {
		q.Why = lang.Say("The shortest way takes **%s**: %s. Standing on S is not a step; moving onto E is.",
			m.Length(), words.Join(", ", legs...))
	}
	q.Reveal = m.counted(lang)
	return q
}

// legs spells out the way's straight parts, such as "2 down".
func (m *Maze) legs() (legs []words.Phrase) {
	steps := 0
	for i, c := range m.way[1:] {
		heading := c - m.way[i]
		steps++
		if c == m.end() || m.way[i+2]-c != heading {
			legs, steps = append(legs, m.leg(heading, steps)), 0
		}
	}
	return legs
}

func (g Grid) leg(heading Cell, steps int) words.Phrase {
	switch int(heading) {
	case g.Width:
		return words.Say("%d down", steps)
	case -g.Width:
		return words.Say("%d up", steps)
	case 1:
		return words.Say("%d to the right", steps)
	}
	return words.Say("%d to the left", steps)
}

// poseExit asks which of four exits can be reached. It starts from a maze in
// which all can, and shuts each wrong way with a single wall, so every wrong
// exit is a near miss.
func poseExit(rng *rand.Rand, level puzzles.Level, lang words.Language) puzzles.Question {
	c := newCrossroads(rng, puzzles.ByLevel(level, 15, 23, 27), puzzles.ByLevel(level, 8, 14, 18))
	right := rng.IntN(options)
	marks := []Mark{{c.ways[right][0], "S"}}
	var shut []Mark
	for i, way := range c.ways {
		marks = append(marks, Mark{way[len(way)-1], letters()[i]})
		if i != right {
			c.walls[c.gates[i]] = true
			shut = append(shut, Mark{c.gates[i], Blocked})
		}
	}
	answer := letters()[right]

	q := unsolved(c.Grid, marks, lang.Say("A maze of %s cells, with a start S in the middle and the exits A, B, "+
		"C and D in its border.", c.Size()))
	q.Prompt = lang.Say("Adve starts on **S**. Only one of the four exits can be reached. Which?")
	q.Seconds = puzzles.ByLevel(level, 25, 35, 45)
	q.Options, q.Answer = puzzles.PlainOptions(letters()...), answer
	q.Why = lang.Say("Adve gets out at **%s**, in %s. The way to each other exit is shut by a single wall, "+
		"marked %s in the picture.",
		answer, inSteps(len(c.ways[right])-1), Blocked)
	q.Reveal = Scene{Grid: c.Grid, Marks: append(marks, shut...), Way: c.ways[right]}.
		walked(lang.Say("Adve walks from S to exit %s. An X marks the wall that shuts off each other exit.", answer))
	return q
}

// A crossroads is a maze with a way from its middle to an exit on each side.
type crossroads struct {
	Grid
	ways [options][]Cell
	// A gate is where a way can be shut: a cell between two rooms that no other way uses.
	gates [options]Cell
}

// newCrossroads finds a maze in which every gate is at least depth steps from
// its exit, so that working backwards is no quicker than forwards.
func newCrossroads(rng *rand.Rand, side, depth int) *crossroads {
	const triesPerMaze = 12
	along := func() int { return 3 + 2*rng.IntN(side/2-2) }
	// This ends, since a maze whose ways are too short or too shared is given up for another.
	for {
		c := &crossroads{Grid: carve(rng, side, side)}
		fromStart := c.flood(c.At(side/2, side/2))
		for range triesPerMaze {
			rooms := [options]Cell{c.At(along(), 1), c.At(side-2, along()), c.At(along(), side-2), c.At(1, along())}
			for i, outward := range [options]Cell{-Cell(side), 1, Cell(side), -1} {
				way := c.descend(fromStart, rooms[i])
				slices.Reverse(way)
				c.ways[i] = append(way, rooms[i]+outward)
			}
			if c.placeGates(rng, depth) {
				for _, way := range c.ways {
					c.walls[way[len(way)-1]] = false
				}
				return c
			}
		}
	}
}

// placeGates reports whether each way has a part of its own that is long enough for a gate.
func (c *crossroads) placeGates(rng *rand.Rand, depth int) bool {
	visits := make([]uint8, c.Cells())
	for _, way := range c.ways {
		for _, cell := range way {
			visits[cell]++
		}
	}
	for i, way := range c.ways {
		// Ways start in a room, so their odd steps are between rooms.
		first := max(slices.IndexFunc(way, func(cell Cell) bool { return visits[cell] == 1 }), 3) | 1
		last := len(way) - 1 - depth
		if first > last {
			return false
		}
		c.gates[i] = way[first+2*rng.IntN((last-first)/2+1)]
	}
	return true
}

// poseShortcut asks which of four walls is the best one to knock down. Some of
// the wrong ones are shortcuts too, but clearly smaller.
func poseShortcut(rng *rand.Rand, level puzzles.Level, lang words.Language) puzzles.Question {
	s := puzzles.DrawFair(rng, func() shortcuts { return drawShortcuts(rng, level) }, shortcuts.features)
	m, walls := s.walk(s.start, s.end), slices.Sorted(slices.Values(s.marked))
	right, savings := slices.Index(walls, s.marked[0]), s.savings(walls)
	marks := m.endMarks()
	var others []string
	for i, letter := range letters() {
		marks = append(marks, Mark{walls[i], letter})
		if i != right {
			others = append(others, lang.Say("%s saves %d", letter, savings[i]))
		}
	}
	answer := letters()[right]

	q := unsolved(m.Grid, marks,
		lang.Say("A maze of %s cells, with a start S, an end E, and four walls marked A, B, C and D.", m.Size()))
	q.Prompt = lang.Say("**A**, **B**, **C** and **D** are walls, and Adve may knock down one. " +
		"Which shortens his way from **S** to **E** the most?")
	q.Seconds = puzzles.ByLevel(level, 40, 55, 70)
	q.Options, q.Answer = puzzles.PlainOptions(letters()...), answer
	q.Why = lang.Say("With every wall standing the way is %d steps. Through **%s** it is %d, which saves **%d**. %s.",
		m.Steps(), answer, m.Steps()-savings[right], savings[right], strings.Join(others, ", "))
	opened := GridOf(m.Width, m.Height, func(c Cell) bool { return m.Wall(c) && c != walls[right] })
	q.Reveal = Scene{Grid: opened, Marks: marks, Way: opened.walk(s.start, s.end).way}.
		walked(lang.Say("Adve walks from S to E through the hole where wall %s stood.", answer))
	return q
}

// shortcuts are a maze with four marked walls, of which the first is the best.
type shortcuts struct {
	Grid
	start, end         Cell
	fromStart, fromEnd distances
	marked             []Cell
}

func drawShortcuts(rng *rand.Rand, level puzzles.Level) shortcuts {
	const triesPerMaze = 30
	side := puzzles.ByLevel(level, 11, 13, 17)
	lead, otherShortcuts := puzzles.ByLevel(level, 8, 4, 4), puzzles.ByLevel(level, 1, 1, 2)
	// This ends, since a maze with no wall that is clearly best is given up for another.
	for {
		g := carve(rng, side, side)
		s := shortcuts{Grid: g, start: g.At(1, 0), end: g.At(side-2, side-1)}
		g.walls[s.start], g.walls[s.end] = false, false
		s.fromStart, s.fromEnd = g.flood(s.start), g.flood(s.end)
		for range triesPerMaze {
			s.marked = g.spreadWalls(rng)
			if len(s.marked) < options {
				continue
			}
			savings := s.savings(s.marked)
			best := slices.Index(savings, slices.Max(savings))
			s.marked[0], s.marked[best] = s.marked[best], s.marked[0]
			slices.Sort(savings)
			if last := options - 1; savings[last] >= savings[last-1]+lead && savings[last-otherShortcuts] > 0 {
				return s
			}
		}
	}
}

// spreadWalls tries for four walls between rooms, far enough apart to tell their letters from each other.
func (g Grid) spreadWalls(rng *rand.Rand) (cells []Cell) {
	for try := 0; try < 100 && len(cells) < options; try++ {
		x, y := 1+rng.IntN(g.Width-2), 1+rng.IntN(g.Height-2)
		if c := g.At(x, y); (x+y)%2 == 1 && g.walls[c] && !slices.ContainsFunc(cells, func(other Cell) bool {
			return g.apart(c, other) < 4
		}) {
			cells = append(cells, c)
		}
	}
	return cells
}

// savings gives the steps that each wall, taken away alone, would save.
func (s shortcuts) savings(walls []Cell) []int {
	savings := make([]int, len(walls))
	var buffer [4]Cell
	for i, w := range walls {
		sides := s.neighbours(w, &buffer)
		for _, in := range sides {
			for _, out := range sides {
				savings[i] = max(savings[i], s.fromStart.steps(s.end)-(s.fromStart.steps(in)+2+s.fromEnd.steps(out)))
			}
		}
	}
	return savings
}

func (s shortcuts) features() (options []puzzles.Features) {
	for _, wall := range s.marked {
		x, y := s.XY(wall)
		middle := s.At(s.Width/2, s.Height/2)
		options = append(options, puzzles.Features{
			int(wall), s.apart(wall, s.start), s.apart(wall, middle), puzzles.Abs(x - y), s.floorNear(wall),
			s.wallLength(wall),
		})
	}
	return options
}

func (g Grid) floorNear(c Cell) (n int) {
	cx, cy := g.XY(c)
	for y := max(cy-2, 0); y <= min(cy+2, g.Height-1); y++ {
		for x := max(cx-2, 0); x <= min(cx+2, g.Width-1); x++ {
			if !g.walls[g.At(x, y)] {
				n++
			}
		}
	}
	return n
}

// wallLength is that of the straight wall which a cell between two rooms is part of.
func (g Grid) wallLength(c Cell) (length int) {
	cx, cy := g.XY(c)
	for _, sign := range [...]int{1, -1} {
		dx, dy := sign*(cx%2), sign*(cy%2)
		for x, y := cx+dx, cy+dy; 0 <= min(x, y) && x < g.Width && y < g.Height &&
			g.walls[g.At(x, y)]; x, y = x+dx, y+dy {
			length++
		}
	}
	return length
}
