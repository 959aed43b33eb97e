package maze

import (
	"regexp"
	"slices"
	"strings"

	"puzzlebot/puzzles"
)

// sizeLine is the width and height that some programs write first.
var sizeLine = regexp.MustCompile(`^\d{1,4} ?[ ,xX×] ?\d{1,4}$`)

// An outerLine is a line at the top or the bottom, measured against the maze.
type outerLine struct {
	line
	// index is its place on the page, and inner that of the next line inwards.
	index, inner int
	// touches is true if no empty line parts it from the maze.
	touches bool
	// sameWidth and nearWidth compare its length with the maze's width.
	sameWidth, nearWidth bool
	// sideOpen is true if the maze has no outer wall yet on this line's side.
	sideOpen bool
	// fillsSide is true if it touches the open side of a maze that has a wall on the other.
	fillsSide bool
}

func (p *page) width() int { return p.right - p.left }

func (p *page) outerLine(index, inner int) outerLine {
	o := outerLine{line: p.lines[index], index: index, inner: inner}
	off := puzzles.Abs(len(o.drawing()) - p.width())
	o.sameWidth, o.nearWidth = off == 0, off <= 1+p.width()/8
	if inner < p.first || inner > p.last {
		return o
	}
	innerIsStub := !p.thinWalls && len(p.lines[inner].drawing())*2 < p.width()
	o.touches = p.lines[max(index, inner)].blanks <= p.spacing
	o.sideOpen = innerIsStub || !p.closes(inner, index)
	o.fillsSide = o.sideOpen && o.touches && (p.outerWall(p.lines[p.first]) || p.outerWall(p.lines[p.last]))
	return o
}

// mayBeRow judges a line at the top or the bottom, given the next one inwards.
// It is false only of what can't be a damaged row.
func (p *page) mayBeRow(index, inner int) bool {
	switch o := p.outerLine(index, inner); {
	case p.wordy(index):
		return p.wordsMayBeRow(o)
	case p.onlyMarks(o.line):
		return o.touches
	case p.isRule(o.line):
		return p.ruleMayBeRow(o)
	case sizeLine.MatchString(strings.TrimSpace(o.text)):
		return o.nearWidth
	case p.isLabel(o.line) && (!o.sideOpen || p.isLabel(p.lines[inner])):
		return false
	default:
		return o.nearWidth || o.fillsSide || p.inAnotherBlock(o) || !p.inOtherSymbols(index)
	}
}

// wordsMayBeRow tells a title from a row that has a remark beside it, or is written in letters.
func (p *page) wordsMayBeRow(o outerLine) bool {
	shared, _ := p.shared(o.index)
	if shared*2 < min(p.width(), len(o.sample())) {
		return o.fillsSide && o.sameWidth
	}
	wordsAreBeside := shared*2 >= p.width() && !p.hasWord(o.part(p.left, p.right))
	return o.touches && (o.sideOpen || wordsAreBeside)
}

// ruleMayBeRow tells a rule such as "-----" from an outer wall that has no gap.
func (p *page) ruleMayBeRow(o outerLine) bool {
	inner := p.lines[o.inner]
	belowUnderscores := o.index > o.inner && inner.has('_') && inner.has('|')
	switch {
	case o.first() == p.wall && !p.thinWalls:
		return o.touches || o.nearWidth
	case p.openField() || belowUnderscores:
		// Here the last row looks like any other, so only its width can tell.
		return o.touches && o.sameWidth
	}
	return o.fillsSide || o.sideOpen && o.nearWidth
}

// inAnotherBlock reports whether a line is one of several that stand together
// apart from the maze, as the rows of a second maze do.
func (p *page) inAnotherBlock(o outerLine) bool {
	beyond := 2*o.inner - o.index
	return !o.touches && p.joined(max(o.index, o.inner)) && p.joined(max(o.inner, beyond))
}

// isLabel reports whether a line is such as "#1", an arrow or a ruler of digits:
// it has unknown symbols, and is too short or too varied for a row.
func (p *page) isLabel(l line) bool {
	var t tally
	t.add(l.sample())
	strange := t.those(func(s symbol) bool { return p.usual[s] == unknown && !p.common[s] })
	ruler := len(strange) > 4 || len(strange) > 2 && len(t.those(drawn)) == t.sum(drawn)
	return ruler || len(strange) > 0 && len(l.drawing())*3 <= p.width()
}

func (p *page) openField() bool {
	return p.linesWith['|'] == 0 && (p.usual[p.wall] == isFloor || p.usual[p.wall].isMark())
}

func (a *alphabet) onlyMarks(l line) bool {
	return a.usual[l.first()].isMark() && a.usual[l.last()].isMark() && l.end()-strings.Count(l.cells, " ") <= 2
}

// closes reports whether a row can be the maze's last in the direction of another line.
func (p *page) closes(row, towards int) bool {
	return p.outerWall(p.lines[row]) && !p.reachesOut(p.lines[row], towards < row)
}

// outerWall reports whether a row is wall but for two short gaps at most.
func (p *page) outerWall(l line) bool {
	cells := l.drawing()
	solid := func(s symbol) bool { return s == p.wall }
	if p.thinWalls || l.has('-') && p.linesWith['|'] > 0 {
		// A row of level walls starts with its corner post, which may be a dot.
		post := cells[0]
		solid = func(s symbol) bool { return p.isLine(s) || s == post && l.has('-') }
	}
	if p.isLine(cells[0]) || p.wallStep > 1 {
		// What parts two walls by no more than that is a missing post, or spacing.
		step := max(p.wallStep, 2)
		cells = strings.NewReplacer(cells[:1]+strings.Repeat(" ", step-1), strings.Repeat(cells[:1], step), "- ", "--", "_ ", "__").Replace(cells)
	}
	gaps, opened := 0, 0
	for x := range len(cells) {
		if !solid(cells[x]) {
			if opened++; x == 0 || solid(cells[x-1]) {
				gaps++
			}
		}
	}
	return gaps <= 2 && opened*3 <= len(cells) || p.isLine(cells[len(cells)/2]) && opened*2 < len(cells)
}

// reachesOut reports whether a row's upright walls go on above it, or below it.
func (p *page) reachesOut(l line, above bool) bool {
	return slices.ContainsFunc([]symbol(l.sample()), func(s symbol) bool {
		if s == '|' {
			return above || !l.has('_')
		}
		return above && p.arms[s].up || !above && p.arms[s].down
	})
}

// isRule reports whether a line is one symbol over and over, such as "-----".
func (p *page) isRule(l line) bool {
	s := l.drawing()
	return len(s) >= 3 && p.usual[s[0]] != isFloor && s[1] == s[0] && strings.Count(s, s[:1]) == len(s)
}

// shared counts a line's cells whose symbols the maze has on other lines.
func (p *page) shared(i int) (shared, all int) {
	self := 0
	if p.first <= i && i <= p.last && !p.isRule(p.lines[i]) {
		self = 1
	}
	kinds := p.kinds(p.lines[i])
	return kinds.sum(func(s symbol) bool { return drawn(s) && (p.linesWith[s] > self || s == p.wall) }), kinds.sum(drawn)
}

// inOtherSymbols reports whether most of a line is in symbols that the maze has nowhere else.
func (p *page) inOtherSymbols(i int) bool {
	shared, all := p.shared(i)
	return shared*3 < all
}
