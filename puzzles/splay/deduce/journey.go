package deduce

import (
	_ "embed"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

//go:embed journey.txt
var journeyBoards string

func journey() []puzzles.Step {
	return puzzles.NewJourney(journeyBoards,
		words.Say("To *splay* a pile is to slide it open, so that one edge of the lower card shows: "+
			"see what each arrow does, and **Check** when the total is right."),
		words.Say("The top card always counts in full."),
		words.Say("Every card under the top one shows the same edge."),
		words.Say("With two totals, both must be right at once."),
		words.Say("A total counts all the piles together, and a large one needs the most from each."),
		words.Say("A small total rules out every way that shows too many."),
		words.Say("What one pile can't give, the other must."),
		words.Say("Start with the icon that only one pile has."),
		words.Say("Once one pile is settled, count again for the next."),
		words.Say("With three piles, rule out one way at a time."),
	)
}
