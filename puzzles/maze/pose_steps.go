package maze

import (
	"math/rand/v2"
	"strconv"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// poseSteps asks for the length of the way. It draws the options and how far
// apart the ends are first, and then makes a maze to suit. The options are four
// apart, since a way between two rooms can only grow by four steps at a time.
func poseSteps(rng *rand.Rand, _ puzzles.Level, lang words.Language) puzzles.Question {
	const side, spacing = 9, 4
	apart := 4 + 2*rng.IntN(2)
	length := func(option int) int { return apart + spacing*(1+option) }
	steps := length(rng.IntN(options))

	q := mazeOfLength(rng, side, apart, steps).stepsQuestion(lang)
	q.Seconds = 30
	for i := range options {
		q.Options = append(q.Options, puzzles.PlainOptions(strconv.Itoa(length(i)))...)
	}
	return q
}

// mazeOfLength makes a maze whose way has so many steps.
func mazeOfLength(rng *rand.Rand, side, apart, steps int) *Maze {
	// This ends, since each of the lengths fits a maze of this side, at either distance.
	for {
		g := carve(rng, side, side)
		start := g.randomRoom(rng)
		d := g.flood(start)
		for _, c := range rng.Perm(g.Cells()) {
			if end := Cell(c); d.steps(end) == steps && g.apart(start, end) == apart {
				return g.walk(start, end)
			}
		}
	}
}

func (m *Maze) stepsQuestion(lang words.Language) puzzles.Question {
	q := unsolved(m.Grid, m.endMarks(), lang.Say("A maze of %s cells, with a start S and an end E.", m.Size()))
	q.Prompt = lang.Say("How many steps is the shortest way from **S** to **E**? Each move to the next cell is one step.")
	q.Answer = strconv.Itoa(m.Steps())
	q.Why = lang.Say("The shortest way takes **%s**. Standing on S is not a step; moving onto E is.", m.Length())
	const mostToFollow = 20
	if legs := m.legs(); len(legs) <= mostToFollow {
		q.Why = lang.Say("The shortest way takes **%s**: %s. Standing on S is not a step; moving onto E is.", m.Length(), words.Join(", ", legs...))
	}
	q.Reveal = m.counted(lang)
	return q
}

// legs spells out the way's straight parts, such as "2 down".
func (m *Maze) legs() (legs []words.Phrase) {
	steps := 0
	for i, c := range m.way[1:] {
		heading := c - m.way[i]
		steps++
		if c == m.end() || m.way[i+2]-c != heading {
			legs, steps = append(legs, m.leg(heading, steps)), 0
		}
	}
	return legs
}

func (g Grid) leg(heading Cell, steps int) words.Phrase {
	switch int(heading) {
	case g.Width:
		return words.Say("%d down", steps)
	case -g.Width:
		return words.Say("%d up", steps)
	case 1:
		return words.Say("%d to the right", steps)
	}
	return words.Say("%d to the left", steps)
}
