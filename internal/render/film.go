package render

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"time"
)

// A film records a canvas as a looping GIF. Each frame after the first holds only the
// rectangle that has changed, and is transparent where that repeats the frame before.
type film struct {
	canvas *canvas
	shown  *image.Paletted
	gif    gif.GIF
}

// unchanged stands for transparent, whose place in the palette is known only at the end.
const unchanged = 255

func newFilm(c *canvas) *film {
	c.touch(c.Rect)
	shown := &image.Paletted{Pix: bytes.Repeat([]byte{unchanged}, len(c.Pix)), Stride: c.Stride, Rect: c.Rect}
	return &film{canvas: c, shown: shown}
}

// shoot adds the canvas as it stands, to be shown for a while.
func (f *film) shoot(show time.Duration) {
	// Some clients slow a frame of under 40 ms right down.
	delay := int(max(show, 40*time.Millisecond) / (10 * time.Millisecond))
	changed := f.changed()
	f.canvas.touched = image.Rectangle{}
	if changed.Empty() {
		f.gif.Delay[len(f.gif.Delay)-1] += delay
		return
	}
	frame := image.NewPaletted(changed, nil)
	for y := changed.Min.Y; y < changed.Max.Y; y++ {
		pixels, shown := row(frame, changed, y), row(f.shown, changed, y)
		for x, pixel := range row(f.canvas.Paletted, changed, y) {
			pixels[x] = pixel
			if pixel == shown[x] {
				pixels[x] = unchanged
			}
			shown[x] = pixel
		}
	}
	f.gif.Image = append(f.gif.Image, frame)
	f.gif.Delay = append(f.gif.Delay, delay)
	f.gif.Disposal = append(f.gif.Disposal, gif.DisposalNone)
}

// changed covers the pixels that differ from those shown. Only what was drawn on can.
func (f *film) changed() (changed image.Rectangle) {
	touched := f.canvas.touched
	for y := touched.Min.Y; y < touched.Max.Y; y++ {
		now, before := row(f.canvas.Paletted, touched, y), row(f.shown, touched, y)
		if bytes.Equal(now, before) {
			continue
		}
		left, right := 0, len(now)
		for now[left] == before[left] {
			left++
		}
		for now[right-1] == before[right-1] {
			right--
		}
		changed = changed.Union(image.Rect(touched.Min.X+left, y, touched.Min.X+right, y+1))
	}
	return changed
}

func (f *film) encode() ([]byte, error) {
	colours := append(f.canvas.palette.list(), color.RGBA{})
	for _, frame := range f.gif.Image {
		frame.Palette = colours
		for i, pixel := range frame.Pix {
			frame.Pix[i] = min(pixel, uint8(len(colours)-1))
		}
	}
	f.gif.Config = image.Config{ColorModel: colours, Width: f.canvas.Rect.Dx(), Height: f.canvas.Rect.Dy()}
	var file bytes.Buffer
	err := gif.EncodeAll(&file, &f.gif)
	return file.Bytes(), err
}
