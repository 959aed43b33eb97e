package splay

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

type tokenKind int

const (
	wordToken tokenKind = iota // a word that means nothing known
	cardToken
	directionToken
	colourToken
	numberToken // one that could be an age
	fillerToken // as in "splayed up" or "the Wheel"
	lineToken   // a line break, or several, or a |
	breakToken  // the ; between piles
)

// A token is text[start:end] of a tidied text.
type token struct {
	kind       tokenKind
	start, end int
	card       Card
	direction  Direction
	colour     string
	// colon is true of a colour that is written as a heading, as in "Red:".
	colon bool
	// number is a numberToken's value, or how many line breaks a lineToken has.
	number int
}

// lastAge is the fourth edition's.
const lastAge = 11

// mostTokens is far more than a board within the limits can hold. Scanning
// stops there, so that a flood of text costs no memory.
const mostTokens = 10 * MaxCards

func arrow(r rune) Direction {
	switch r {
	case '!':
		return None
	case '<', '←', '⬅', '◀', '⇐', '‹', '👈':
		return Left
	case '>', '→', '➡', '▶', '⇒', '›', '⮕', '👉':
		return Right
	case '^', '↑', '⬆', '▲', '⇑', 'ˆ', '🔼', '👆':
		return Up
	case '/', '↗', '⇗', '⬈':
		return Aslant
	}
	return 0
}

// inWord is false for spaces and punctuation, which only part words. That
// also drops the - of -> and the = of =>, and the backticks of pasted code.
func inWord(r rune) bool {
	return r == '#' || arrow(r) == 0 && !unicode.IsSpace(r) && !unicode.IsPunct(r) && !strings.ContainsRune("`=+|", r)
}

func endsInWord(text string) bool {
	r, size := utf8.DecodeLastRuneInString(text)
	return size > 0 && (inWord(r) || r == ')')
}

// scan splits a tidied text into tokens. It reports false past mostTokens.
func scan(text string) ([]token, bool) {
	tokens := make([]token, 0, min(len(text)/4+2, 64))
	for at := 0; at < len(text); {
		r, size := utf8.DecodeRuneInString(text[at:])
		switch {
		case len(tokens) > mostTokens:
			return nil, false
		case r == '\n':
			blank := text[at : len(text)-len(strings.TrimLeft(text[at:], " \t\n"))]
			size = len(blank)
			tokens = append(tokens, token{
				kind: lineToken, start: at, end: at + size, number: strings.Count(blank, "\n"),
			})
		case (r == '?' || strings.HasPrefix(text[at:], "...")) && !endsInWord(text[:at]):
			// By themselves these stand for cards that were left out, which would change the counts.
			size = len(text[at:]) - len(strings.TrimLeft(text[at:], "?."))
			tokens = append(tokens, token{kind: wordToken, start: at, end: at + size})
		case r == '|':
			// Like a line break, it parts piles where it stands between several cards, and else cards.
			tokens = append(tokens, token{kind: lineToken, start: at, end: at + size, number: 1})
		case r == ';':
			tokens = append(tokens, token{kind: breakToken, start: at, end: at + size})
		case arrow(r) != 0:
			tokens = append(tokens, token{kind: directionToken, start: at, end: at + size, direction: arrow(r)})
		case inWord(r):
			size = strings.IndexFunc(text[at:], func(r rune) bool { return !inWord(r) })
			if size < 0 {
				size = len(text) - at
			}
			tokens = appendWord(tokens, text, at, at+size)
		}
		at += size
	}
	return joinNames(text, tokens), true
}

// appendWord adds a word, as two tokens if a direction is stuck to it. No
// card's name starts or ends with a direction.
func appendWord(tokens []token, text string, start, end int) []token {
	for d := None; d <= Aslant; d++ {
		n := len(d.String())
		switch {
		case end-start <= n:
		case strings.EqualFold(text[start:start+n], d.String()):
			return append(tokens, wordAt(text, start, start+n), wordAt(text, start+n, end))
		case strings.EqualFold(text[end-n:end], d.String()):
			return append(tokens, wordAt(text, start, end-n), wordAt(text, end-n, end))
		}
	}
	return append(tokens, wordAt(text, start, end))
}

func wordAt(text string, start, end int) token {
	t, word := token{start: start, end: end}, text[start:end]
	if card, fault := readCode(word); fault == nil {
		t.kind, t.card = cardToken, card
		return t
	}
	t.direction = ParseDirection(word)
	if t.direction != 0 {
		t.kind = directionToken
		return t
	}
	if n, err := strconv.Atoi(word); err == nil && 1 <= n && n <= lastAge && word[0] != '0' {
		t.kind, t.number = numberToken, n
		return t
	}
	word = strings.ToLower(word)
	switch word {
	case "red", "yellow", "green", "blue", "purple":
		t.kind, t.colour, t.colon = colourToken, word, strings.HasPrefix(text[end:], ":")
	case "unsplayed", "not", "no", "empty":
		t.kind, t.direction = directionToken, None
	case "the", "and", "splay", "splayed", "to", "pile", "age":
		t.kind = fillerToken
	}
	return t
}
