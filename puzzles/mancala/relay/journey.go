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
		words.Say("Press a cup, and its beads drop one by one toward the basket."),
		words.Say("A last bead in the basket earns another move, but one in an empty cup ends your turn."),
		words.Say("Sowing a cup adds a bead to each lower one, so the order matters."),
		words.Say("A last bead that falls among others picks them all up, and sows on."),
		words.Say("Beads that pass the basket go round to the highest cup."),
		words.Say("The move that reaches the goal may end your turn."),
		words.Say("A cup that would end your turn now can be safe once its landing place is filled."),
		words.Say("A move that banks more can be a trap."),
		words.Say("Sometimes the lowest safe cup must wait."),
		words.Say("Before you take a safe move, see which moves it leaves you."),
	)
}
