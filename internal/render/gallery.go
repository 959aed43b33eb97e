package render

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"

	scale "golang.org/x/image/draw"
)

// An Exhibit is a game's name and a PNG of it.
type Exhibit struct {
	Name    string
	Picture []byte
}

// Gallery shows small copies of some pictures, four in a row, each above its name.
func Gallery(exhibits []Exhibit) ([]byte, error) {
	const inRow, width, height, caption, gap = 4, 180, 136, 40, 5
	rows := (len(exhibits) + inRow - 1) / inRow
	c := newCanvas(inRow*width, rows*(height+caption), mazeNight)
	for i, e := range exhibits {
		picture, err := png.Decode(bytes.NewReader(e.Picture))
		if err != nil {
			return nil, err
		}
		place := image.Rect(0, 0, width, height).Add(image.Pt(i%inRow*width, i/inRow*(height+caption)))
		c.shrink(picture, place.Inset(gap))
		c.label(mazeLargeFace, e.Name, image.Pt(place.Min.X+width/2, place.Max.Y+caption/2-gap), mazeSheet)
	}
	return c.png()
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
