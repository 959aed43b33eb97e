package render

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"slices"
	"testing"
	"time"

	"puzzlebot/puzzles"
	"puzzlebot/puzzles/maze/glide"
	"puzzlebot/puzzles/maze/hunt"
	"puzzlebot/puzzles/maze/rooms"
	"puzzlebot/puzzles/puzzletest"
	"puzzlebot/words"
)

type roomsGame struct {
	puzzles.Game
	draw func(puzzles.Figure) ([]byte, error)
}

func roomsGames() []roomsGame { return []roomsGame{{hunt.Game(), Hunt}, {glide.Game(), Glide}} }

func (g roomsGame) win(level puzzles.Level) []puzzles.Position {
	return puzzles.Solved(must(g.Open(must(g.Deal(puzzles.Code{Size: int(level), Seed: 1}))))).Positions
}

func TestRoomsPicturesAreOfOneSizeAndShowTheLastMove(t *testing.T) {
	puzzletest.Long(t)
	for _, g := range roomsGames() {
		for _, level := range puzzles.Levels() {
			for _, position := range g.win(level) {
				figure := position.Figure(words.English)
				file := must(g.draw(figure))
				picture, scene := must(png.Decode(bytes.NewReader(file))), must(sceneOf[rooms.Scene](figure))
				if size := picture.Bounds().Size(); size != image.Pt(672, 512) || len(file) > 40_000 || figure.Game != g.Name {
					t.Fatalf("%s: %v in %d bytes, of the game %q", g.Name, size, len(file), figure.Game)
				}
				stage := newRoomsStage(scene, nil)
				for _, trail := range scene.Runs[0][0] {
					if trail[0] == trail.End() {
						continue
					}
					door := stage.centre(trail[0]).Add(stage.centre(trail[1])).Div(2)
					if color.RGBAModel.Convert(picture.At(door.X, door.Y)) == stage.image().At(door.X, door.Y) {
						t.Fatalf("no trail leaves %s: %s", trail[0].Name(), figure.Alt)
					}
				}
			}
		}
	}
}

// roomsPlay returns the last frame of a GIF as a viewer shows it, and its length.
func roomsPlay(file []byte) (screen *image.RGBA, length time.Duration) {
	played := must(gif.DecodeAll(bytes.NewReader(file)))
	screen = image.NewRGBA(played.Image[0].Rect)
	for i, frame := range played.Image {
		draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
		length += time.Duration(played.Delay[i]) * 10 * time.Millisecond
	}
	return screen, length
}

func TestRoomsFilmsAreShortHoweverLongTheGame(t *testing.T) {
	puzzletest.Long(t)
	for _, g := range roomsGames() {
		win := g.win(puzzles.Medium)
		long := slices.Repeat(win[:len(win)-1], puzzles.LongestMatch)[:puzzles.LongestMatch]
		for name, figure := range map[string]puzzles.Figure{
			"lesson":    g.Lesson(words.English).Figure,
			"no move":   g.Film(win[:1], words.English),
			"long game": g.Film(long, words.English),
			"race":      g.Race([]puzzles.Replay{timed(win, 20*time.Second), timed(long, time.Second), timed(win[:1], 0), timed(long[:40], 0)}, words.English),
		} {
			file := must(g.draw(figure))
			if _, length := roomsPlay(file); length > 20*time.Second || len(file) > 2<<20 {
				t.Errorf("%s, %s: %v in %d bytes", g.Name, name, length, len(file))
			}
		}
	}
}

func TestRaceLightsUpOnlyThoseWhoGotOut(t *testing.T) {
	for _, g := range roomsGames() {
		win := g.win(puzzles.Easy)
		screen, _ := roomsPlay(must(g.draw(g.Race([]puzzles.Replay{timed(win, time.Second), timed(win[:2], time.Second)}, words.English))))
		for x, want := range map[int]ink{240: mazeCandle, 340: mazeWallFace} {
			if got := screen.At(x, 12); got != want.rgba() {
				t.Errorf("%s: the score at %d is %v, want %v", g.Name, x, got, want.rgba())
			}
		}
	}
}

func BenchmarkRoomsPress(b *testing.B) {
	for _, g := range roomsGames() {
		start := g.win(puzzles.Hard)[0]
		win, _ := start.Solve()
		b.Run(g.Name, func(b *testing.B) {
			var file []byte
			for b.Loop() {
				file = must(g.draw(start.Play(win[0]).Figure(words.English)))
			}
			b.ReportMetric(float64(len(file)), "file-bytes")
		})
	}
}

// timed is a game with a move every so often.
func timed(positions []puzzles.Position, every time.Duration) (replay puzzles.Replay) {
	for i, p := range positions {
		replay = append(replay, puzzles.Shot{Position: p, At: time.Duration(i) * every, Moves: i})
	}
	return replay
}

func TestARaceRunsByTheClock(t *testing.T) {
	g := roomsGames()[0]
	win := g.win(puzzles.Easy)
	quick, slow := timed(win, 500*time.Millisecond), timed(win, time.Second)
	played := must(gif.DecodeAll(bytes.NewReader(must(g.draw(g.Race([]puzzles.Replay{quick, slow}, words.English))))))
	screen := image.NewRGBA(played.Image[0].Rect)
	var now time.Duration
	out := map[int]time.Duration{}
	for i, frame := range played.Image {
		draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
		for _, x := range []int{240, 340} {
			if out[x] == 0 && screen.At(x, 12) == mazeCandle.rgba() {
				out[x] = now
			}
		}
		now += time.Duration(played.Delay[i]) * 10 * time.Millisecond
	}
	want := slow[len(win)-1].At - quick[len(win)-1].At
	if got := out[340] - out[240]; out[240] == 0 || (got-want).Abs() > 100*time.Millisecond {
		t.Errorf("the two are out %v apart, want %v", got, want)
	}
}
