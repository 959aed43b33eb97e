package puzzles

import (
	"errors"
	"strings"
	"unicode"

	"puzzlebot/words"
)

// A Mistake is a fault in what a user gave, and the one error that is safe to show.
type Mistake struct {
	// Problem says what is wrong and where, in sentences of plain text. It may
	// quote the user; it is escaped where it is shown.
	Problem words.Phrase
	// Example is a right input, shown as code. It may have several lines.
	Example string
}

// Mistakef makes a Mistake with no example, from a sentence as words.Say takes it.
func Mistakef(format string, args ...any) *Mistake {
	return &Mistake{Problem: words.Say(format, args...)}
}

// Like returns the mistake with an example of right input.
func (m *Mistake) Like(example string) *Mistake {
	return &Mistake{Problem: m.Problem, Example: example}
}

func (m *Mistake) Error() string { return m.Problem.In(words.English) }

// Reword changes what a Mistake says, and keeps its example. It returns any
// other error, or nil, as it is.
func Reword(err error, change func(problem words.Phrase) words.Phrase) error {
	if m, ok := errors.AsType[*Mistake](err); ok {
		return &Mistake{Problem: change(m.Problem), Example: m.Example}
	}
	return err
}

// OnLine starts a Mistake with the number of the line that it is in.
func OnLine(number int, err error) error {
	return Reword(err, func(problem words.Phrase) words.Phrase { return words.Say("Line %d: %s", number, problem) })
}

// Quote puts a user's words in quotation marks for a Mistake: short, and with
// nothing that a terminal would obey.
func Quote(text string) string {
	const longest = 40
	var b strings.Builder
	n := 0
	for _, r := range text {
		n++
		if n > longest {
			b.WriteRune('…')
			break
		}
		if !unicode.IsGraphic(r) {
			r = unicode.ReplacementChar
		}
		b.WriteRune(r)
	}
	return "“" + b.String() + "”"
}
