package mancala

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"puzzlebot/words"
)

// byRemainders is the board's definition, cup by cup.
func byRemainders(n int64) Board {
	var board Board
	for cup := int64(1); n > 0; cup++ {
		board = append(board, int(n%(cup+1)))
		n -= n % (cup + 1)
	}
	return board
}

// wins finds every order of moves that clears a board, by trying them all.
func wins(cups []int) (ways [][]int) {
	if !slices.ContainsFunc(cups, func(beads int) bool { return beads > 0 }) {
		return [][]int{nil}
	}
	for i, beads := range cups {
		if beads > i+1 {
			// Nothing leaves a cup but by sowing it.
			return nil
		}
	}
	for i, beads := range cups {
		if beads == i+1 {
			for _, rest := range wins(sown(cups, i+1)) {
				ways = append(ways, append([]int{i + 1}, rest...))
			}
		}
	}
	return ways
}

func sown(cups []int, cup int) []int {
	next := slices.Clone(cups)
	for at := cup - 2; next[cup-1] > 0; at-- {
		next[cup-1]--
		if at >= 0 {
			next[at]++
		}
	}
	return next
}

func someBeads() []int64 {
	r := rand.New(rand.NewPCG(1, 2))
	var all []int64
	for n := range int64(2000) {
		all = append(all, n+1)
	}
	for range 80 {
		all = append(all, 1+r.Int64N(1<<(12+r.IntN(22))))
	}
	return all
}

func TestRunsAgreeWithTheDefinition(t *testing.T) {
	for _, n := range someBeads() {
		want := byRemainders(n)
		if got := Winnable(n); !slices.Equal(got, want) || len(want) > roughCups(n) {
			t.Fatalf("%d beads give %v, want %v in at most %d cups", n, got.Outline(), want.Outline(), roughCups(n))
		}
		if got := TextSize(n); got != len(want.String()) {
			t.Fatalf("the text of %d beads is measured as %d, want %d", n, got, len(want.String()))
		}
		if got := OutlineOf(n); got.Cups != len(want) || got.String() != want.Outline().String() {
			t.Fatalf("the outline of %d beads is %v of %d cups", n, got, got.Cups)
		}
		samples, stride, cups := Sample(n, 100)
		if cups != len(want) || len(samples) != cups/stride || len(samples) > 100 {
			t.Fatalf("%d beads give %d samples, %d apart, of %d cups", n, len(samples), stride, cups)
		}
		for i, beads := range samples {
			if beads != want[(i+1)*stride-1] {
				t.Fatalf("sample %d of %d beads is %d", i, n, beads)
			}
		}
	}
}

func TestTheLargestBoardAgreesWithTheDefinition(t *testing.T) {
	t.Parallel()
	got, left := OutlineOf(MaxBeads), MaxBeads
	for cup, cups := 1, got.Cups; cup <= cups; cup++ {
		beads := int(left % int64(cup+1))
		left -= int64(beads)
		if fromEnd := cups - cup; cup <= outlineCups && beads != got.First[cup-1] || fromEnd < outlineCups && beads != got.Last[outlineCups-1-fromEnd] {
			t.Fatalf("cup %d should hold %d in %v", cup, beads, got)
		}
	}
	if left != 0 || got.Last[outlineCups-1] != got.Cups {
		t.Errorf("%d cups leave %d beads over", got.Cups, left)
	}
}

func TestPlayIsTheOnlyWin(t *testing.T) {
	for n := int64(1); n <= 150; n++ {
		board := Winnable(n)
		moves, end := board.Play()
		if ways := wins(board); len(ways) != 1 || !slices.Equal(ways[0], moves) || int64(len(moves)) != n || end.Beads() != 0 {
			t.Fatalf("%v is played by %v to %v, and its wins are %v", board, moves, end, ways)
		}
	}
}

func TestFlawsAgreeWithSearchOnEverySmallBoard(t *testing.T) {
	var visit func(b Board)
	visit = func(b Board) {
		flaw, flawed := b.Flaw()
		won := len(wins(b)) > 0
		if flawed == won || won != slices.Equal(b.Trimmed(), Winnable(b.Beads())) {
			t.Fatalf("%v: search says won is %t, but the flaw is %+v", b, won, flaw)
		}
		if _, end := b.Play(); flawed && end[flaw.Cup-1:].Beads() == 0 {
			t.Fatalf("%v is cleared from cup %d up, though %v", b, flaw.Cup, flaw)
		}
		for beads := 0; len(b) < 6 && beads <= len(b)+2; beads++ {
			visit(append(slices.Clone(b), beads))
		}
	}
	visit(nil)
}

func TestTables(t *testing.T) {
	for want, got := range map[string]string{
		"cup    1  2  3\nbeads  0  1  3":                                                                            Winnable(4).Table(words.English),
		"cup   1 2 3 4 5 6 7 8 9 10\nbeads 0 2 0 1 5 2 4 6 8 10":                                                    Winnable(38).Table(words.English),
		"cup    1  2  3\nbeads  1  2  0\nfull   ^  ^\n\nbasket 1 of 4":                                              Winnable(4).Sow(3).Position(4, words.English),
		"cup    1  2  3  4  5  6  7\nbeads  1  2  2  2  2  6  2\n\n" + "cup    8  9 10 11 12\nbeads  4  6  8 10 12": Winnable(57).Table(words.English),
	} {
		if got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

func BenchmarkSolve(b *testing.B) {
	for _, c := range []struct{ name, input string }{
		{"20 beads", "20"},
		{"a board", "0 2 2 1 3 5 6"},
		{"a board of 5 MB", "140000000000"},
		{"2^53-1 beads", fmt.Sprint(MaxBeads)},
		{"1,000 boards of 5 MB", "300001 to 301000"},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				if _, err := solve(c.input, words.English); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
