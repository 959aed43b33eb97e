package maze

import (
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// Name is the puzzle's name in commands, packs and codes.
const Name = "maze"

// Kind is the maze as help, the terminal, packs, nights and games know it.
func Kind() puzzles.Kind {
	return puzzles.Kind{
		Name:      Name,
		Summary:   words.Say("find the shortest way through a haunted maze"),
		Multiline: true,
		Lesson:    lesson,
		Solve:     solve,
		Posers: []puzzles.Poser{
			{Name: "race", Counting: true, Pose: poseRace},
			{Name: "exit", Pose: poseExit},
			{Name: "shortcut", Pose: poseShortcut},
		},
		Ask:        ask,
		ReadAnswer: readAnswer,
		Games: puzzles.Games{
			{
				Name: Name, Summary: words.Say("find the shortest way through a haunted maze"),
				Lesson: gameLesson, Deal: deal, Open: open, Film: film, Simple: true,
			},
		},
	}
}

func lesson(lang words.Language) puzzles.Lesson {
	m, err := Read("#S#######\n#     # #\n# ### # #\n#   #   #\n### ### #\n#   #   E\n#########")
	if err != nil {
		panic(err)
	}
	return puzzles.Lesson{
		Text: lang.Say("Adve is the one ghost who can't pass through walls. Each **step** takes him one cell up, "+
			"down, left or right, and he always takes a shortest way.\n"+
			"Standing on **S** is no step, and the move onto **E** is the last. In text, `#` is a wall.\n"+
			"In the picture he needs **%s**.", m.Length()),
		Figure: m.counted(lang),
	}
}

func solve(input string, _ words.Language) (puzzles.Solution, error) {
	if !strings.ContainsAny(strings.TrimSpace(input), "\r\n") {
		input = SplitRows(input)
	}
	m, err := Read(input)
	if err != nil {
		return puzzles.Solution{}, err
	}
	return m.Solution(), nil
}

// Solution is the walk as plain frames.
func (m *Maze) Solution() puzzles.Solution {
	return puzzles.Solution{Animated: true, Notes: m.Notes(), Pages: m.plainFrames}
}

// maxAskedCharacters lets 41 × 41 through, and leaves room in a message for the question.
const maxAskedCharacters = 1750

func ask(input string, lang words.Language) (puzzles.Question, error) {
	draft, err := Scan(input)
	if err != nil {
		return puzzles.Question{}, err
	}
	// In a pack, a line that is no row is no title either, and was meant as something else.
	if len(draft.skipped) > 0 {
		l := draft.skipped[0]
		return puzzles.Question{}, puzzles.Mistakef("Line %d is no row of the maze: %s.",
			l.number, puzzles.Quote(strings.TrimSpace(l.text)))
	}
	if n := draft.Cells() + len(draft.rows); n > maxAskedCharacters {
		return puzzles.Question{}, puzzles.Mistakef("This maze is too large for one message: it has %d characters, "+
			"and a question has room for %d.",
			n, maxAskedCharacters)
	}
	m, err := draft.Solve()
	if err != nil {
		return puzzles.Question{}, err
	}
	q := m.stepsQuestion(lang)
	q.Brief = lang.Say("How many steps is the shortest way from S to E? Type the number.")
	q.Seconds = min(30+m.Steps(), 90)
	return q, nil
}

var typedSteps = regexp.MustCompile(`^(\d+|\d{1,3}(?:,\d{3})+)\s*(?:steps?|moves?|ก้าว)?[.!]?$`)

func readAnswer(typed string) (string, error) {
	if match := typedSteps.FindStringSubmatch(
		strings.ToLower(strings.TrimSpace(words.Digits(norm.NFKC.String(typed))))); match != nil {
		if n, err := strconv.Atoi(strings.ReplaceAll(match[1], ",", "")); err == nil {
			return strconv.Itoa(n), nil
		}
	}
	return "", puzzles.Mistakef("%s is not a number of steps. Type one whole number, in digits.",
		puzzles.Quote(typed)).Like("12")
}

// A Scene is what a picture of a maze shows.
type Scene struct {
	Grid  Grid   `json:"grid"`
	Marks []Mark `json:"marks,omitempty"`
	// Way is drawn in, and walked if the picture moves.
	Way []Cell `json:"way,omitempty"`
	// Counted numbers every fifth step of the way.
	Counted bool `json:"counted,omitempty"`
	// Playing puts Adve at the end of the way in a still picture.
	Playing bool `json:"playing,omitempty"`
	// Race has each Runner's way, in place of Adve's. A still picture shows only their two ends.
	Race [][]Cell `json:"race,omitempty"`
}

// A Mark is one capital letter on a cell of floor or wall.
type Mark struct {
	Cell  Cell   `json:"cell"`
	Label string `json:"label"`
}

// Blocked labels a wall that shuts off a way.
const Blocked = "X"

// Scene shows the maze walked.
func (m *Maze) Scene() Scene { return Scene{Grid: m.Grid, Marks: m.endMarks(), Way: m.way} }

// Alt describes Scene in words.
func (m *Maze) Alt(lang words.Language) string {
	return lang.Say("A haunted maze of %s cells. Adve the ghost takes a shortest way from S to E, in %s.",
		m.Size(), m.Length())
}

func (s Scene) walked(alt string) puzzles.Figure {
	return puzzles.NewFigure(s, alt).AsGIF()
}

// counted shows the maze walked, with the steps numbered.
func (m *Maze) counted(lang words.Language) puzzles.Figure {
	scene := m.Scene()
	scene.Counted = true
	return scene.walked(m.Alt(lang))
}
