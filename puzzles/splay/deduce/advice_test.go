package deduce

import (
	"strings"
	"testing"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

func TestAdviceGivesItsReasons(t *testing.T) {
	p := opened(t, example)
	for _, want := range []string{
		"Not A ←: all piles could show only 3 🍃. Not A →: all piles could show only 3 🍃. That leaves **A ↑**.",
		"Keep A ↑. Not B ←: all piles could show only 4 🍃. Not B ↑: all piles could show only 4 🍃. That leaves **B →**.",
		"Every pile is right: press **Check**.",
	} {
		advice, _ := p.Advice()
		if got := strings.ReplaceAll(advice.In(words.English), "\u00a0", " "); got != want {
			t.Errorf("the advice is %q, want %q", got, want)
		}
		win, _ := p.Solve()
		p = played(p, win[0])
	}
}

// The player presses only what the advice names, starting from any guesses.
func TestAdviceAloneSolves(t *testing.T) {
	for _, level := range puzzles.Levels() {
		for seed := range uint32(100) {
			code := puzzles.Code{Puzzle: name, Size: int(level), Seed: seed}
			description, _ := deal(code)
			p, r := opened(t, description), code.Rand()
			for range r.IntN(6) {
				p = played(p, splayID(r.IntN(len(p.piles)), Directions()[r.IntN(3)]))
			}
			for hints := 0; !p.Won(); hints++ {
				reason, _ := p.Advice()
				advice, id := reason.In(words.English), checkID
				for pile := range p.piles {
					for _, d := range Directions() {
						if strings.HasSuffix(advice, "**"+label(pile, d)+"**.") {
							id = splayID(pile, d)
						}
					}
				}
				if win, _ := p.Solve(); hints > len(p.piles) || len(p.wrong) > 0 || win[0] != id {
					t.Fatalf("%s: hint %d is %q, and Solve gives %q", code, hints+1, advice, win)
				}
				p = played(p, id)
			}
		}
	}
}
