package maze

import (
	"strings"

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
			{Name: "steps", Counting: true, Pose: poseSteps},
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
		Text: lang.Say("Adve is the one ghost who can't pass through walls. Each **step** takes him one cell up, down, left or right, and he always takes a shortest way.\n"+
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
