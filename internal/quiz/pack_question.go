package quiz

import (
	"net/url"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"puzzlebot/internal/markdown"
	"puzzlebot/puzzles"
)

// The limits of a host's text, in characters. Escaped, it still fits Discord's.
const (
	longestTitle      = 100
	longestPrompt     = 800
	longestWhy        = 500
	longestAnswer     = 100
	longestChoice     = 80
	longestAddress    = 2048
	mostChoices       = 5
	mostAnswers       = 20
	answerExample     = "question What has keys but opens no lock?\nanswer a piano | keyboard"
	choicesExample    = "choices Turnip | *Pumpkin | Leek"
	typosExample      = "typos ok"
	pictureExample    = "picture https://example.org/garden.jpg"
	charactersASecond = 15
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
	text, err := e.text(longestPrompt)
	prompt := markdown.Escape(text)
	r.open = &openQuestion{line: e.line}
	q := puzzles.Question{Prompt: prompt, Brief: prompt, Seconds: utf8.RuneCountInString(text) / charactersASecond}
	r.add(Item{Question: q, TyposOK: r.typosOK})
	return err
}

func (r *packReader) typos(e entry) error {
	switch text := oneLine(e.lines[0]); {
	case !strings.EqualFold(text, "ok"):
		return puzzles.Mistakef("Only “ok” can follow typos.").Like(typosExample)
	case r.open != nil:
		r.Items[len(r.Items)-1].TyposOK = true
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

// doubt names a line that can be read in two ways. A colon after its keyword settles which.
func (q *openQuestion) doubt(e entry) error {
	name, answered := e.keyword.name, slices.Contains(q.has, "answer") || slices.Contains(q.has, "choices")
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
func (r *packReader) detail(read func(*Item, entry) error) func(entry) error {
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
		return read(&r.Items[len(r.Items)-1], e)
	}
}

// closeQuestion checks that the open question can be answered, and gives it its time.
func (r *packReader) closeQuestion() {
	if r.open == nil {
		return
	}
	typed, chosen := slices.Contains(r.open.has, "answer"), slices.Contains(r.open.has, "choices")
	if typed == chosen {
		r.note(r.open.line, puzzles.Mistakef("This question needs either an answer line or a choices line.").
			Like(answerExample))
	}
	q := &r.Items[len(r.Items)-1].Question
	q.Seconds += 20
	if typed {
		q.Seconds += 15
	}
	r.open = nil
}

func readWhy(r *Item, e entry) error {
	text, err := e.text(longestWhy)
	r.Question.Why = markdown.Escape(text)
	return err
}

func readAnswers(r *Item, e entry) error {
	answers, err := e.list(longestAnswer, answerExample)
	if err != nil {
		return err
	}
	if len(answers) > mostAnswers {
		return puzzles.Mistakef("A question takes at most %d answers.", mostAnswers)
	}
	r.Question.Answer, r.Accepted = answers[0], append(r.Accepted, answers[1:]...)
	return nil
}

func readChoices(r *Item, e entry) error {
	labels, err := e.list(longestChoice+1, choicesExample)
	if err != nil {
		return err
	}
	stars := 0
	for i, label := range labels {
		// A star alone is a choice, and a second star at the end would give the answer away.
		if rest, starred := strings.CutPrefix(label, "*"); starred && rest != "" {
			labels[i] = strings.TrimSpace(strings.TrimRight(strings.TrimLeft(rest, "*"), "*"))
			if labels[i] == "" {
				labels[i] = strings.TrimSpace(rest)
			}
			r.Question.Answer = labels[i]
			stars++
		}
		if err := checkLength(labels[i], longestChoice); err != nil {
			return err
		}
		if slices.Contains(labels[:i], labels[i]) {
			return puzzles.Mistakef("%s is there twice.", puzzles.Quote(labels[i]))
		}
	}
	switch {
	case len(labels) < 2 || len(labels) > mostChoices:
		return puzzles.Mistakef("Give from 2 to %d choices, with | between them.", mostChoices).Like(choicesExample)
	case stars != 1:
		return puzzles.Mistakef("Put a * before the one choice that is right.").Like(choicesExample)
	}
	r.Question.Options = puzzles.PlainOptions(labels...)
	return nil
}

// readPicture takes only an address that Discord will, since it refuses a whole message for a bad one.
func readPicture(r *Item, e entry) error {
	text := strings.Trim(strings.TrimSpace(e.lines[0]), "<>")
	address, err := url.Parse(text)
	if err != nil || address.Scheme != "http" && address.Scheme != "https" ||
		!strings.Contains(strings.Trim(address.Hostname(), "."), ".") ||
		strings.ContainsFunc(text, unicode.IsSpace) {
		return puzzles.Mistakef("%s is not a picture's address.", puzzles.Quote(text)).Like(pictureExample)
	}
	r.Question.Picture = address.String()
	return checkLength(r.Question.Picture, longestAddress)
}

// LastingAddress returns a picture's address in a form that does not expire. Discord
// signs an attachment's for a while only, but signs a bare one anew wherever it shows it.
func LastingAddress(picture string) string {
	address, err := url.Parse(picture)
	if err != nil {
		return picture
	}
	host, path := strings.ToLower(address.Hostname()), address.EscapedPath()
	onDiscord := host == "cdn.discordapp.com" || host == "media.discordapp.net"
	attached := strings.HasPrefix(path, "/attachments/") || strings.HasPrefix(path, "/ephemeral-attachments/")
	if !onDiscord || !attached {
		return picture
	}
	// The media host serves resized copies of the same files, and Discord's promise names only this one.
	return "https://cdn.discordapp.com" + path
}

// text is what follows the keyword.
func (e entry) text(longest int) (string, error) {
	text := oneLine(e.lines[0])
	if text == "" {
		return "", puzzles.Mistakef("Nothing follows %s. Write it on the same line.", e.keyword.name)
	}
	return text, checkLength(text, longest)
}

// list is what follows the keyword, split at each bar.
func (e entry) list(longest int, example string) ([]string, error) {
	text, err := e.text(MaxPackBytes)
	if err != nil {
		return nil, err
	}
	items := strings.Split(text, "|")
	for i, item := range items {
		items[i] = strings.TrimSpace(item)
		if items[i] == "" {
			return nil, puzzles.Mistakef("A | has nothing on one side.").Like(example)
		}
		if err := checkLength(items[i], longest); err != nil {
			return nil, err
		}
	}
	return items, nil
}

func checkLength(text string, longest int) error {
	if length := utf8.RuneCountInString(text); length > longest {
		return puzzles.Mistakef("%s has %d characters, and there is room for %d.", puzzles.Quote(text), length, longest)
	}
	return nil
}

// oneLine leaves single spaces between words, and nothing that could turn the text round.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.In(r, unicode.Cc, unicode.Bidi_Control)
	}), " ")
}
