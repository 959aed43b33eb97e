package relay

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

const example = "cup     1  2  3  4\nbeads   3  0  2  6\nbasket 0 of 8"

// read takes a first position as Board writes it, in any language: three lines, of which only the numbers differ.
func read(text string, firstLine int) (string, error) {
	description, err := readLines(puzzles.WrittenLines(words.Digits(text), firstLine))
	if wrong, ok := errors.AsType[*puzzles.Mistake](err); ok {
		return "", wrong.Like(example)
	}
	return description, err
}

func readLines(lines []puzzles.Line) (string, error) {
	if len(lines) != 3 {
		return "", puzzles.Mistakef("A board has three lines, for its cups, their beads and the basket. This has %d.",
			len(lines))
	}
	var rows [3][]int
	for i, line := range lines {
		var err error
		rows[i], err = numbersIn(line.Text)
		if err != nil {
			return "", puzzles.OnLine(line.Number, err)
		}
	}
	cups, beads, basket := rows[0], rows[1], rows[2]
	p, total := puzzle{start: Board{Cups: len(cups)}}, 0
	for i, cup := range cups {
		if cup != i+1 {
			return "", puzzles.OnLine(lines[0].Number, puzzles.Mistakef("The cups are numbered 1, 2, 3 and so on."))
		}
	}
	for _, n := range beads {
		total += n
	}
	switch {
	case len(beads) != len(cups):
		return "", puzzles.OnLine(lines[1].Number,
			puzzles.Mistakef("It has %d numbers for %d cups. Write 0 for an empty one.", len(beads), len(cups)))
	case len(cups) > MostCups || total > mostBeads:
		return "", puzzles.Mistakef("That board is too large to search: the most is %d cups and %d beads.",
			MostCups, mostBeads)
	case len(basket) != 2 || basket[0] != 0 || basket[1] < 1 || basket[1] > total:
		return "", puzzles.OnLine(lines[2].Number,
			puzzles.Mistakef("The basket starts with 0, and its goal is from 1 to the %d beads that there are.", total))
	}
	for i, n := range beads {
		p.start.Beads[i+1] = uint8(n)
	}
	p.goal = basket[1]
	return p.String(), nil
}

// numbersIn passes over a line's labels, and the full stops that a phone makes of two spaces.
func numbersIn(line string) (numbers []int, err error) {
	var labels []string
	for _, lang := range words.Languages() {
		labels = append(labels, strings.Fields(position{}.Board(lang))...)
	}
	for field := range strings.FieldsSeq(strings.ToLower(line)) {
		field = strings.TrimRight(field, ".,:")
		switch n, err := strconv.ParseUint(field, 10, 16); {
		case err == nil:
			numbers = append(numbers, int(n))
		case field != "" && !slices.Contains(labels, field):
			return nil, puzzles.Mistakef("%s is no number of beads.", puzzles.Quote(field))
		}
	}
	return numbers, nil
}
