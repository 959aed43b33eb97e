package maze

import (
	"slices"
	"strconv"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// Example is a small maze, as a Mistake shows it.
const Example = "### #\n#   #\n# ###"

// A Draft is a written maze that has been found in its text and measured. It
// lets a caller judge the cost before a grid is made.
type Draft struct {
	*alphabet
	// rows have a symbol for each cell, and may stop short of the width.
	rows  []line
	width int
	// left is the margin that was cut off the rows, and pitch the text's columns to two cells.
	left, pitch int
	outside     []outsideMark
	// skipped are the lines around the maze.
	skipped []line
	moved   bool
	notes   []words.Phrase
}

// Read reads and solves a maze in any of the notations. Every line is a part of
// the maze, is named in its notes, or is named in a Mistake.
func Read(text string) (*Maze, error) {
	draft, err := Scan(text)
	if err != nil {
		return nil, err
	}
	return draft.Solve()
}

// Scan finds a maze's lines, then its rectangle, then its cells.
func Scan(text string) (*Draft, error) {
	d := &Draft{alphabet: newAlphabet(), pitch: 2}
	if err := d.readLines(text); err != nil {
		return nil, err
	}
	if err := inTurn(d.findRows, d.findRectangle, d.findCells); err != nil {
		return nil, err
	}
	if err := checkSize(d.width, len(d.rows)); err != nil {
		return nil, err
	}
	return d, nil
}

// inTurn takes the steps of a reading, up to the first that fails.
func inTurn(steps ...func() error) error {
	for _, step := range steps {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

func (d *Draft) lastRow() line { return d.rows[len(d.rows)-1] }

// Cells is the size of the grid that Solve will make.
func (d *Draft) Cells() int { return d.width * len(d.rows) }

// Solve reads the symbols, and finds the ends and a shortest way between them.
// A Mistake tells what was skipped or assumed as well, since that may be its cause.
func (d *Draft) Solve() (*Maze, error) {
	m, err := d.solve()
	return m, puzzles.Reword(err, func(problem words.Phrase) words.Phrase {
		return words.Join(" ", slices.Insert(d.notes, 0, problem)...)
	})
}

func (d *Draft) solve() (*Maze, error) {
	l := &legend{Draft: d, meanings: d.usual}
	err := inTurn(l.chooseMeanings, l.findMarks, l.settleExtras,
		l.checkEmptyLines, l.checkShortRows, l.checkSideBySide, l.checkAlternation)
	if err != nil {
		return nil, err
	}
	m, err := l.grid.solve(l.ends, d.place)
	if err != nil {
		return nil, err
	}
	if err := d.checkSideGaps(m); err != nil {
		return nil, err
	}
	m.notes = slices.Concat(d.notes, m.notes)
	return m, nil
}

// findMarks finds the cells of the start and the end.
func (l *legend) findMarks() error {
	found := map[meaning][]Cell{}
	for _, m := range []meaning{isStart, isEnd, isGhost} {
		found[m] = l.find(l.all.those(l.means(m))...)
	}
	for _, mark := range l.outside {
		gap, m := l.cellBeside(mark), l.usual[mark.symbol]
		if l.meanings[l.at(gap)] != isFloor {
			return puzzles.Mistakef("Line %d, column %d has %s outside the maze, and not beside a gap.",
				mark.line, mark.column+1, l.quote(mark.symbol)).Like(markedExample)
		}
		found[m] = append(found[m], gap)
	}
	if l.outside != nil {
		l.note(words.Say("A mark outside the maze stands for the gap beside it."))
	}
	for _, m := range []meaning{isStart, isEnd} {
		if len(found[m]) > 1 {
			return puzzles.Mistakef("The same end is marked twice: at %s and at %s.",
				l.place(found[m][0]), l.place(found[m][1])).Like(markedExample)
		}
	}
	l.entries, l.exits = found[isStart], found[isEnd]
	switch ghosts := found[isGhost]; {
	case len(ghosts) != 1 || len(l.entries) == len(l.exits):
	case l.exits == nil:
		l.exits = ghosts
	default:
		l.entries = ghosts
	}
	return nil
}

// locate gives a cell's line and column in the user's own text, counted from 1.
func (d *Draft) locate(c Cell) (number, column int) {
	return d.rows[int(c)/d.width].number, d.left + int(c)%d.width*d.pitch/2 + 1
}

func (d *Draft) place(c Cell) words.Phrase {
	number, column := d.locate(c)
	return words.Say("line %d, column %d", number, column)
}

// note records something that was assumed. Only the first few are kept, since
// a large drawing could have one for each row.
func (d *Draft) note(p words.Phrase) {
	const mostNotes = 8
	if len(d.notes) < mostNotes {
		d.notes = append(d.notes, p)
	}
}

func (d *Draft) noteSkipped() {
	slices.SortStableFunc(d.skipped, func(a, b line) int { return a.number - b.number })
	var numbers []string
	for _, l := range d.skipped {
		numbers = append(numbers, strconv.Itoa(l.number))
	}
	const mostNamed = 6
	numbers = slices.Compact(numbers)
	switch {
	case len(numbers) == 1:
		d.note(words.Say("I skipped the text around the maze, on line %s.", numbers[0]))
	case len(numbers) > mostNamed:
		d.note(words.Say("I read lines %d to %d, and skipped the text around them.",
			d.rows[0].number, d.lastRow().number))
	case len(numbers) > 1:
		d.note(words.Say("I skipped the text around the maze, on lines %s.", words.And(numbers...)))
	}
}

// A tally counts how often each symbol occurs.
type tally [256]int

func (t *tally) add(cells string) {
	for i := range len(cells) {
		t[cells[i]]++
	}
}

// commonest returns the commonest symbol that passes a test, or a space if none does.
func (t *tally) commonest(test func(symbol) bool) symbol {
	best, most := symbol(' '), 0
	for _, s := range t.those(test) {
		if t[s] > most {
			best, most = s, t[s]
		}
	}
	return best
}

// those lists the symbols that occur and pass a test.
func (t *tally) those(test func(symbol) bool) (symbols []symbol) {
	for s, n := range t {
		if n > 0 && test(symbol(s)) {
			symbols = append(symbols, symbol(s))
		}
	}
	return symbols
}

// sum counts the cells whose symbol passes a test.
func (t *tally) sum(test func(symbol) bool) (cells int) {
	for _, s := range t.those(test) {
		cells += t[s]
	}
	return cells
}
