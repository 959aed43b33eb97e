package mancala

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// List writes cups or moves as "0, 1, 3".
func List(numbers []int) string {
	text := make([]byte, 0, len(numbers)*(digits(len(numbers))+len(comma)))
	for i, n := range numbers {
		if i > 0 {
			text = append(text, comma...)
		}
		text = strconv.AppendInt(text, int64(n), 10)
	}
	return string(text)
}

// CupList is "cup 3" or "cups 3, 1, 2".
func CupList(cups []int) words.Phrase {
	if len(cups) == 1 {
		return words.Say("cup %s", List(cups))
	}
	return words.Say("cups %s", List(cups))
}

// CupLabel is a cup on a button: "Cup 3".
func CupLabel(cup int) words.Phrase { return words.Say("Cup %d", cup) }

// BeadCount is "1 bead" or "20 beads".
func BeadCount(n int64) words.Phrase { return words.Count(n, "%d bead", "%d beads") }

const comma = ", "

func digits[N int | int64](n N) int {
	count := 1
	for ; n >= 10; n /= 10 {
		count++
	}
	return count
}

// An Outline stands for a board that is too long to write out.
type Outline struct {
	Cups        int
	First, Last []int
}

// outlineCups is how many cups an Outline has from each end.
const outlineCups = 20

// Outline gives the first and last twenty cups.
func (b Board) Outline() Outline {
	return Outline{Cups: len(b), First: b[:min(outlineCups, len(b))], Last: b[max(0, len(b)-outlineCups):]}
}

// OutlineOf gives the first and last twenty cups of the winnable board of n beads.
func OutlineOf(n int64) Outline {
	var o Outline
	// Nearly all runs lie in the first half, and can't hold the last cups.
	tail := roughCups(n)/2 - outlineCups
	for r := range runs(n) {
		for i := int64(0); len(o.First) < outlineCups && i < r.cups; i++ {
			o.First = append(o.First, r.at(i))
		}
		o.Cups += int(r.cups)
		if o.Cups >= tail {
			for i := max(0, r.cups-outlineCups); i < r.cups; i++ {
				o.Last = append(o.Last, r.at(i))
			}
		}
	}
	o.Last = o.Last[len(o.Last)-len(o.First):]
	return o
}

func (o Outline) String() string { return "[" + List(o.First) + ", …, " + List(o.Last) + "]" }

// Table sets a small board under its cups' numbers, in as many bands as a phone needs.
func (b Board) Table(lang words.Language) string {
	return table([]Row{{Label: lang.Say("beads"), Cups: b}}, false, lang)
}

// Position shows a board in play that began with so many beads: its table,
// with an arrow under each full cup, and the basket.
func (b Board) Position(beads int64, lang words.Language) string {
	return table([]Row{{Label: lang.Say("beads"), Cups: b}}, true, lang) + "\n\n" +
		lang.Say("basket %d of %d", beads-b.Beads(), beads)
}

func table(rows []Row, markFull bool, lang words.Language) string {
	grid := [][]string{{lang.Say("cup")}}
	for _, row := range rows {
		line := []string{row.Label}
		for i, beads := range row.Cups {
			line = append(line, fmt.Sprint(beads))
			if len(line) > len(grid[0]) {
				grid[0] = append(grid[0], fmt.Sprint(i+1))
			}
		}
		grid = append(grid, line)
	}
	if markFull {
		marks := make([]string, len(grid[0]))
		marks[0] = lang.Say("full")
		for cup := 1; cup < len(marks); cup++ {
			if rows[0].Cups.Full(cup) {
				marks[cup] = "^"
			}
		}
		grid = append(grid, marks)
	}

	// Columns are two spaces apart where the table then still fits a phone.
	for _, gap := range [...]int{2, 1} {
		if widths := columnWidths(grid, gap); sum(widths) <= puzzles.PhoneWidth {
			return band(grid, widths, 1, len(widths))
		}
	}
	widths := columnWidths(grid, 1)
	widest := slices.Max(widths[1:])
	for i := range widths[1:] {
		widths[i+1] = widest
	}
	var bands []string
	for from, each := 1, (puzzles.PhoneWidth-widths[0])/widest; from < len(widths); from += each {
		bands = append(bands, band(grid, widths, from, from+each))
	}
	return strings.Join(bands, "\n\n")
}

func columnWidths(grid [][]string, gap int) []int {
	widths := make([]int, len(grid[0]))
	for _, line := range grid {
		for i, cell := range line {
			widths[i] = max(widths[i], puzzles.Columns(cell)+gap*min(i, 1))
		}
	}
	return widths
}

// band writes the labels and some of the columns.
func band(grid [][]string, widths []int, from, to int) string {
	lines := make([]string, len(grid))
	for y, cells := range grid {
		line := []byte(puzzles.Pad(cells[0], widths[0]))
		for x := from; x < min(to, len(cells)); x++ {
			line = fmt.Appendf(line, "%*s", widths[x], cells[x])
		}
		lines[y] = strings.TrimRight(string(line), " ")
	}
	return strings.Join(lines, "\n")
}

func sum(numbers []int) int { return int(Board(numbers).Beads()) }
