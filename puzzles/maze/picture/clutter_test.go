package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"math/rand/v2"
	"strings"
	"testing"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"puzzlebot/puzzles/maze"
	"puzzlebot/puzzles/maze/picture/picturetest"
	"puzzlebot/puzzles/puzzletest"
	"puzzlebot/words"
)

var red, green = color.RGBA{230, 30, 30, 255}, color.RGBA{20, 170, 60, 255}

func write(picture *image.RGBA, x, y int, c color.Color, text string) {
	(&font.Drawer{Dst: picture, Src: image.NewUniform(c), Face: basicfont.Face7x13, Dot: fixed.P(x, y)}).DrawString(text)
}

// stamp writes a text so large that it fills a rectangle.
func stamp(picture *image.RGBA, r image.Rectangle, text string, c color.Color) {
	mark := image.NewRGBA(image.Rect(0, 0, 7*len(text), 13))
	write(mark, 0, 11, c, text)
	draw.BiLinear.Scale(picture, r, mark, mark.Rect, draw.Over, nil)
}

// across is the strip of a picture where a watermark goes.
func across(r image.Rectangle) image.Rectangle {
	return image.Rect(r.Min.X, r.Dy()*3/8, r.Max.X, r.Dy()*5/8)
}

// pasted puts a picture in the middle of a larger one.
func pasted(picture *image.RGBA, margin int, background color.Color) *image.RGBA {
	page := image.NewRGBA(image.Rectangle{Max: picture.Rect.Inset(-margin).Size()})
	picturetest.Fill(page, page.Rect, background)
	draw.Draw(page, page.Rect.Inset(margin), picture, image.Point{}, draw.Over)
	return page
}

// surroundings are what a maze of any shape, black on white with no margin, is found in.
func surroundings() map[string]func(*image.RGBA) *image.RGBA {
	return map[string]func(*image.RGBA) *image.RGBA{
		"captions": func(p *image.RGBA) *image.RGBA {
			p = pasted(p, 30, color.White)
			write(p, 60, 20, color.Black, "Today's maze")
			write(p, 30, p.Rect.Dy()-16, color.Black, "Copyright 2027 example.org")
			return p
		},
		"a frame": func(p *image.RGBA) *image.RGBA {
			return pasted(pasted(pasted(p, 14, color.White), 2, color.Black), 20, color.White)
		},
		"a browser": func(p *image.RGBA) *image.RGBA {
			p = pasted(pasted(p, 20, color.White), 120, color.Gray{220})
			picturetest.Fill(p, image.Rect(0, 0, p.Rect.Dx(), 50), color.Gray{30})
			write(p, 20, 30, color.White, "https://example.org/mazes/today")
			return p
		},
		"a dark chat": func(p *image.RGBA) *image.RGBA {
			p = pasted(p, 100, color.RGBA{0x31, 0x33, 0x38, 255})
			write(p, 100, 80, color.White, "Ada: can you solve this one?")
			return p
		},
		"a watermark": func(p *image.RGBA) *image.RGBA {
			stamp(p, across(p.Rect), "SAMPLE", color.NRGBA{128, 128, 128, 100})
			return p
		},
	}
}

func wantSteps(t *testing.T, what string, file []byte, steps int, note string) {
	t.Helper()
	reading, err := Read(file)
	if err != nil || reading.Maze == nil {
		t.Errorf("%s: no square maze: %v", what, err)
		return
	}
	if notes := words.Join(" ", reading.Maze.Notes()...).In(words.English); reading.Maze.Steps() != steps || !strings.Contains(notes, note) {
		t.Errorf("%s: %d steps and %q, want %d and %q", what, reading.Maze.Steps(), notes, steps, note)
	}
}

func TestWhatIsAroundAMazeIsLeftOut(t *testing.T) {
	puzzletest.Long(t)
	t.Parallel()
	style := picturetest.Plain()
	style.Margin = 0
	for name, surround := range surroundings() {
		for seed := range uint64(puzzletest.Sample(3)) {
			m := generated(t, 31, seed)
			wantSteps(t, name, picturetest.JPEG(surround(style.Draw(m.Grid)), 80), m.Steps(), "")
		}
		round := picturetest.Round(rand.New(rand.NewPCG(1, 1)), 8, 2).Draw(picturetest.Style{Wall: 2, Room: 20, Margin: 6, Ink: color.Black, Paper: color.White})
		if got := outcome(picturetest.PNG(surround(round))); got != "a way from gap to gap" {
			t.Errorf("a round maze with %s gives %s", name, got)
		}
	}
}

func TestTransparencyAndAnimation(t *testing.T) {
	m, style := generated(t, 21, 1), picturetest.Plain()
	film := gif.GIF{Delay: []int{10, 10}}
	for _, g := range []maze.Grid{m.Grid, generated(t, 21, 2).Grid} {
		drawn := style.Draw(g)
		frame := image.NewPaletted(drawn.Rect, color.Palette{color.Black, color.White})
		draw.Draw(frame, frame.Rect, drawn, image.Point{}, draw.Src)
		film.Image = append(film.Image, frame)
	}
	var file bytes.Buffer
	if err := gif.EncodeAll(&file, &film); err != nil {
		t.Fatal(err)
	}
	wantSteps(t, "an animation's first frame", file.Bytes(), m.Steps(), "")

	for _, style.Ink = range []color.Color{color.Black, color.White, red} {
		style.Paper = color.Transparent
		wantSteps(t, "no background", picturetest.PNG(style.Draw(m.Grid)), m.Steps(), "")
	}
}

func TestADrawnInSolutionIsFloor(t *testing.T) {
	for seed := range uint64(6) {
		m, style := generated(t, 3, seed), picturetest.Plain()
		line, filled, way := style.Draw(m.Grid), style.Draw(m.Grid), m.Scene().Way
		middle := func(c maze.Cell) image.Point { r := style.Cell(m.XY(c)); return r.Min.Add(r.Max).Div(2) }
		for i, c := range way {
			picturetest.Fill(line, image.Rectangle{middle(way[max(i-1, 0)]), middle(c)}.Canon().Inset(-1), red)
			picturetest.Fill(filled, style.Cell(m.XY(c)), green)
		}
		wantSteps(t, "a line", picturetest.JPEG(line, 85), m.Steps(), "")
		wantSteps(t, "filled rooms", picturetest.PNG(filled), m.Steps(), "coloured marks")
	}
}
