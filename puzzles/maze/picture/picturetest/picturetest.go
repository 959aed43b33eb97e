// Package picturetest draws mazes as other people's programs do, for tests.
package picturetest

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"

	"golang.org/x/image/draw"

	"puzzlebot/puzzles/maze"
)

// A Style is how a maze of square rooms is drawn. Sizes are in pixels.
type Style struct {
	Wall, Room, Margin int
	// Uneven makes rooms up to so much wider.
	Uneven     int
	Ink, Paper color.Color
}

// Plain is thin black walls on white.
func Plain() Style { return Style{Wall: 2, Room: 14, Margin: 10, Ink: color.Black, Paper: color.White} }

func (s Style) offset(cell int) int {
	at := s.Margin
	for i := range cell {
		at += s.Wall
		if i%2 == 1 {
			at += s.Room - s.Wall + i*i*7/5%(s.Uneven+1)
		}
	}
	return at
}

// Cell is where a cell is drawn.
func (s Style) Cell(x, y int) image.Rectangle {
	return image.Rect(s.offset(x), s.offset(y), s.offset(x+1), s.offset(y+1))
}

// Draw draws a grid whose even rows and columns are its walls.
func (s Style) Draw(g maze.Grid) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, s.offset(g.Width)+s.Margin, s.offset(g.Height)+s.Margin))
	Fill(picture, picture.Rect, s.Paper)
	for c := range maze.Cell(g.Cells()) {
		if g.Wall(c) {
			Fill(picture, s.Cell(g.XY(c)), s.Ink)
		}
	}
	return picture
}

// Fill paints a rectangle over a picture.
func Fill(picture *image.RGBA, r image.Rectangle, c color.Color) {
	draw.Draw(picture, r, image.NewUniform(c), image.Point{}, draw.Over)
}

// Scaled resizes a picture smoothly, as a browser does.
func Scaled(picture *image.RGBA, by float64) *image.RGBA {
	scaled := image.NewRGBA(image.Rect(0, 0, int(float64(picture.Rect.Dx())*by), int(float64(picture.Rect.Dy())*by)))
	draw.BiLinear.Scale(scaled, scaled.Rect, picture, picture.Rect, draw.Src, nil)
	return scaled
}

// PNG is a picture's file.
func PNG(picture image.Image) []byte {
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, picture); err != nil {
		panic(err)
	}
	return file.Bytes()
}

// JPEG is a picture's file, at a quality from 1 to 100.
func JPEG(picture image.Image, quality int) []byte {
	var file bytes.Buffer
	if err := jpeg.Encode(&file, picture, &jpeg.Options{Quality: quality}); err != nil {
		panic(err)
	}
	return file.Bytes()
}
