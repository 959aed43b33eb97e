package picture

import (
	"errors"
	"image"
	"math"
	"slices"

	"golang.org/x/image/draw"

	"puzzlebot/words"
)

// A Trace is the way through a maze that has no cells to count.
type Trace struct {
	// Picture is the maze, cut out and brought to a size that suits a message.
	Picture *image.RGBA
	// Way has points a pixel or a few apart, along the middle of the corridors.
	Way []Point
	// Corridor is a corridor's usual width in pixels.
	Corridor float64
	// Notes say what was assumed.
	Notes []words.Phrase

	// Picture is this part of the file, so many times as large.
	part image.Rectangle
	zoom float64
}

// A Point is a place in a picture, in pixels from its top left corner.
type Point struct{ X, Y float64 }

// mostSpots bounds the memory and the time that a trace takes.
const mostSpots = 1_500_000

// trace solves a cluster on its pixels. The result is in the sheet's pixels, and has no picture yet.
func (s sheet) trace(t piece) (*Trace, error) {
	// What is mostly wall is likelier the floor, seen in the wrong colours.
	if s.wallShare(t.box) > 0.55 {
		return nil, errNoMaze
	}
	// The floor between two walls of a row is about two corridors long.
	scale := max(area(t.box)/t.runs/36, int(math.Ceil(math.Sqrt(float64(area(t.box))/mostSpots))))
	half := s.field(t.box.Inset(-2*scale), scale, inked).halfCorridor()
	corridor := 2 * float64(half) * float64(scale) / straight
	if half < 2*straight || float64(min(t.box.Dx(), t.box.Dy())) < 7*corridor || !s.plainFloor(t.box) {
		return nil, errNoMaze
	}
	part := t.box.Inset(-int(corridor*(ballRadius/2+1)) - 4*scale)
	// Faint ink is first taken for a wall. If that shuts the way, it is taken for a watermark.
	trace, err := s.field(part, scale, faint).layOut(t.box, half).solve()
	if err != nil && !errors.Is(err, errNoMaze) {
		second, fault := s.field(part, scale, inked).layOut(t.box, half).solve()
		if fault == nil || errors.Is(fault, errUnsure) {
			trace, err = second, fault
		}
	}
	if err != nil {
		return nil, err
	}
	level := func(p Point) uint8 {
		return s.level(min(max(int(p.X), 0), s.bounds.Max.X-1), min(max(int(p.Y), 0), s.bounds.Max.Y-1))
	}
	if backwards(level(trace.Way[0]), level(trace.Way[len(trace.Way)-1])) {
		slices.Reverse(trace.Way)
	}
	trace.Corridor, trace.part = corridor, t.box.Inset(-int(corridor)).Intersect(s.bounds)
	return trace, nil
}

// plainFloor tells a drawing, whose floor is one flat colour, from a photograph.
func (s sheet) plainFloor(box image.Rectangle) bool {
	plain, all := 0, 0
	for y := box.Min.Y; y < box.Max.Y; y += 3 {
		for x := box.Min.X; x < box.Max.X; x += 3 {
			level := s.level(x, y)
			if level != inked {
				all++
			}
			if level < tinted {
				plain++
			}
		}
	}
	return 5*plain >= 3*all
}

func (l layout) solve() (*Trace, error) {
	trace := &Trace{}
	var way, dots []int32
	if len(l.gaps) < 2 {
		dots = l.takeDots()
	}
	switch {
	case l.walkable == 0 || len(l.gaps) > 12:
		return nil, errNoMaze
	case 50*l.erased > l.walkable:
		// Too much was erased to have been an arrow. It was the walls of the rest of
		// a maze, of which this is only a part.
		return nil, errNoMaze
	case len(l.gaps) == 2:
		way = l.route(l.gaps[0], l.gaps[1])
	case len(dots) == 2:
		way, trace.Notes = l.route(dots[:1], dots[1:]), []words.Phrase{markToMark}
	case len(l.gaps) == 1 && len(dots) == 1:
		way, trace.Notes = l.route(l.gaps[0], dots), []words.Phrase{toTheMark}
	case len(l.gaps) == 1:
		way, trace.Notes = l.route(l.gaps[0], []int32{l.middle()}), []words.Phrase{toTheMiddle}
	default:
		return nil, unknownEnds(len(l.gaps))
	}
	switch {
	case way == nil, l.gaps != nil && 2*l.reached < l.walkable:
		return nil, errNoWay
	case len(l.gaps) == 1 && 5*l.reached < 4*l.walkable:
		// The part that is cut off may hold the other gap.
		return nil, errUnsure
	case dots == nil && 5*len(way) < min(l.width, l.height):
		return nil, errNoMaze
	case l.underPaint(way) || l.throughCutWall(way) || slices.ContainsFunc(l.gaps, l.underGrey):
		return nil, errUnsure
	}
	trace.Way = l.smooth(way)
	return trace, nil
}

// smooth takes the stairs out of a way. Each point is averaged only with those
// nearer than any wall, so it can't move onto one.
func (l *layout) smooth(way []int32) []Point {
	points := make([]Point, len(way))
	for i, spot := range way {
		reach := min(i, len(way)-1-i, int(l.clearance[spot]-1)/diagonal)
		var sum image.Point
		for _, near := range way[i-reach : i+reach+1] {
			sum = sum.Add(l.point(int(near)))
		}
		n, scale := float64(2*reach+1), float64(l.scale)
		points[i] = Point{
			float64(l.part.Min.X) + (float64(sum.X)/n+0.5)*scale, float64(l.part.Min.Y) + (float64(sum.Y)/n+0.5)*scale,
		}
	}
	return points
}

// over cuts the maze out of its picture, and moves the way to match.
func (t *Trace) over(src *source) {
	const smallest, largest, leastCorridor = 480, 1400, 14
	side := max(t.part.Dx(), t.part.Dy())
	by := max(1, min(side/smallest, int(t.Corridor/leastCorridor)), (side+largest-1)/largest)
	t.Picture = src.shrunk(t.part, by)
	t.zoom = 1 / float64(by)
	if side < smallest {
		small := t.Picture
		t.zoom = float64((smallest + side - 1) / side)
		t.Picture = image.NewRGBA(image.Rectangle{Max: small.Rect.Max.Mul(int(t.zoom))})
		draw.CatmullRom.Scale(t.Picture, t.Picture.Rect, small, small.Rect, draw.Src, nil)
	}
	for i, p := range t.Way {
		t.Way[i] = Point{(p.X - float64(t.part.Min.X)) * t.zoom, (p.Y - float64(t.part.Min.Y)) * t.zoom}
	}
	t.Corridor *= t.zoom
}
