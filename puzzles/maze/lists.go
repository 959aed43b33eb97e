package maze

import (
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// SplitRows turns rows that were typed apart by /, \n or , into lines. Commas
// that part the cells of a list stay.
func SplitRows(typed string) string {
	if strings.ContainsAny(typed, "[{") {
		return typed
	}
	lines := strings.NewReplacer(`\n`, "\n", "/\n", "\n", ",\n", "\n", "/", "\n").Replace(typed)
	first, _, several := strings.Cut(strings.TrimSpace(lines), "\n")
	if _, listed := newAlphabet().list(line{text: first}); listed && several {
		return lines
	}
	return strings.ReplaceAll(lines, ",", "\n")
}

// shortestList keeps a title's "(0, 1)" from being a row.
const shortestList = 3

// spacedItem is an item of a list with no commas, where a space is in quotes.
var spacedItem = regexp.MustCompile(`'.'|"."|\S+`)

// lists spells the lines that are lists, by their index. It gives none where
// the separator is rather one of the maze's symbols, or an indent.
func (a *alphabet) lists(lines []line) map[int]string {
	lists, broken := map[int]string{}, 0
	longNumbers := hasLongNumbers(lines)
	for i, l := range lines {
		l.spacedList = l.spacedList || longNumbers && onlyNumbers(l.text)
		if cells, listed := a.list(l); listed {
			lists[i] = cells
		} else if separator(l.text) != "" && !isProse(l.text) {
			broken++
		}
	}
	if len(lists) <= broken || len(lists) < 2 {
		return nil
	}
	return lists
}

// hasLongNumbers reports whether two lines have items such as 255, -1 or 1.0.
// Other digits and spaces may be a maze as they stand, as "111 1" is.
func hasLongNumbers(lines []line) bool {
	long := func(item string) bool { return strings.Trim(item, item[:1]) != "" }
	found := 0
	for _, l := range lines {
		if !onlyNumbers(l.text) {
			continue
		}
		if items := strings.Fields(l.text); len(items) >= shortestList && slices.ContainsFunc(items, long) {
			found++
		}
	}
	return found >= 2
}

func onlyNumbers(text string) bool {
	for item := range strings.FieldsSeq(text) {
		if valueOf(item) == "" {
			return false
		}
	}
	return true
}

func separator(text string) string {
	for _, s := range []string{",", ";", "\t"} {
		if strings.Contains(text, s) {
			return s
		}
	}
	return ""
}

// list spells a line that is a list of cells. An empty item is floor.
func (a *alphabet) list(l line) (cells string, listed bool) {
	var symbols []symbol
	for item := range items(l) {
		item = strings.TrimSpace(item)
		if len(item) > 1 {
			item = strings.Trim(item, `"'“”‘’`)
		}
		switch spelt := a.spell(item); {
		case spelt == "":
			symbols = append(symbols, ' ')
		case len(spelt) == 1:
			symbols = append(symbols, spelt[0])
		case valueOf(item) != "":
			symbols = append(symbols, a.symbol(valueOf(item)))
		default:
			return "", false
		}
	}
	return string(symbols), len(symbols) >= shortestList
}

func items(l line) iter.Seq[string] {
	if s := separator(l.text); s != "" {
		return strings.SplitSeq(l.text, s)
	}
	switch {
	case !l.spacedList:
		return slices.Values([]string{})
	case strings.ContainsAny(l.text, `'"`):
		return slices.Values(spacedItem.FindAllString(l.text, -1))
	}
	return strings.FieldsSeq(l.text)
}

// valueOf writes a program's number or truth value in one way, or is empty.
func valueOf(item string) string {
	if strings.EqualFold(item, "true") || strings.EqualFold(item, "false") {
		return strings.ToLower(item)
	}
	if len(item) > 1 && item[0] == '0' && item[1] != '.' {
		return "" // "01" is two cells that lost their comma
	}
	if n, err := strconv.ParseFloat(item, 64); err == nil {
		return strconv.FormatFloat(n, 'g', -1, 64)
	}
	return ""
}

const (
	openers, closers = "[{(", "]})"
	punctuation      = openers + closers + ",; \t"
)

// rowInQuotes is a row as a program's string.
var rowInQuotes = regexp.MustCompile(`^["'“‘]([^"'“”‘’,\n]{3,}?)(?:\\n)?["'”’]`)

// rowsInBrackets yields the lines of a text. A program's list gives a line for
// each row in brackets or quotes, however it was laid out, and one for any words
// among them.
func rowsInBrackets(text string, first int) iter.Seq[line] {
	return func(yield func(line) bool) {
		number, found := first, false
		for {
			before, row, after, ok := cutRow(text)
			if !ok && !found {
				numbered(text, first)(yield)
				return
			}
			for l := range numbered(before, number) {
				if found && l.number-l.blanks == number && l.blanks > 0 {
					l.blanks-- // the line of the row before was not empty
				}
				// A lone + joins a program's strings.
				l.text = strings.Trim(l.text, punctuation)
				if l.text != "" && l.text != "+" && !yield(l) {
					return
				}
			}
			number += strings.Count(before, "\n")
			// A second closing bracket ends the maze, as an empty line would.
			row.number = number
			if strings.ContainsAny(before, closers) || strings.Contains(before, "\n\n") {
				row.blanks = 1
			}
			if !ok || !yield(row) {
				return
			}
			number, text, found = number+strings.Count(row.text, "\n"), after, true
		}
	}
}

// cutRow finds the first list in brackets, or row in quotes.
func cutRow(text string) (before string, row line, after string, found bool) {
	const starters = openers + `"'“‘`
	if !slices.ContainsFunc([]rune(starters), func(r rune) bool { return strings.ContainsRune(text, r) }) {
		return text, line{}, "", false
	}
	a, tries := newAlphabet(), 0
	for i, r := range text {
		if !strings.ContainsRune(starters, r) {
			continue
		}
		tries++
		if tries > maxLines {
			break
		}
		if !strings.ContainsRune(openers, r) {
			m := rowInQuotes.FindStringSubmatch(text[i:min(len(text), i+maxLineBytes)])
			if m != nil && endsItem(text[i+len(m[0]):]) && !isProse(m[1]) && strings.TrimSpace(m[1]) != "" {
				return text[:i], line{text: m[1]}, text[i+len(m[0]):], true
			}
			continue
		}
		end := i + 1 + strings.IndexAny(text[i+1:], openers+closers)
		if end == i || end-i > maxLineBytes || !strings.ContainsRune(closers, rune(text[end])) {
			continue
		}
		row = line{text: text[i+1 : end], spacedList: true}
		if _, listed := a.list(row); listed {
			return text[:i], row, text[end+1:], true
		}
	}
	return text, line{}, "", false
}

func endsItem(after string) bool {
	return after == "" || strings.ContainsRune(punctuation+"\n", rune(after[0]))
}

// isProse reports whether a text has too many different letters to be a row.
func isProse(text string) bool {
	letters := map[rune]bool{}
	for _, r := range text {
		if unicode.IsLetter(r) && usualMeaning(r) == unknown {
			letters[r] = true
		}
	}
	return len(letters) > 2
}
