package maze

import (
	"regexp"
	"slices"
	"strings"

	"puzzlebot/puzzles"
)

// sizeLine is the width and height that some programs write first.
var sizeLine = regexp.MustCompile(`^\d{1,4} ?[ ,xX×] ?\d{1,4}$`)

func (p *page) width() int { return p.right - p.left }

// mayBeRow judges a line at the top or the bottom, given the next one inwards.
// It is false only of what can't be a damaged row.
func (p *page) mayBeRow(index, inner int) bool {
	l, next := p.lines[index], p.lines[inner]
	off := puzzles.Abs(len(l.drawing()) - p.width())
	sameWidth, nearWidth := off == 0, off <= 1+p.width()/8
	nextInCore := p.first <= inner && inner <= p.last
	nextIsStub := !p.thinWalls && len(next.drawing())*2 < p.width()
	// No empty line parts it from the maze.
	touches := nextInCore && p.lines[max(index, inner)].blanks <= p.spacing
	// The maze has no outer wall yet on this line's side.
	sideOpen := nextInCore && (nextIsStub || !p.closes(inner, index))
	// It touches the open side of a maze that has a wall on the other.
	fillsSide := sideOpen && touches && (p.outerWall(p.lines[p.first]) || p.outerWall(p.lines[p.last]))

	switch {
	case p.wordy(index):
		// A row may have a remark beside it, or be written in letters.
		shared, _ := p.shared(index)
		if shared*2 < min(p.width(), len(l.sample())) {
			return fillsSide && sameWidth
		}
		wordsAreBeside := shared*2 >= p.width() && !p.hasWord(l.part(p.left, p.right))
		return touches && (sideOpen || wordsAreBeside)
	case p.onlyMarks(l):
		return touches
	case p.isRule(l):
		// What looks like a rule may be an outer wall that has no gap.
		belowUnderscores := index > inner && next.has('_') && next.has('|')
		switch {
		case l.first() == p.wall && !p.thinWalls:
			return touches || nearWidth
		case p.openField() || belowUnderscores:
			// Here the last row looks like any other, so only its width can tell.
			return touches && sameWidth
		}
		return fillsSide || sideOpen && nearWidth
	case sizeLine.MatchString(strings.TrimSpace(l.text)):
		return nearWidth
	case p.isLabel(l) && (!sideOpen || p.isLabel(next)):
		return false
	}
	// The rows of a second maze stand together, apart from the first.
	beyond := 2*inner - index
	inAnotherBlock := !touches && p.joined(max(index, inner)) && p.joined(max(inner, beyond))
	return nearWidth || fillsSide || inAnotherBlock || !p.inOtherSymbols(index)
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
		cells = strings.NewReplacer(cells[:1]+strings.Repeat(" ", step-1), strings.Repeat(cells[:1], step), "- ",
			"--", "_ ", "__").Replace(cells)
	}
	gaps, opened := 0, 0
	for x := range len(cells) {
		if !solid(cells[x]) {
			opened++
			if x == 0 || solid(cells[x-1]) {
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
	return kinds.sum(func(s symbol) bool {
		return drawn(s) && (p.linesWith[s] > self || s == p.wall)
	}), kinds.sum(drawn)
}

// inOtherSymbols reports whether most of a line is in symbols that the maze has nowhere else.
func (p *page) inOtherSymbols(i int) bool {
	shared, all := p.shared(i)
	return shared*3 < all
}
