package picture

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"math/cmplx"
	"math/rand/v2"
	"testing"

	"puzzlebot/puzzles/maze/picture/picturetest"
	"puzzlebot/puzzles/puzzletest"
)

// distance is from a point to the nearest of some strokes.
func distance(p complex128, strokes []picturetest.Stroke) float64 {
	least := math.Inf(1)
	for _, s := range strokes {
		for i := 1; i < len(s); i++ {
			along := min(max(real((p-s[i-1])/(s[i]-s[i-1])), 0), 1)
			least = min(least, cmplx.Abs(p-s[i-1]-(s[i]-s[i-1])*complex(along, 0)))
		}
	}
	return least
}

// The way is held to the walls as they were before they became pixels. It starts
// at a gap and keeps clear of every wall, so it could leave only by a gap, and
// it is near those only at its ends.
func TestTheWayThroughAnyShapeTouchesNoWallAndStaysInside(t *testing.T) {
	t.Parallel()
	pictures, read := puzzletest.Sample(42), 0
	for seed := range uint64(pictures) {
		r := rand.New(rand.NewPCG(seed, 2))
		shapes := [...]func(*rand.Rand, int, int) picturetest.Shape{picturetest.Round, picturetest.Hexagons, picturetest.Triangles}
		shape := shapes[seed%3](r, between(r, 4, 9), between(r, 1, 2))
		style := picturetest.Style{Wall: between(r, 1, 5), Room: between(r, 14, 36), Margin: r.IntN(2) * r.IntN(60)}
		style.Ink, style.Paper = anyColours(r)
		drawn := shape.Draw(style)
		about := fmt.Sprintf("seed %d, %d gaps, %+v", seed, len(shape.Gaps), style)
		file := picturetest.JPEG(drawn, between(r, 60, 95))
		reading, err := Read(file)
		if err != nil {
			t.Logf("%s: %v", about, err)
			continue
		}
		read++
		if reading.Trace == nil {
			t.Fatalf("%s was read as square", about)
		}
		if fault := faultIn(reading.Trace, drawn, shape, style); fault != "" {
			t.Errorf("%s: the way %s", about, fault)
		}
	}
	t.Logf("%d of %d were read", read, pictures)
	if 100*read < 95*pictures {
		t.Error("that is under 95%")
	}
}

func faultIn(trace *Trace, drawn *image.RGBA, shape picturetest.Shape, style picturetest.Style) string {
	var way []complex128
	corner, room := trace.part.Min.Sub(drawn.Rect.Max.Div(2)), float64(style.Room)
	for _, p := range trace.Way {
		way = append(way, complex((p.X/trace.zoom+float64(corner.X))/room, (p.Y/trace.zoom+float64(corner.Y))/room))
	}
	halfWall := (float64(style.Wall) + 1) / 2 / room
	var length, walked, clearance float64
	for i := 1; i < len(way); i++ {
		length += cmplx.Abs(way[i] - way[i-1])
	}
	for i, p := range way[1:] {
		step, clear := cmplx.Abs(p-way[i]), distance(p, shape.Walls)
		walked, clearance = walked+step, clearance+clear
		if clear <= max(halfWall, step/2) {
			return fmt.Sprintf("touches a wall at %.1f", p)
		}
		if walked > 2 && walked < length-2 && distance(p, shape.Gaps) < step {
			return fmt.Sprintf("goes outside at %.1f", p)
		}
	}
	first, last := way[0], way[len(way)-1]
	switch {
	case distance(first, shape.Gaps) > 0.8:
		return "starts at no gap"
	case len(shape.Gaps) == 1 && cmplx.Abs(last) > 1.2:
		return "ends away from the middle"
	case len(shape.Gaps) == 2 && (distance(last, shape.Gaps) > 0.8 || cmplx.Abs(last-first) < 3):
		return "ends away from the other gap"
	// The most is 0.5 in a ring, and 0.29 in the door of a hexagon.
	case clearance/float64(len(way)) < 0.3:
		return "hugs the walls"
	}
	return ""
}

func TestMarksOnARoundMazeChangeNothingOrAreRefused(t *testing.T) {
	t.Parallel()
	style := picturetest.Style{Wall: 3, Room: 20, Margin: 40, Ink: color.Black, Paper: color.White}
	for seed := range uint64(puzzletest.Sample(12)) {
		r := rand.New(rand.NewPCG(seed, 4))
		shape := picturetest.Round(r, 6, 1+int(seed%2))
		drawn := shape.Draw(style)
		dot := func(p complex128, radius int, c color.Color) {
			at := image.Pt(int(20*real(p)), int(20*imag(p))).Add(drawn.Rect.Max.Div(2))
			picturetest.Fill(drawn, image.Rectangle{at, at}.Inset(-radius), c)
		}
		check := func(what string, mayRefuse bool) {
			reading, err := Read(picturetest.JPEG(drawn, 85))
			if err != nil && mayRefuse {
				return
			}
			if reading.Trace == nil {
				t.Errorf("seed %d, %s: %v", seed, what, err)
			} else if fault := faultIn(reading.Trace, drawn, shape, style); fault != "" {
				t.Errorf("seed %d, %s: the way %s", seed, what, fault)
			}
		}
		for along := 0.98; along < 1.2; along += 0.01 {
			dot(shape.Gaps[0][4]*complex(along, 0), 2, color.Black)
		}
		if len(shape.Gaps) == 1 {
			dot(0, 9, red)
		}
		dot(shape.Gaps[len(shape.Gaps)-1][4], 6, green)
		check("an arrow and dots", false)
		dot(cmplx.Rect(2+3*r.Float64(), 7*r.Float64()), between(r, 15, 35), red)
		check("a sticker", true)
	}
}
