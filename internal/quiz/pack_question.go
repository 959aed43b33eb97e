package quiz

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"

	"puzzlebot/puzzles"
)

const (
	answerExample  = "question What has keys but opens no lock?\nanswer a piano | keyboard"
	choicesExample = "choices Turnip | *Pumpkin | Leek"
	typosExample   = "typos ok"
	pictureExample = "picture https://example.org/garden.jpg"
)

// An openQuestion is the host's last question, while lines may still be added to it.
type openQuestion struct {
	line int
	// has names the keywords that it has had.
	has []string
}

func (r *packReader) title(e entry) error {
	text, err := e.text(longestTitle)
	if r.Title != "" {
		return puzzles.Mistakef("The pack already has a title.")
	}
	r.Title = text
	return err
}

func (r *packReader) question(e entry) error {
	text, err := e.text(LongestPrompt)
	r.open = &openQuestion{line: e.line}
	r.add(Item{Own: Question{Text: text, TyposOK: r.typosOK}})
	return err
}

func (r *packReader) typos(e entry) error {
	switch text := OneLine(e.lines[0]); {
	case !strings.EqualFold(text, "ok"):
		return puzzles.Mistakef("Only “ok” can follow typos.").Like(typosExample)
	case r.open != nil:
		r.Items[len(r.Items)-1].Own.TyposOK = true
	case slices.ContainsFunc(r.Items, func(item Item) bool { return item.Source == Written }):
		return puzzles.Mistakef("Put this line before the first question for them all, or under one for it alone.")
	default:
		r.typosOK = true
	}
	return nil
}

// label is what people write between a keyword and its text, but which could be a
// start of that text too, as in "Answer 1: Jupiter" and "answer 300: Rise of an Empire".
var label = regexp.MustCompile(`(?i)^(?:\s*#?\d{1,3}\s*[:.)]\s*(?:\s|\pL)|\s*\d{1,3}\s+[-–—=]\s+\pL|\s*\(?[a-e]\)|` +
	`\s*(?:=|->|→|[-–—]\s)|[-.;,]|\s+is\b)\s*[^\s|]`)

// ways counts its lines that say how it is answered.
func (q *openQuestion) ways() (n int) {
	for _, name := range q.has {
		if name == "answer" || name == "choices" || name == "closest" {
			n++
		}
	}
	return n
}

// doubt names a line that can be read in two ways. A colon after its keyword settles which.
func (q *openQuestion) doubt(e entry) error {
	name, answered := e.keyword.name, q.ways() > 0
	switch {
	case e.hasColon:
	case name == "why" && !answered:
		return puzzles.Mistakef("Is this more of the question, or the reason for its answer? " +
			"Write a question on one line, and the reason under the answer.").
			Like(answerExample + "\nwhy Its keys play notes.")
	case e.keyword.syntax == phrases && label.MatchString(e.lines[0]):
		return puzzles.Mistakef("I can't tell where the text starts in %s. Put a colon straight after %s, "+
			"and then only the text.",
			puzzles.Quote(name+e.lines[0]), name).Like("answer: Jupiter")
	}
	return nil
}

// detail makes a keyword that adds to the question above it.
func (r *packReader) detail(read func(*Question, entry) error) func(entry) error {
	return func(e entry) error {
		switch name := e.keyword.name; {
		case r.open == nil:
			return puzzles.Mistakef("There is no question above this %s line.", name).Like(answerExample)
		case slices.Contains(r.open.has, name):
			return puzzles.Mistakef("The question of line %d already has its %s line.", r.open.line, name)
		}
		doubt := r.open.doubt(e)
		r.open.has = append(r.open.has, e.keyword.name)
		if doubt != nil {
			return doubt
		}
		return read(&r.Items[len(r.Items)-1].Own, e)
	}
}

// closeQuestion checks that the open question can be answered.
func (r *packReader) closeQuestion() {
	if r.open != nil && r.open.ways() != 1 {
		r.note(r.open.line, puzzles.Mistakef("This question needs one line of answer, choices or closest.").
			Like(answerExample))
	}
	r.open = nil
}

func readWhy(q *Question, e entry) (err error) {
	q.Why, err = e.text(LongestWhy)
	return err
}

func readAnswers(q *Question, e entry) (err error) {
	q.Answers, err = e.list(answerExample)
	return cmp.Or(err, q.checkAnswers())
}

func readClosest(q *Question, e entry) error {
	text, err := e.text(longestAnswer)
	q.Closest, q.Answers = true, []string{text}
	return cmp.Or(err, q.checkAnswers())
}

func readChoices(q *Question, e entry) error {
	labels, err := e.list(choicesExample)
	if err != nil {
		return err
	}
	q.SetChoices(labels)
	if wrong, ok := errors.AsType[*puzzles.Mistake](q.checkAnswers()); ok {
		return wrong.Like(choicesExample)
	}
	return nil
}

func readPicture(q *Question, e entry) error {
	q.Picture = strings.Trim(strings.TrimSpace(e.lines[0]), "<>")
	if wrong, ok := errors.AsType[*puzzles.Mistake](q.checkPicture()); ok {
		return wrong.Like(pictureExample)
	}
	return nil
}

// text is what follows the keyword.
func (e entry) text(longest int) (string, error) {
	text := OneLine(e.lines[0])
	if text == "" {
		return "", puzzles.Mistakef("Nothing follows %s. Write it on the same line.", e.keyword.name)
	}
	return text, checkLength(text, longest)
}

// list is what follows the keyword, split at each bar.
func (e entry) list(example string) ([]string, error) {
	text, err := e.text(MaxFileBytes)
	if err != nil {
		return nil, err
	}
	items := strings.Split(text, "|")
	for i, item := range items {
		items[i] = strings.TrimSpace(item)
		if items[i] == "" {
			return nil, puzzles.Mistakef("A | has nothing on one side.").Like(example)
		}
	}
	return items, nil
}
