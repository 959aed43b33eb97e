// Package quiz marks typed answers. It says that one is right only if it is a
// listed answer written another way: no rule can tell a slip of the finger from
// Iceland for Ireland, so both are near, and left to a person.
package quiz

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"puzzlebot/puzzles"
)

// A Verdict is what a typed answer is taken for.
type Verdict int

// The verdicts. Only a right answer scores.
const (
	Wrong Verdict = iota
	Near
	Right
)

// A Key marks the answers to one question.
type Key struct {
	// forms are the ways of writing the listed answers.
	forms   []spelling
	typosOK bool
}

var (
	bracketedTail = regexp.MustCompile(`\s+[(\[][^()\[\]]*[)\]]\s*$`)
	// An aside is words in brackets. Other brackets are signs, as in f(x) and (a+b)c.
	aside    = regexp.MustCompile(`(^|\s)[(\[]([^()\[\]+*/=^]*)[)\]]($|[\s,.])`)
	unitSign = regexp.MustCompile(`\p{Sc}\s*(\p{Nd})|(\p{Nd})\s*[\p{Sc}%％°º]`)
	degrees  = strings.NewReplacer("℃", "°C", "℉", "°F")
)

// NewKey takes a question's right answers. With typosOK it forgives one slip in a long word.
func NewKey(answers []string, typosOK bool) Key {
	k := Key{typosOK: typosOK}
	for _, answer := range answers {
		answer = degrees.Replace(answer)
		texts := []string{answer, aside.ReplaceAllString(answer, "$1$2$3"), bracketedTail.ReplaceAllString(answer, "")}
		for _, text := range slices.Compact(texts) {
			for _, form := range slices.Compact([]string{text, unitSign.ReplaceAllString(text, "$1$2")}) {
				k.forms = append(k.forms, spellings(form)...)
			}
		}
	}
	return k
}

// Takes reports whether a typed answer is right.
func (k Key) Takes(typed string) bool {
	return k.any(spellings(typed), func(listed, typed spelling) bool {
		return listed.same(typed) || k.typosOK && oneTypo(listed.read, typed.read)
	})
}

// IsNear reports whether a typed answer differs from a listed one in at most a
// third of its letters, or only in words that one of them leaves out.
func (k Key) IsNear(typed string) bool { return k.any(spellings(typed), isNear) }

func (k Key) any(typed []spelling, match func(listed, typed spelling) bool) bool {
	for _, listed := range k.forms {
		if slices.ContainsFunc(typed, func(s spelling) bool { return match(listed, s) }) {
			return true
		}
	}
	return false
}

// Group is the same for answers that are one, written in other ways.
func Group(typed string) string {
	all := spellings(typed)
	return join(all[len(all)-1].read)
}

func isNear(listed, typed spelling) bool {
	a, b := letters(listed.written), letters(typed.written)
	longest := max(utf8.RuneCountInString(a), utf8.RuneCountInString(b))
	if 3*puzzles.EditDistance(a, b) <= longest {
		return true
	}
	return isWithin(listed.read, typed.read) || isWithin(typed.read, listed.read)
}

// isWithin reports whether some parts are others with some left out.
func isWithin(some, all []part) bool {
	left := some
	for _, p := range all {
		if len(left) > 0 && left[0] == p {
			left = left[1:]
		}
	}
	return len(some) > 0 && len(left) == 0
}

// oneTypo reports whether the answers differ only in one letter of one long word.
func oneTypo(listed, typed []part) bool {
	const forgivenFrom = 6
	if len(listed) != len(typed) {
		return false
	}
	typos := 0
	for i, right := range listed {
		if right == typed[i] {
			continue
		}
		areWords := right.kind == word && typed[i].kind == word
		isLong := utf8.RuneCountInString(right.text) >= forgivenFrom
		if !areWords || !isLong || strings.ContainsFunc(right.text+typed[i].text, isSyllable) {
			return false
		}
		typos += puzzles.EditDistance(right.text, typed[i].text)
	}
	return typos == 1
}

// isSyllable is for the scripts in which one character is a syllable or a word, and so no slip.
func isSyllable(r rune) bool {
	return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul)
}

// ReadAnswer tidies what a player typed.
func ReadAnswer(typed string) (string, error) {
	answer := OneLine(typed)
	if answer == "" {
		return "", puzzles.Mistakef("The answer is empty.")
	}
	return answer, checkLength(answer, longestAnswer)
}
