package mancala

import (
	"fmt"
	"strings"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// A Span is the winnable boards for each number of beads between two.
type Span struct {
	From, To int64
	// Size is the length of String.
	Size int
}

const arrow = " => "

// NewSpan judges a list against the limits without making any of its boards.
func NewSpan(from, to int64) (Span, error) {
	for _, n := range [...]int64{from, to} {
		if err := CheckBeads(n); err != nil {
			return Span{}, err
		}
	}
	if to < from {
		return Span{}, puzzles.Mistakef("A list runs upwards, but this one starts at %d and ends at %d.", from, to).
			Like(spanText(to, from))
	}
	span := Span{From: from, To: to, Size: -len("\n")}
	for n := from; n <= to; n++ {
		span.Size += lineSize(n)
		switch {
		case span.Size > MaxText && n == from:
			return Span{}, puzzles.Mistakef("A list can be up to 5 MB, and the board of %s alone is more. "+
				"Ask for one board, and you get its first and last cups.", BeadCount(n)).Like(fmt.Sprint(n))
		case span.Size > MaxText:
			return Span{}, puzzles.Mistakef("A list can be up to 5 MB, and this one passes that after %s.",
				words.Count(n-from, "%d board", "%d boards")).Like(spanText(from, n-1))
		case n-from == MaxBoards:
			return Span{}, puzzles.Mistakef("A list can have up to %d boards, and this one has %d.", MaxBoards,
				span.Boards()).Like(spanText(from, n-1))
		}
	}
	return span, nil
}

func lineSize(n int64) int { return digits(n) + len(arrow) + TextSize(n) + len("\n") }

// Head returns as many of the first boards as fit so many bytes when Wrapped,
// which may be none.
func (s Span) Head(room int) Span {
	head := Span{From: s.From, To: s.From - 1}
	// Asking for the size first spares making a huge board.
	for n := s.From; n <= s.To && TextSize(n) <= room; n++ {
		room -= len(Span{From: n, To: n}.Wrapped()) + len("\n")
		if room < 0 {
			break
		}
		head.To, head.Size = n, head.Size+lineSize(n)
	}
	head.Size = max(0, head.Size-len("\n"))
	return head
}

func spanText(from, to int64) string { return fmt.Sprintf("%d to %d", from, to) }

// Boards counts the lines of the list.
func (s Span) Boards() int64 { return s.To - s.From + 1 }

// String lists the boards, a line each, as "4 => [0, 1, 3]".
func (s Span) String() string {
	var text strings.Builder
	text.Grow(s.Size)
	for n := s.From; n <= s.To; n++ {
		if n > s.From {
			text.WriteByte('\n')
		}
		fmt.Fprint(&text, n, arrow, Winnable(n).String())
	}
	return text.String()
}

// Wrapped is String for a phone: a board too wide for it goes on in indented lines.
func (s Span) Wrapped() string {
	const indent = len("20 => [")
	var lines []string
	for n := s.From; n <= s.To; n++ {
		line := fmt.Sprint(n, " =>")
		for cup := range strings.FieldsSeq(Winnable(n).String()) {
			if len(line)+1+len(cup) > puzzles.PhoneWidth {
				lines, line = append(lines, line), strings.Repeat(" ", indent-1)
			}
			line += " " + cup
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}
