package render

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"slices"
	"testing"

	"puzzlebot/puzzles"
	"puzzlebot/puzzles/mancala/relay"
	"puzzlebot/puzzles/puzzletest"
	"puzzlebot/words"
)

// pictured is a position that has a picture.
type pictured interface {
	Figure(words.Language) puzzles.Figure
}

// winningPositions deals a game, and returns each position of a shortest win.
func winningPositions(game puzzles.Game, level puzzles.Level, seed uint32) []puzzles.Position {
	positions := []puzzles.Position{must(game.Open(must(game.Deal(puzzles.Code{Puzzle: game.Name, Size: int(level), Seed: seed}))))}
	ids, _ := positions[0].Solve()
	for i, id := range ids {
		positions = append(positions, positions[i].Play(id))
	}
	return positions
}

// checkWinPictures draws some wins, and passes check each position's figure
// and picture, and the last figure with the end of the film.
func checkWinPictures(t *testing.T, game puzzles.Game, paint func(puzzles.Figure) ([]byte, error), check func(puzzles.Figure, image.Image)) {
	for _, level := range puzzles.Levels() {
		for seed := range uint32(4) {
			positions := winningPositions(game, level, seed)
			var figure puzzles.Figure
			var size image.Rectangle
			for i, p := range positions {
				figure = p.(pictured).Figure(words.English)
				file := must(paint(figure))
				picture := must(png.Decode(bytes.NewReader(file)))
				if i > 0 && picture.Bounds() != size || len(file) >= 40_000 || figure.Game != game.Name {
					t.Errorf("a picture of %q is %v after %v, in %d bytes", figure.Game, picture.Bounds(), size, len(file))
				}
				size = picture.Bounds()
				check(figure, picture)
			}
			file := must(paint(game.Film(positions, words.English)))
			if len(file) >= 300_000 {
				t.Errorf("a film has %d bytes", len(file))
			}
			frames := must(gif.DecodeAll(bytes.NewReader(file))).Image
			end := image.NewRGBA(frames[0].Rect)
			for _, frame := range frames {
				draw.Draw(end, frame.Rect, frame, frame.Rect.Min, draw.Over)
			}
			check(figure, end)
		}
	}
	if _, err := paint(puzzles.NewFigure(struct{}{}, "")); err == nil {
		t.Error("an empty scene was drawn")
	}
}

func TestRelayShowsEveryBead(t *testing.T) {
	puzzletest.Long(t)
	t.Parallel()
	checkWinPictures(t, relay.Game(), Relay, func(f puzzles.Figure, picture image.Image) {
		scene := must(sceneOf[relay.Scene](f))
		table := newRelayTable(scene, relayRows)
		for _, cup := range scene.Moves {
			table.board, _ = table.board.Sow(cup)
		}
		for cup := 1; cup <= table.board.Cups; cup++ {
			var glass int
			column := table.column(cup)
			for y := column.Min.Y; y < column.Max.Y; y++ {
				for x := column.Min.X; x < column.Max.X; x++ {
					if slices.ContainsFunc(mancalaGlass[:], func(g [2]ink) bool { return picture.At(x, y) == g[0].rgba() }) {
						glass++
					}
				}
			}
			// A bead's bright part is about 540 pixels.
			if seen := (glass + 270) / 540; seen != min(int(table.board.Beads[cup]), relayShown) {
				t.Errorf("cup %d shows %d beads (%d pixels) in: %s", cup, seen, glass, f.Alt)
			}
		}
	})
}

func benchmarkPress(b *testing.B, game puzzles.Game, paint func(puzzles.Figure) ([]byte, error)) {
	p := winningPositions(game, puzzles.Hard, 1)[3].(pictured)
	var file []byte
	for b.Loop() {
		file = must(paint(p.Figure(words.English)))
	}
	b.ReportMetric(float64(len(file))/1000, "kB")
}

func BenchmarkRelayPress(b *testing.B) { benchmarkPress(b, relay.Game(), Relay) }
