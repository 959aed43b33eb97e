package maze

import (
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// maxAskedCharacters lets 41 × 41 through, and leaves room in a message for the question.
const maxAskedCharacters = 1750

func ask(input string, lang words.Language) (puzzles.Question, error) {
	draft, err := Scan(input)
	if err != nil {
		return puzzles.Question{}, err
	}
	// In a pack, a line that is no row is no title either, and was meant as something else.
	if len(draft.skipped) > 0 {
		l := draft.skipped[0]
		return puzzles.Question{}, puzzles.Mistakef("Line %d is no row of the maze: %s.",
			l.number, puzzles.Quote(strings.TrimSpace(l.text)))
	}
	if n := draft.Cells() + len(draft.rows); n > maxAskedCharacters {
		return puzzles.Question{}, puzzles.Mistakef("This maze is too large for one message: it has %d characters, and a question has room for %d.",
			n, maxAskedCharacters)
	}
	m, err := draft.Solve()
	if err != nil {
		return puzzles.Question{}, err
	}
	q := m.stepsQuestion(lang)
	q.Brief = lang.Say("How many steps is the shortest way from S to E? Type the number.")
	q.Seconds = min(30+m.Steps(), 90)
	return q, nil
}

var typedSteps = regexp.MustCompile(`^(\d+|\d{1,3}(?:,\d{3})+)\s*(?:steps?|moves?|ก้าว)?[.!]?$`)

func readAnswer(typed string) (string, error) {
	if match := typedSteps.FindStringSubmatch(strings.ToLower(strings.TrimSpace(words.Digits(norm.NFKC.String(typed))))); match != nil {
		if n, err := strconv.Atoi(strings.ReplaceAll(match[1], ",", "")); err == nil {
			return strconv.Itoa(n), nil
		}
	}
	return "", puzzles.Mistakef("%s is not a number of steps. Type one whole number, in digits.", puzzles.Quote(typed)).Like("12")
}
