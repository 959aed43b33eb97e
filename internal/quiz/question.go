package quiz

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"math/big"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"puzzlebot/internal/ids"
	"puzzlebot/internal/markdown"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// The limits of a server's quizzes.
const (
	MostQuizzes, MostQuestions = 50, 5000
	MostPictureBytes           = 100_000_000
	LongestName                = 60
)

// The limits of a host's text, in characters. Escaped, it still fits Discord's.
const (
	LongestPrompt  = 800
	LongestWhy     = 500
	longestTitle   = 100
	longestAnswer  = 100
	longestChoice  = 180
	longestLabel   = 80
	longestAddress = 2048
	mostChoices    = 5
	mostAnswers    = 20
)

// A Question is one that a host wrote, as plain text. It is stored as JSON.
type Question struct {
	Text string `json:"text"`
	// Answers are all right. With Choices they are among them, and with Closest there is one, a number.
	Answers []string `json:"answers"`
	Choices []string `json:"choices,omitempty"`
	Closest bool     `json:"closest,omitempty"`
	TyposOK bool     `json:"typos_ok,omitempty"`
	Why     string   `json:"why,omitempty"`
	// Picture is an address, which Discord fetches and the bot never does.
	Picture string `json:"picture,omitempty"`
}

// A Stored question is one of a server's quiz.
type Stored struct {
	Question
	// Number is never given twice in a quiz, and Version counts the edits.
	Number  int `json:"number"`
	Version int `json:"-"`
	// Photo is the id of an uploaded picture, or zero.
	Photo ids.ID `json:"photo,omitempty"`
	Asked bool   `json:"asked,omitempty"`
}

// SetChoices takes them in their order, with a star before each that is right.
// A backslash before that star makes it a part of the choice.
func (q *Question) SetChoices(labels []string) {
	for _, label := range labels {
		// A star alone is a choice, and a second star at the end would give the answer away.
		rest, right := strings.CutPrefix(label, "*")
		if right && rest != "" && !strings.HasPrefix(rest, `\`) {
			rest = cmp.Or(strings.TrimSpace(strings.Trim(rest, "*")), strings.TrimSpace(rest))
		}
		label = cmp.Or(rest, label)
		if strings.HasPrefix(label, `\`) && strings.Contains(label, "*") {
			label = label[1:]
		}
		q.Choices = append(q.Choices, label)
		if right && rest != "" {
			q.Answers = append(q.Answers, label)
		}
	}
}

// Starred writes the choices as SetChoices takes them.
func (q Question) Starred() (labels []string) {
	for _, choice := range q.Choices {
		label := choice
		if strings.Contains(label, "*") {
			label = `\` + label
		}
		if slices.Contains(q.Answers, choice) {
			label = "*" + label
		}
		labels = append(labels, label)
	}
	return labels
}

// Tidy puts each text on one line, and says what keeps the question from being asked.
func (q *Question) Tidy() error {
	q.Text, q.Why, q.Picture = OneLine(q.Text), OneLine(q.Why), strings.TrimSpace(q.Picture)
	for _, list := range [][]string{q.Answers, q.Choices} {
		for i := range list {
			list[i] = OneLine(list[i])
		}
	}
	if q.Text == "" {
		return puzzles.Mistakef("It has no question.")
	}
	err := cmp.Or(checkLength(q.Text, LongestPrompt), checkLength(q.Why, LongestWhy), q.checkAnswers())
	if q.Picture != "" {
		err = cmp.Or(err, q.checkPicture())
	}
	return err
}

func (q *Question) checkAnswers() error {
	for i, choice := range q.Choices {
		if slices.Contains(q.Choices[:i], choice) {
			return puzzles.Mistakef("%s is there twice.", puzzles.Quote(choice))
		}
		if err := checkLength(choice, longestChoice); err != nil {
			return err
		}
	}
	for _, answer := range q.Answers {
		if err := checkLength(answer, longestAnswer); err != nil && q.Choices == nil {
			return err
		}
	}
	switch {
	case q.Choices != nil && (len(q.Choices) < 2 || len(q.Choices) > mostChoices || slices.Contains(q.Choices, "")):
		return puzzles.Mistakef("Give from 2 to %d choices.", mostChoices)
	case q.Choices != nil && len(q.Answers) == 0:
		return puzzles.Mistakef("Put a * before each choice that is right.")
	case len(q.Answers) == 0 || slices.Contains(q.Answers, ""):
		return puzzles.Mistakef("It has no right answer.")
	case len(q.Answers) > mostAnswers:
		return puzzles.Mistakef("A question takes at most %d answers.", mostAnswers)
	case q.Closest:
		_, err := ReadGuess(strings.Join(q.Answers, " | "))
		return err
	}
	return nil
}

// checkPicture takes only an address that Discord will, since it refuses a whole message for a bad one.
func (q *Question) checkPicture() error {
	address, err := url.Parse(q.Picture)
	if err != nil || address.Scheme != "http" && address.Scheme != "https" ||
		!strings.Contains(strings.Trim(address.Hostname(), "."), ".") ||
		strings.ContainsFunc(q.Picture, unicode.IsSpace) {
		return puzzles.Mistakef("%s is not a picture's address.", puzzles.Quote(q.Picture))
	}
	q.Picture = address.String()
	return checkLength(q.Picture, longestAddress)
}

// Posed is the question as a round has it, with time to read it and perhaps to type.
func (q Question) Posed() puzzles.Question {
	const charactersASecond, toThink, toType = 15, 20, 15
	posed := puzzles.Question{
		Prompt: markdown.Escape(q.Text), Brief: markdown.Escape(q.Text), Why: markdown.Escape(q.Why),
		Picture: q.Picture, Answer: q.Answers[0],
		Seconds: utf8.RuneCountInString(q.Text)/charactersASecond + toThink,
	}
	if q.Choices == nil {
		posed.Seconds += toType
		return posed
	}
	posed.Options = puzzles.PlainOptions(q.Choices...)
	if slices.ContainsFunc(q.Choices, func(c string) bool { return utf8.RuneCountInString(c) > longestLabel }) {
		// No button holds them, so they stand under the question.
		for i, choice := range q.Choices {
			posed.Prompt += "\n**" + puzzles.Letter(i) + "** " + markdown.Escape(choice)
			posed.Options[i].Label = puzzles.Letter(i) + ": " + markdown.Clip(choice, 20)
			posed.Seconds += utf8.RuneCountInString(choice) / charactersASecond
		}
	}
	return posed
}

// Fingerprint is the same for two questions that ask the same.
func (s Stored) Fingerprint() int64 {
	hash := fnv.New64a()
	fmt.Fprintf(hash, "%q %q %q %d", s.Text, s.Picture, slices.Sorted(slices.Values(s.Answers)), s.Photo)
	return int64(hash.Sum64())
}

// Brief is a line of markdown to proofread by: the question, its right answers, and any others.
func (q Question) Brief(longest int) string {
	wrong := slices.DeleteFunc(slices.Clone(q.Choices), func(c string) bool { return slices.Contains(q.Answers, c) })
	answers := "✅ " + strings.Join(q.Answers, " · ")
	if q.Closest {
		answers = "🎯 " + q.Answers[0]
	} else if len(wrong) > 0 {
		answers += " ❌ " + strings.Join(wrong, " · ")
	}
	return markdown.Escape(markdown.Clip(q.Text, longest)) + "\n-# " + markdown.Escape(markdown.Clip(answers, longest))
}

var guess = regexp.MustCompile(`^[-+]?(?:\d{0,24}|[1-9]\d{0,2}(?:[, ]\d{3}){1,7})(?:\.\d{1,12})?$`)

// ReadGuess reads a number exactly. A comma must part thousands, since 1,5 could mean two things.
func ReadGuess(typed string) (*big.Rat, error) {
	text := strings.ReplaceAll(width.Fold.String(words.Digits(OneLine(typed))), "−", "-")
	value, ok := new(big.Rat), guess.MatchString(text)
	if ok {
		_, ok = value.SetString(strings.NewReplacer(",", "", " ", "").Replace(text))
	}
	if !ok {
		return nil, puzzles.Mistakef("%s is not a number. Write digits alone, with a point before any decimals.",
			puzzles.Quote(typed)).Like("1969.5")
	}
	return value, nil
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

func checkLength(text string, longest int) error {
	if length := utf8.RuneCountInString(text); length > longest {
		return puzzles.Mistakef("%s has %d characters, and there is room for %d.", puzzles.Quote(text), length, longest)
	}
	return nil
}

// OneLine leaves single spaces between words, and nothing that could turn the text round.
func OneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.In(r, unicode.Cc, unicode.Bidi_Control)
	}), " ")
}
