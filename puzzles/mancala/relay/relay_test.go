package relay

import (
	"encoding/json"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"puzzlebot/puzzles"
	"puzzlebot/puzzles/puzzletest"
	"puzzlebot/words"
)

func TestGame(t *testing.T) { puzzletest.Game(t, Game()) }

func TestCodesArePinned(t *testing.T) {
	puzzletest.Pinned(t, Game(), "1 0 3 2 3 = 7", "1 2 2 2 3 2 = 9", "0 0 3 4 4 0 1 = 11")
}

func TestSupply(t *testing.T) {
	puzzletest.Supply(t, Game(), puzzletest.Promise{
		Par: [...]puzzletest.Range{{Least: 3, Most: 5}, {Least: 6, Most: 8}, {Least: 9, Most: 12}},
		HabitWins: func(start puzzles.Position, moves int) bool {
			p := start.(position)
			for range moves {
				best := p
				for cup := 1; cup <= p.board.Cups; cup++ {
					if !p.board.canSow(cup) {
						continue
					}
					if next := played(p, strconv.Itoa(cup)); next.Lost() == nil && next.board.basket() > best.board.basket() {
						best = next
					}
				}
				p = best
			}
			return p.Won()
		},
	})
}

// A code deals only if its group has a puzzle, and the supply's test deals the first 1,000 codes.
func TestSupplyReachesEveryGroup(t *testing.T) {
	for _, level := range puzzles.Levels() {
		if groups := levelRecipe(level).groups; groups > 1000 {
			t.Errorf("%s has %d groups", level, groups)
		}
	}
}

func opened(t *testing.T, description string) position {
	t.Helper()
	p, err := open(description)
	if err != nil {
		t.Fatal(err)
	}
	return p.(position)
}

func played(p position, cups string) position {
	for cup := range strings.FieldsSeq(cups) {
		p = p.Play(cup).(position)
	}
	return p
}

// seen opens the position that a text board shows.
func seen(t *testing.T, board string) position {
	t.Helper()
	lines := strings.Split(board, "\n")
	return opened(t, strings.TrimPrefix(lines[1], "beads")+" = "+strings.TrimPrefix(lines[2], "basket 0 of "))
}

// eachTurn tries every way of going on, with no use of the solver.
func eachTurn(b Board, moves, longest int, visit func(b Board, moves, longest int)) {
	visit(b, moves, longest)
	for cup := 1; cup <= b.Cups; cup++ {
		if b.canSow(cup) {
			next, pickups := b.Sow(cup)
			eachTurn(next, moves+1, max(longest, len(pickups)), visit)
		}
	}
}

func TestReferenceBoardsGiveTheirPar(t *testing.T) {
	var cases []struct {
		Board, Win string
		Par        int
	}
	data, err := os.ReadFile("testdata/cases.json")
	if err == nil {
		err = json.Unmarshal(data, &cases)
	}
	if err != nil || len(cases) == 0 {
		t.Fatalf("read %d cases: %v", len(cases), err)
	}
	for _, c := range cases {
		p := seen(t, c.Board)
		if board, par := p.Board(words.English), puzzles.Par(p); board != c.Board || par != c.Par || !played(p, c.Win).Won() {
			t.Errorf("want par %d and a win by %s for\n%s\ngot par %d for\n%s", c.Par, c.Win, c.Board, par, board)
		}
	}
}

func TestGoalIsTheMostAndShortestWinsCanBeFollowed(t *testing.T) {
	for _, level := range puzzles.Levels() {
		for group := range 10 {
			for _, p := range levelRecipe(level).bestOf(group) {
				eachTurn(p.start, 0, 0, func(b Board, moves, longest int) {
					if b.basket() > p.goal || b.basket() == p.goal && (moves < p.par || moves == p.par && longest > 5) {
						t.Fatalf("%s, par %d: %d moves of up to %d pick-ups put %d in the basket", p, p.par, moves, longest, b.basket())
					}
				})
			}
		}
	}
}

func TestMovesAreToldInWords(t *testing.T) {
	english := func(phrase words.Phrase) string {
		if phrase == nil {
			return ""
		}
		return phrase.In(words.English)
	}
	for _, c := range []struct{ cups, report, lost string }{
		{"", "", ""},
		{"3", "Picked up 3 from cup 3. The last bead fell in the basket.", ""},
		{"1", "Picked up 2 from cup 1, 3 from cup 4.", "The last bead fell in cup 1, which was empty. The turn is over, with 1 of 3 in the basket."},
		// The goal counts even if the same move ends the turn.
		{"3 4 1", "Picked up 4 from cup 1.", ""},
	} {
		p := played(opened(t, "2 0 3 2 = 3"), c.cups)
		if report, lost := english(p.Report()), english(p.Lost()); report != c.report || lost != c.lost {
			t.Errorf("after %q the report is %q and the loss %q", c.cups, report, lost)
		}
		if _, ok := p.Solve(); ok != (c.lost == "") {
			t.Errorf("after %q Solve reports %t", c.cups, ok)
		}
	}
}

func TestOpenRefusesWhatCannotBePlayed(t *testing.T) {
	for _, description := range []string{"", "= 1", "1 2", "1 2 = 0", "1 2 = 4", "1 -2 = 1", "1 1 1 1 1 1 1 1 = 2", "9 9 9 = 5", "300 = 1"} {
		if _, err := open(description); err == nil {
			t.Errorf("%q was opened", description)
		}
	}
}

func BenchmarkHardDeal(b *testing.B) { puzzletest.HardDeals(b, Game()) }

func TestNoWayOfBreakingTiesLetsTheHabitWinANewDeal(t *testing.T) {
	var habitCanWin func(p position) bool
	habitCanWin = func(p position) bool {
		next := slices.DeleteFunc(puzzletest.Next(p), func(n puzzles.Position) bool { return n.Lost() != nil })
		most := 0
		for _, n := range next {
			most = max(most, n.(position).board.basket())
		}
		return p.Won() || slices.ContainsFunc(next, func(n puzzles.Position) bool {
			return n.(position).board.basket() == most && habitCanWin(n.(position))
		})
	}
	for _, level := range puzzles.Levels() {
		deals, boards := puzzletest.Sample(100), map[string]bool{}
		for seed := range uint64(deals) {
			code, description, _ := Game().DealNew(puzzles.NewCode(name, int(level), 7*seed))
			if again, _ := deal(code); again != description || habitCanWin(opened(t, description)) {
				t.Fatalf("%s is %s, and was dealt as %s", code, again, description)
			}
			boards[description] = true
		}
		if len(boards) < deals*8/10 {
			t.Errorf("%d %s deals gave %d boards", deals, level, len(boards))
		}
	}
}
