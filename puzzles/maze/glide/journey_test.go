package glide

import (
	"testing"

	"puzzlebot/puzzles/maze/rooms"
	"puzzlebot/puzzles/puzzletest"
)

func luck(description string) float64 {
	b, _ := rooms.Read(description, letters, 1)
	return puzzletest.Luck(search(&b.Plan, len(b.Pieces)), ghostsOn(b), func(g ghosts) bool { return g[0] == b.Exit })
}

func TestJourney(t *testing.T) { puzzletest.Journey(t, Game(), 330988052, "../../../docs", luck) }

func FuzzOwnBoard(f *testing.F) { puzzletest.Own(f, Game()) }
