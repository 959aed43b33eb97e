package puzzles

import (
	"math/rand/v2"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// A Range is the numbers from Least to Most, both included.
type Range struct{ Least, Most int }

// Between makes a Range.
func Between(least, most int) Range { return Range{least, most} }

// Has reports whether a number is in the range.
func (r Range) Has(n int) bool { return r.Least <= n && n <= r.Most }

// Draw returns one of the range's numbers at random.
func (r Range) Draw(rng *rand.Rand) int { return r.Least + rng.IntN(r.Most-r.Least+1) }

// Abs drops a number's sign.
func Abs(n int) int { return max(n, -n) }

// Occurrences counts a number in a list.
func Occurrences(numbers []int, of int) (count int) {
	for _, n := range numbers {
		if n == of {
			count++
		}
	}
	return count
}

// EditDistance counts the letters to add, drop or change, and the neighbours to
// swap, that turn one word into the other.
func EditDistance(from, to string) int {
	a, b := []rune(from), []rune(to)
	// Each row has the distances from a longer start of a to every start of b.
	twoBack, previous, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		twoBack, previous, row = previous, row, twoBack
		row[0] = i + 1
		for j := range b {
			row[j+1] = min(previous[j], previous[j+1], row[j]) + 1
			if a[i] == b[j] {
				row[j+1] = previous[j]
			} else if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], twoBack[j-1]+1)
			}
		}
	}
	return row[len(b)]
}

// Pad adds spaces to a label until it fills so many columns of a code block.
func Pad(label string, columns int) string {
	return label + strings.Repeat(" ", max(0, columns-Columns(label)))
}

// Columns is the width of a label in a code block. Marks that sit above or
// below a letter, as Thai vowels do, take none.
func Columns(label string) (columns int) {
	for _, r := range label {
		if !unicode.Is(unicode.Mn, r) {
			columns++
		}
	}
	return columns
}

// A Line is one of a text's, with its number.
type Line struct {
	Number int
	Text   string
}

// WrittenLines returns those that hold something, without any code fence, and with
// plain characters for the wide ones and the spaces that phones put in.
func WrittenLines(text string, first int) (lines []Line) {
	plain := strings.NewReplacer("```", "", "\ufeff", "", "\u200b", "", "\u2060", "")
	for i, line := range strings.Split(UnixLines(text), "\n") {
		line = width.Fold.String(strings.Map(plainSpace, line))
		line = strings.TrimSpace(plain.Replace(line))
		if line != "" {
			lines = append(lines, Line{first + i, line})
		}
	}
	return lines
}

func plainSpace(r rune) rune {
	if unicode.Is(unicode.Zs, r) {
		return ' '
	}
	return r
}
