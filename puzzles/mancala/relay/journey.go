package relay

import (
	_ "embed"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

//go:embed journey.txt
var journeyBoards string

func journey() []puzzles.Step {
	return puzzles.NewJourney(journeyBoards,
		words.Say("Press a cup to *sow* it: its beads drop one by one to the left, toward the basket."),
		words.Say("A last bead in the basket earns another move, but one in an empty cup ends the game."),
		words.Say("Beads that drop into a cup change where its own move ends, so the order matters."),
		words.Say("A last bead that falls among others picks them all up, and sows on."),
		words.Say("Beads that pass the basket go round to the highest cup."),
		words.Say("A move that reaches the goal wins, even if it ends in an empty cup."),
		words.Say("A cup that would end the game now can be safe once its landing place is filled."),
		words.Say("The move that gains most at once can be a trap."),
		words.Say("Sometimes the lowest safe cup must wait."),
		words.Say("Several orders may win, and only the shortest earns the third star."),
	)
}
