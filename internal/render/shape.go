package render

import (
	"image"
	"image/draw"
	"math"
	"slices"

	"golang.org/x/image/vector"
)

type point struct{ x, y float32 }

// A shape is the union of some outlines, in any unit. Its methods add an
// outline and return the shape, so that they chain from new(shape).
type shape struct{ outlines [][]point }

// polygon adds the outline through x1, y1, x2, y2 and so on.
func (s *shape) polygon(xy ...float32) *shape {
	outline := make([]point, len(xy)/2)
	for i := range outline {
		outline[i] = point{xy[2*i], xy[2*i+1]}
	}
	return s.add(outline)
}

func (s *shape) add(outline []point) *shape {
	var area float32
	for i, p := range outline {
		next := outline[(i+1)%len(outline)]
		area += p.x*next.y - next.x*p.y
	}
	// Outlines that ran opposite ways would cancel where they overlap.
	if area < 0 {
		slices.Reverse(outline)
	}
	s.outlines = append(s.outlines, outline)
	return s
}

func (s *shape) box(left, top, right, bottom float32) *shape {
	return s.polygon(left, top, right, top, right, bottom, left, bottom)
}

func (s *shape) circle(x, y, radius float32) *shape { return s.ellipse(x, y, radius, radius) }

func (s *shape) ellipse(x, y, rx, ry float32) *shape {
	outline := make([]point, 48)
	for i := range outline {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(outline)))
		outline[i] = point{x + rx*float32(cos), y + ry*float32(sin)}
	}
	return s.add(outline)
}

// curves adds a closed outline that starts at x, y. Each four numbers after
// that are a quadratic curve's control point and its end.
func (s *shape) curves(x, y float32, controlsAndEnds ...float32) *shape {
	const steps = 12
	outline := []point{{x, y}}
	for c := range slices.Chunk(controlsAndEnds, 4) {
		for i := 1; i <= steps; i++ {
			t := float32(i) / steps
			u := 1 - t
			outline = append(outline, point{u*u*x + 2*u*t*c[0] + t*t*c[2], u*u*y + 2*u*t*c[1] + t*t*c[3]})
		}
		x, y = c[2], c[3]
	}
	return s.add(outline)
}

// line adds a stroke with round ends through x1, y1, x2, y2 and so on.
func (s *shape) line(width float32, xy ...float32) *shape {
	s.circle(xy[0], xy[1], width/2)
	for i := 2; i < len(xy); i += 2 {
		x1, y1, x2, y2 := xy[i-2], xy[i-1], xy[i], xy[i+1]
		if length := float32(math.Hypot(float64(x2-x1), float64(y2-y1))); length > 0 {
			dx, dy := (y2-y1)*width/2/length, (x1-x2)*width/2/length
			s.polygon(x1+dx, y1+dy, x2+dx, y2+dy, x2-dx, y2-dy, x1-dx, y1-dy).circle(x2, y2, width/2)
		}
	}
	return s
}

// mask turns the shape into smooth-edged pixels, at scale pixels to its unit.
func (s *shape) mask(scale float32) *image.Alpha {
	var bounds image.Rectangle
	for _, outline := range s.outlines {
		for _, p := range outline {
			x, y := int(math.Floor(float64(p.x*scale))), int(math.Floor(float64(p.y*scale)))
			bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	raster := vector.NewRasterizer(bounds.Dx(), bounds.Dy())
	raster.DrawOp = draw.Src
	left, top := float32(bounds.Min.X), float32(bounds.Min.Y)
	for _, outline := range s.outlines {
		raster.MoveTo(outline[0].x*scale-left, outline[0].y*scale-top)
		for _, p := range outline[1:] {
			raster.LineTo(p.x*scale-left, p.y*scale-top)
		}
		raster.ClosePath()
	}
	mask := image.NewAlpha(bounds)
	if !bounds.Empty() {
		raster.Draw(mask, bounds, image.Opaque, image.Point{})
	}
	return mask
}

func tickMark(scale float32) *image.Alpha {
	return new(shape).line(8, -14, 1, -4, 12, 15, -12).mask(scale)
}

func crossMark(scale float32) *image.Alpha {
	return new(shape).line(8, -12, -12, 12, 12).line(8, -12, 12, 12, -12).mask(scale)
}
