// Package render draws the puzzles' figures as PNG and GIF.
//
// Everything is drawn straight onto a paletted canvas, which encodes several
// times faster than full colour and needs no dithering for a GIF. Shapes and
// letters are turned into masks once, and stamped wherever they are needed.
// Masks and fonts may be shared by goroutines; a canvas may not.
package render

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image/color"
	"image/png"
	"sync"

	"puzzlebot/puzzles"
)

// sceneOf decodes what a figure shows.
func sceneOf[Scene any](f puzzles.Figure) (Scene, error) {
	var scene Scene
	if err := json.Unmarshal(f.Scene, &scene); err != nil {
		return scene, fmt.Errorf("reading a figure's scene: %w", err)
	}
	return scene, nil
}

// An ink is an opaque colour, written 0xRRGGBB.
type ink uint32

// Gold picks out what matters, and red what is wrong.
const gold, red ink = 0xffd34d, 0xff5d52

func (i ink) rgba() color.RGBA {
	return color.RGBA{R: uint8(i >> 16), G: uint8(i >> 8), B: uint8(i), A: 0xff}
}

// pngBuffers spares each picture the megabyte that a new compressor allocates.
var pngBuffers pngPool

type pngPool struct{ pool sync.Pool }

func (p *pngPool) Put(b *png.EncoderBuffer) { p.pool.Put(b) }

func (p *pngPool) Get() *png.EncoderBuffer {
	b, _ := p.pool.Get().(*png.EncoderBuffer)
	return b
}

// largestSqueezed is the most pixels that are worth thrice the time for half the bytes. A game's are,
// since one is uploaded at every press.
const largestSqueezed = 700_000

func (c *canvas) png() ([]byte, error) {
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.DefaultCompression, BufferPool: &pngBuffers}
	if len(c.Pix) > largestSqueezed {
		encoder.CompressionLevel = png.BestSpeed
	}
	err := encoder.Encode(&file, c.image())
	return file.Bytes(), err
}
