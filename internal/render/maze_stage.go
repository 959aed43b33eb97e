package render

import (
	"image"
	"strconv"
	"sync"

	"puzzlebot/puzzles/maze"
)

const (
	mazeNight     ink = 0x120c24
	mazeFloor     ink = 0x19122e
	mazeFlagstone ink = 0x261c44
	mazeWall      ink = 0x6b53a8
	mazeWallLit   ink = 0x9a83d6
	mazeWallGlow  ink = 0x926bfb
	mazeWallFace  ink = 0x45327a
	mazeChalk     ink = 0xdccffb
	mazeMortar    ink = 0x5c4597
	mazeFlame     ink = 0xff9a2e
	mazeCandle    ink = 0xffe08a
	mazeSlime     ink = 0x7df0a0
	mazeBlood     ink = 0xff5470
	mazeSheet     ink = 0xf7f4ff
)

var (
	mazeLargeFace  = newTypeface(24)
	mazeMediumFace = newTypeface(18)
	mazeSmallFace  = newTypeface(14)
)

// A mazeStage is a maze drawn in full, with nobody in it.
type mazeStage struct {
	*canvas
	maze.Scene
	// cell is a cell's side in pixels, and corner is where the first one starts.
	cell   int
	corner image.Point
	badges map[maze.Cell]string
}

func newMazeStage(scene maze.Scene) *mazeStage {
	const margin, narrowest, widestPadded = 16, 416, 640
	g := scene.Grid
	s := &mazeStage{Scene: scene, badges: map[maze.Cell]string{}}
	side := max(g.Width, g.Height)
	// The smallest mazes get larger cells, or they would be lost in the scenery.
	largest := min(max(256/side, 32), 48)
	s.cell = min(max(800/side, 10), largest) &^ 1
	height := mazeSky + g.Height*s.cell + margin
	// A phone shows a picture at its full width, so a narrow one would be too tall.
	width := max(g.Width*s.cell+2*margin, narrowest, min(height, widestPadded))
	s.corner = image.Pt((width-g.Width*s.cell)/2, mazeSky)
	s.canvas = newCanvas(width, height, mazeNight)

	for step := 5; scene.Counted && step < len(scene.Way); step += 5 {
		s.badges[scene.Way[step]] = strconv.Itoa(step)
	}
	for _, m := range scene.Marks {
		s.badges[m.Cell] = m.Label
	}
	mazeDrawSky(s.canvas)
	s.masonry()
	for _, m := range scene.Marks {
		s.badge(m.Cell)
	}
	return s
}

func (s *mazeStage) square(c maze.Cell) image.Rectangle {
	x, y := s.Grid.XY(c)
	return image.Rect(x*s.cell, y*s.cell, (x+1)*s.cell, (y+1)*s.cell).Add(s.corner)
}

func (s *mazeStage) centre(c maze.Cell) image.Point {
	return s.square(c).Min.Add(image.Pt(s.cell/2, s.cell/2))
}

// masonry lays chequered flagstones, which make steps easy to count, and walls
// that are lit from above.
func (s *mazeStage) masonry() {
	g := s.Grid
	lantern := newMazeLantern(s.cell)
	edge := max(s.cell/16, 1)
	for c := range maze.Cell(g.Cells()) {
		x, y := g.XY(c)
		r := s.square(c)
		if !g.Wall(c) {
			s.fill(r, [...]ink{mazeFloor, mazeFlagstone}[(x+y)%2])
			continue
		}
		s.fill(r, mazeWall)
		middle := r.Min.Y + s.cell/2
		s.fill(image.Rect(r.Min.X, middle-edge, r.Max.X, middle), mazeMortar)
		s.fill(image.Rect(r.Min.X+s.cell/4, r.Min.Y, r.Min.X+s.cell/4+edge, middle), mazeMortar)
		s.fill(image.Rect(r.Max.X-s.cell/4, middle, r.Max.X-s.cell/4+edge, r.Max.Y), mazeMortar)
		if y == 0 || !g.Wall(g.At(x, y-1)) {
			s.fill(image.Rect(r.Min.X, r.Min.Y, r.Max.X, r.Min.Y+edge), mazeWallLit)
		}
		if y == g.Height-1 || !g.Wall(g.At(x, y+1)) {
			s.fill(image.Rect(r.Min.X, r.Max.Y-s.cell/5, r.Max.X, r.Max.Y), mazeWallFace)
		} else {
			s.fill(image.Rect(r.Min.X, r.Max.Y-edge, r.Max.X, r.Max.Y), mazeMortar)
		}
		// Lanterns keep to the corners, where none is taken for an obstacle. They would hide most of a tiny maze.
		inCorner := (x == 0 || x == g.Width-1) && (y == 0 || y == g.Height-1)
		if inCorner && s.cell >= 16 && g.Cells() > 25 {
			lantern.draw(s.canvas, s.centre(c))
		}
	}
}

// badge draws a cell's mark, if it has one: round on floor, and square on a
// wall, which it must still look like.
func (s *mazeStage) badge(c maze.Cell) {
	label, ok := s.badges[c]
	if !ok {
		return
	}
	half, face, colour := max(s.cell/2, 9), mazeSmallFace, mazeMarkInk(label)
	roomy := half >= 14
	if stepNumber := label[0] <= '9'; stepNumber {
		if roomy && len(label) < 3 {
			face = mazeMediumFace
		}
		colour, half = mazeFlame, max(half-2, face.width(label)/2+1)
	} else if roomy {
		face = mazeLargeFace
	}
	round := half
	if s.Grid.Wall(c) {
		round = 3
		if label != maze.Blocked {
			colour = mazeChalk
		}
	}
	at := s.centre(c)
	s.panel(image.Rectangle{at, at}.Inset(-half), round, colour)
	s.label(face, label, at, mazeNight)
}

// length is a way's length in pixels.
func (s *mazeStage) length(way []maze.Cell) int { return (len(way) - 1) * s.cell }

// along returns the point so many pixels along a way, and its heading there.
func (s *mazeStage) along(way []maze.Cell, pixels int) (at, heading image.Point) {
	step := min(pixels/s.cell, len(way)-2)
	from := s.centre(way[step])
	heading = s.centre(way[step+1]).Sub(from).Div(s.cell)
	return from.Add(heading.Mul(pixels - step*s.cell)), heading
}

// trail draws a way between two distances along it, under any badges.
func (s *mazeStage) trail(way []maze.Cell, from, to int, colour ink) {
	for from < to {
		step := from / s.cell
		next := min((step+1)*s.cell, to)
		a, _ := s.along(way, from)
		b, _ := s.along(way, next)
		s.fill(image.Rectangle{a, b}.Canon().Inset(-max(s.cell/8, 2)), colour)
		s.badge(way[step])
		s.badge(way[step+1])
		from = next
	}
}

// A mazeLantern is a carved pumpkin.
type mazeLantern struct{ stalk, rind, face *image.Alpha }

func newMazeLantern(side int) mazeLantern {
	scale := float32(side) / 20
	return mazeLantern{
		stalk: new(shape).line(2.4, 0, -5, 1.2, -8.4).mask(scale),
		rind:  new(shape).ellipse(-3.6, 1, 5.6, 7).ellipse(3.6, 1, 5.6, 7).ellipse(0, 1, 5, 7.4).mask(scale),
		face: new(shape).polygon(-6, 0, -3.6, -3.6, -1.4, 0).polygon(6, 0, 3.6, -3.6, 1.4, 0).
			polygon(-6, 2.2, -3, 3.6, -1.5, 2.4, 0, 3.8, 1.5, 2.4, 3, 3.6, 6, 2.2, 3.4, 6.2, -3.4, 6.2).mask(scale),
	}
}

func (l mazeLantern) draw(c *canvas, at image.Point) {
	c.stamp(l.stalk, at, mazeSlime)
	c.stamp(l.rind, at, mazeFlame)
	c.stamp(l.face, at, mazeNight)
}

// mazeSky is the height of the night sky above the walls.
const mazeSky = 72

type mazeSkyMasks struct{ moon, bat, smallBat, tree, graves, star *image.Alpha }

func batShape() *shape {
	return new(shape).ellipse(0, 0, 2.2, 3.6).polygon(-2.2, -1, -2, -6, 0, -3, 2, -6, 2.2, -1).
		curves(0, -1, -7, -2, -9, -6, -14, -4, -16, 2, -12, -1, -10, 3, -7, 0, -5, 4, -3, 1, 0, 3).
		curves(0, -1, 7, -2, 9, -6, 14, -4, 16, 2, 12, -1, 10, 3, 7, 0, 5, 4, 3, 1, 0, 3)
}

var mazeScenery = sync.OnceValue(func() mazeSkyMasks {
	bat := batShape()
	return mazeSkyMasks{
		moon:     new(shape).circle(0, 0, 23).mask(1),
		bat:      bat.mask(1.25),
		smallBat: bat.mask(0.7),
		tree: new(shape).polygon(-7, 0, -3, -12, -4, -28, 2, -28, 3, -12, 8, 0).
			line(4, -1, -27, -10, -39).line(2.4, -10, -39, -10, -52).line(2, -10, -39, -21, -43, -24, -50).
			line(4, 0, -27, 8, -41).line(2.4, 8, -41, 6, -56).line(2, 8, -41, 20, -48).
			line(2.4, 1, -19, 15, -26, 22, -34).mask(1),
		graves: new(shape).box(-7, -11, 7, 0).circle(0, -11, 7).box(18, -24, 22, 0).box(13, -19, 27, -15).mask(1),
		star:   new(shape).polygon(0, -3, 0.9, -0.9, 3, 0, 0.9, 0.9, 0, 3, -0.9, 0.9, -3, 0, -0.9, -0.9).mask(1),
	}
})

func mazeDrawSky(c *canvas) {
	art, width := mazeScenery(), c.Rect.Dx()
	for x, i := 14, 0; x < width-100; x, i = x+47, i+1 {
		c.stamp(art.star, image.Pt(x, 9+i*i*11%31), mazeWallLit)
	}
	c.stamp(art.tree, image.Pt(46, mazeSky), mazeWallFace)
	for x := 88; x < width-130; x += 210 {
		c.stamp(art.graves, image.Pt(x, mazeSky), mazeWallFace)
	}
	moon := image.Pt(width-54, 34)
	c.stamp(art.moon, moon, mazeCandle)
	c.stamp(art.bat, moon.Add(image.Pt(-1, 1)), mazeNight)
	c.stamp(art.smallBat, moon.Add(image.Pt(-44, -14)), mazeWall)
}
