package picture

import (
	"image"
	"image/draw"
)

// An rgb is a colour, with each part from 0 to 255.
type rgb [3]int

func rgbAt(row []uint8, x int) rgb { return rgb{int(row[4*x]), int(row[4*x+1]), int(row[4*x+2])} }

// brightness is what JPEG keeps sharp, when it blurs the hues.
func (c rgb) brightness() int { return (77*c[0] + 150*c[1] + 29*c[2]) >> 8 }

func (c rgb) minus(d rgb) rgb { return rgb{c[0] - d[0], c[1] - d[1], c[2] - d[2]} }

func (c rgb) squared() int { return c[0]*c[0] + c[1]*c[1] + c[2]*c[2] }

// A source gives a picture's colours a row at a time, so that there is never a
// second copy of it.
type source struct {
	picture image.Image
	size    image.Point
	buffer  *image.RGBA
	// backdrop shows through what is transparent.
	backdrop image.Image
}

// newSource puts white behind a picture, unless only light things are drawn on it.
func newSource(picture image.Image) *source {
	size := picture.Bounds().Size()
	s := &source{picture, size, image.NewRGBA(image.Rect(0, 0, size.X, 1)), image.Transparent}
	dark, light := 0, 0
	for y := 0; y < size.Y; y += 1 + size.Y/64 {
		row := s.row(y)
		for x := range size.X {
			if opaque := row[4*x+3] > 200; opaque && rgbAt(row, x).brightness() > 160 {
				light++
			} else if opaque {
				dark++
			}
		}
	}
	s.backdrop = image.Black
	if dark*50 >= light {
		s.backdrop = image.White
	}
	return s
}

// row has four bytes for each pixel, and is good until the next call.
func (s *source) row(y int) []uint8 {
	draw.Draw(s.buffer, s.buffer.Rect, s.backdrop, image.Point{}, draw.Src)
	draw.Draw(s.buffer, s.buffer.Rect, s.picture, s.picture.Bounds().Min.Add(image.Pt(0, y)), draw.Over)
	return s.buffer.Pix
}

// shrunk copies a part of the picture, with each square of so many pixels a side as one.
func (s *source) shrunk(part image.Rectangle, by int) *image.RGBA {
	small := image.NewRGBA(image.Rectangle{Max: part.Size().Div(by)})
	sums := make([]int, small.Stride)
	for y := range small.Rect.Dy() {
		clear(sums)
		for dy := range by {
			row := s.row(part.Min.Y + y*by + dy)[4*part.Min.X:]
			for i, value := range row[:small.Stride*by] {
				sums[i/4/by*4+i%4] += int(value)
			}
		}
		for i, sum := range sums {
			small.Pix[y*small.Stride+i] = uint8(sum / (by * by))
		}
	}
	return small
}
