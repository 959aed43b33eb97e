package night

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"puzzlebot/internal/quiz"
	"puzzlebot/puzzles"
)

// A Kind is a way of answering a round.
type Kind string

// The kinds.
const (
	// Choice is answered with one of a few buttons.
	Choice Kind = "choice"
	// Typed is a puzzle that is answered in a form.
	Typed Kind = "typed"
	// Worded is answered in players' own words, which a host may have to mark.
	Worded Kind = "worded"
	// Closest is answered with a number, and goes by how near that is.
	Closest Kind = "closest"
	// Played is a game to win.
	Played Kind = "played"
)

// ask gives a round its question, and the kind that suits it.
func (r *Round) ask(q puzzles.Question) {
	r.Question, r.Kind = q, Typed
	if len(q.Options) > 0 || r.Undealt {
		r.Kind = Choice
	} else if r.Own() {
		r.Kind = Worded
	}
}

// UnmarshalJSON finds the kind of a round of format 12, which stored none.
func (r *Round) UnmarshalJSON(text []byte) error {
	type stored Round
	err := json.Unmarshal(text, (*stored)(r))
	if r.Board != nil {
		r.Kind = Played
	} else if r.Kind == "" {
		r.ask(r.Question)
	}
	return err
}

// A Task is the rules of one kind of round.
type Task interface {
	// Read turns what a player sent into the text that is stored. What they can
	// put right is a *puzzles.Mistake.
	Read(sent string, kinds puzzles.Kinds) (string, error)
	// Credit judges an answer, from 0 for wrong to 1 for perfect.
	Credit(Answer) float64
	// RewardsSpeed is false where a keyboard would beat a phone.
	RewardsSpeed() bool
}

// Task returns the round's rules.
func (r *Round) Task() Task {
	switch r.Kind {
	case Played:
		return played{r}
	case Choice:
		return choice{typed{r}}
	case Closest:
		return closest{typed{r}}
	case Worded:
		return worded{typed{r}, quiz.NewKey(r.rightAnswers(), r.TyposOK), map[string]bool{}}
	}
	return typed{r}
}

// Counts reports whether a text is a right answer to the round.
func (r *Round) Counts(text string) bool { return r.Task().Credit(Answer{Text: text}) > 0 }

func (r *Round) rightAnswers() []string { return append([]string{r.Question.Answer}, r.Accepted...) }

// A typed task's text is the answer as its puzzle writes it.
type typed struct{ *Round }

func (t typed) Read(sent string, kinds puzzles.Kinds) (string, error) {
	kind, ok := kinds.Find(t.Puzzle)
	if !ok {
		return "", fmt.Errorf("no puzzle %q", t.Puzzle)
	}
	return kind.ReadAnswer(strings.TrimSpace(sent))
}

func (t typed) Credit(a Answer) float64 {
	return allOrNothing(slices.Contains(t.rightAnswers(), a.Text))
}

func (typed) RewardsSpeed() bool { return false }

// A choice's text is the option's id.
type choice struct{ typed }

// Read takes the option's place among the buttons, counted from 0.
func (c choice) Read(sent string, _ puzzles.Kinds) (string, error) {
	i, err := strconv.Atoi(sent)
	if err != nil || i < 0 || i >= len(c.Question.Options) {
		return "", fmt.Errorf("no option %q", sent)
	}
	return c.Question.Options[i].ID, nil
}

func (choice) RewardsSpeed() bool { return true }

// A worded task's text is the player's words.
type worded struct {
	typed
	key quiz.Key
	// taken has each text that has been judged, since a room types the same few.
	taken map[string]bool
}

func (worded) Read(sent string, _ puzzles.Kinds) (string, error) { return quiz.ReadAnswer(sent) }

// Credit sets a host's word above any rule.
func (w worded) Credit(a Answer) float64 {
	if right, ruled := w.Rulings[a.Text]; ruled {
		return allOrNothing(right)
	}
	return allOrNothing(w.takes(a.Text))
}

func (w worded) takes(text string) bool {
	switch _, judged := w.taken[text]; {
	case judged:
	case w.Lenient:
		w.taken[text] = quiz.TakesLeniently(w.rightAnswers(), text)
	default:
		w.taken[text] = w.key.Takes(text)
	}
	return w.taken[text]
}

// A closest task's text is a number as it was typed. Its points need the other answers: see Sheet.Marks.
type closest struct{ typed }

func (closest) Read(sent string, _ puzzles.Kinds) (string, error) {
	_, err := quiz.ReadGuess(sent)
	return strings.TrimSpace(sent), err
}

func (c closest) Credit(a Answer) float64 { return allOrNothing(c.Off(a.Text).Sign() == 0) }

// Off is how far a guess that has been read is above a closest round's answer.
func (r *Round) Off(guess string) *big.Rat {
	answer, answerErr := quiz.ReadGuess(r.Question.Answer)
	value, err := quiz.ReadGuess(guess)
	if answerErr != nil || err != nil {
		panic("a closest round has a text that is no number")
	}
	return value.Sub(value, answer)
}

// A played task's answer is a Result, which comes only from moves.
type played struct{ *Round }

func (played) Read(string, puzzles.Kinds) (string, error) {
	return "", errors.New("a played round takes no typed answer")
}

// Credit is par ÷ moves for a win.
func (p played) Credit(a Answer) float64 {
	return allOrNothing(a.Won()) * float64(p.Board.Par) / float64(max(a.Moves, p.Board.Par))
}

func (played) RewardsSpeed() bool { return true }

func allOrNothing(right bool) float64 {
	if right {
		return 1
	}
	return 0
}
