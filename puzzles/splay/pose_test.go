package splay

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"puzzlebot/puzzles"
	"puzzlebot/puzzles/puzzletest"
	"puzzlebot/words"
)

// seen is a question as a player reads it from the message alone.
type seen struct {
	direction string
	cards     [][4]Icon
	names     []string
	// icons are those that the prompt names, and counts any numbers before them.
	icons  []Icon
	counts []int
}

var (
	promptDirection = regexp.MustCompile(`\*\*splayed (\w+)\*\*|$`)
	promptIcon      = regexp.MustCompile(`(\d*) ([🏰👑🍃💡🏭🕒])`)
)

func see(q puzzles.Question) seen {
	icon := func(r rune) Icon { return Icon(slices.Index([]rune("🏰👑🍃💡🏭🕒🔹"), r)) }
	s := seen{direction: promptDirection.FindStringSubmatch(q.Prompt)[1]}
	for _, line := range strings.Split(q.Board, "\n")[1:] {
		r := []rune(line)
		s.cards, s.names = append(s.cards, [4]Icon{icon(r[0]), icon(r[1]), icon(r[2]), icon(r[3])}), append(s.names, string(r[5:]))
	}
	for _, match := range promptIcon.FindAllStringSubmatch(q.Prompt, -1) {
		n, _ := strconv.Atoi(match[1])
		s.icons, s.counts = append(s.icons, icon([]rune(match[2])[0])), append(s.counts, n)
	}
	return s
}

// offEstimate is how far a count of the named icons is from a guess that a
// direction shows its share of the lower cards' four slots.
func (s seen) offEstimate(direction string, count int) int {
	top, all := 0, 0
	for _, icon := range s.icons {
		top, all = top+onTable("none", s.cards)[icon], all+onTable("aslant", s.cards)[icon]
	}
	off := 4*(count-top) - slices.Index([]string{"none", "left", "right", "up"}, direction)*(all-top)
	return max(off, -off)
}

// best lists the options with the highest score.
func best(q puzzles.Question, score func(s seen, option string) int) []string {
	s, scores := see(q), make([]int, len(q.OptionIDs()))
	for i, option := range q.OptionIDs() {
		scores[i] = score(s, option)
	}
	var options []string
	for i, option := range q.OptionIDs() {
		if scores[i] == slices.Max(scores) {
			options = append(options, option)
		}
	}
	return options
}

// byDirection always presses one button when the pile is splayed one way.
func byDirection() (habits []puzzletest.Habit) {
	for _, d := range partlyShowing() {
		for button := range 3 {
			habits = append(habits, puzzletest.Habit{Name: "button " + strconv.Itoa(button+1) + " for " + d.String(), Pick: func(q puzzles.Question) string {
				if strings.Contains(q.Prompt, d.Splayed().In(words.English)) {
					return q.OptionIDs()[button]
				}
				return ""
			}})
		}
	}
	return habits
}

func TestCountQuestions(t *testing.T) {
	right := func(q puzzles.Question) []string {
		s := see(q)
		want := strconv.Itoa(onTable(s.direction, s.cards)[s.icons[0]])
		return slices.DeleteFunc(slices.Clone(q.OptionIDs()), func(option string) bool { return option != want })
	}
	everyIcon := puzzletest.Habit{Name: "the count with nothing covered", Pick: func(q puzzles.Question) string {
		s := see(q)
		return strconv.Itoa(onTable("aslant", s.cards)[s.icons[0]])
	}}
	topOnly := puzzletest.Habit{Name: "the top card's count", Pick: func(q puzzles.Question) string {
		s := see(q)
		return strconv.Itoa(onTable("none", s.cards)[s.icons[0]])
	}}
	possible := puzzletest.Narrowing("from the top card's count to below the whole", func(q puzzles.Question, option string) bool {
		s := see(q)
		n, _ := strconv.Atoi(option)
		return onTable("none", s.cards)[s.icons[0]] <= n && n < onTable("aslant", s.cards)[s.icons[0]]
	})
	estimate := puzzletest.Extremes("distance from the direction's share", func(q puzzles.Question, option string) int {
		s := see(q)
		n, _ := strconv.Atoi(option)
		return s.offEstimate(s.direction, n)
	})
	puzzletest.Poser(t, Kind(), "count", right, slices.Concat(byDirection(), estimate, []puzzletest.Habit{everyIcon, topOnly, possible})...)
}

func TestTopQuestions(t *testing.T) {
	right := func(q puzzles.Question) []string {
		return best(q, func(s seen, name string) int {
			i := slices.Index(s.names, name)
			return onTable(s.direction, slices.Insert(slices.Delete(slices.Clone(s.cards), i, i+1), 0, s.cards[i]))[s.icons[0]]
		})
	}
	card := func(name string, of func(s seen, card [4]Icon) int) []puzzletest.Habit {
		return puzzletest.Extremes(name, func(q puzzles.Question, name string) int {
			s := see(q)
			return of(s, s.cards[slices.Index(s.names, name)])
		})
	}
	puzzletest.Poser(t, Kind(), "top", right, slices.Concat(byDirection(),
		card("of the icon", func(s seen, card [4]Icon) int { return onTable("none", [][4]Icon{card})[s.icons[0]] }),
		card("sorts of icon", func(_ seen, card [4]Icon) int { return len(slices.Compact(slices.Sorted(slices.Values(card[:])))) }),
	)...)
}

// The poser draws until it succeeds, so whatever it may ask for must exist.
func TestEveryTopQuestionCanBeDrawn(t *testing.T) {
	const options = 5
	r := rand.New(rand.NewPCG(1, 2))
	for _, d := range partlyShowing() {
		for bits := range 2 << options {
			holds := []int{1 + bits>>options}
			for i := range options {
				holds = append(holds, 2+bits>>i&1)
			}
			if d != Up && slices.Min(holds[1:]) != slices.Max(holds[1:]) {
				continue
			}
			for best := 1; best <= options; best++ {
				for try, ok := 0, false; !ok; try++ {
					_, ok = drawForTop(r, d, Icon(try%6), holds, best)
					if try == 20_000 {
						t.Fatalf("no pile %s holds %v with card %d the best", d.Splayed().In(words.English), holds, best)
					}
				}
			}
		}
	}
}

func TestDirectionQuestions(t *testing.T) {
	right := func(q puzzles.Question) []string {
		s := see(q)
		return slices.DeleteFunc(slices.Clone(q.OptionIDs()), func(option string) bool {
			shown := onTable(strings.ToLower(option), s.cards)
			return !slices.EqualFunc(s.icons, s.counts, func(icon Icon, n int) bool { return shown[icon] == n })
		})
	}
	bySum := puzzletest.Habit{Name: "up for a large sum, else left", Pick: func(q puzzles.Question) string {
		s, sum := see(q), 0
		for _, n := range s.counts {
			sum += n
		}
		if sum > len(s.cards) {
			return "Up"
		}
		return "Left"
	}}
	estimate := puzzletest.Extremes("distance from the direction's share", func(q puzzles.Question, option string) int {
		s, sum := see(q), 0
		for _, n := range s.counts {
			sum += n
		}
		return s.offEstimate(strings.ToLower(option), sum)
	})
	puzzletest.Poser(t, Kind(), "direction", right, append(estimate, bySum)...)
}

func BenchmarkPose(b *testing.B) {
	for _, poser := range Kind().Posers {
		b.Run(poser.Name, func(b *testing.B) {
			r := rand.New(rand.NewPCG(1, 2))
			for b.Loop() {
				poser.Pose(r, puzzles.Hard, words.English)
			}
		})
	}
}
