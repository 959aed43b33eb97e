package maze

import (
	"slices"
	"strings"
	"unicode"

	"puzzlebot/puzzles"
)

// A page tells a maze's rows from the titles, rules and captions around them.
type page struct {
	*alphabet
	lines []line
	// common symbols are frequent enough to be walls or floor, even if they are letters.
	common [256]bool
	// spacing is the usual number of empty lines between two lines.
	spacing int

	// The core, lines[first:last+1], is the largest block of lines with no words.
	first, last int
	left, right int
	// linesWith counts the core's lines that have each kind of symbol, rules aside.
	linesWith tally
	// wall is the commonest symbol at the ends of the core's lines.
	wall symbol
	// thinWalls are drawn as lines, in several symbols. A + with no | is a block like #.
	thinWalls bool
	// wallStep is the columns from one wall cell to the next: more than 1 where cells are spaced.
	wallStep int
}

// findRows keeps the lines from the first that may be a row to the last.
func (d *Draft) findRows() error {
	lines := d.rows
	if len(lines) == 0 {
		return puzzles.Mistakef("I found no maze in that: it is empty.").Like(Example)
	}
	p := &page{alphabet: d.alphabet, lines: lines}
	p.findCommonSymbols()
	p.findSpacing()
	if !p.findCore() {
		return puzzles.Mistakef("I found no maze in that, only words, from line %d on.", lines[0].number).Like(Example)
	}
	top, bottom := 0, len(lines)-1
	for top < p.last && !p.mayBeRow(top, top+1) {
		top++
	}
	for bottom > max(top, p.first) && !p.mayBeRow(bottom, bottom-1) {
		bottom--
	}
	d.rows, d.skipped = lines[top:bottom+1], slices.Concat(d.skipped, lines[:top], lines[bottom+1:])
	d.noteSkipped()
	if err := p.checkBreaks(top, bottom); err != nil {
		return err
	}
	for _, edge := range [][2]int{{top, top + 1}, {bottom, bottom - 1}} {
		l := lines[edge[0]]
		passesForRow := bottom-top > 1 && p.usual[l.first()] == isWall
		if passesForRow && p.inOtherSymbols(edge[0]) && p.closes(edge[1], edge[0]) {
			return puzzles.Mistakef("Line %d is in other characters than the maze, "+
				"and I can't tell if it is a row. Mend it or take it out.", l.number).Like(Example)
		}
	}
	return nil
}

func (p *page) findCommonSymbols() {
	const mostKindsInARow = 5
	var all tally
	for _, l := range p.lines {
		var t tally
		t.add(l.sample())
		if len(t.those(drawn)) <= mostKindsInARow {
			all.add(l.sample())
		}
	}
	for _, s := range all.those(drawn) {
		p.common[s] = all[s] >= 3 && all[s]*10 >= all.sum(drawn)
	}
}

// sample is enough of a line to tell what it is made of.
func (l line) sample() string { return l.part(l.indent, l.indent+120) }

// hasWord looks for two different letters side by side that no maze explains.
func (p *page) hasWord(cells string) bool {
	letter := func(s symbol) bool { return unicode.IsLetter(p.chars[s]) && !p.common[s] && p.usual[s] != isWall }
	for x := 1; x < len(cells); x++ {
		a, b := cells[x-1], cells[x]
		if a != b && letter(a) && letter(b) && (p.usual[a] == unknown || p.usual[b] == unknown) {
			return true
		}
	}
	return false
}

func (p *page) wordy(i int) bool { return p.hasWord(p.lines[i].sample()) }

func (p *page) findSpacing() {
	var seen [4]int
	for i := 1; i < len(p.lines); i++ {
		if blanks := p.lines[i].blanks; blanks < len(seen) && !p.wordy(i) && !p.wordy(i-1) {
			seen[blanks]++
		}
	}
	if most := slices.Max(seen[:]); most > 1 {
		p.spacing = slices.Index(seen[:], most)
	}
}

// joined reports whether a line goes on from the one above it.
func (p *page) joined(i int) bool {
	return 0 < i && i < len(p.lines) && p.lines[i].blanks <= p.spacing && !p.wordy(i) && !p.wordy(i-1)
}

func (p *page) findCore() bool {
	most, first, cells := 0, 0, 0
	for i, l := range p.lines {
		if !p.joined(i) {
			first, cells = i, 0
		}
		// A rule may be longer than a small maze is large.
		cells += min(len(l.drawing()), 10)
		if cells > most && !p.wordy(i) {
			most, p.first, p.last = cells, first, i
		}
	}
	core := p.lines[p.first : p.last+1]
	var sides tally
	for _, l := range core {
		sides[l.first()]++
		sides[l.last()]++
		kinds := p.kinds(l)
		for _, s := range kinds.those(drawn) {
			if !p.isRule(l) {
				p.linesWith[s]++
			}
		}
	}
	p.wall = sides.commonest(drawn)
	p.thinWalls = p.isLine(p.wall) && (p.wall != '+' || p.linesWith['|'] > 0)
	p.wallStep = p.findWallStep(core[:min(len(core), 5)])
	otherRule := func(l line) bool { return p.isRule(l) && l.first() != p.wall }
	p.left, p.right = p.edges(slices.DeleteFunc(slices.Clone(core), otherRule))
	return most > 0
}

func (p *page) findWallStep(rows []line) int {
	wall := string([]symbol{p.wall})
	for step := 1; step <= widestSpacing; step++ {
		pair := wall + strings.Repeat(" ", step-1) + wall
		if slices.ContainsFunc(rows, func(l line) bool { return strings.Contains(l.cells, pair) }) {
			return step
		}
	}
	return 2
}

// kinds tallies a line, with all the characters that draw boxes as one.
func (p *page) kinds(l line) (t tally) {
	const box = 1
	for _, s := range []symbol(l.sample()) {
		if drawsBoxes(p.chars[s]) && !p.isRule(l) {
			s = box
		}
		t[s]++
	}
	return t
}

// checkBreaks refuses a second maze, and words between rows.
func (p *page) checkBreaks(top, bottom int) error {
	hasRooms := func(rows []line) bool {
		return len(rows) >= 3 && slices.ContainsFunc(rows, func(l line) bool { return !p.isRule(l) })
	}
	for i := top + 1; i <= bottom; i++ {
		if p.joined(i) {
			continue
		}
		next := i
		for next < bottom && (p.wordy(next) || !p.joined(next+1)) {
			next++
		}
		if p.closes(i-1, i) && p.closes(next, i-1) && hasRooms(p.lines[top:i]) && hasRooms(p.lines[next:bottom+1]) {
			return secondMaze(p.lines[i-1], p.lines[next])
		}
	}
	for i := top; i <= bottom; i++ {
		if l := p.lines[i]; p.wordy(i) {
			return puzzles.Mistakef("Line %d has words where a row should be: %s.", l.number,
				puzzles.Quote(strings.TrimSpace(l.text))).Like(Example)
		}
	}
	return nil
}

func secondMaze(lastRow, firstRow line) error {
	return puzzles.Mistakef(
		"One maze ends before line %d, and a second maze starts at line %d. Give me one at a time.", lastRow.number+1,
		firstRow.number)
}
