package hunt

import (
	"testing"

	"puzzlebot/puzzles/maze/rooms"
	"puzzlebot/puzzles/puzzletest"
)

func luck(description string) float64 {
	b, _ := rooms.Read(description, letters, 1)
	return puzzletest.Luck(search(&b.Plan, b.Exit), chaseOn(b), func(c chase) bool { return c.adve == b.Exit })
}

func TestJourney(t *testing.T) { puzzletest.Journey(t, Game(), 1908320911, "../../../docs", luck) }

func FuzzOwnBoard(f *testing.F) { puzzletest.Own(f, Game()) }
