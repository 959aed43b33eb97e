package puzzletest

import (
	"encoding/json"
	"errors"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

var moveID = regexp.MustCompile(`^[0-9A-Za-z]{1,8}$`)

// Game checks a game's lesson, and that its hints win some deals of each level.
func Game(t *testing.T, game puzzles.Game) {
	t.Helper()
	for _, lang := range words.Languages() {
		lesson := game.Lesson(lang)
		checkLength(t, "lesson", lesson.Text, 600)
		checkFigure(t, lesson.Figure)
	}
	if _, err := game.Open("@everyone ``` ¿"); !errors.As(err, new(*puzzles.Mistake)) {
		t.Errorf("opening nonsense gave %v, want a Mistake", err)
	}
	for _, level := range puzzles.Levels() {
		t.Run(game.Name+"/"+level.String(), func(t *testing.T) {
			t.Parallel()
			checkDeals(t, game, level)
		})
	}
}

func checkDeals(t *testing.T, game puzzles.Game, level puzzles.Level) {
	deals, dealt := Sample(40), map[string]bool{}
	for seed := range uint32(deals) {
		code := puzzles.Code{Puzzle: game.Name, Size: int(level), Seed: seed}
		description, err := game.Deal(code)
		if again, _ := game.Deal(code); err != nil || again != description {
			t.Fatalf("%s dealt %q and then %q: %v", code, description, again, err)
		}
		dealt[description] = true
		start, err := game.Open(description)
		if err != nil {
			t.Fatalf("opening %q: %v", description, err)
		}
		checkWin(t, start)
	}
	if len(dealt) < deals/8 {
		t.Errorf("%d codes gave only %d different games", deals, len(dealt))
	}
}

// checkWin follows the hint at each move, which must win as fast as Solve first promised.
func checkWin(t *testing.T, game puzzles.Position) {
	t.Helper()
	perfect, ok := game.Solve()
	if !ok || len(perfect) == 0 {
		t.Fatalf("this game is dealt lost or won:\n%s", game.Board(words.English))
	}
	for left := len(perfect); left > 0; left-- {
		board, moves := game.Board(words.English), checkPosition(t, game)
		way, ok := game.Solve()
		if !ok || len(way) != left || game.Won() {
			t.Fatalf("%d moves should be left, but Solve gives %q, %t and Won %t in:\n%s", left, way, ok,
				game.Won(), board)
		}
		if !slices.ContainsFunc(moves, func(m puzzles.Move) bool { return m.ID == way[0] && !m.Blocked }) {
			t.Fatalf("the hint %q is not offered in:\n%s", way[0], board)
		}
		next := game.Play(way[0])
		if game.Board(words.English) != board {
			t.Fatalf("Play changed the game that it was called on:\n%s", board)
		}
		game = next
	}
	checkPosition(t, game)
	if !game.Won() {
		t.Fatalf("the solution ends without a win, in:\n%s", game.Board(words.English))
	}
}

func checkPosition(t *testing.T, game puzzles.Position) []puzzles.Move {
	t.Helper()
	for _, lang := range words.Languages() {
		checkLength(t, "goal", game.Goal(lang), 400)
		checkLength(t, "board", game.Board(lang), 1400)
		FitsPhone(t, game.Board(lang))
		checkFigure(t, game.Figure(lang))
	}
	if lost := game.Lost(); lost != nil {
		t.Fatalf("on the way to a win: %s", lost.In(words.English))
	}
	rows := game.Moves()
	if len(rows) > 4 || slices.ContainsFunc(rows, func(row []puzzles.Move) bool {
		return len(row) == 0 || len(row) > 5
	}) {
		t.Fatalf("the moves do not fit four rows of five: %v", rows)
	}
	moves, seen := slices.Concat(rows...), map[string]bool{}
	for _, move := range moves {
		checkLength(t, "label", move.Label.In(words.English), 80)
		if !moveID.MatchString(move.ID) || seen[move.ID] {
			t.Fatalf("the move id %q is ill-formed or repeated", move.ID)
		}
		seen[move.ID] = true
	}
	return moves
}

// Fewest counts the moves of a shortest win by pressing every button, without
// the game's own solver. Positions with the same key are the same. It is -1 if
// there is no win within so many moves.
func Fewest[Key comparable](start puzzles.Position, within int, key func(puzzles.Position) Key) int {
	seen := map[Key]bool{key(start): true}
	for moves, positions := 0, []puzzles.Position{start}; moves <= within && len(positions) > 0; moves++ {
		if slices.ContainsFunc(positions, puzzles.Position.Won) {
			return moves
		}
		var next []puzzles.Position
		for _, position := range positions {
			for _, played := range Next(position) {
				if !seen[key(played)] {
					seen[key(played)], next = true, append(next, played)
				}
			}
		}
		positions = next
	}
	return -1
}

// Next lists the positions that the unblocked buttons lead to.
func Next(position puzzles.Position) (next []puzzles.Position) {
	for _, move := range slices.Concat(position.Moves()...) {
		if !move.Blocked {
			next = append(next, position.Play(move.ID))
		}
	}
	return next
}

// WinningLabels lists the buttons of a shortest win, in English.
func WinningLabels(start puzzles.Position) (labels []string) {
	for _, move := range puzzles.Solved(start).Made {
		labels = append(labels, move.Label.In(words.English))
	}
	return labels
}

// Cases checks a JSON file of boards, each with its par and a win. A move of
// the win is written as the start of its label, with no spaces.
func Cases(t *testing.T, game puzzles.Game, path string) {
	t.Helper()
	var cases []struct {
		Board, Win string
		Par        int
	}
	file, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(file, &cases)
	}
	if err != nil || len(cases) == 0 {
		t.Fatalf("%s has no cases: %v", path, err)
	}
	for _, c := range cases {
		position, err := game.Open(c.Board)
		if err != nil {
			t.Fatal(err)
		}
		if par, board := puzzles.Par(position), position.Board(words.English); par != c.Par || board != c.Board {
			t.Errorf("got par %d for:\n%s\nwant %d for:\n%s", par, board, c.Par, c.Board)
		}
		for name := range strings.FieldsSeq(c.Win) {
			moves := slices.Concat(position.Moves()...)
			i := slices.IndexFunc(moves, func(m puzzles.Move) bool {
				return !m.Blocked && strings.HasPrefix(strings.ReplaceAll(m.Label.In(words.English), " ", ""), name)
			})
			if i < 0 {
				t.Fatalf("%s is not offered in:\n%s", name, position.Board(words.English))
			}
			position = position.Play(moves[i].ID)
		}
		if !position.Won() {
			t.Errorf("%s does not win:\n%s", c.Win, c.Board)
		}
	}
}

// HardDeals measures the mean and the 99th percentile of dealing a hard board.
func HardDeals(b *testing.B, game puzzles.Game) {
	var times []time.Duration
	for seed := uint32(0); b.Loop(); seed++ {
		began := time.Now()
		if _, err := game.Deal(puzzles.Code{Puzzle: game.Name, Size: int(puzzles.Hard), Seed: seed}); err != nil {
			b.Fatal(err)
		}
		times = append(times, time.Since(began))
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
}

// A Range is the least and the most that a par may be.
type Range struct{ Least, Most int }

// A Promise is what a game that is meant to make people think holds to.
type Promise struct {
	// Par has a range for each level, from easy.
	Par [3]Range
	// Grade is how hard a first position is. Nil is the moves of a shortest win.
	Grade func(puzzles.Position) int
	// HabitWins plays the move that looks best at once, time after time, and
	// reports whether that wins within so many moves.
	HabitWins func(start puzzles.Position, moves int) bool
}

// Supply holds each level of a game to its promise: deals until 200 different
// boards, nearly all at the first try, each with its par in range, and at most
// one in twenty won by the plain habit within twice par.
func Supply(t *testing.T, game puzzles.Game, promise Promise) {
	const all, mostDeals = 200, 220
	boards := Sample(all)
	for i, level := range puzzles.Levels() {
		t.Run(level.String(), func(t *testing.T) {
			t.Parallel()
			dealt, byHabit := map[string]bool{}, 0
			for seed := uint32(0); len(dealt) < boards; seed++ {
				code := puzzles.Code{Puzzle: game.Name, Size: int(level), Seed: seed}
				if seed == mostDeals {
					t.Fatalf("%d codes gave only %d different boards", seed, len(dealt))
				}
				description, start := deal(t, game, code)
				if dealt[description] {
					continue
				}
				dealt[description] = true
				par := puzzles.Par(start)
				grade := par
				if promise.Grade != nil {
					grade = promise.Grade(start)
				}
				if want := promise.Par[i]; par == 0 || grade < want.Least || grade > want.Most {
					t.Fatalf("%s has par %d and grade %d, want %v", code, par, grade, want)
				}
				if promise.HabitWins(start, 2*par) {
					byHabit++
				}
			}
			if byHabit > all/20 {
				t.Errorf("the plain habit wins %d of %d", byHabit, boards)
			}
		})
	}
}

// Pinned checks that the first code of each level still deals what it always has.
func Pinned(t *testing.T, game puzzles.Game, want ...string) {
	t.Helper()
	var got []string
	for _, level := range puzzles.Levels() {
		description, _ := deal(t, game, puzzles.Code{Puzzle: game.Name, Size: int(level), Seed: 1})
		got = append(got, description)
	}
	if !slices.Equal(got, want) {
		t.Errorf("the codes deal %q", got)
	}
}

func deal(t *testing.T, game puzzles.Game, code puzzles.Code) (string, puzzles.Position) {
	t.Helper()
	description, err := game.Deal(code)
	if err != nil {
		t.Fatalf("dealing %s: %v", code, err)
	}
	start, err := game.Open(description)
	if err != nil {
		t.Fatalf("opening %q: %v", description, err)
	}
	return description, start
}
