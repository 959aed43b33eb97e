package maze

import (
	"slices"

	"puzzlebot/puzzles"
	"puzzlebot/puzzles/maze/rooms"
	"puzzlebot/words"
)

// maxGameRows keeps a board, and the words around it, within one message.
const maxGameRows = 41

// Playable reports whether the maze is small enough to be a game.
func (m *Maze) Playable() bool { return playable(m.Width, m.Height) == nil }

func playable(width, height int) error {
	if width > puzzles.PhoneWidth || height > maxGameRows {
		return puzzles.Mistakef("A maze of %s is too large to play: the limit is %s. /maze can still walk it.",
			size(width, height), size(puzzles.PhoneWidth, maxGameRows))
	}
	return nil
}

func deal(code puzzles.Code) (string, error) {
	width, height, err := Dimensions(code)
	if err != nil {
		return "", err
	}
	if err := playable(width, height); err != nil {
		return "", err
	}
	m, err := Generate(code)
	if err != nil {
		return "", err
	}
	return m.Description(), nil
}

func open(description string) (puzzles.Position, error) {
	m, err := Restore(description)
	if err != nil {
		return nil, err
	}
	if err := playable(m.Width, m.Height); err != nil {
		return nil, err
	}
	return game{maze: m, run: []Cell{m.start()}}, nil
}

// A game is Adve in a maze, at the end of his latest run.
type game struct {
	maze *Maze
	run  []Cell
}

func (g game) at() Cell { return g.run[len(g.run)-1] }

func (g game) Goal(lang words.Language) string {
	return lang.Say("Lead Adve the ghost to **E** in few moves. Each move runs on to the next junction.")
}

func (g game) Board(lang words.Language) string {
	s := g.maze.sheet(Mark{g.maze.end(), "E"})
	s.put(trail, g.run...)
	s.put(adve, g.at())
	return s.write(Plain) + "\n" + lang.Say("• is Adve")
}

// Lost is always nil: every move can be walked back.
func (g game) Lost() words.Phrase { return nil }

func (g game) Won() bool { return g.at() == g.maze.end() }

func (g game) Moves() [][]puzzles.Move {
	var row []puzzles.Move
	for d := range rooms.Directions {
		row = append(row, puzzles.Move{ID: d.ID(), Label: d.Label(), Blocked: g.Won() || g.maze.run(g.at(), d) == nil})
	}
	return [][]puzzles.Move{row}
}

func (g game) Play(id string) puzzles.Position {
	for d := range rooms.Directions {
		if run := g.maze.run(g.at(), d); d.ID() == id && run != nil {
			g.run = run
			break
		}
	}
	return g
}

// run lists the cells from a cell to the next junction, dead end or E in a
// direction, or is nil if a wall is in the way.
func (m *Maze) run(from Cell, d rooms.Direction) []Cell {
	x, y := m.XY(from)
	dx, dy := d.Step()
	x, y = x+dx, y+dy
	if x < 0 || x >= m.Width || y < 0 || y >= m.Height || m.Wall(m.At(x, y)) {
		return nil
	}
	run := []Cell{from, m.At(x, y)}
	var buffer [4]Cell
	// No run goes round for ever: Adve can reach E, so a loop has a junction or E on it.
	for {
		before, at := run[len(run)-2], run[len(run)-1]
		around := m.neighbours(at, &buffer)
		if len(around) != 2 || at == m.end() {
			return run
		}
		run = append(run, around[1-slices.Index(around, before)])
	}
}

// Solve finds the fewest presses, which where there are loops need not be the
// fewest steps.
func (g game) Solve() ([]string, bool) {
	search := puzzles.Search[Cell, string]{Moves: func(from Cell, add func(string, Cell)) {
		for d := range rooms.Directions {
			if run := g.maze.run(from, d); run != nil {
				add(d.ID(), run[len(run)-1])
			}
		}
	}}
	return search.Shortest(g.at(), func(at Cell, _ int) bool { return at == g.maze.end() })
}

// Figure shows Adve at the end of his latest run.
func (g game) Figure(lang words.Language) puzzles.Figure {
	m := g.maze
	return puzzles.NewFigure(Scene{Grid: m.Grid, Marks: []Mark{{m.end(), "E"}}, Way: g.run, Playing: true},
		lang.Say("A haunted maze of %s cells. Adve is at %s, and E is at %s.", m.Size(), m.place(g.at()),
			m.place(m.end())))
}

// film walks all the runs, wrong turns included.
func film(positions []puzzles.Position, lang words.Language) puzzles.Figure {
	first := positions[0].(game)
	if len(positions) == 1 {
		return first.Figure(lang)
	}
	m, way := first.maze, []Cell{first.at()}
	for _, p := range positions[1:] {
		way = append(way, p.(game).run[1:]...)
	}
	return Scene{Grid: m.Grid, Marks: m.endMarks(), Way: way}.walked(
		lang.Say("Adve the ghost walks %s through a haunted maze.", inSteps(len(way)-1)))
}

func gameLesson(lang words.Language) puzzles.Lesson {
	return puzzles.Lesson{
		Text: lang.Say("Lead Adve the ghost from **S** to **E**. He is the one ghost who can't pass through walls. " +
			"Each move runs on, round any corners, to the next junction or dead end. " +
			"Find the way with the fewest moves."),
		Figure: lesson(lang).Figure,
	}
}
