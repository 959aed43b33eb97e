package picture

import (
	"fmt"
	"image/color"
	"math/rand/v2"
	"testing"

	"puzzlebot/puzzles"
	"puzzlebot/puzzles/maze"
	"puzzlebot/puzzles/maze/picture/picturetest"
	"puzzlebot/puzzles/puzzletest"
)

func generated(t testing.TB, size int, seed uint64) *maze.Maze {
	t.Helper()
	m, err := maze.Generate(puzzles.NewCode(maze.Name, size, seed))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func between(r *rand.Rand, least, most int) int { return least + r.IntN(most-least+1) }

// anyColours are a dark and a light one, either way round.
func anyColours(r *rand.Rand) (ink, paper color.Color) {
	shade := func(least, most int) color.Color {
		return color.RGBA{uint8(between(r, least, most)), uint8(between(r, least, most)), uint8(between(r, least, most)), 255}
	}
	ink, paper = shade(0, 140), shade(190, 255)
	if r.IntN(3) == 0 {
		ink, paper = color.Black, color.White
	}
	if r.IntN(3) == 0 {
		return paper, ink
	}
	return ink, paper
}

func TestADrawnMazeGivesItsStepsOrIsRefused(t *testing.T) {
	t.Parallel()
	pictures, read := puzzletest.Sample(300), 0
	for seed := range uint64(pictures) {
		r := rand.New(rand.NewPCG(seed, 1))
		m := generated(t, between(r, 7, 41), seed)
		style := picturetest.Style{Wall: between(r, 1, 8), Room: between(r, 5, 24), Margin: r.IntN(3) * r.IntN(30)}
		if r.IntN(4) == 0 {
			style.Wall = style.Room
		}
		style.Uneven = r.IntN(2) * style.Room / 5
		style.Ink, style.Paper = anyColours(r)
		scale, quality := 0.6+r.Float64(), between(r, 50, 95)
		file := picturetest.JPEG(picturetest.Scaled(style.Draw(m.Grid), scale), quality)

		about := fmt.Sprintf("seed %d: %s cells, %+v, scaled by %.2f, quality %d", seed, m.Size(), style, scale, quality)
		switch reading, err := Read(file); {
		case err != nil:
			t.Logf("%s: %v", about, err)
		case reading.Maze == nil:
			t.Logf("%s: walked with no steps", about)
		case reading.Maze.Steps() != m.Steps():
			t.Errorf("%s: %d steps in %s cells, not %d", about, reading.Maze.Steps(), reading.Maze.Size(), m.Steps())
		default:
			read++
		}
	}
	t.Logf("%d of %d were read", read, pictures)
	if 100*read < 95*pictures {
		t.Error("that is under 95%")
	}
}
