package puzzletest

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"puzzlebot/puzzles"
)

// margin is how far a habit may beat guessing, in percentage points: three times what chance does to 500 questions.
const margin = 7

// A Habit is a way to answer without solving the puzzle.
type Habit struct {
	Name string
	// Pick returns an option. Anything else stands for a guess at random.
	Pick func(puzzles.Question) string
	// Keep, in place of Pick, returns the options to guess among.
	Keep func(puzzles.Question) []string
}

// Narrowing makes the habit of guessing among the options that pass a quick test.
func Narrowing(name string, passes func(q puzzles.Question, option string) bool) Habit {
	return Habit{Name: name, Keep: func(q puzzles.Question) []string {
		return slices.DeleteFunc(q.OptionIDs(), func(option string) bool { return !passes(q, option) })
	}}
}

// Extremes makes the habits of picking, and of ruling out, the options with the
// most and the least of something that a player sees at a glance.
func Extremes(name string, measure func(q puzzles.Question, option string) int) (habits []Habit) {
	for word, extreme := range map[string]func([]int) int{"most": slices.Max[[]int], "least": slices.Min[[]int]} {
		for prefix, wanted := range map[string]bool{"the ": true, "any but the ": false} {
			habits = append(habits, Habit{Name: prefix + word + " " + name,
				Keep: func(q puzzles.Question) (kept []string) {
					var values []int
					for _, option := range q.Options {
						values = append(values, measure(q, option.ID))
					}
					for i, value := range values {
						if (value == extreme(values)) == wanted {
							kept = append(kept, q.Options[i].ID)
						}
					}
					return kept
				}})
		}
	}
	return habits
}

// edge is the percentage points by which the habit beats guessing.
func (h Habit) edge(questions []puzzles.Question) float64 {
	var gain float64
	for _, q := range questions {
		kept := h.kept(q)
		if len(kept) > 0 {
			gain -= 1 / float64(len(q.Options))
		}
		if slices.Contains(kept, q.Answer) {
			gain += 1 / float64(len(kept))
		}
	}
	return 100 * gain / float64(len(questions))
}

func (h Habit) kept(q puzzles.Question) []string {
	if h.Keep != nil {
		return h.Keep(q)
	}
	picked := h.Pick(q)
	return slices.DeleteFunc(q.OptionIDs(), func(option string) bool { return option != picked })
}

func checkFair(t *testing.T, questions []puzzles.Question, habits []Habit) {
	t.Helper()
	for _, habit := range habits {
		if edge := habit.edge(questions); edge > margin {
			t.Errorf("picking %s beats chance by %.1f points", habit.Name, edge)
		}
	}
}

// commonHabits go by position, by the size of a number, or by a favourite label.
func commonHabits(questions []puzzles.Question) []Habit {
	var habits []Habit
	for i := range 5 {
		habits = append(habits,
			Habit{Name: fmt.Sprintf("button %d", i+1), Pick: func(q puzzles.Question) string {
				return nth(q.OptionIDs(), i)
			}},
			Habit{Name: fmt.Sprintf("number %d from the smallest", i+1), Pick: func(q puzzles.Question) string {
				return nth(byNumber(q.OptionIDs()), i)
			}},
			Habit{Name: fmt.Sprintf("number %d from the largest", i+1), Pick: func(q puzzles.Question) string {
				return nth(byNumber(q.OptionIDs()), len(q.OptionIDs())-1-i)
			}},
		)
	}
	answers := map[string]bool{}
	for _, q := range questions {
		answers[q.Answer] = true
	}
	for _, label := range slices.Sorted(maps.Keys(answers)) {
		habits = append(habits, Habit{Name: strconv.Quote(label), Pick: func(puzzles.Question) string { return label }})
	}
	return habits
}

func nth(options []string, i int) string {
	if i < 0 || i >= len(options) {
		return ""
	}
	return options[i]
}

// byNumber sorts options by the first number in each.
func byNumber(options []string) []string {
	number := func(option string) int {
		n, _ := strconv.Atoi(nth(strings.FieldsFunc(option, func(r rune) bool { return !unicode.IsDigit(r) }), 0))
		return n
	}
	return slices.SortedStableFunc(slices.Values(options), func(a, b string) int {
		return cmp.Compare(number(a), number(b))
	})
}
