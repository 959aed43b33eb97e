package puzzletest

import (
	"flag"
	"fmt"
	"hash/crc32"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"puzzlebot/puzzles"
)

var update = flag.Bool("plot", false, "draw the manual's plots of the journeys")

// taughtSteps each have an idea.
const taughtSteps = 10

// Luck is the chance that a careful random player wins within half as many moves again as par. That
// player takes a win that is one move away, and else any of the search's moves that changes something.
func Luck[P comparable, M any](search puzzles.Search[P, M], start P, won func(P) bool) (chance float64) {
	win, _ := search.Shortest(start, func(p P, _ int) bool { return won(p) })
	standing := map[P]float64{start: 1}
	for range len(win) + (len(win)+1)/2 {
		next := map[P]float64{}
		for from, share := range standing {
			var ways []P
			search.Moves(from, func(_ M, to P) { ways = append(ways, to) })
			ways = slices.DeleteFunc(ways, func(to P) bool { return to == from })
			if slices.ContainsFunc(ways, won) {
				chance += share
				continue
			}
			for _, to := range ways {
				next[to] += share / float64(len(ways))
			}
		}
		standing = next
	}
	return chance
}

// Journey checks that a game's steps are those of a checksum, differ, can be won, and rise with no cliff to
// beyond nine in ten hard deals. It also checks the plot in a folder. Luck takes a description.
func Journey(t *testing.T, game puzzles.Game, checksum uint32, docs string, luck func(string) float64) {
	t.Helper()
	// Each bit halves the chance of winning by luck.
	bits := func(description string) float64 { return math.Round(-100*math.Log2(luck(description))) / 100 }
	var boards []string
	var steps, hard []float64
	for i, step := range game.Journey {
		start, err := game.Open(step.Description)
		if err != nil || slices.Contains(boards, step.Description) || (step.Idea != nil) != (i < taughtSteps) {
			t.Fatalf("step %d is no board, comes twice, or has the wrong idea: %v", i+1, err)
		}
		boards = append(boards, step.Description)
		checkWin(t, start)
	}
	if sum := crc32.ChecksumIEEE([]byte(strings.Join(boards, "\n"))); sum != checksum ||
		len(boards) != puzzles.JourneySteps {
		t.Errorf("the %d boards have the checksum %d", len(boards), sum)
	}
	if testing.Short() {
		return
	}
	for _, board := range boards {
		steps = append(steps, bits(board))
	}
	for seed := range uint32(20) {
		description, _ := deal(t, game, puzzles.Code{Puzzle: game.Name, Size: int(puzzles.Hard), Seed: seed})
		hard = append(hard, bits(description))
	}
	slices.Sort(hard)
	top := steps[len(steps)-1]
	if top <= hard[len(hard)*9/10-1] {
		t.Errorf("the last step has %v bits, and hard deals %v", top, hard)
	}
	for i := 1; i < len(steps); i++ {
		// An idea may be simple to stumble on, so the first steps may dip.
		if rise := steps[i] - slices.Max(steps[:i]); rise > max(top/10, 1.6) || rise < 0 && i >= taughtSteps {
			t.Errorf("step %d has %v bits, after %v", i+1, steps[i], steps[:i])
		}
	}
	checkPlot(t, filepath.Join(docs, "journey-"+game.Name+".svg"), plot(game.Name, steps, hard[len(hard)/2]))
}

func checkPlot(t *testing.T, path, want string) {
	t.Helper()
	if *update {
		_ = os.WriteFile(path, []byte(want), 0o644)
	}
	if drawn, err := os.ReadFile(path); string(drawn) != want {
		t.Errorf("%s is out of date, and -plot draws it again: %v", path, err)
	}
}

func plot(name string, steps []float64, hard float64) string {
	const left, floor, height, pitch = 12, 150, 115, 8
	top := steps[len(steps)-1]
	var b strings.Builder
	b.WriteString(
		`<svg xmlns="http://www.w3.org/2000/svg" width="344" height="172" font-family="sans-serif" font-size="12">` +
			"\n" + `<rect width="344" height="172" fill="#fff"/>` + "\n")
	for i, bits := range steps {
		bar := 1 + height*bits/top
		fmt.Fprintf(&b, `<rect x="%d" y="%.1f" width="6" height="%.1f" fill="#5865f2"/>`+"\n", left+i*pitch,
			floor-bar, bar)
	}
	level := floor - height*hard/top
	fmt.Fprintf(&b, `<path d="M%d %.1fh320" stroke="#d2363c" stroke-dasharray="4"/>`+"\n", left, level)
	text := func(x int, y float64, words string) {
		fmt.Fprintf(&b, `<text x="%d" y="%.1f">%s</text>`+"\n", x, y, words)
	}
	text(left, level-4, "a usual hard deal")
	text(left, 18, fmt.Sprintf("%s: step 40 is won by luck once in 2^%.0f tries", name, top))
	for _, step := range []int{1, 10, 20, 30, 40} {
		text(left+(step-1)*pitch-3, floor+14, strconv.Itoa(step))
	}
	return b.String() + "</svg>\n"
}
