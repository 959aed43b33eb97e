package mancala

import (
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// Kind is the puzzle as help, the terminal, packs, nights and games know it.
func Kind() puzzles.Kind {
	return puzzles.Kind{
		Name:    "mancala",
		Summary: words.Say("sow every bead into the basket"),
		Lesson:  lesson,
		Solve:   solve,
		Posers: []puzzles.Poser{
			{Name: "move", Counting: true, Pose: poseMove},
			{Name: "winnable", Pose: poseWinnable},
			{Name: "stuck", Counting: true, Pose: poseStuck},
			{Name: "mend", Pose: poseMend},
		},
		Ask:        ask,
		ReadAnswer: readAnswer,
		Games: puzzles.Games{
			{
				Name: "mancala", Summary: words.Say("sow every bead into the basket"),
				Lesson: gameLesson, Deal: deal, Open: open, Film: film, Simple: true,
			},
		},
	}
}

func lesson(lang words.Language) puzzles.Lesson {
	return puzzles.Lesson{
		Text: lang.Say("Get every bead into the basket. A cup is **full** when it holds its number. **Sow** it: one bead drops into each lower cup, and the last into the basket. Sow the **lowest** full cup first.\n" +
			"`[0, 1, 3]` is won by sowing 3, 1, 2, 1.\n" +
			"If a board can be won, the beads from cup 2 up make a multiple of 2, from cup 3 up a multiple of 3, and so on."),
		Figure: Win(4, lang),
	}
}
