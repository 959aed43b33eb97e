package picture

import (
	"errors"
	"image"
	"image/color"
	"math"
	"math/cmplx"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"puzzlebot/puzzles"
	"puzzlebot/puzzles/maze"
	"puzzlebot/puzzles/maze/picture/picturetest"
	"puzzlebot/puzzles/puzzletest"
)

func wantRefusal(t *testing.T, file []byte, cause string) {
	t.Helper()
	_, err := Read(file)
	if _, ok := errors.AsType[*puzzles.Mistake](err); !ok || !strings.Contains(err.Error(), cause) {
		t.Errorf("got %v, want a word of %q", err, cause)
	}
}

func TestAPictureThatIsCutShortIsRefused(t *testing.T) {
	drawn := picturetest.Plain().Draw(generated(t, 21, 1).Grid)
	for _, file := range [][]byte{picturetest.PNG(drawn), picturetest.JPEG(drawn, 80)} {
		for _, length := range []int{8, 20, 40, len(file) / 2, len(file) - 20} {
			wantRefusal(t, file[:length], "damaged")
			if !Is(file[:length]) {
				t.Errorf("its first %d bytes are taken for text", length)
			}
		}
	}
}

func TestARefusalNamesItsCause(t *testing.T) {
	m, style, r := generated(t, 21, 1), picturetest.Plain(), rand.New(rand.NewPCG(1, 1))
	changed := func(change func(x, y int, wall bool) bool) *image.RGBA {
		return style.Draw(maze.GridOf(21, 21, func(c maze.Cell) bool { x, y := m.XY(c); return change(x, y, m.Wall(c)) }))
	}
	one := style.Draw(m.Grid)
	two := image.NewRGBA(image.Rect(0, 0, 2*one.Rect.Dx(), one.Rect.Dy()))
	draw.Draw(two, two.Rect, one, image.Point{}, draw.Src)
	draw.Draw(two, two.Rect.Add(image.Pt(one.Rect.Dx(), 0)), one, image.Point{}, draw.Src)
	blotches := image.NewRGBA(image.Rect(0, 0, 40, 40))
	for i := range blotches.Pix {
		blotches.Pix[i] = uint8(max(r.IntN(256), i%4/3*255))
	}
	halved := picturetest.Round(r, 6, 2)
	cut := cmplx.Rect(7, cmplx.Phase(halved.Gaps[0][4]-halved.Gaps[1][4])+math.Pi/2)
	halved.Walls = append(halved.Walls, picturetest.Stroke{cut, -cut})

	badlyLit := picturetest.Round(r, 6, 3).Draw(style)
	for x := range badlyLit.Rect.Dx() {
		picturetest.Fill(badlyLit, image.Rect(x, 0, x+1, badlyLit.Rect.Dy()), color.NRGBA{60, 20, 0, uint8(x * 3 / 4)})
	}

	for _, c := range []struct {
		cause   string
		picture *image.RGBA
	}{
		{"no maze", changed(func(int, int, bool) bool { return false })},
		{"no maze", changed(func(x, y int, _ bool) bool { return x%2 == 0 || y%2 == 0 })},
		{"no way", changed(func(_, y int, wall bool) bool { return wall || y == 10 })},
		{"no way", halved.Draw(style)},
		{"3 gaps", changed(func(x, y int, wall bool) bool { return wall && (x != 0 || y != 9) })},
		{"3 gaps", picturetest.Round(r, 6, 3).Draw(style)},
		{"no gap", picturetest.Hexagons(r, 6, 0).Draw(style)},
		{"more than one", two},
		{"photograph", badlyLit},
		{"photograph", picturetest.Scaled(blotches, 8)},
	} {
		wantRefusal(t, picturetest.PNG(c.picture), c.cause)
	}
}

func FuzzRead(f *testing.F) {
	drawn := picturetest.Style{Wall: 1, Room: 3, Ink: color.Black, Paper: color.White}.Draw(generated(f, 9, 1).Grid)
	f.Add(picturetest.PNG(drawn))
	f.Add(picturetest.JPEG(drawn, 90))
	f.Add([]byte("RIFF\x16\x00\x00\x00WEBPVP8X\x0a\x00\x00\x00\x00\x00\x00\x00\x63\x00\x00\x63\x00\x00"))
	f.Fuzz(func(t *testing.T, file []byte) {
		reading, err := Read(file)
		checkReading(t, reading, err)
	})
}

// FuzzFind scribbles on mazes, since few changes to a file's bytes get past its decoder.
// Each five bytes are a rectangle and its colour.
func FuzzFind(f *testing.F) {
	style, r := picturetest.Style{Wall: 2, Room: 9, Margin: 4, Ink: color.Black, Paper: color.White}, rand.New(rand.NewPCG(1, 1))
	blocks := picturetest.Style{Wall: 1, Room: 1, Ink: color.Black, Paper: color.White}
	mazes := []*image.RGBA{
		style.Draw(generated(f, 13, 1).Grid), blocks.Draw(generated(f, 13, 1).Grid),
		picturetest.Round(r, 4, 1).Draw(style), picturetest.Hexagons(r, 3, 2).Draw(style),
	}
	for i := range mazes {
		f.Add(uint8(i), uint8(255), uint8(255), []byte{30, 30, 9, 9, 2})
	}
	colours := []color.Color{color.Black, color.White, red, color.Gray{140}, color.NRGBA{0, 0, 255, 90}}
	f.Fuzz(func(t *testing.T, which, width, height uint8, scribbles []byte) {
		original := mazes[int(which)%len(mazes)]
		drawn := image.NewRGBA(original.Rect.Intersect(image.Rect(0, 0, int(width)+1, int(height)+1)))
		draw.Draw(drawn, drawn.Rect, original, image.Point{}, draw.Src)
		for s := range slices.Chunk(scribbles[:len(scribbles)/5*5], 5) {
			picturetest.Fill(drawn, image.Rect(0, 0, int(s[2]), int(s[3])).Add(image.Pt(int(s[0]), int(s[1]))), colours[int(s[4])%len(colours)])
		}
		reading, err := Read(picturetest.PNG(drawn))
		checkReading(t, reading, err)
	})
}

func checkReading(t *testing.T, reading Reading, err error) {
	t.Helper()
	switch _, worded := errors.AsType[*puzzles.Mistake](err); {
	case worded:
	case err != nil, (reading.Maze == nil) == (reading.Trace == nil):
		t.Fatalf("got %+v and %v", reading, err)
	case reading.Trace != nil && (len(reading.Trace.Way) < 2 || reading.Trace.Picture.Rect.Empty()):
		t.Fatalf("a way of %d points on %v", len(reading.Trace.Way), reading.Trace.Picture.Rect)
	case reading.Maze != nil:
		if again, err := maze.Restore(reading.Maze.Description()); err != nil || again.Steps() != reading.Maze.Steps() {
			t.Fatalf("it reopens as %v, %v", again, err)
		}
	}
}

func TestSeveralMazesOfAnyKindAreNamed(t *testing.T) {
	blocks := picturetest.Style{Wall: 8, Room: 8, Margin: 20, Ink: color.Black, Paper: color.White}
	for _, one := range []*image.RGBA{
		picturetest.Round(rand.New(rand.NewPCG(1, 1)), 5, 2).Draw(picturetest.Plain()),
		tiling{Style: blocks, line: 1, colour: color.White}.draw(generated(t, 15, 1)),
		blocks.Draw(generated(t, 15, 1).Grid),
	} {
		for _, mazes := range []image.Point{{2, 1}, {1, 3}, {2, 2}} {
			side := one.Rect.Dx()
			page := image.NewRGBA(image.Rectangle{Max: mazes.Mul(side)})
			for i := range mazes.X * mazes.Y {
				draw.Draw(page, one.Rect.Add(image.Pt(i%mazes.X, i/mazes.X).Mul(side)), one, image.Point{}, draw.Src)
			}
			wantRefusal(t, picturetest.PNG(page), "more than one")
		}
	}
}

func TestASquareMazeBesideARoundOneIsNotWalked(t *testing.T) {
	round := picturetest.Round(rand.New(rand.NewPCG(1, 1)), 5, 2).Draw(picturetest.Plain())
	square := picturetest.Plain().Draw(generated(t, 19, 1).Grid)
	page := image.NewRGBA(image.Rect(0, 0, 2*round.Rect.Dx(), round.Rect.Dy()))
	draw.Draw(page, round.Rect, round, image.Point{}, draw.Src)
	draw.Draw(page, square.Rect.Add(image.Pt(round.Rect.Dx(), 0)), square, image.Point{}, draw.Src)
	wantRefusal(t, picturetest.PNG(page), "more than one")
}

// In the wrong colours its walls are a closed maze, and its margin the outer wall.
func TestABlockedMazeOfBlocksGetsNoSteps(t *testing.T) {
	m := generated(t, 21, 1)
	blocked := maze.GridOf(21, 21, func(c maze.Cell) bool { return m.Wall(c) || c/21 == 10 })
	for margin := 0; margin <= 32; margin += 4 {
		style := picturetest.Style{Wall: 8, Room: 8, Margin: margin, Ink: color.White, Paper: color.Black}
		wantRefusal(t, picturetest.PNG(style.Draw(blocked)), "no way")
	}
}

// In these pictures a piece of the floor looks like a whole maze.
func TestAFaultyMazeOnAMarginOfItsWallsColourIsRefused(t *testing.T) {
	for _, seed := range []uint64{639, 727, 806, 991, 1213, 1883, 3349} {
		r := rand.New(rand.NewPCG(seed, 12))
		m, side := generated(t, between(r, 9, 25), seed), between(r, 4, 16)
		style := picturetest.Style{Wall: side, Room: side}
		style.Ink, style.Paper = anyColours(r)
		row := 1 + 2*r.IntN(m.Width/2-1)
		cause, isWall := "no way", func(c maze.Cell) bool { return m.Wall(c) || int(c)/m.Width == row+1 }
		if seed%2 == 0 {
			cause, isWall = "3 gaps", func(c maze.Cell) bool { return m.Wall(c) && c != m.At(0, row) }
		}
		drawn := style.Draw(maze.GridOf(m.Width, m.Height, isWall))
		wantRefusal(t, picturetest.PNG(pasted(drawn, between(r, 5, 60), style.Ink)), cause)
	}
}

func TestManyGapsAreCounted(t *testing.T) {
	for seed := range uint64(6) {
		m, style := generated(t, 21, seed), picturetest.Plain()
		style.Wall = []int{2, style.Room}[seed%2]
		g := m.Grid
		for i, cause := range []string{"4 gaps", "6 gaps"} {
			g = maze.GridOf(21, 21, func(c maze.Cell) bool {
				return g.Wall(c) && c != g.At(0, 5+10*i) && c != g.At(20, 5+10*i)
			})
			wantRefusal(t, picturetest.PNG(style.Draw(g)), cause)
		}
	}
}

func TestOnlyAMazeOfTooManyCellsIsToldSo(t *testing.T) {
	puzzletest.Long(t)
	style := picturetest.Style{Wall: 4, Room: 22, Ink: color.Black, Paper: color.White}
	upright := style.Draw(generated(t, 121, 1).Grid)
	sin, cos := math.Sincos(0.4)
	side := float64(upright.Rect.Dx())
	tilted := image.NewRGBA(image.Rect(0, 0, 2140, 2140))
	picturetest.Fill(tilted, tilted.Rect, color.White)
	turn := f64.Aff3{cos, -sin, side*sin + 40, sin, cos, 40}
	draw.NearestNeighbor.Transform(tilted, turn, upright, upright.Rect, draw.Src, nil)
	if got := outcome(picturetest.PNG(tilted)); got != "a way from gap to gap" {
		t.Errorf("a tilted maze gives %s", got)
	}

	largest := generated(t, maze.MaxSide, 1)
	wantRefusal(t, pngOf(maze.MaxSide+2, func(x, y int) bool {
		return largest.Wall(largest.At(x%(maze.MaxSide-1), y%(maze.MaxSide-1)))
	}), "2,003 × 2,003 cells")
}
