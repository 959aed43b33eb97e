package night

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"puzzlebot/internal/quiz"
	"puzzlebot/puzzles"
)

// A Task is what a round asks of its players.
type Task interface {
	// Read turns what a player sent into the entry that is stored. What they can
	// put right is a *puzzles.Mistake.
	Read(sent string, kinds puzzles.Kinds) (entry string, err error)
	// Mark judges an entry, from 0 for wrong to 1 for perfect.
	Mark(entry string) float64
	// RewardsSpeed reports whether a quicker entry may earn more.
	RewardsSpeed() bool
}

// Task returns what the round asks.
func (r *Round) Task() Task {
	switch {
	case r.IsPlayed():
		return Played{r}
	case len(r.Question.Options) > 0:
		return Choice{r}
	case r.Own():
		return Worded{r, quiz.NewKey(r.rightAnswers(), r.TyposOK)}
	}
	return Typed{r}
}

// A Choice is answered with one of a few buttons. Its entry is the option's id.
type Choice struct{ *Round }

// Read takes the option's place among the buttons, counted from 0.
func (c Choice) Read(sent string, _ puzzles.Kinds) (string, error) {
	i, err := strconv.Atoi(sent)
	if err != nil || i < 0 || i >= len(c.Question.Options) {
		return "", fmt.Errorf("no option %q", sent)
	}
	return c.Question.Options[i].ID, nil
}

// Mark gives all or nothing.
func (c Choice) Mark(entry string) float64 {
	return allOrNothing(slices.Contains(c.rightAnswers(), entry))
}

// RewardsSpeed is true.
func (Choice) RewardsSpeed() bool { return true }

// A Typed task is a puzzle that is answered in a form. Its entry is the answer as the puzzle writes it.
type Typed struct{ *Round }

// Read takes the form's text.
func (t Typed) Read(sent string, kinds puzzles.Kinds) (string, error) {
	kind, ok := kinds.Find(t.Puzzle)
	if !ok {
		return "", fmt.Errorf("no puzzle %q", t.Puzzle)
	}
	return kind.ReadAnswer(strings.TrimSpace(sent))
}

// Mark gives all or nothing.
func (t Typed) Mark(entry string) float64 {
	return allOrNothing(slices.Contains(t.rightAnswers(), entry))
}

// RewardsSpeed is false, or a keyboard would beat a phone.
func (Typed) RewardsSpeed() bool { return false }

// A Worded task is a host's own question with no choices. Its entry is the player's words.
type Worded struct {
	*Round
	key quiz.Key
}

// Read takes the form's text.
func (Worded) Read(sent string, _ puzzles.Kinds) (string, error) {
	entry := oneLine(sent)
	if entry == "" {
		return "", puzzles.Mistakef("The answer is empty.")
	}
	return entry, checkLength(entry, longestAnswer)
}

// Mark gives all or nothing. A host's word stands above any rule.
func (w Worded) Mark(entry string) float64 {
	if right, ruled := w.Rulings[entry]; ruled {
		return allOrNothing(right)
	}
	return allOrNothing(w.takes(entry))
}

func (w Worded) takes(entry string) bool {
	if w.Lenient {
		return takesLeniently(w.rightAnswers(), entry)
	}
	return w.key.Takes(entry)
}

// RewardsSpeed is false, as for a Typed task.
func (Worded) RewardsSpeed() bool { return false }

func (r *Round) rightAnswers() []string { return append([]string{r.Question.Answer}, r.Accepted...) }

func allOrNothing(right bool) float64 {
	if right {
		return 1
	}
	return 0
}
