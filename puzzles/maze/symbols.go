package maze

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// A meaning is what a symbol stands for in a written maze.
type meaning uint8

const (
	unknown meaning = iota
	isFloor
	isWall
	isStart
	isEnd
	// isGhost is Adve in a copied frame: floor, unless he hides one of the marks.
	isGhost
)

func (m meaning) isMark() bool { return m == isStart || m == isEnd }

// usualMeaning is the table of the characters that need no explaining.
func usualMeaning(r rune) meaning {
	switch {
	case strings.ContainsRune("#%*xX+-|█▓■⬛", r), drawsBoxes(r):
		return isWall
	case strings.ContainsRune(" .⬜·", r):
		return isFloor
	case strings.ContainsRune("SsA", r):
		return isStart
	case strings.ContainsRune("EeGgBFf", r):
		return isEnd
	case r == '•':
		return isGhost
	}
	return unknown
}

func drawsBoxes(r rune) bool { return '─' <= r && r <= '╿' }

// A symbol is one byte for whatever fills a cell: a character, an emoji or an
// item of a list. An ASCII character is its own symbol.
type symbol = byte

// tooMany stands for every symbol after the last that an alphabet has room for.
const tooMany symbol = 255

// An alphabet gives out the symbols of one text.
type alphabet struct {
	names   [256]string
	symbols map[string]symbol
	// chars has each symbol's character, or 0 if its name has several.
	chars [256]rune
	usual [256]meaning
	arms  [256]arms
}

func newAlphabet() *alphabet {
	a := &alphabet{symbols: map[string]symbol{}}
	for r := range rune(utf8.RuneSelf) {
		a.names[r], a.chars[r], a.usual[r] = string(r), r, usualMeaning(r)
	}
	a.names[tooMany], a.chars[tooMany] = string(utf8.RuneError), utf8.RuneError
	return a
}

func (a *alphabet) symbol(name string) symbol {
	if len(name) == 1 && name[0] < utf8.RuneSelf {
		return name[0]
	}
	s, seen := a.symbols[name]
	if seen {
		return s
	}
	s = symbol(utf8.RuneSelf + len(a.symbols))
	if s != tooMany {
		a.symbols[name], a.names[s] = s, name
		if r, size := utf8.DecodeRuneInString(name); size == len(name) {
			a.chars[s], a.usual[s], a.arms[s] = r, usualMeaning(r), armsOf(r)
		}
	}
	return s
}

func (a *alphabet) quote(s symbol) string { return puzzles.Quote(a.names[s]) }

// isLine reports whether a symbol is a part of a thin wall.
func (a *alphabet) isLine(s symbol) bool {
	return strings.IndexByte("+-|_", s) >= 0 || drawsBoxes(a.chars[s])
}

// visible reports whether a symbol can be seen, and so can be a wall or floor.
func (a *alphabet) visible(s symbol) bool {
	return !strings.ContainsFunc(a.names[s], func(r rune) bool { return r == utf8.RuneError || !unicode.IsGraphic(r) })
}

// emojiName is how Discord writes a server's own emoji, and copies any other.
var emojiName = regexp.MustCompile(`^(<a?:\w{2,32}:\d+>|:[a-z]\w{2,40}:)`)

// spell turns a line into a symbol for each cell.
func (a *alphabet) spell(text string) string {
	if isOwnSpelling(text) {
		return text
	}
	cells := make([]symbol, 0, len(text))
	for joined := false; text != ""; {
		r, size := utf8.DecodeRuneInString(text)
		if (r == ':' || r == '<') && len(text) > 1 && text[1] != text[0] {
			size = max(size, len(emojiName.FindString(text)))
		}
		switch {
		case joined, takesNoCell(r):
		case r == '…': // what phones make of three dots
			cells = append(cells, "..."...)
		case r == '—': // and of two hyphens
			cells = append(cells, "--"...)
		case r > unicode.MaxASCII && unicode.IsDigit(r):
			cells = append(cells, words.Digits(text[:size])...)
		case r == '–':
			cells = append(cells, '-')
		case r == '\u2800', r > unicode.MaxASCII && unicode.Is(unicode.Zs, r):
			cells = append(cells, ' ')
		default:
			cells = append(cells, a.symbol(text[:size]))
		}
		joined, text = r == '\u200d', text[size:]
	}
	return string(cells)
}

// isOwnSpelling is true of plain ASCII, in which each byte is already a cell's symbol.
func isOwnSpelling(text string) bool {
	var all byte
	for i := range len(text) {
		all |= text[i]
	}
	return all < utf8.RuneSelf && !strings.Contains(text, "`") && !strings.Contains(text, ":") &&
		!strings.Contains(text, "\x1a")
}

// takesNoCell is true of backticks, of what can't be seen, and of what only
// changes the character before it, such as an accent or a skin tone.
func takesNoCell(r rune) bool {
	switch {
	case r <= unicode.MaxASCII:
		return r == '`' || r == '\x1a'
	case '─' <= r && r <= '⬜': // the usual walls, which spares them the search below
		return false
	}
	return unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf) || '🏻' <= r && r <= '🏿'
}

// drawn is false of a space and of a tab.
func drawn(s symbol) bool { return s != ' ' && s != '\t' }
