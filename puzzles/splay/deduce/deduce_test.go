package deduce

import (
	"slices"
	"testing"
	"unicode/utf16"

	"puzzlebot/puzzles"
	"puzzlebot/puzzles/puzzletest"
	"puzzlebot/puzzles/splay"
	"puzzlebot/words"
)

func TestGame(t *testing.T) { puzzletest.Game(t, Game()) }

func TestCodesArePinned(t *testing.T) {
	puzzletest.Pinned(t, Game(),
		"Vaccination, Skyscrapers, Perspective; Machine Tools, Industrialization, Optics; Corporations, Compass, Paper = - 2 - 2 - -",
		"The Internet, Socialism, Reformation; Industrialization, Combustion, Explosives; Mathematics, Translation, Chemistry; "+
			"Antibiotics, Skyscrapers, Sanitation = - 5 6 4 - -",
		"Self Service, Currency, Bicycle; Reformation, Services, The Internet; Evolution, Translation, Chemistry; "+
			"Sanitation, Medicine, Globalization; Robotics, Coal, Miniaturization = - 5 - - 6 4")
}

func TestSupply(t *testing.T) {
	puzzletest.Supply(t, Game(), puzzletest.Promise{
		Par: [...]puzzletest.Range{{Least: 1, Most: 2}, {Least: 2, Most: 3}, {Least: 4, Most: 7}},
		Grade: func(start puzzles.Position) int {
			p := start.(position)
			answer, rounds := p.solve()
			if all := answers(p.puzzle); !slices.Equal(all, []Setting{answer}) || puzzles.Par(p) != 1 {
				t.Errorf("%s is solved as %v in par %d, and these fit: %v", p.puzzle, answer, puzzles.Par(p), all)
			}
			return rounds
		},
		// The habit checks the nearest setting, and then the best change of one pile.
		HabitWins: func(start puzzles.Position, _ int) bool {
			p := start.(position)
			return differences(p.greedy(), answers(p.puzzle)[0]) <= 1
		},
	})
}

// answers tries every setting, and counts as the splay puzzle does.
func answers(p *puzzle) (fitting []Setting) {
	var try func(s Setting, board splay.Board)
	try = func(s Setting, board splay.Board) {
		if next := len(board); next < len(p.piles) {
			for _, s[next] = range Directions() {
				try(s, append(board, splay.Pile{Direction: s[next], Cards: p.piles[next].cards}))
			}
		} else if counts := board.Counts(); !slices.ContainsFunc(p.totals, func(t Total) bool { return counts[t.Icon] != t.Count }) {
			fitting = append(fitting, s)
		}
	}
	try(Setting{}, nil)
	return fitting
}

func opened(t *testing.T, description string) position {
	t.Helper()
	p, err := open(description)
	if err != nil {
		t.Fatal(err)
	}
	return p.(position)
}

func played(p position, ids ...string) position {
	for _, id := range ids {
		p = p.Play(id).(position)
	}
	return p
}

func TestSpareBoardsFitTheirLevel(t *testing.T) {
	for _, level := range puzzles.Levels() {
		want := gameRecipe(level)
		if p := opened(t, want.spare); !want.fits(p.puzzle) || len(p.piles) != want.piles {
			t.Errorf("the spare board is not %s", level)
		}
	}
}

func TestOpenRefusesWhatCannotBeDeduced(t *testing.T) {
	for _, description := range []string{
		"", "Tools, Pottery", "Tools, Pottery = - - 3", "Tools, Potery = - - 3 - - -", "Tools, Pottery = - - x - - -",
		"Tools, Pottery = - - 1 - - -", // two answers
		"Tools, Pottery = - - 2 - - -", // none
		"Tools, Pottery, Writing, Calendar = - - 5 - - -",
		"Tools; Tools; Tools; Tools; Tools; Tools = - - 0 - - -",
	} {
		if _, err := open(description); err == nil {
			t.Errorf("%q was opened", description)
		}
	}
}

func canCheck(p position) bool {
	rows := p.Moves()
	return !rows[len(rows)-1][0].Blocked
}

func TestThirdWrongCheckLoses(t *testing.T) {
	p := opened(t, example)
	p = played(p, "Aleft")
	if canCheck(p) {
		t.Error("a board with a pile not splayed can be checked")
	}
	for i, c := range []struct{ move, report string }{
		{"Bleft", "Wrong: this shows 2\u00a0🍃, not 5. 2 checks are left."},
		{"Bright", "Wrong: this shows 3\u00a0🍃, not 5. 1 check is left."},
		{"Bup", "Wrong: this shows 2\u00a0🍃, not 5."},
	} {
		p = played(p, c.move)
		if !canCheck(p) || p.Report() != nil || p.Lost() != nil {
			t.Fatalf("check %d is not offered on a clean board", i+1)
		}
		p = played(p, checkID)
		if canCheck(p) || p.Won() || p.Report().In(words.English) != c.report {
			t.Fatalf("check %d can be repeated, or wins, or reports %q", i+1, p.Report().In(words.English))
		}
	}
	open := func(m puzzles.Move) bool { return !m.Blocked }
	if _, ok := p.Solve(); ok || p.Lost() == nil || slices.ContainsFunc(slices.Concat(p.Moves()...), open) {
		t.Error("the game goes on")
	}
}

func TestOnlyACheckWins(t *testing.T) {
	p := played(opened(t, example), "Aup", "Bright")
	if p.Won() || !played(p, checkID).Won() {
		t.Error("want a win at the check, and not before")
	}
}

func TestAlternativeTextHoldsFivePiles(t *testing.T) {
	p := opened(t, gameRecipe(puzzles.Hard).spare)
	win, _ := p.Solve()
	for _, lang := range words.Languages() {
		if n := len(utf16.Encode([]rune(played(p, win...).Figure(lang).Alt))); n > 1024 {
			t.Errorf("in %s it has %d characters", lang, n)
		}
	}
}

func BenchmarkHardDeal(b *testing.B) { puzzletest.HardDeals(b, Game()) }
