package render

import (
	"bytes"
	"image"
	"image/jpeg"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"puzzlebot/puzzles"
	"puzzlebot/puzzles/maze/picture"
)

const photoSide = 1280

// Photo makes an upright JPEG of an uploaded picture, at most photoSide a side. It is made
// from the pixels alone, so it has none of the file's metadata.
func Photo(file []byte) ([]byte, error) {
	if !picture.Is(file) {
		return nil, puzzles.Mistakef("That file is no picture that I can open. I take PNG, JPEG, GIF and WebP.")
	}
	from, err := picture.Decode(file)
	if err != nil {
		return nil, err
	}
	// Each orientation says where a step right and a step down go.
	turn := [...][4]int{
		{1, 0, 0, 1}, {-1, 0, 0, 1}, {-1, 0, 0, -1}, {1, 0, 0, -1}, {0, 1, 1, 0}, {0, -1, 1, 0}, {0, -1, -1, 0},
		{0, 1, -1, 0},
	}[picture.Orientation(file)-1]
	b := from.Bounds()
	turned := image.Rect(
		turn[0]*b.Min.X+turn[1]*b.Min.Y, turn[2]*b.Min.X+turn[3]*b.Min.Y,
		turn[0]*b.Max.X+turn[1]*b.Max.Y, turn[2]*b.Max.X+turn[3]*b.Max.Y,
	)
	longest := max(b.Dx(), b.Dy(), photoSide)
	to := image.NewRGBA(image.Rect(0, 0, max(turned.Dx()*photoSide/longest, 1), max(turned.Dy()*photoSide/longest, 1)))
	draw.Draw(to, to.Rect, image.White, image.Point{}, draw.Src)
	var matrix f64.Aff3
	for i, n := range [...]int{turn[0], turn[1], -turned.Min.X, turn[2], turn[3], -turned.Min.Y} {
		matrix[i] = float64(n) * photoSide / float64(longest)
	}
	draw.BiLinear.Transform(to, matrix, from, b, draw.Over, nil)

	var photo bytes.Buffer
	err = jpeg.Encode(&photo, to, &jpeg.Options{Quality: 82})
	return photo.Bytes(), err
}
