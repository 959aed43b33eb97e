package relay

import (
	"testing"

	"puzzlebot/puzzles"
	"puzzlebot/puzzles/puzzletest"
)

func luck(description string) float64 {
	start, _ := open(description)
	p := start.(position)
	won := func(b Board) bool { return b.basket() >= p.goal }
	careful := puzzles.Search[Board, move]{Moves: func(from Board, add func(move, Board)) {
		from.moves(func(m move, to Board) {
			if !to.Over || won(to) {
				add(m, to)
			}
		})
	}}
	return puzzletest.Luck(careful, p.board, won)
}

func TestJourney(t *testing.T) { puzzletest.Journey(t, Game(), 3056333169, "../../../docs", luck) }

func FuzzOwnBoard(f *testing.F) { puzzletest.Own(f, Game()) }
