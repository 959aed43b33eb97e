// Package puzzletest holds any puzzle to what package puzzles promises of it.
package puzzletest

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// Kind checks a kind's lesson, its games, and its answers to some inputs that
// a pack may hold. Each of its posers is checked by a call of Poser.
func Kind(t *testing.T, kind puzzles.Kind, inputs ...string) {
	t.Helper()
	if kind.Name == "" || kind.Summary == nil || len(kind.Posers) < 3 {
		t.Errorf("a kind needs a name, a summary and three posers: got %q, %q and %d", kind.Name, kind.Summary,
			len(kind.Posers))
	}
	lesson := kind.Lesson(words.English)
	checkLength(t, "lesson", lesson.Text, 600)
	checkFigure(t, lesson.Figure)

	for _, input := range inputs {
		checkInput(t, kind, input)
	}
	const nonsense = "@everyone \x1b ``` ¿"
	_, solveErr := kind.Solve(nonsense, words.English)
	_, askErr := kind.Ask(nonsense, words.English)
	_, readErr := kind.ReadAnswer(nonsense)
	for name, err := range map[string]error{"Solve": solveErr, "Ask": askErr, "ReadAnswer": readErr} {
		if _, ok := errors.AsType[*puzzles.Mistake](err); !ok || strings.Contains(err.Error(), "\x1b") {
			t.Errorf("%s of nonsense gave %q, want a printable Mistake", name, err)
		}
	}
	for _, game := range kind.Games {
		Game(t, game)
	}
}

func checkInput(t *testing.T, kind puzzles.Kind, input string) {
	t.Helper()
	solution, err := kind.Solve(input, words.English)
	if err != nil {
		t.Fatalf("Solve(%q): %v", input, err)
	}
	pages := slices.Collect(solution.Pages)
	if len(pages) == 0 || slices.ContainsFunc(pages, func(page string) bool { return strings.HasSuffix(page, "\n") }) {
		t.Errorf("Solve(%q) must give pages that end in no line break: %q", input, pages)
	}
	q, err := kind.Ask(input, words.English)
	if err != nil {
		t.Fatalf("Ask(%q): %v", input, err)
	}
	checkQuestion(t, q)
	checkLength(t, "brief", q.Brief, 100)
	if len(q.OptionIDs()) > 0 {
		t.Errorf("a typed question has options %q", q.OptionIDs())
	}
	if got, err := kind.ReadAnswer(q.Answer); got != q.Answer || err != nil {
		t.Errorf("ReadAnswer(%q) = %q, %v", q.Answer, got, err)
	}
}

func checkLength(t *testing.T, what, text string, most int) {
	t.Helper()
	if n := utf8.RuneCountInString(text); n == 0 || n > most {
		t.Fatalf("the %s has %d characters, want 1 to %d:\n%s", what, n, most, text)
	}
}

func checkFigure(t *testing.T, f puzzles.Figure) {
	t.Helper()
	if f.IsZero() {
		return
	}
	checkLength(t, "alt text", f.Alt, 1024)
	if !json.Valid(f.Scene) {
		t.Fatalf("the scene is not JSON: %s", f.Scene)
	}
}

// FitsPhone checks that no line of a code block wraps on a phone, where an
// emoji takes two columns.
func FitsPhone(t *testing.T, block string) {
	t.Helper()
	for line := range strings.SplitSeq(block, "\n") {
		columns := 0
		for _, r := range line {
			switch {
			case unicode.Is(unicode.Mn, r):
			case width.LookupRune(r).Kind() == width.EastAsianWide:
				columns += 2
			default:
				columns++
			}
		}
		if columns > puzzles.PhoneWidth {
			t.Fatalf("%q is %d columns wide, in:\n%s", line, columns, block)
		}
	}
}

// Of the questions that are checked in English, the first few are checked in each language.
const seeds, translated = 500, 30

// Poser checks 500 questions of the named poser at each level: that they are
// well formed and varied, that the answer is the only right option, and that no
// habit pays. The function right lists the right options, and should find them
// from what a player sees, without the puzzle's own solver.
func Poser(t *testing.T, kind puzzles.Kind, name string, right func(puzzles.Question) []string, habits ...Habit) {
	t.Helper()
	posers := slices.Clone(kind.Posers)
	for _, game := range kind.Games {
		posers = append(posers, game.Posers...)
	}
	i := slices.IndexFunc(posers, func(p puzzles.Poser) bool { return p.Name == name })
	if i < 0 {
		t.Fatalf("%s has no poser %q", kind.Name, name)
	}
	levels := puzzles.Levels()
	if posers[i].Counting {
		levels = levels[:1]
		poseAt := func(level puzzles.Level) puzzles.Question {
			return posers[i].Pose(rand.New(rand.NewPCG(1, 1)), level, words.English)
		}
		if !reflect.DeepEqual(poseAt(puzzles.Easy), poseAt(puzzles.Hard)) {
			t.Error("a question that is only counting must not change with the level")
		}
	}
	for _, level := range levels {
		t.Run(level.String(), func(t *testing.T) {
			t.Parallel()
			poseIn := func(seed int, lang words.Language) puzzles.Question {
				return posers[i].Pose(rand.New(rand.NewPCG(uint64(seed), uint64(level))), level, lang)
			}
			pose := func(seed int) puzzles.Question { return poseIn(seed, words.English) }
			questions, different := make([]puzzles.Question, Sample(seeds)), map[[2]string]bool{}
			for seed := range questions {
				q := pose(seed)
				checkQuestion(t, q)
				checkOptions(t, q)
				FitsPhone(t, q.Board)
				if got := right(q); !slices.Equal(got, []string{q.Answer}) {
					t.Fatalf("seed %d: the answer is %q, but of %q these are right: %q\n%s\n%s", seed, q.Answer,
						q.OptionIDs(), got, q.Prompt, q.Board)
				}
				questions[seed], different[[2]string{q.Prompt, q.Board}] = q, true
			}
			for seed, english := range questions[:Sample(translated)] {
				for _, lang := range words.Languages()[1:] {
					q := poseIn(seed, lang)
					checkQuestion(t, q)
					checkOptions(t, q)
					FitsPhone(t, q.Board)
					if q.Answer != english.Answer || !slices.Equal(q.OptionIDs(), english.OptionIDs()) {
						t.Fatalf("seed %d: the options have other ids in %s", seed, lang)
					}
				}
			}
			if !reflect.DeepEqual(pose(0), questions[0]) {
				t.Error("the same seed gave another question")
			}
			if len(questions) < seeds {
				return // a sample is too small to show variety or a habit's edge
			}
			if len(different) < 30 {
				t.Errorf("%d different questions are too few for an evening", len(different))
			}
			checkFair(t, questions, slices.Concat(commonHabits(questions), habits))
		})
	}
}

func checkQuestion(t *testing.T, q puzzles.Question) {
	t.Helper()
	checkLength(t, "prompt", q.Prompt, 400)
	checkLength(t, "board", q.Board, 2000)
	checkLength(t, "answer", q.Answer, 100)
	checkLength(t, "explanation", q.Why, 600)
	checkFigure(t, q.Figure)
	checkFigure(t, q.Reveal)
	if q.Seconds < 20 || q.Seconds > 90 {
		t.Fatalf("the question is given %d seconds, want 20 to 90", q.Seconds)
	}
	var stored puzzles.Question
	data, err := json.Marshal(q)
	if err == nil {
		err = json.Unmarshal(data, &stored)
	}
	if err != nil || !reflect.DeepEqual(stored, q) {
		t.Fatalf("the question does not survive as JSON (%v): %s", err, data)
	}
}

func checkOptions(t *testing.T, q puzzles.Question) {
	t.Helper()
	n := len(slices.Compact(slices.Sorted(slices.Values(q.OptionIDs()))))
	if n != len(q.OptionIDs()) || n < 2 || n > 5 || !slices.Contains(q.OptionIDs(), q.Answer) {
		t.Fatalf("want two to five different options with %q among them, got %q", q.Answer, q.OptionIDs())
	}
	for _, option := range q.Options {
		checkLength(t, "option", option.Label, 40)
	}
}

// Sample is how many of a test's cases to try: all, or one in 25 under -short.
// The race detector makes a case ten times dearer, and learns as much from a few.
func Sample(all int) int {
	if testing.Short() {
		return (all + 24) / 25
	}
	return all
}

// Long marks a test that takes seconds, which -short leaves out.
func Long(t testing.TB) {
	t.Helper()
	if testing.Short() {
		t.Skip("too long for -short")
	}
}
