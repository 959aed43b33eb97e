package render

import "image"

const roomsIce ink = 0x7cc8ff

// A costume is how a piece looks, in a square of about 23 units around its middle.
type costume struct {
	body *shape
	// trim is laid over the body in a colour of its own, and face over that.
	trim, face      *shape
	colour, trimInk ink
	letter          string
	// prowls is true of the hunter.
	prowls bool
}

// smallEyes leave room for a letter below them.
func smallEyes() *shape { return new(shape).ellipse(-3, -4.6, 1.3, 1.7).ellipse(3, -4.6, 1.3, 1.7) }

func adveCostume(letter string) costume {
	body := new(shape).curves(-8, -1,
		-8, -10, 0, -10, 8, -10, 8, -1, 8, 5, 9, 10,
		6.5, 10, 5, 7, 3, 10, 2, 10, 1, 10, 0, 7.5,
		-1, 10, -2, 10, -3, 10, -5, 7, -6.5, 10, -9, 10, -8, 5, -8, -1)
	face := new(shape).ellipse(-3.1, -2.5, 1.6, 2.3).ellipse(3.1, -2.5, 1.6, 2.3).ellipse(0, 2.6, 1.3, 1.6)
	return costume{body: body, trim: new(shape), face: face, colour: mazeSheet, letter: letter}
}

func adve(height int) sprite { return adveCostume("").sprite(height) }

// catCostume is a square ghost with pointed ears.
func catCostume(letter string) costume {
	body := new(shape).polygon(-8.5, -11, -3.5, -7.5, 3.5, -7.5, 8.5, -11, 8.5, 10, 5.6, 8, 2.8, 10, 0, 8, -2.8, 10,
		-5.6, 8, -8.5, 10)
	return costume{body: body, trim: new(shape), face: smallEyes(), colour: mazeSlime, letter: letter}
}

// witchCostume is a round ghost with a pointed hat.
func witchCostume(letter string) costume {
	hat := func() *shape { return new(shape).line(1.8, -8.5, -7, 8.5, -7).polygon(-4.5, -7, 2.5, -12.5, 4.5, -7) }
	return costume{
		body: hat().ellipse(0, 1.4, 9, 9), trim: hat(), face: smallEyes(), colour: roomsIce, trimInk: mazeFlame,
		letter: letter,
	}
}

// hunterCostume is a scowling bull's head, after the Minotaur.
func hunterCostume() costume {
	horns := func() *shape {
		return new(shape).curves(-4, -6.5, -8, -6.5, -8.6, -11.5, -13, -4, -6, -2, -5, -4, -4, -6.5).
			curves(4, -6.5, 8, -6.5, 8.6, -11.5, 13, -4, 6, -2, 5, -4, 4, -6.5)
	}
	return costume{
		body: horns().ellipse(0, -0.5, 8, 7.5).ellipse(0, 5.5, 6.6, 5).polygon(-2.5, -7, -1.2, -10, 0, -8, 1.4,
			-10, 2.5, -7),
		trim: horns().polygon(-4.4, 6.6, -3.6, 2.8, -2.2, 7).polygon(4.4, 6.6, 3.6, 2.8, 2.2, 7),
		face: new(shape).polygon(-6, -3.6, -1, -1.2, -2, 0.8, -5, 0.4).polygon(6, -3.6, 1, -1.2, 2, 0.8, 5, 0.4).
			circle(-1.2, 3.6, 0.8).circle(1.2, 3.6, 0.8).line(1.1, -4.4, 7, 0, 7.8, 4.4, 7),
		colour: mazeBlood, trimInk: mazeSheet, prowls: true,
	}
}

// A sprite is a costume at one size.
type sprite struct {
	costume
	height int
	masks  struct{ body, trim, face, eyes, crosses *image.Alpha }
	font   *typeface
}

func (c costume) sprite(height int) sprite {
	s, scale := sprite{costume: c, height: height, font: mazeLargeFace}, float32(height)/23
	s.masks.body, s.masks.trim, s.masks.face, s.masks.eyes = c.body.mask(scale), c.trim.mask(scale),
		c.face.mask(scale), smallEyes().mask(scale)
	s.masks.crosses = new(shape).line(1.1, -5, -5, -1.6, -1.6).line(1.1, -5, -1.6, -1.6, -5).
		line(1.1, 5, -5, 1.6, -1.6).line(1.1, 5, -1.6, 1.6, -5).line(1.1, -2, 3, 2, 3).mask(scale)
	if height >= 50 {
		s.font = roomsLetterFace
	}
	return s
}

var roomsLetterFace = newTypeface(32)

// silhouette draws the body with a dark rim, which shows it against the exit and other pieces.
func (s sprite) silhouette(c *canvas, at image.Point, colour ink) {
	for _, shift := range [...]image.Point{{-2, -2}, {2, -2}, {-2, 2}, {2, 2}} {
		c.stamp(s.masks.body, at.Add(shift), mazeNight)
	}
	c.stamp(s.masks.body, at, colour)
	c.stamp(s.masks.trim, at, s.trimInk)
}

// draw has the sprite look where it is going.
func (s sprite) draw(c *canvas, at, heading image.Point) {
	s.silhouette(c, at, s.colour)
	face := s.masks.face
	if s.letter != "" {
		face = s.masks.eyes
		c.label(s.font, s.letter, at.Add(image.Pt(0, s.height/8)), mazeNight)
	}
	c.stamp(face, at.Add(heading.Mul(s.height/28)), mazeNight)
}

func (s sprite) drawCaught(c *canvas, at image.Point) {
	s.silhouette(c, at, mazeChalk)
	c.stamp(s.masks.crosses, at, mazeNight)
}

// covers is the rectangle that draw changes.
func (s sprite) covers(at image.Point) image.Rectangle { return s.masks.body.Rect.Inset(-2).Add(at) }

func batCostume() costume {
	eyes := new(shape).circle(-1, -1, 0.6).circle(1, -1, 0.6)
	return costume{body: batShape(), trim: new(shape), face: eyes, colour: roomsIce}
}

func spiderCostume() costume {
	body := new(shape).ellipse(0, 2, 4.4, 5.2).circle(0, -4, 3)
	for _, side := range [...]float32{-1, 1} {
		body.line(1.3, 0, -1, 6*side, -6, 7*side, -10).line(1.3, 0, 0, 8*side, -3, 11*side, -1).
			line(1.3, 0, 1, 8*side, 2, 10*side, 6).line(1.3, 0, 2, 6*side, 6, 6.5*side, 10)
	}
	eyes := new(shape).circle(-1.2, -4.4, 0.8).circle(1.2, -4.4, 0.8)
	return costume{body: body, trim: new(shape), face: eyes, colour: mazeSlime}
}

func candyCostume() costume {
	const pink ink = 0xff6fb5
	return costume{
		body: new(shape).ellipse(0, 0, 7, 6).polygon(-4, 0, -12, -7, -12, 7).polygon(4, 0, 12, -7, 12, 7),
		trim: new(shape).line(1.8, -1, -4.6, -4, 3.4).line(1.8, 4, -3.4, 1, 4.6),
		face: new(shape), colour: pink, trimInk: mazeSheet,
	}
}
