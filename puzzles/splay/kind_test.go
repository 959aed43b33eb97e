package splay

import (
	"strings"
	"testing"

	"puzzlebot/puzzles"
	"puzzlebot/puzzles/puzzletest"
	"puzzlebot/words"
)

func TestKind(t *testing.T) {
	puzzletest.Kind(t, Kind(), Example, "113# none", "aslant "+strings.Repeat("Industrialization ", mostToAsk))
}

func TestPackRefusesWhatCannotBeAsked(t *testing.T) {
	for input, want := range map[string]string{
		boardExample:                       "one pile",
		"Oars Tools":                       "needs a direction",
		"> " + strings.Repeat("113# ", 31): "30 cards",
	} {
		if _, err := ask(input, words.English); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", input, err, want)
		}
	}
}

func TestTypedAnswers(t *testing.T) {
	for _, typed := range []string{"2 1 0 3 1 1", "2,1,0,3,1,1", " [2, 1, 0, 3, 1, 1]. ", "210311", "๒๑๐๓๑๑", "٢، ١، ٠، ٣، ١، ١", "2、1、0、3、1、1。", "2/1/0/3/1/1", "🏰2 👑1 🍃0 💡3 🏭1 🕒1", "1 clock, 2 Castles, 1 crown, 3 lightbulbs and 1 factory", "ปราสาท2 มงกุฎ 1 หลอดไฟ 3 โรงงาน 1 นาฬิกา 1", "2-1-0-3-1-01", "２ １ ０ ３ １ １", "2\n1\n0\n3\n1\n1"} {
		if got, err := readAnswer(typed); got != "2 1 0 3 1 1" {
			t.Errorf("%q is read as %q, %v", typed, got, err)
		}
	}
	for typed, want := range map[string]string{"": "0 numbers", "2 1 3 1 1": "5 numbers", "2103111": "“2103111” is not", "1 1 1 1 1 1 1": "7 numbers", "2 towers": "“towers” is not", "2 🏰 1 🏰": "one count for each", "2 1 🍃": "one count for each", "2 1 0 3 1 1 ? 4": "“?” is not"} {
		if _, err := readAnswer(typed); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", typed, err, want)
		}
	}
}

// Users share codes, so these must never change.
func TestDealsArePinned(t *testing.T) {
	for level, want := range map[puzzles.Level]string{
		puzzles.Easy:   "^ Education, Empiricism, Emancipation, Railroad = 0 0 0 1 2 0",
		puzzles.Medium: "^ Mapmaking, Paper, Currency; > Sanitation, Canal Building, Ecology = 0 4 4 4 0 0",
		puzzles.Hard:   "^ A. I., Code of Laws, Democracy, Reformation; > Metalworking, Archery, Oars, Engineering = 5 1 2 3 0 0",
	} {
		if got, err := deal(puzzles.Code{Puzzle: "splay", Size: int(level), Seed: 20271029}); got != want {
			t.Errorf("the %s deal is %q, %v", level, got, err)
		}
	}
}

// winsWithin tries every sequence of buttons.
func winsWithin(g puzzles.Position, moves int) bool {
	if g.Won() || moves == 0 {
		return g.Won()
	}
	for _, row := range g.Moves() {
		for _, move := range row {
			if !move.Blocked && winsWithin(g.Play(move.ID), moves-1) {
				return true
			}
		}
	}
	return false
}

func TestNoGameHasAShortcut(t *testing.T) {
	for _, level := range puzzles.Levels() {
		for seed := range uint32(15) {
			description, _ := deal(puzzles.Code{Puzzle: "splay", Size: int(level), Seed: seed})
			g, err := open(description)
			if err != nil {
				t.Fatal(err)
			}
			if way, _ := g.Solve(); len(way) != puzzles.ByLevel(level, 2, 3, 4) || winsWithin(g, len(way)-1) {
				t.Errorf("%q is not a shortest %s win of %s", way, level, description)
			}
		}
	}
}

func TestGameBoard(t *testing.T) {
	g, err := open("> Archery, Industrialization = 1 1 0 1 2 0")
	if err != nil {
		t.Fatal(err)
	}
	const want = `The pile, splayed up
2 [👑🏭🏭🔹] Industrializa…
1 🏰[💡🔹🏰] Archery

Only icons in [ ] show.
🎯            now goal
🏰 castles      1    1 ✓
👑 crowns       1    1 ✓
💡 lightbulbs   1    1 ✓
🏭 factories    2    2 ✓`
	g = g.Play("A1").Play("Aup")
	if g.Board(words.English) != want || !g.Won() {
		t.Errorf("won is %t, in:\n%s", g.Won(), g.Board(words.English))
	}
}

func TestGamesAreLegibleOnAPhone(t *testing.T) {
	for _, level := range puzzles.Levels() {
		for seed := range uint32(50) {
			description, _ := deal(puzzles.Code{Puzzle: "splay", Size: int(level), Seed: seed})
			g, err := open(description)
			if err != nil {
				t.Fatal(err)
			}
			if strings.Contains(g.Board(words.English), Castle.Emoji()) && strings.Contains(g.Board(words.English), Factory.Emoji()) {
				t.Errorf("%s has both castles and factories", description)
			}
			for _, row := range g.Moves() {
				var labels strings.Builder
				for _, move := range row {
					labels.WriteString(move.Label.In(words.English))
				}
				puzzletest.FitsPhone(t, labels.String())
			}
		}
	}
}

func BenchmarkDeal(b *testing.B) {
	for seed := uint32(0); b.Loop(); seed++ {
		_, _ = deal(puzzles.Code{Puzzle: "splay", Size: int(puzzles.Hard), Seed: seed})
	}
}
