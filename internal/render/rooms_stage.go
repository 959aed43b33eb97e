package render

import (
	"image"
	"strconv"

	"puzzlebot/puzzles/maze/rooms"
)

// A roomsStage is a board of hunt or glide, and the sprites that play on it.
type roomsStage struct {
	*canvas
	rooms.Scene
	// cell is a room's side in pixels, and corner is where the first one starts.
	cell   int
	corner image.Point
	// sprites has one for each piece.
	sprites []sprite
}

var roomsExitFace = newTypeface(42)

// newRoomsStage draws the empty board. Boards of every size fill the same picture.
func newRoomsStage(scene rooms.Scene, costumes []costume) *roomsStage {
	const side, margin = 480, 16
	s := &roomsStage{Scene: scene, cell: side / scene.Plan.Side}
	// A phone shows a picture at its full width, so a wide one leaves height for the buttons.
	const width = 672
	top, height := margin, s.cell*5/6
	if scene.Race != nil {
		top, height = mazeSky+margin/2, s.cell*2/3
	}
	s.canvas = newCanvas(width, top+side+margin, mazeNight)
	s.corner = image.Pt((width-scene.Plan.Side*s.cell)/2, top)
	for _, c := range costumes {
		s.sprites = append(s.sprites, c.sprite(height))
	}
	if scene.Race == nil {
		s.scenery()
	}

	for _, r := range s.Plan.Rooms() {
		x, y := r.XY()
		s.fill(s.square(r), [...]ink{mazeFloor, roomsFlagstone}[(x+y)%2])
	}
	s.panel(s.square(s.Exit).Inset(7), s.cell/8, mazeCandle)
	s.label(roomsExitFace, "E", s.centre(s.Exit), mazeNight)
	s.walls(image.Pt(0, 4), mazeWallFace)
	s.walls(image.Point{}, mazeWallLit)
	lantern, far := newMazeLantern(26), s.Plan.Side*s.cell
	for _, at := range [...]image.Point{{0, 0}, {far, 0}, {0, far}, {far, far}} {
		lantern.draw(s.canvas, s.corner.Add(at))
	}
	return s
}

// scenery fills the space on both sides of the board.
func (s *roomsStage) scenery() {
	art, left, right, ground := mazeScenery(), 44, s.Rect.Dx()-44, s.Rect.Dy()
	for i := range 8 {
		s.stamp(art.star, image.Pt([...]int{left, right}[i%2]+i*17%45-22, 110+40*i), mazeWallLit)
	}
	s.stamp(art.tree, image.Pt(left, ground), mazeWallFace)
	s.stamp(art.graves, image.Pt(right-16, ground), mazeWallFace)
	s.stamp(art.moon, image.Pt(right, 48), mazeCandle)
	s.stamp(art.bat, image.Pt(right-1, 49), mazeNight)
}

// roomsFlagstone is lighter than the maze's, since here no walls mark out the rooms.
const roomsFlagstone ink = 0x2c2150

func (s *roomsStage) square(r rooms.Room) image.Rectangle {
	x, y := r.XY()
	return image.Rect(x*s.cell, y*s.cell, (x+1)*s.cell, (y+1)*s.cell).Add(s.corner)
}

func (s *roomsStage) centre(r rooms.Room) image.Point {
	return s.square(r).Min.Add(image.Pt(s.cell/2, s.cell/2))
}

func (s *roomsStage) walls(shift image.Point, colour ink) {
	const halfThickness = 4
	for _, r := range s.Plan.Rooms() {
		for d := range rooms.Directions {
			if !s.Plan.Open(r, d) {
				s.fill(s.side(r, d).Add(shift).Inset(-halfThickness), colour)
			}
		}
	}
}

func (s *roomsStage) side(r rooms.Room, d rooms.Direction) image.Rectangle {
	q := s.square(r)
	return [rooms.Directions]image.Rectangle{
		rooms.Left:  {q.Min, image.Pt(q.Min.X, q.Max.Y)},
		rooms.Up:    {q.Min, image.Pt(q.Max.X, q.Min.Y)},
		rooms.Down:  {image.Pt(q.Min.X, q.Max.Y), q.Max},
		rooms.Right: {image.Pt(q.Max.X, q.Min.Y), q.Max},
	}[d]
}

// mark frames a hint's room, and thickens its walls.
func (s *roomsStage) mark(m rooms.Mark) {
	frame := s.square(m.Room).Inset(5)
	inside := s.clone()
	s.fill(frame, roomsIce)
	s.paste(inside, frame.Inset(4), frame.Inset(4).Min)
	for _, d := range m.Walls {
		s.panel(s.side(m.Room, d).Inset(-9), 6, roomsIce)
	}
}

// whole is the progress of a turn that is over.
const whole = 600

// An actor is a piece part of the way through a turn.
type actor struct {
	sprite
	// path runs through the rooms that it has left, to where it is.
	path    []image.Point
	heading image.Point
	// waits and caught are only ever true of Adve.
	waits, caught bool
}

func (a actor) at() image.Point { return a.path[len(a.path)-1] }

// actors places the pieces. Those that move in the turn take equal shares of it, in order.
func (s *roomsStage) actors(turn rooms.Turn, progress int) []actor {
	movers := 0
	for _, trail := range turn {
		movers += min(len(trail)-1, 1)
	}
	remaining := progress * movers
	var actors []actor
	for piece, trail := range turn {
		a, steps := actor{sprite: s.sprites[piece], path: []image.Point{s.centre(trail[0])}}, len(trail)-1
		for i := range steps {
			if share := min(min(remaining, whole)*steps-i*whole, whole); share > 0 {
				step := s.centre(trail[i+1]).Sub(s.centre(trail[i]))
				a.path = append(a.path, a.path[i].Add(step.Mul(share).Div(whole)))
				a.heading, a.waits = step.Div(s.cell), step == image.Point{}
			}
		}
		if steps > 0 {
			remaining -= whole
		}
		actors = append(actors, a)
	}
	actors[0].caught = progress == whole && turn[0].End() == turn[1].End()
	return actors
}

// show draws the pieces and their trails at some progress through a turn.
func (s *roomsStage) show(turn rooms.Turn, progress int) {
	actors := s.actors(turn, progress)
	for _, a := range actors {
		s.trail(a.path, a.colour, a.prowls)
	}
	s.pieces(actors)
}

func (s *roomsStage) pieces(actors []actor) {
	for _, a := range actors[1:] {
		a.draw(s.canvas, a.at(), a.heading)
	}
	switch adve := actors[0]; {
	case adve.caught:
		// He sinks to one side, so that both he and the hunter can be seen.
		adve.costume.sprite(adve.height*2/3).drawCaught(s.canvas, adve.at().Add(image.Pt(-s.cell/4, s.cell/5)))
	case adve.waits:
		s.label(roomsLetterFace, "z", adve.at().Add(image.Pt(s.cell*3/8, -s.cell/3)), mazeCandle)
		fallthrough
	default:
		adve.draw(s.canvas, adve.at(), adve.heading)
	}
}

// replay draws a frame of one player's film, which ends on all that Adve has walked.
func (s *roomsStage) replay(turn, progress int) {
	run := s.Runs[0]
	s.label(roomsExitFace, strconv.Itoa(min(turn, len(run)-1)), image.Pt(s.corner.X/2, 48), mazeChalk)
	if turn < len(run) {
		s.show(run[turn], progress)
		return
	}
	var way []image.Point
	for _, turn := range run {
		way = append(way, s.centre(turn[0].End()))
	}
	s.trail(way, s.sprites[0].colour, false)
	s.pieces(s.actors(run[len(run)-1], whole))
}

// trail draws a line from a ring where a piece started. The hunter's is dotted.
func (s *roomsStage) trail(path []image.Point, colour ink, dotted bool) {
	const dots = 4
	if len(path) == 1 {
		return
	}
	half := max(s.cell/20, 3)
	for i, to := range path[1:] {
		from := path[i]
		if !dotted {
			s.fill(image.Rectangle{from, to}.Canon().Inset(-half), colour)
			continue
		}
		for dot := 1; dot <= dots; dot++ {
			s.dot(from.Add(to.Sub(from).Mul(dot).Div(dots)), half+2, colour)
		}
	}
	s.dot(path[0], 3*half+1, colour)
	s.dot(path[0], 2*half-1, mazeNight)
}

func (s *roomsStage) dot(at image.Point, radius int, colour ink) {
	s.stamp(new(shape).circle(0, 0, float32(radius)).mask(1), at, colour)
}
