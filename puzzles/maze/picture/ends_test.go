package picture

import (
	"image"
	"image/color"
	"math"
	"math/cmplx"
	"math/rand/v2"
	"testing"

	"puzzlebot/puzzles/maze"
	"puzzlebot/puzzles/maze/picture/picturetest"
	"puzzlebot/puzzles/puzzletest"
)

func withoutGaps(m *maze.Maze) maze.Grid {
	return maze.GridOf(m.Width, m.Height, func(c maze.Cell) bool { _, y := m.XY(c); return y == 0 || y == m.Height-1 || m.Wall(c) })
}

func TestAClosedMazeGoesByItsMarksOrItsCorners(t *testing.T) {
	closed, style := withoutGaps(generated(t, 21, 1)), picturetest.Plain()
	corners, _ := closed.Solve()
	drawn := style.Draw(closed)
	wantSteps(t, "no marks", picturetest.PNG(drawn), corners.Steps(), "top left")

	picturetest.Fill(drawn, style.Cell(19, 3).Inset(1), green)
	wantRefusal(t, picturetest.PNG(drawn), "where that maze starts")

	picturetest.Fill(drawn, style.Cell(9, 11).Inset(1), red)
	marked, _ := closed.Between(closed.At(19, 3), closed.At(9, 11))
	wantSteps(t, "two dots", picturetest.PNG(drawn), marked.Steps(), "one mark to the other")
}

func TestSmallDotsAndLettersInLargeRoomsAreTheEnds(t *testing.T) {
	style := picturetest.Style{Wall: 2, Room: 40, Margin: 10, Ink: color.Black, Paper: color.White}
	walls := withoutGaps(generated(t, 21, 1))
	want, _ := walls.Between(walls.At(9, 1), walls.At(1, 9))
	dots, letters := style.Draw(walls), style.Draw(walls)
	picturetest.Fill(dots, style.Cell(9, 1).Inset(14), red)
	picturetest.Fill(dots, style.Cell(1, 9).Inset(14).Add(image.Pt(-4, 3)), green)
	wantSteps(t, "small dots", picturetest.JPEG(dots, 85), want.Steps(), "one mark to the other")
	stamp(letters, style.Cell(9, 1).Inset(6), "S", color.Black)
	stamp(letters, style.Cell(1, 9).Inset(6), "E", color.Black)
	wantSteps(t, "letters", picturetest.PNG(letters), want.Steps(), "one mark to the other")
}

// arrowDown draws an arrow whose head starts at a point and is twice half wide.
func arrowDown(picture *image.RGBA, at image.Point, half int, c color.Color) {
	picturetest.Fill(picture, image.Rect(-half/2, -2*half, half/2, 0).Add(at), c)
	for y := range half {
		picturetest.Fill(picture, image.Rect(y-half, y, half-y, y+1).Add(at), c)
	}
}

func TestArrowsAtTheGapsNeverChangeTheWay(t *testing.T) {
	style := picturetest.Style{Wall: 2, Room: 20, Margin: 40, Ink: color.Black, Paper: color.White}
	for seed := range uint64(12) {
		m := generated(t, 25, seed)
		gap := func(step int) image.Point {
			return style.Cell(m.XY(m.Scene().Way[step])).Min.Add(image.Pt(style.Room/2, 0))
		}
		plugged, covered := style.Draw(m.Grid), style.Draw(m.Grid)
		arrowDown(plugged, gap(0), 10, color.Black)
		arrowDown(plugged, gap(m.Steps()), 10, color.Black)
		wantSteps(t, "arrows that fill the gaps", picturetest.PNG(plugged), m.Steps(), "")

		arrowDown(covered, gap(m.Steps()).Sub(image.Pt(0, 16)), 14, red)
		if reading, _ := Read(picturetest.PNG(covered)); reading.Maze != nil && reading.Maze.Steps() != m.Steps() {
			t.Errorf("seed %d: an arrow over a wall gives %d steps, not %d", seed, reading.Maze.Steps(), m.Steps())
		}
	}
}

func wantEnds(t *testing.T, file []byte, start, end maze.Cell) {
	t.Helper()
	reading, err := Read(file)
	if reading.Maze == nil {
		t.Errorf("no square maze: %v", err)
		return
	}
	if way := reading.Maze.Scene().Way; way[0] != start || way[len(way)-1] != end {
		t.Errorf("the way is from %d to %d, not from %d to %d", way[0], way[len(way)-1], start, end)
	}
}

func TestGreenIsTheStartAndRedTheEnd(t *testing.T) {
	wantEnds(t, example(t, "green-below-red.png"), 13*21+17, 7*21+5)
	for seed := range uint64(puzzletest.Sample(30)) {
		r := rand.New(rand.NewPCG(seed, 8))
		m, style := generated(t, between(r, 11, 25), seed), picturetest.Plain()
		style.Wall = []int{2, 5, style.Room}[r.IntN(3)]
		g, ends := m.Grid, []maze.Cell{m.Scene().Way[0], m.Scene().Way[m.Steps()]}
		if seed%3 > 0 {
			g = withoutGaps(m)
			ends = []maze.Cell{g.At(1+2*r.IntN(g.Width/2), 3), g.At(1+2*r.IntN(g.Width/2), g.Height-2)}
		}
		r.Shuffle(2, func(i, j int) { ends[i], ends[j] = ends[j], ends[i] })
		drawn := style.Draw(g)
		picturetest.Fill(drawn, style.Cell(g.XY(ends[0])), green)
		picturetest.Fill(drawn, style.Cell(g.XY(ends[1])), red)
		wantEnds(t, picturetest.PNG(drawn), ends[0], ends[1])
	}
}

func TestAWideMarkStandsForItsOutermostRoom(t *testing.T) {
	for seed := range uint64(puzzletest.Sample(20)) {
		r := rand.New(rand.NewPCG(seed, 9))
		g, style := withoutGaps(generated(t, between(r, 9, 21), seed)), picturetest.Plain()
		style.Wall = []int{2, 5, style.Room}[r.IntN(3)]
		m, _ := g.Solve()
		drawn, way := style.Draw(g), m.Scene().Way
		for i := range 3 {
			picturetest.Fill(drawn, style.Cell(g.XY(way[i])), green)
			picturetest.Fill(drawn, style.Cell(g.XY(way[m.Steps()-i])), red)
		}
		wantSteps(t, "wide marks", picturetest.PNG(drawn), m.Steps(), "one mark to the other")
	}
}

// In these pictures the marks hide a gap, widen one, are close to the walls' colour,
// or let the maze or a part of it pass in the wrong colours.
func TestMarksWiderThanTheGapsNeverChangeTheSteps(t *testing.T) {
	for _, seed := range []uint64{
		19, 36, 61, 69, 86, 97, 101, 164, 177, 205, 253, 436, 465, 591, 697, 757, 796, 1348, 1428, 2037, 2165, 2321, 4353,
		5031, 5922, 12188, 12640, 13860, 15483, 18759, 23439, 31641, 33300, 45580, 47321, 77205, 87200,
		102591, 118332,
	} {
		r := rand.New(rand.NewPCG(seed, 11))
		m := generated(t, between(r, 7, 25), seed)
		style := picturetest.Style{Wall: between(r, 1, 4), Room: between(r, 8, 16), Margin: r.IntN(3) * r.IntN(20)}
		style.Ink, style.Paper = anyColours(r)
		if seed%4 == 1 {
			style.Wall = style.Room
		}
		drawn, colours := style.Draw(m.Grid), []color.Color{green, red, red}[seed/4%2:]
		for i := range 2 {
			gap := style.Cell(m.XY(m.Scene().Way[i*m.Steps()]))
			middle, beyond := gap.Min.Add(gap.Max).Div(2), r.IntN(style.Wall+2)
			if seed%5 == 0 {
				beyond = r.IntN(style.Room)
			}
			picturetest.Fill(drawn, image.Rectangle{middle, middle}.Inset(-style.Room/2-beyond), colours[i])
		}
		file := picturetest.PNG(drawn)
		if seed%3 == 0 {
			file = picturetest.JPEG(picturetest.Scaled(drawn, 0.8+r.Float64()/2), between(r, 60, 95))
		}
		if reading, _ := Read(file); reading.Maze != nil && reading.Maze.Steps() != m.Steps() {
			t.Errorf("seed %d: %d steps, not %d", seed, reading.Maze.Steps(), m.Steps())
		}
	}
}

// missed is how many corridors a point of a trace is from a pixel of its file.
func missed(trace *Trace, p Point, want image.Point) float64 {
	want = want.Sub(trace.part.Min)
	return math.Hypot(p.X-float64(want.X)*trace.zoom, p.Y-float64(want.Y)*trace.zoom) / trace.Corridor
}

func wantGoal(t *testing.T, file []byte, goal image.Point) {
	t.Helper()
	reading, err := Read(file)
	if reading.Trace == nil {
		t.Errorf("no way to %v: %v", goal, err)
		return
	}
	if by := missed(reading.Trace, reading.Trace.Way[len(reading.Trace.Way)-1], goal); by > 0.3 {
		t.Errorf("the way ends %.1f corridors from %v", by, goal)
	}
}

func TestADotOfAnyColourIsTheGoalOfARoundMaze(t *testing.T) {
	puzzletest.Long(t)
	t.Parallel()
	wantGoal(t, example(t, "round-black-dot.png"), image.Pt(585, 585))
	wantGoal(t, example(t, "round-red-dot.png"), image.Pt(269, 550))
	style := picturetest.Style{Wall: 3, Room: 28, Margin: 20, Ink: color.Black, Paper: color.White}
	colours := []color.Color{color.Black, red, green, color.Gray{150}, color.RGBA{255, 215, 0, 255}}
	for seed := range uint64(puzzletest.Sample(20)) {
		r := rand.New(rand.NewPCG(seed, 10))
		gaps := min(int(seed%4), 1)
		drawn := picturetest.Round(r, 6, gaps).Draw(style)
		dot := func(ring int, c color.Color) image.Point {
			rooms := 6 << int(math.Log2(float64(ring)))
			p := cmplx.Rect(28*(float64(ring)+0.5), 2*math.Pi*(float64(r.IntN(rooms))+0.5)/float64(rooms))
			at, radius := image.Pt(int(real(p)), int(imag(p))).Add(drawn.Rect.Max.Div(2)), between(r, 5, 8)
			for y := -radius; y <= radius; y++ {
				half := int(math.Sqrt(float64(radius*radius - y*y)))
				picturetest.Fill(drawn, image.Rect(-half, y, half+1, y+1).Add(at), c)
			}
			return at
		}
		colour := colours[seed%5]
		if gaps == 0 {
			dot(5, green)
			colour = red
		}
		goal := dot(between(r, 1, 4), colour)
		wantGoal(t, picturetest.JPEG(drawn, 90), goal)
	}
}
