package render

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"strings"
	"testing"

	"puzzlebot/puzzles"
	"puzzlebot/puzzles/splay"
	"puzzlebot/words"
)

func splayFigure(tb testing.TB, input string) puzzles.Figure {
	tb.Helper()
	board, err := splay.Read(input, 0)
	if err != nil {
		tb.Fatal(err)
	}
	return board.Figure(words.English)
}

func splayPicture(t *testing.T, f puzzles.Figure) image.Image {
	t.Helper()
	file, err := Splay(f)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// splayTiles counts the icons in a picture as patches of their tiles' colours,
// by looking for a run as long as a tile's straight top edge.
func splayTiles(c *canvas, size int) (counts splay.Counts) {
	picture := c.image()
	for icon := range splay.Hexagon {
		tile := color.Color(splayTile(icon).rgba())
		for y := 0; y < c.Rect.Dy(); y++ {
			for x, run := 0, 0; x < c.Rect.Dx(); x++ {
				run++
				if picture.At(x, y) != tile {
					run = 0
				}
				if run == size*6/10 {
					counts[icon]++
					c.fill(image.Rect(x-size*8/10, y-2, x+size/2, y+size+1), splayFelt)
				}
			}
		}
	}
	return counts
}

func TestSplayDrawsWhatItCounts(t *testing.T) {
	r, table := rand.New(rand.NewPCG(3, 4)), splayTable{splayKit: splayKits[2]()}
	for i := range 60 {
		pile := splay.Pile{Direction: splay.Directions()[i%5], Cards: make([]splay.Card, 1+r.IntN(9))}
		for j := range pile.Cards {
			for slot := range 4 {
				pile.Cards[j].Slots[slot] = splay.Icon(r.IntN(6))
			}
			pile.Cards[j].Slots[r.IntN(4)] = splay.Hexagon
		}
		for _, block := range []splayBlock{table.fan(pile, true), table.apart(pile)} {
			c := newCanvas(block.size.X, block.size.Y, splayFelt)
			block.draw(c, image.Point{})
			if got := splayTiles(c, table.large.size); got != pile.Counts() {
				t.Fatalf("%s is drawn showing %s, but counted as %s", splay.Board{pile}, got, pile.Counts())
			}
		}
	}
}

func splaySamples() map[string]string {
	return map[string]string{
		"example":    splay.Example,
		"five ways":  "Archery, Oars, Gunpowder, Flight",
		"five piles": "> Archery Oars Coal Flight; ^ Tools Physics Rocketry; < Sailing Paper Bicycle; / Code of Laws, Railroad; Canal Building",
		"one colour": "/ " + strings.Repeat("Industrialization ", splayMostFanned),
		"200 cards":  "> " + strings.Repeat("03#0 Writing Sailing 355# ", 50),
		"5 long":     strings.Repeat("/ "+strings.Repeat("Oars ", splayMostFanned)+";", 5),
		"200 open":   strings.Repeat(strings.Repeat("113# ", 40)+";", 5),
	}
}

func TestSplayPicturesStayCompact(t *testing.T) {
	kind := splay.Kind()
	figures := map[string]puzzles.Figure{"lesson": kind.Lesson(words.English).Figure}
	for name, input := range splaySamples() {
		figures[name] = splayFigure(t, input)
	}
	for _, poser := range kind.Posers {
		q := poser.Pose(rand.New(rand.NewPCG(1, 2)), puzzles.Hard, words.English)
		figures[poser.Name], figures[poser.Name+" reveal"] = q.Figure, q.Reveal
	}
	for name, figure := range figures {
		if size := splayPicture(t, figure).Bounds().Size(); max(size.X, size.Y) > min(2200, 3*min(size.X, size.Y)) {
			t.Errorf("%s is %v, which a phone would shrink too far", name, size)
		}
	}
}

func BenchmarkSplay(b *testing.B) {
	for name, input := range splaySamples() {
		b.Run(name, func(b *testing.B) {
			figure := splayFigure(b, input)
			for b.Loop() {
				if _, err := Splay(figure); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
