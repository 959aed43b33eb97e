package rooms_test

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"puzzlebot/puzzles"
	"puzzlebot/puzzles/maze/rooms"
	"puzzlebot/words"
)

const small = "+--+--+\n|A |E |\n+  +  +\n|   B |\n+--+--+"

func TestRandomBoardsAreInOnePieceAndReadBack(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		side := 3 + rng.IntN(rooms.MaxSide-2)
		b := rooms.Scatter(rng, side, 2*side*side, 4)
		for range 50 {
			b = b.Vary(rng)
		}
		b.Exit, b.Pieces = b.Pieces[3], b.Pieces[:3]
		text, walks := b.Text("ABC"), b.Walks(b.Exit)
		for _, r := range b.Rooms() {
			if walks[r] == 0 && r != b.Exit {
				t.Fatalf("%s is walled off in:\n%s", r.Name(), text)
			}
		}
		if read, err := rooms.Read(text, "ABC", 1); err != nil || !reflect.DeepEqual(read, b) {
			t.Fatalf("read %v, %v from:\n%s", read, err, text)
		}
	}
}

func TestReadRefusesWhatIsNoFirstPosition(t *testing.T) {
	for name, text := range map[string]string{
		"nothing":            "",
		"one corner":         "+",
		"no last line":       small[:strings.LastIndex(small, "\n")],
		"no exit":            strings.Replace(small, "E", " ", 1),
		"no Adve":            strings.Replace(small, "A", " ", 1),
		"C without B":        strings.Replace(small, "B", "C", 1),
		"two of a piece":     strings.Replace(small, "|   B", "|B  B", 1),
		"a gap in the frame": strings.Replace(small, "|A", " A", 1),
		"too large":          strings.Repeat(strings.Repeat("+", 28)+"\n", 18) + strings.Repeat("+", 28),
	} {
		if _, err := rooms.Read(text, "ABC", 1); !errors.As(err, new(*puzzles.Mistake)) {
			t.Errorf("%s: got %v, want a Mistake", name, err)
		}
	}
}

func TestDescribeNamesEveryWall(t *testing.T) {
	b, err := rooms.Read(small, "AB", 1)
	want := "The board has 2 × 2 rooms, named row-column from the top left. The exit E is in 1-2. " +
		"There is a wall to the right of: 1-1. There is a wall below: no room."
	if got := b.Describe(words.English); err != nil || got != want {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestPickPrefersFitToMeritAndAlwaysEnds(t *testing.T) {
	for fitFrom, want := range map[int]rooms.Room{4: 4, 1 << 30: 1} {
		try := 0
		picked := rooms.Pick(2, func() rooms.Candidate {
			try++
			return rooms.Candidate{Board: rooms.Board{Exit: rooms.Room(try)}, Fit: try >= fitFrom, Merit: 100 / try}
		})
		if picked.Exit != want {
			t.Errorf("with fit ones from number %d, picked number %d", fitFrom, picked.Exit)
		}
	}
}
