package maze

import (
	"math/rand/v2"
	"slices"
	"strings"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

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

	q := unsolved(m.Grid, marks, lang.Say("A maze of %s cells, with a start S, an end E, and four walls marked A, B, C and D.", m.Size()))
	q.Prompt = lang.Say("**A**, **B**, **C** and **D** are walls, and Adve may knock down one. Which shortens his way from **S** to **E** the most?")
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
			if s.marked = g.spreadWalls(rng); len(s.marked) < options {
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
		if c := g.At(x, y); (x+y)%2 == 1 && g.walls[c] && !slices.ContainsFunc(cells, func(other Cell) bool { return g.apart(c, other) < 4 }) {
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
			int(wall), s.apart(wall, s.start), s.apart(wall, middle), puzzles.Abs(x - y), s.floorNear(wall), s.wallLength(wall),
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
		for x, y := cx+dx, cy+dy; 0 <= min(x, y) && x < g.Width && y < g.Height && g.walls[g.At(x, y)]; x, y = x+dx, y+dy {
			length++
		}
	}
	return length
}
