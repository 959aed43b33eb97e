package maze

import (
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// The limits of a text, which leave room for titles and for long items of lists.
const (
	maxLines     = MaxSide + 500
	maxLineBytes = 64 * MaxSide
)

// A line is a line of the user's text that has something on it.
type line struct {
	number int
	// blanks counts the empty lines just above it.
	blanks int
	text   string
	// spacedList is set where spaces part the items of a list, and are no floor.
	spacedList bool

	// cells has a symbol for each cell, up to the last that is drawn.
	cells string
	// indent counts the spaces on the left, and typed is the whole length with those on the right.
	indent, typed int
}

func (l line) with(cells string) line {
	l.cells, l.typed = strings.TrimRight(cells, " \t"), len(cells)
	l.indent = len(l.cells) - len(strings.TrimLeft(l.cells, " \t"))
	return l
}

func (l line) end() int { return len(l.cells) }

// empty is true of a row that stands for an empty line.
func (l line) empty() bool { return l.text == "" && l.cells == "" }

func (l line) drawing() string { return l.cells[l.indent:] }

func (l line) first() symbol { return l.at(l.indent) }

func (l line) last() symbol { return l.at(l.end() - 1) }

func (l line) at(x int) symbol {
	if 0 <= x && x < len(l.cells) {
		return l.cells[x]
	}
	return ' '
}

// part returns the cells from one column to just before another, as far as they go.
func (l line) part(from, to int) string { return l.cells[min(from, l.end()):min(to, l.end())] }

func (l line) has(s symbol) bool { return strings.IndexByte(l.cells, s) >= 0 }

// CodeBlock cuts a text around its first code block. Without one, all is inside.
func CodeBlock(text string) (before, inside, after string, found bool) {
	for _, fence := range []string{"```", "~~~", `"""`, "'''"} {
		before, rest, _ := strings.Cut(text, fence)
		inside, after, closed := strings.Cut(rest, fence)
		// The other fences may also be a maze's walls or floor, or a rule.
		if closed &&
			(fence == "```" || strings.Contains(inside, "\n") && strings.Count(text, fence[:1]) == 2*len(fence)) {
			return before, inside, after, true
		}
	}
	return "", text, "", false
}

// language is what may follow the fence that opens a code block.
var language = regexp.MustCompile(`^[a-z]{2,}\n`)

// readLines spells the lines of the code block, or else of the whole text.
func (d *Draft) readLines(text string) error {
	text = puzzles.UnixLines(text)
	if before, _, found := strings.Cut(text, "\x00"); found {
		return notText(strings.Count(before, "\n")+1, len(before)-strings.LastIndex(before, "\n"))
	}
	if before, _, found := strings.Cut(text, "\x1b["); found {
		return puzzles.Mistakef("Line %d has a terminal's colour codes. Save the maze without colours.",
			strings.Count(before, "\n")+1)
	}
	before, inside, after, fenced := CodeBlock(text)
	first := 1 + strings.Count(before, "\n")
	d.skipText(before, 1)
	d.skipText(after, first+strings.Count(inside, "\n"))
	if tag := language.FindString(inside); fenced && tag != "" && !strings.Contains(tag, "xx") {
		inside = inside[len(tag)-1:]
	}

	var lines []line
	for l := range rowsInBrackets(inside, first) {
		if l.text == puzzles.CommentLine && l.blanks == 0 {
			continue
		}
		if len(l.text) > maxLineBytes {
			return puzzles.Mistakef("Line %d is too long for a maze: the limit is %s cells.",
				l.number, size(MaxSide, MaxSide))
		}
		lines = append(lines, l)
		if len(lines) > 2*maxLines {
			return tooManyRows()
		}
	}
	d.clearPrefixes(lines)
	d.rows = d.spellLines(lines)
	return nil
}

// spellLines drops the lines that turn out to have nothing on them.
func (d *Draft) spellLines(lines []line) (spelt []line) {
	lists, blanks := d.lists(lines), 0
	for i, l := range lines {
		cells, listed := lists[i]
		if !listed {
			cells = d.spell(l.text)
		}
		blanks += l.blanks + 1
		if strings.Trim(cells, " \t") != "" {
			l.blanks, blanks = blanks-1, 0
			spelt = append(spelt, l.with(cells))
		}
	}
	return spelt
}

// numbered yields a text's lines that are not empty.
func numbered(text string, first int) iter.Seq[line] {
	return func(yield func(line) bool) {
		for number := first; ; number++ {
			rest := strings.TrimLeft(text, "\n")
			l := line{blanks: len(text) - len(rest)}
			number += l.blanks
			l.number = number
			l.text, text, _ = strings.Cut(rest, "\n")
			if rest == "" || !yield(l) {
				return
			}
		}
	}
}

// skipText records the lines of a text outside the code block.
func (d *Draft) skipText(text string, first int) {
	for l := range numbered(text, first) {
		if len(d.skipped) > maxLines {
			return
		}
		if strings.ContainsFunc(l.text, func(r rune) bool { return !unicode.IsSpace(r) && !takesNoCell(r) }) {
			d.skipped = append(d.skipped, l)
		}
	}
}

func notText(lineNumber, column int) error {
	return puzzles.Mistakef("Line %d, column %d has something that is not text. "+
		"Save the maze as a plain text file, in UTF-8.", lineNumber, column).Like(Example)
}

func tooManyRows() error {
	return puzzles.Mistakef("This maze has more than %d rows, and the limit is %s.", MaxSide, size(MaxSide, MaxSide))
}

// A maze that is copied from a quotation, a comment or a listing has something
// before each row. Read as cells, that would be a wall and a corridor.
var (
	commentMark = regexp.MustCompile(`^ *(?:>+|//+|[#*-])(?: |$)`)
	rowNumber   = regexp.MustCompile(`^ *(\d{1,4})(?:[.:)|] ?|[ \t,;])`)
)

// clearPrefixes turns the comment marks or the numbers before the rows into an indent.
func (d *Draft) clearPrefixes(lines []line) {
	prefixes := commentMarks(lines)
	if prefixes == nil {
		prefixes = rowNumbers(lines)
	}
	if prefixes == nil {
		return
	}
	widest := slices.MaxFunc(prefixes, func(a, b string) int { return len(a) - len(b) })
	for i, prefix := range prefixes {
		if prefix != "" {
			lines[i].text = strings.Repeat(" ", len(widest)) + lines[i].text[len(prefix):]
		}
	}
	d.note(words.Say("I skipped the numbers or comment marks that start the lines."))
}

// commentMarks returns each line's mark, or nil unless all lines but those of
// words have the same one.
func commentMarks(lines []line) []string {
	marks := make([]string, len(lines))
	var mark string
	var rows []string
	for i, l := range lines {
		marks[i] = commentMark.FindString(l.text)
		row, found := l.text[len(marks[i]):], strings.TrimSpace(marks[i])
		switch {
		case isProse(l.text):
		case found == "" || mark != "" && found != mark:
			return nil
		case strings.TrimSpace(row) != "":
			mark, rows = found, append(rows, row)
		}
	}
	if len(rows) < 3 || strings.Contains(strings.Join(rows, ""), mark) && !hasOwnSides(rows) {
		return nil
	}
	return marks
}

// hasOwnSides tells a maze behind a comment's "# " from one that has a straight
// corridor along its left wall. That corridor would be walled off, or the maze
// would have a third gap, on the right. Solid wall is no maze by itself.
func hasOwnSides(rows []string) bool {
	const smallest = 5
	left, right := 0, 0
	for _, row := range rows {
		chars := []rune(row)
		if usualMeaning(chars[0]) != isWall {
			left++
		}
		if len(chars) < len([]rune(rows[0])) || usualMeaning(chars[len(chars)-1]) != isWall {
			right++
		}
	}
	solid := !strings.ContainsFunc(strings.Join(rows, ""), func(char rune) bool { return usualMeaning(char) != isWall })
	return !solid && min(len(rows), len(rows[0])) >= smallest && (left == 0 || left == 1 && right == 1)
}

// rowNumbers returns each line's number as it was typed, or nil unless most
// lines are counted up one by one.
func rowNumbers(lines []line) []string {
	numbers := make([]string, len(lines))
	counted, last := 0, 0
	for i, l := range lines {
		m := rowNumber.FindStringSubmatch(l.text)
		if m == nil {
			continue
		}
		n, _ := strconv.Atoi(m[1])
		switch {
		case counted == 0 || n == last+1:
		case i == 1:
			numbers[0], counted = "", 0 // the first line numbers the columns
		default:
			return nil
		}
		numbers[i], counted, last = m[0], counted+1, n
	}
	if counted < 4 || counted*2 <= len(lines) {
		return nil
	}
	return numbers
}
