package mancala

import (
	"iter"
	"math"
	"slices"
	"strings"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// solve answers each line of the input.
func solve(input string, lang words.Language) (puzzles.Solution, error) {
	// There is room for the longest board that solve itself prints, and its line break.
	if len(input) > MaxText+len("\r\n") {
		return puzzles.Solution{}, puzzles.Mistakef("The input is over the limit of 5 MB.")
	}
	// One pair of brackets around everything is one board, however many lines it takes.
	if whole := strings.TrimSpace(input); strings.LastIndex(whole, "[") == 0 && strings.HasSuffix(whole, "]") {
		input = strings.Join(strings.Fields(whole), " ")
	}
	input = strings.TrimRight(puzzles.UnixLines(input), "\n")

	var answers []string
	number, size := 0, 0
	for line := range strings.SplitSeq(input, "\n") {
		number++
		if tidy(line) == "" {
			continue
		}
		if len(answers) == MaxBoards || size > MaxText {
			return puzzles.Solution{}, puzzles.Mistakef(
				"Line %d is past the limit of %d lines and 5 MB of answers at a time.", number, MaxBoards)
		}
		answer, err := solveLine(line, lang)
		if err != nil {
			if strings.Contains(input, "\n") {
				err = puzzles.OnLine(number, err)
			}
			return puzzles.Solution{}, err
		}
		answers, size = append(answers, answer), size+len(answer)
	}
	if len(answers) == 0 {
		return puzzles.Solution{},
			puzzles.Mistakef("Give a number of beads, a range such as 1 to 20, or a board such as %s.", exampleBoard).
				Like("20")
	}
	return puzzles.Solution{Pages: slices.Values([]string{strings.Join(answers, "\n")})}, nil
}

func solveLine(line string, lang words.Language) (string, error) {
	q, err := readQuery(line)
	switch {
	case err != nil:
		return "", err
	case q.board != nil:
		return verdict(q.board, lang), nil
	case q.isSpan:
		span, err := NewSpan(q.beads, q.to)
		if err != nil {
			return "", err
		}
		return span.String(), nil
	}
	if err := CheckBeads(q.beads); err != nil {
		return "", err
	}
	return plainBoard(q.beads, lang), nil
}

func verdict(typed Board, lang words.Language) string {
	board := typed.Trimmed()
	flaw, found := board.Flaw()
	if !found {
		return lang.Say("%s can be won.", board)
	}
	n := board.Beads()
	text := lang.Say("%s can't be won: %s. The winnable board of %s is %s.", board, flaw.Reason(), BeadCount(n),
		plainBoard(n, lang))
	if typed.WinsBackwards() {
		text += " " + BackwardsNote().In(lang)
	}
	return text
}

func plainBoard(n int64, lang words.Language) string {
	if TextSize(n) <= MaxText {
		return Winnable(n).String()
	}
	outline := OutlineOf(n)
	return lang.Say("%s (%d cups)", outline, outline.Cups)
}

// A run is a row of cups whose beads rise by a fixed step. The winnable board
// of n beads has about √(πn) cups but only about 1.89·∛n runs, so whatever is
// asked of a huge board is answered from its runs.
type run struct{ cup, cups, beads, step int64 }

// at returns the beads in the run's i-th cup, counted from 0.
func (r run) at(i int64) int { return int(r.beads + i*r.step) }

// runs yields the winnable board of n beads from cup 1.
func runs(n int64) iter.Seq[run] {
	return func(yield func(run) bool) {
		// Cups from k up are sown q times in all, and those of this run d times each.
		for k, q := int64(1), n; q > 0; {
			d := (q + k) / (k + 1)
			beads := d*(k+1) - q
			cups := int64(1)
			// Many runs are of one cup, and need no second division.
			if room := k - beads; room >= 2*d-1 {
				cups += room / (2*d - 1)
			}
			if !yield(run{cup: k, cups: cups, beads: beads, step: 2 * d}) {
				return
			}
			k, q = k+cups, q-cups*d
		}
	}
}

// Winnable returns the one board of n beads that can be won. It holds every
// cup, so ask TextSize first where n may be huge.
func Winnable(n int64) Board {
	board := make(Board, 0, roughCups(n))
	for r := range runs(n) {
		for i := range r.cups {
			board = append(board, r.at(i))
		}
	}
	return board
}

// roughCups is at least the number of cups of the winnable board, and very near it.
func roughCups(n int64) int { return int(1.001*math.Sqrt(math.Pi*float64(n))) + 1 }

// TextSize is the length of Winnable(n).String(). It stops counting once that
// is past MaxText.
func TextSize(n int64) int {
	if roughCups(n) > MaxText {
		return MaxText + 1
	}
	var size int64
	for r := range runs(n) {
		size += r.cups * int64(1+len(comma))
		// Each power of ten adds a digit to the cups that reach it.
		for power := int64(10); power <= int64(r.at(r.cups-1)); power *= 10 {
			size += r.cups - max(0, power-r.beads+r.step-1)/r.step
		}
		if size > MaxText {
			return MaxText + 1
		}
	}
	return int(size)
}

// Sample returns the beads in cups stride, 2·stride and so on of the winnable
// board of n beads, and its number of cups. There are at most so many samples.
func Sample(n int64, most int) (beads []int, stride, cups int) {
	stride = roughCups(n)/most + 1
	next := int64(stride)
	for r := range runs(n) {
		for ; next < r.cup+r.cups; next += int64(stride) {
			beads = append(beads, r.at(next-r.cup))
		}
		cups += int(r.cups)
	}
	return beads, stride, cups
}
