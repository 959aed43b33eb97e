package glide

import (
	_ "embed"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

//go:embed journey.txt
var journeyBoards string

func journey() []puzzles.Step {
	return puzzles.NewJourney(journeyBoards,
		words.Say("Ghost **A** glides until a wall stops it: make it stop on **E**, and leave **B** for later."),
		words.Say("Gliding over **E** is not enough: come from the side where a wall stops **A** on it."),
		words.Say("Each wall inside is a place to stop and turn."),
		words.Say("Another ghost stops **A** just as a wall does."),
		words.Say("**B** glides too: move it out of the way."),
		words.Say("Put **B** just behind **E**, and then glide into it."),
		words.Say("**B** may need several moves to get where it is needed."),
		words.Say("**A** can be a stop for **B**."),
		words.Say("A stop may be needed on the way, far from **E**."),
		words.Say("With three ghosts, one helper can stop the other."),
	)
}
