package picture

import (
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"os"
	"testing"

	"puzzlebot/puzzles/maze"
	"puzzlebot/puzzles/maze/picture/picturetest"
	"puzzlebot/puzzles/puzzletest"
)

func example(t *testing.T, name string) []byte {
	t.Helper()
	file, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestPicturesOfTilesAndWideMarks(t *testing.T) {
	for name, steps := range map[string]int{
		"grid-lines.png": 82, "tiles.png": 13, "grid-red-way.png": 14, "wide-marks.png": 12,
	} {
		wantSteps(t, name, example(t, name), steps, "")
	}
}

// A tiling draws a maze of blocks with a line between every two.
type tiling struct {
	picturetest.Style
	line   int
	colour color.Color
	way    drawnWay
}

type drawnWay int

const (
	noDrawnWay drawnWay = iota
	filledTiles
	lineOverTiles
)

func (s tiling) draw(m *maze.Maze) *image.RGBA {
	drawn, way := s.Draw(m.Grid), m.Scene().Way
	for i := 0; s.way == filledTiles && i < len(way); i++ {
		picturetest.Fill(drawn, s.Cell(m.XY(way[i])), red)
	}
	whole := drawn.Rect.Inset(s.Margin)
	for i := range m.Width + 1 {
		at := s.Margin + i*s.Room - s.line/2
		picturetest.Fill(drawn, image.Rect(at, whole.Min.Y, at+s.line, whole.Max.Y), s.colour)
		picturetest.Fill(drawn, image.Rect(whole.Min.X, at, whole.Max.X, at+s.line), s.colour)
	}
	middle := func(c maze.Cell) image.Point { return s.Cell(m.XY(c)).Min.Add(image.Pt(s.Room/2, s.Room/2)) }
	for i := 1; s.way == lineOverTiles && i < len(way); i++ {
		picturetest.Fill(drawn, image.Rectangle{middle(way[i-1]), middle(way[i])}.Canon().Inset(-1-s.Room/6), red)
	}
	return drawn
}

func TestGridLinesAndSeamsNeverChangeTheSteps(t *testing.T) {
	t.Parallel()
	pictures, read := puzzletest.Sample(100), 0
	for seed := range uint64(pictures) {
		r := rand.New(rand.NewPCG(seed, 6))
		m, side := generated(t, between(r, 7, 25), seed), between(r, 6, 30)
		s := tiling{line: between(r, 1, side/5), way: drawnWay(r.IntN(3))}
		s.Wall, s.Room, s.Margin = side, side, r.IntN(3)*r.IntN(40)
		s.Ink, s.Paper = anyColours(r)
		grey, blue := color.Gray{uint8(between(r, 40, 220))}, color.RGBA{60, 120, 230, 255}
		s.colour = []color.Color{s.Ink, s.Paper, color.Black, grey, blue}[r.IntN(5)]
		drawn := s.draw(m)
		file := picturetest.PNG(drawn)
		if seed%3 == 0 {
			file = picturetest.JPEG(picturetest.Scaled(drawn, 0.8+r.Float64()/2), 85)
		}
		about := fmt.Sprintf("seed %d: %s cells, %+v", seed, m.Size(), s)
		switch reading, err := Read(file); {
		case reading.Maze == nil:
			t.Logf("%s: no steps: %v", about, err)
		case reading.Maze.Steps() != m.Steps():
			t.Errorf("%s: %d steps in %s cells, not %d", about, reading.Maze.Steps(), reading.Maze.Size(), m.Steps())
		default:
			read++
		}
	}
	t.Logf("%d of %d were read", read, pictures)
	if 100*read < 90*pictures {
		t.Error("that is under 90%")
	}
}

// Filled rooms look like tiles with seams, and would give half the steps.
func TestThinWallsWithAFilledWayAreNoTiles(t *testing.T) {
	t.Parallel()
	for seed := range uint64(puzzletest.Sample(60)) {
		r := rand.New(rand.NewPCG(seed, 7))
		m, style := generated(t, between(r, 9, 21), seed), picturetest.Plain()
		style.Ink, style.Paper = anyColours(r)
		drawn := style.Draw(m.Grid)
		for _, c := range m.Scene().Way {
			picturetest.Fill(drawn, style.Cell(m.XY(c)), red)
		}
		if reading, _ := Read(picturetest.PNG(drawn)); reading.Maze != nil && reading.Maze.Steps() != m.Steps() {
			t.Errorf("seed %d: %d steps, not %d", seed, reading.Maze.Steps(), m.Steps())
		}
	}
}
