package render

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"puzzlebot/puzzles"
	"puzzlebot/puzzles/maze"
	"puzzlebot/words"
)

func mazeOfSize(t testing.TB, size int) *maze.Maze {
	t.Helper()
	m, err := maze.Generate(puzzles.Code{Puzzle: maze.Name, Size: size, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func mazeWholeFrames(c *canvas) { c.touch(c.Rect) }

// mazePlay shows each frame of a GIF as a viewer would put it together.
func mazePlay(t *testing.T, f *film, see func(frame int, screen *image.RGBA)) *gif.GIF {
	t.Helper()
	file, err := f.encode()
	if err != nil {
		t.Fatal(err)
	}
	g, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	screen := image.NewRGBA(g.Image[0].Rect)
	for i, frame := range g.Image {
		draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
		see(i, screen)
	}
	return g
}

func TestMazeGIFShowsWhatWholeFramesWould(t *testing.T) {
	scene := mazeOfSize(t, 7).Scene()
	scene.Counted = true
	var whole [][]byte
	mazePlay(t, mazeFilm(scene, mazeWholeFrames), func(_ int, screen *image.RGBA) { whole = append(whole, bytes.Clone(screen.Pix)) })
	g := mazePlay(t, mazeFilm(scene, func(*canvas) {}), func(i int, screen *image.RGBA) {
		if !bytes.Equal(screen.Pix, whole[i]) {
			t.Fatalf("frame %d differs", i)
		}
	})
	if len(g.Image) != len(whole) {
		t.Errorf("%d frames, want %d", len(g.Image), len(whole))
	}
}

func TestMazeGIFWalksTheWholeWay(t *testing.T) {
	for _, size := range []int{5, 41, MazeGIFSide} {
		scene := mazeOfSize(t, size).Scene()
		stage, inner := newMazeStage(scene), scene.Way[2:len(scene.Way)-2]
		var last *image.RGBA
		g := mazePlay(t, mazeFilm(scene, func(*canvas) {}), func(i int, screen *image.RGBA) {
			last = screen
			if i == 0 {
				wantBareFloor(t, screen, stage, inner)
			}
		})
		mazeWantInk(t, "the last frame's trail", last, stage, inner, mazeFlame)

		var length time.Duration
		for i, delay := range g.Delay {
			length += time.Duration(delay) * 10 * time.Millisecond
			if part := g.Image[i].Rect.Size(); delay < 4 || i > 0 && max(part.X, part.Y) > 100 {
				t.Fatalf("size %d: frame %d is %v for %d0 ms", size, i, part, delay)
			}
		}
		if length > 30*time.Second {
			t.Errorf("size %d: the film lasts %v", size, length)
		}
	}
}

func mazeWantInk(t *testing.T, what string, picture image.Image, stage *mazeStage, cells []maze.Cell, want ink) {
	t.Helper()
	for _, c := range cells {
		at := stage.centre(c)
		if got := color.RGBAModel.Convert(picture.At(at.X, at.Y)); got != want.rgba() {
			t.Fatalf("%s: %v at %v, want %v", what, got, at, want.rgba())
		}
	}
}

func TestMazeMapShowsWallsFloorAndWay(t *testing.T) {
	for size, cell := range map[int]int{301: 6, 1025: 1} {
		m := mazeOfSize(t, size)
		picture, onWay := mazeMap(m.Scene()).image(), map[maze.Cell]bool{}
		for _, c := range m.Scene().Way {
			onWay[c] = true
		}
		margin := (picture.Rect.Dx() - size*cell) / 2
		for c := range maze.Cell(m.Cells()) {
			x, y := m.XY(c)
			got := picture.At(margin+x*cell+cell/2, margin+y*cell+cell/2)
			if (got == mazeFlame.rgba()) != onWay[c] || (got == mazeWallFace.rgba() || got == mazeWallGlow.rgba()) != m.Wall(c) {
				t.Fatalf("size %d: cell %d, %d is %v", size, x, y, got)
			}
		}
	}
}

func TestMazeFigures(t *testing.T) {
	kind := maze.Kind()
	figures := []puzzles.Figure{kind.Lesson(words.English).Figure}
	for _, poser := range kind.Posers {
		q := poser.Pose(rand.New(rand.NewPCG(1, 1)), puzzles.Hard, words.English)
		figures = append(figures, q.Figure, q.Reveal)
	}
	for _, text := range []string{"SE", strings.Repeat("# #\n", 300)} {
		q, err := kind.Ask(text, words.English)
		if err != nil {
			t.Fatal(err)
		}
		figures = append(figures, q.Figure, q.Reveal)
	}
	for _, figure := range figures {
		file, err := Maze(figure)
		decode := png.DecodeConfig
		if figure.Animated {
			decode = gif.DecodeConfig
		}
		if config, decodeErr := decode(bytes.NewReader(file)); err != nil || decodeErr != nil || config.Width == 0 {
			t.Errorf("%s: %v, %v", figure.Alt, err, decodeErr)
		}
	}
	if _, err := Maze(puzzles.Figure{Scene: []byte(`{"grid":"##\n#"}`)}); err == nil {
		t.Error("a damaged scene was drawn")
	}
}

func BenchmarkMazeGIF(b *testing.B) {
	run := func(name string, size int, beforeShot func(*canvas)) {
		scene := mazeOfSize(b, size).Scene()
		b.Run(name, func(b *testing.B) {
			var file []byte
			for b.Loop() {
				file = must(mazeFilm(scene, beforeShot).encode())
			}
			b.ReportMetric(float64(len(file)), "file-bytes")
		})
	}
	run("11x11", 11, func(*canvas) {})
	run("41x41", 41, func(*canvas) {})
	run("101x101", MazeGIFSide, func(*canvas) {})
}

func BenchmarkMazeLargestReadSolvedAndDrawn(b *testing.B) {
	text := mazeOfSize(b, maze.MaxSide).Frame(0, maze.Plain)
	for b.Loop() {
		must(MazePNG(must(maze.Read(text)).Scene()))
	}
}

// wantBareFloor checks that nothing of a way is drawn ahead of Adve.
func wantBareFloor(t *testing.T, screen *image.RGBA, stage *mazeStage, ahead []maze.Cell) {
	t.Helper()
	for _, c := range ahead {
		at := stage.centre(c)
		if got := screen.At(at.X, at.Y); got != mazeFloor.rgba() && got != mazeFlagstone.rgba() {
			t.Fatalf("the first frame has %v at %v", got, at)
		}
	}
}
