package render

import (
	"image"
	"testing"

	"puzzlebot/puzzles"
	"puzzlebot/puzzles/puzzletest"
	"puzzlebot/puzzles/splay"
	"puzzlebot/puzzles/splay/deduce"
)

func TestDeduceShadesTheSlotsThatAreCovered(t *testing.T) {
	puzzletest.Long(t)
	t.Parallel()
	checkWinPictures(t, deduce.Game(), Deduce, func(f puzzles.Figure, picture image.Image) {
		scene := must(sceneOf[deduce.Scene](f))
		table := newDeduceTable(scene)
		for pile, cards := range scene.Piles {
			d := scene.Moments[0].Setting[pile]
			for i, card := range cards {
				from, to := splay.Pile{Direction: d}.Showing(i)
				for slot := range card.Slots {
					// The middle of a slot's lower edge is clear of its icon.
					at := table.corner(pile, i).Add(splayCell(slot).Mul(table.slot)).Add(image.Pt(table.slot/2, table.slot-2))
					lit := picture.At(at.X, at.Y) == splayFace(card.Colour).rgba()
					if lit != (d == 0 || from <= slot && slot < to) {
						t.Errorf("pile %d, card %d, slot %d: lit is %t in: %s", pile, i, slot, lit, f.Alt)
					}
				}
			}
		}
	})
}

func BenchmarkDeducePress(b *testing.B) { benchmarkPress(b, deduce.Game(), Deduce) }
