package deduce

import (
	"slices"
	"testing"

	"puzzlebot/puzzles/puzzletest"
	"puzzlebot/puzzles/splay"
)

// luck is that of a player who rules out what one pass does, and guesses among the rest.
func luck(description string) float64 {
	p, _ := read(description)
	var out ruledOut
	p.eliminations(ruledOut{}, func(e elimination) { out[e.pile][e.direction] = true })
	chance := 1.0
	for pile := range p.piles {
		left := slices.DeleteFunc(out[pile][splay.Left:], func(isOut bool) bool { return isOut })
		chance /= float64(len(left))
	}
	return chance
}

func TestJourney(t *testing.T) { puzzletest.Journey(t, Game(), 3967361132, "../../../docs", luck) }
