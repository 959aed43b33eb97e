package render

import (
	"bytes"
	"flag"
	"image"
	"image/color"
	"image/gif"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"puzzlebot/puzzles"
	"puzzlebot/puzzles/maze"
	"puzzlebot/puzzles/maze/picture"
	"puzzlebot/puzzles/maze/picture/picturetest"
	"puzzlebot/puzzles/puzzletest"
)

var writeDocs = flag.Bool("docs", false, "write docs/picture.gif")

func TestAdveWalksOverThePictureItself(t *testing.T) {
	style := picturetest.Style{Wall: 4, Room: 30, Margin: 24, Ink: color.RGBA{0x2b, 0x20, 0x4d, 0xff}, Paper: color.White}
	reading, err := picture.Read(picturetest.PNG(picturetest.Round(rand.New(rand.NewPCG(11, 1)), 7, 1).Draw(style)))
	if err != nil || reading.Trace == nil {
		t.Fatal(reading, err)
	}
	file, err := TraceGIF(reading.Trace)
	if err != nil {
		t.Fatal(err)
	}
	film, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	end, last := evenlySpaced(reading.Trace.Way[len(reading.Trace.Way)-2:])[0], film.Image[len(film.Image)-1]
	if film.Image[0].Rect != reading.Trace.Picture.Rect || !end.In(last.Rect) || len(film.Image) < 30 || len(file) > 200_000 {
		t.Errorf("%d frames in %d bytes, from %v to %v; the way ends at %v", len(film.Image), len(file), film.Image[0].Rect, last.Rect, end)
	}
	if *writeDocs {
		if err := os.WriteFile("../../docs/picture.gif", file, 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestALongWayGetsFewerFrames(t *testing.T) {
	trace := &picture.Trace{Picture: image.NewRGBA(image.Rect(0, 0, 1400, 1400)), Corridor: 4}
	for x := 0.0; x < 700; x += 10 {
		trace.Way = append(trace.Way, picture.Point{X: x}, picture.Point{X: x + 700, Y: 1399})
	}
	file, err := TraceGIF(trace)
	if err != nil {
		t.Fatal(err)
	}
	film, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	pixels := 0
	for _, frame := range film.Image[1:] {
		pixels += len(frame.Pix)
	}
	last := film.Image[len(film.Image)-1]
	if pixels > 12_000_000 || !image.Pt(1390, 1399).In(last.Rect) {
		t.Errorf("%d frames hold %d pixels, and the last is %v", len(film.Image), pixels, last.Rect)
	}
}

func TestTheBotsOwnPicturesReadBack(t *testing.T) {
	t.Parallel()
	sizes := []int{1, 2, 3, 5, 7, 9, 21, 31, 41, 61, 81, 101, 103, 301, 701, 1101}
	for seed, size := range sizes[:puzzletest.Sample(len(sizes))] {
		m, err := maze.Generate(puzzles.NewCode(maze.Name, size, uint64(seed)))
		if err != nil {
			t.Fatal(err)
		}
		draws := map[string]func(maze.Scene) ([]byte, error){"PNG": MazePNG}
		if MazeMoves(m.Grid) {
			draws["GIF"] = MazeGIF
		}
		for format, draw := range draws {
			file, err := draw(m.Scene())
			if err != nil {
				t.Fatal(err)
			}
			if reading, err := picture.Read(file); err != nil || reading.Maze == nil {
				t.Errorf("the %s of %s cells: %v", format, m.Size(), err)
			} else if reading.Maze.Description() != m.Description() {
				t.Errorf("the %s of %s cells and %d steps has %s and %d", format, m.Size(), m.Steps(), reading.Maze.Size(), reading.Maze.Steps())
			}
		}
	}
}

// BenchmarkPicture reads, solves and draws other people's pictures. A screenshot's
// first frame is text, and needs no drawing.
func BenchmarkPicture(b *testing.B) {
	folder := os.Getenv("PUZZLEBOT_PICTURES")
	if folder == "" {
		b.Skip("PUZZLEBOT_PICTURES is not set")
	}
	for name, show := range map[string]func(picture.Reading) ([]byte, error){
		"pixels-2001.png": func(r picture.Reading) ([]byte, error) { return MazePNG(r.Maze.Scene()) },
		"faint.png":       func(r picture.Reading) ([]byte, error) { return MazePNG(r.Maze.Scene()) },
		"round.jpg":       func(r picture.Reading) ([]byte, error) { return TraceGIF(r.Trace) },
	} {
		b.Run(name, func(b *testing.B) {
			file, err := os.ReadFile(filepath.Join(folder, name))
			if err != nil {
				b.Fatal(err)
			}
			b.ReportAllocs()
			for b.Loop() {
				reading, err := picture.Read(file)
				if err == nil {
					_, err = show(reading)
				}
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
