package hunt

import (
	_ "embed"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

//go:embed journey.txt
var journeyBoards string

func journey() []puzzles.Step {
	return puzzles.NewJourney(journeyBoards,
		words.Say("Walk Adve the ghost to the exit **E**, while a wall holds the hunter back."),
		words.Say("The hunter takes two steps for each of yours, so waste no move."),
		words.Say("On **E** you are out before the hunter can move."),
		words.Say("He never walks round a wall, so keep one between you."),
		words.Say("The shortest way is not always the safe one."),
		words.Say("Step away from the exit first, to lure him behind a wall."),
		words.Say("He tries left or right first, and up or down only when he can't."),
		words.Say("**Wait** is a move too: let him walk into a trap."),
		words.Say("A dead end can hold him while you go a long way."),
		words.Say("When one wall won't hold him long enough, lure him on to another."),
	)
}
