package render

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
	"sync"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// A canvas is a picture being drawn. Whatever falls outside it is cut off.
type canvas struct {
	*image.Paletted
	palette *palette
	// touched covers all that was drawn since a film last looked.
	touched image.Rectangle
}

func newCanvas(width, height int, background ink) *canvas {
	c := &canvas{
		Paletted: image.NewPaletted(image.Rect(0, 0, width, height), nil),
		palette:  &palette{pens: map[ink]*pen{}},
	}
	// The first ink gets index zero, which every pixel already holds.
	c.index(background)
	return c
}

// index is the value of an ink in Pix, for pictures too large to draw by shapes.
func (c *canvas) index(i ink) uint8 { return c.palette.pen(i).index }

// image returns the picture as it stands. It shares the canvas's pixels.
func (c *canvas) image() *image.Paletted {
	c.Palette = c.palette.list()
	return c.Paletted
}

// touch cuts a rectangle to the canvas, and notes that it is being drawn on.
func (c *canvas) touch(r image.Rectangle) image.Rectangle {
	r = r.Intersect(c.Rect)
	c.touched = c.touched.Union(r)
	return r
}

func row(m *image.Paletted, r image.Rectangle, y int) []uint8 {
	return m.Pix[m.PixOffset(r.Min.X, y):][:r.Dx()]
}

func (c *canvas) fill(r image.Rectangle, i ink) {
	r = c.touch(r)
	if r.Empty() {
		return
	}
	first, index := row(c.Paletted, r, r.Min.Y), c.index(i)
	for x := range first {
		first[x] = index
	}
	for y := r.Min.Y + 1; y < r.Max.Y; y++ {
		copy(row(c.Paletted, r, y), first)
	}
}

// stamp paints through a mask, with the mask's origin at a point.
func (c *canvas) stamp(mask *image.Alpha, at image.Point, i ink) {
	r, pen := c.touch(mask.Rect.Add(at)), c.palette.pen(i)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		pixels := row(c.Paletted, r, y)
		for x, cover := range mask.Pix[mask.PixOffset(r.Min.X-at.X, y-at.Y):][:len(pixels)] {
			switch shade := (int(cover)*shades + 0x80) >> 8; shade {
			case 0:
			case shades:
				pixels[x] = pen.index
			default:
				pixels[x] = c.palette.blend(pen, pixels[x], shade)
			}
		}
	}
}

// panel fills a rectangle with round corners. Only the corners need a mask.
func (c *canvas) panel(r image.Rectangle, radius int, i ink) {
	radius = min(radius, r.Dx()/2, r.Dy()/2)
	corner := new(shape).circle(0, 0, float32(radius)).mask(1)
	left, top, right, bottom := r.Min.X+radius, r.Min.Y+radius, r.Max.X-radius, r.Max.Y-radius
	for _, centre := range [...]image.Point{{left, top}, {right, top}, {left, bottom}, {right, bottom}} {
		c.stamp(corner, centre, i)
	}
	c.fill(image.Rect(left, r.Min.Y, right, r.Max.Y), i)
	c.fill(image.Rect(r.Min.X, top, r.Max.X, bottom), i)
}

// clone copies the canvas. The two share a palette, so paste works between them.
func (c *canvas) clone() *canvas {
	pixels := *c.Paletted
	pixels.Pix = slices.Clone(c.Pix)
	return &canvas{Paletted: &pixels, palette: c.palette}
}

// paste copies part of this canvas, or of a clone, to put its corner at a point.
// It rubs out a sprite, or repeats a tile faster than drawing it again.
func (c *canvas) paste(from *canvas, part image.Rectangle, at image.Point) {
	shift := at.Sub(part.Min)
	r := c.touch(part.Intersect(from.Rect).Add(shift))
	for y := r.Min.Y; y < r.Max.Y; y++ {
		copy(row(c.Paletted, r, y), row(from.Paletted, r.Sub(shift), y-shift.Y))
	}
}

const (
	// shades is the number of steps from bare to covered along a smooth edge. A phone
	// shows no gain from more, and each makes the file larger.
	shades = 2
	// Edges may fill the palette only this far, so that late inks stay exact.
	roomForBlends = 216
	// sameColour is the squared distance within which a blend is not worth a place.
	sameColour = 150
)

// A palette gains colours as they are drawn, and never moves one, so that
// a GIF's early frames stay true.
type palette struct {
	colours []color.RGBA
	pens    map[ink]*pen
}

// A pen remembers what its ink gives over each colour of the palette.
type pen struct {
	colour color.RGBA
	index  uint8
	// over holds a palette index plus one, or zero until it is first needed.
	over [256][shades]uint16
}

func (p *palette) pen(i ink) *pen {
	found := p.pens[i]
	if found == nil {
		found = &pen{colour: i.rgba(), index: p.place(i.rgba(), 0, unchanged)}
		p.pens[i] = found
	}
	return found
}

// blend returns the index of the pen's colour laid partly over another.
func (p *palette) blend(pen *pen, under uint8, shade int) uint8 {
	known := &pen.over[under][shade]
	if *known == 0 {
		mix := func(a, b uint8) uint8 { return uint8((int(a)*shade + int(b)*(shades-shade)) / shades) }
		a, b := pen.colour, p.colours[under]
		mixed := color.RGBA{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: 0xff}
		*known = 1 + uint16(p.place(mixed, sameColour, roomForBlends))
	}
	return uint8(*known - 1)
}

// place adds a colour, unless one is near enough or there is no room.
func (p *palette) place(c color.RGBA, nearEnough, room int) uint8 {
	nearest, least := 0, 1<<30
	for i, have := range p.colours {
		r, g, b := int(have.R)-int(c.R), int(have.G)-int(c.G), int(have.B)-int(c.B)
		if distance := r*r + g*g + b*b; distance < least {
			nearest, least = i, distance
		}
	}
	if least <= nearEnough || len(p.colours) >= room {
		return uint8(nearest)
	}
	p.colours = append(p.colours, c)
	return uint8(len(p.colours) - 1)
}

func (p *palette) list() color.Palette {
	list := make(color.Palette, len(p.colours))
	for i, c := range p.colours {
		list[i] = c
	}
	return list
}

// A typeface is Go Bold at one size; lighter weights fade when a phone shrinks
// the picture. It draws each letter once, when first asked for it.
type typeface struct {
	size   int
	glyphs sync.Map // rune to glyph
}

type glyph struct {
	mask    *image.Alpha
	advance fixed.Int26_6
}

var goBold = sync.OnceValue(func() *opentype.Font { return must(opentype.Parse(gobold.TTF)) })

// must is for the built-in font, which can't fail to load.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// newTypeface costs nothing until it is used. The size is in pixels.
func newTypeface(size int) *typeface { return &typeface{size: size} }

func (t *typeface) glyph(r rune) glyph {
	if known, ok := t.glyphs.Load(r); ok {
		return known.(glyph)
	}
	face := must(opentype.NewFace(goBold(), &opentype.FaceOptions{Size: float64(t.size), DPI: 72}))
	bounds, mask, corner, advance, ok := face.Glyph(fixed.Point26_6{}, r)
	g := glyph{mask: image.NewAlpha(bounds), advance: advance}
	if ok {
		draw.Draw(g.mask, bounds, mask, corner, draw.Src)
	}
	t.glyphs.Store(r, g)
	return g
}

func (t *typeface) width(text string) int {
	var width fixed.Int26_6
	for _, r := range text {
		width += t.glyph(r).advance
	}
	return width.Ceil()
}

// write starts a line of text at a point that is level with the middle of its capitals.
func (c *canvas) write(t *typeface, text string, at image.Point, i ink) {
	x, baseline := fixed.I(at.X), at.Y+(t.size*36+50)/100
	for _, r := range text {
		g := t.glyph(r)
		c.stamp(g.mask, image.Pt(x.Round(), baseline), i)
		x += g.advance
	}
}

// label centres a line of text on a point.
func (c *canvas) label(t *typeface, text string, centre image.Point, i ink) {
	c.write(t, text, centre.Sub(image.Pt(t.width(text)/2, 0)), i)
}
