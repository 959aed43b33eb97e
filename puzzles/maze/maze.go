package maze

import (
	"slices"
	"strings"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// The limits of a maze.
const (
	MinSide  = 5 // of a generated maze
	MaxSide  = 2001
	MaxBytes = 16 << 20
)

// A Maze is a grid with a shortest way through it. It never changes.
type Maze struct {
	Grid
	way []Cell
	// marked reports that the ends were given as S and E, not as gaps.
	marked bool
	notes  []words.Phrase
}

// Restore makes a maze again from its Description. Descriptions are stored, so
// this is apart from Read, whose guesses may change.
func Restore(description string) (*Maze, error) {
	var g Grid
	if err := g.UnmarshalText([]byte(description)); err != nil {
		return nil, puzzles.Mistakef("I found no maze in that: it is no rectangle.")
	}
	cells := strings.ReplaceAll(description, "\n", "")
	if start, end := strings.Index(cells, "S"), strings.Index(cells, "E"); start >= 0 && end >= 0 {
		return g.Between(Cell(start), Cell(end))
	}
	return g.Solve()
}

func checkSize(width, height int) error {
	switch {
	case height > MaxSide:
		return tooManyRows()
	case width > MaxSide:
		return puzzles.Mistakef("This maze is %d cells wide, and the limit is %s.", width, size(MaxSide, MaxSide))
	}
	return nil
}

func (g Grid) place(c Cell) words.Phrase {
	x, y := g.XY(c)
	return words.Say("row %d, column %d", y+1, x+1)
}

// Notes say what was skipped or assumed in reading the maze. They are plain
// text, and may quote the user.
func (m *Maze) Notes() []words.Phrase { return m.notes }

// Steps is the number of moves between cells on a shortest way.
func (m *Maze) Steps() int { return len(m.way) - 1 }

// Length is the number of steps in words, as "12 steps".
func (m *Maze) Length() words.Phrase { return inSteps(m.Steps()) }

func inSteps(n int) words.Phrase { return words.Count(n, "%d step", "%d steps") }

// Size gives the width and height, as "9 × 15".
func (g Grid) Size() string { return size(g.Width, g.Height) }

func size(width, height int) string {
	return words.Number(width) + " × " + words.Number(height)
}

// Description is text that Restore turns into the same maze.
func (m *Maze) Description() string { return m.sheet(m.givenMarks()...).write(dotted) }

func (m *Maze) start() Cell { return m.way[0] }

func (m *Maze) end() Cell { return m.way[m.Steps()] }

func (m *Maze) endMarks() []Mark { return []Mark{{m.start(), "S"}, {m.end(), "E"}} }

func (m *Maze) givenMarks() []Mark {
	if m.marked {
		return m.endMarks()
	}
	return nil
}

// Solve finds the ends as in a written maze with no marks, and the way between them.
func (g Grid) Solve() (*Maze, error) { return g.solve(ends{}, g.place) }

// Between finds the way between two cells of floor.
func (g Grid) Between(start, end Cell) (*Maze, error) {
	return g.solve(ends{entries: []Cell{start}, exits: []Cell{end}}, g.place)
}

// Noting returns the maze with one more note.
func (m *Maze) Noting(note words.Phrase) *Maze {
	noted := *m
	noted.notes = append(slices.Clip(m.notes), note)
	return &noted
}

// Reach counts the cells that Adve can get to, and reports whether they have a loop.
func (m *Maze) Reach() (cells int, loops bool) {
	d, links := m.flood(m.start()), 0
	var buffer [4]Cell
	for c := range Cell(m.Cells()) {
		if d.reaches(c) {
			cells, links = cells+1, links+len(m.neighbours(c, &buffer))
		}
	}
	return cells, links/2 >= cells
}
