package render

import (
	"bytes"
	"flag"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"testing"

	scale "golang.org/x/image/draw"

	"puzzlebot/puzzles"
	"puzzlebot/puzzles/mancala"
	"puzzlebot/puzzles/mancala/relay"
	"puzzlebot/puzzles/maze"
	"puzzlebot/puzzles/maze/glide"
	"puzzlebot/puzzles/maze/hunt"
	"puzzlebot/puzzles/puzzletest"
	"puzzlebot/puzzles/splay"
	"puzzlebot/puzzles/splay/deduce"
	"puzzlebot/words"
)

var update = flag.Bool("update", false, "draw games.png again")

func TestThePictureOfTheGamesIsUpToDate(t *testing.T) {
	puzzletest.Long(t)
	const inRow, width, height, caption, gap = 4, 180, 136, 40, 5
	games := []struct {
		puzzles.Game
		draw func(puzzles.Figure) ([]byte, error)
	}{
		{hunt.Game(), Hunt}, {glide.Game(), Glide}, {relay.Game(), Relay}, {deduce.Game(), Deduce},
		{splay.Kind().Games[0], Splay}, {maze.Kind().Games[0], Maze}, {mancala.Kind().Games[0], Mancala},
	}
	c := newCanvas(inRow*width, (len(games)+inRow-1)/inRow*(height+caption), mazeNight)
	for i, game := range games {
		start := must(game.Open(must(game.Deal(puzzles.NewCode(game.Name, int(puzzles.Easy), 1)))))
		picture := must(png.Decode(bytes.NewReader(must(game.draw(start.Figure(words.English))))))
		place := image.Rect(0, 0, width, height).Add(image.Pt(i%inRow*width, i/inRow*(height+caption)))
		c.shrink(picture, place.Inset(gap))
		c.label(mazeLargeFace, puzzles.Title(game.Name), image.Pt(place.Min.X+width/2, place.Max.Y+caption/2-gap), mazeSheet)
	}
	if *update {
		if err := os.WriteFile("games.png", must(c.png()), 0o644); err != nil {
			t.Fatal(err)
		}
		return
	}
	// Processors round differently, so a few pixels may differ.
	kept, drawn, differing := must(png.Decode(bytes.NewReader(Games))), c.image(), 0
	for y := range c.Rect.Dy() {
		for x := range c.Rect.Dx() {
			was, is := color.GrayModel.Convert(kept.At(x, y)).(color.Gray), color.GrayModel.Convert(drawn.At(x, y)).(color.Gray)
			if max(was.Y, is.Y)-min(was.Y, is.Y) > 32 {
				differing++
			}
		}
	}
	if kept.Bounds() != c.Rect || differing > len(c.Pix)/200 {
		t.Errorf("%d pixels differ: run go test ./internal/render -run PictureOfTheGames -update", differing)
	}
}

// shrink fits a picture into the middle of a place.
func (c *canvas) shrink(picture image.Image, place image.Rectangle) {
	// Colours this near are one, so that the palette has room for every picture.
	const nearEnough = 200
	size := picture.Bounds().Size()
	width := min(place.Dx(), place.Dy()*size.X/size.Y)
	small := image.NewRGBA(image.Rect(0, 0, width, width*size.Y/size.X))
	scale.CatmullRom.Scale(small, small.Rect, picture, picture.Bounds(), draw.Src, nil)
	corner := place.Min.Add(place.Size().Sub(small.Rect.Size()).Div(2))
	for y := range small.Rect.Dy() {
		for x := range width {
			c.SetColorIndex(corner.X+x, corner.Y+y, c.palette.place(small.RGBAAt(x, y), nearEnough, unchanged))
		}
	}
}
