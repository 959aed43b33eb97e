package mancala

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// poseMend asks which bead, moved, makes a board winnable. Only one board of
// its beads is, so only one shift can be right. The wrong ones also leave a
// board that looks sound.
func poseMend(r *rand.Rand, level puzzles.Level, lang words.Language) puzzles.Question {
	beads := puzzles.ByLevel(level, puzzles.Between(16, 27), puzzles.Between(24, 37), puzzles.Between(30, 41))
	// A small board has no third shift that looks sound.
	options := puzzles.ByLevel(level, 2, 3, 3)
	m := puzzles.DrawFair(r, func() mending { return drawMending(r, beads, options) }, mending.features)

	right := m.shifts[0]
	winnable := m.board.shifted(right)
	moves, _ := winnable.Play()
	q := puzzles.Question{
		Prompt: lang.Say("**Which one bead, moved from one cup → to another, makes this board winnable?** " +
			"The beads from cup 2 up must make a multiple of 2, from cup 3 up a multiple of 3, and so on."),
		Board:   m.board.Table(lang),
		Figure:  still(lang, "", Row{Cups: m.board}),
		Seconds: puzzles.ByLevel(level, 60, 75, 90),
		Answer:  right.String(),
		Why:     lang.Say("**%s** gives %s, which is won by sowing %s.", right, winnable.inline(), CupList(moves)),
		Reveal:  sowing(lang, right.String(), winnable, moves),
	}
	for _, i := range r.Perm(len(m.shifts)) {
		s := m.shifts[i]
		q.Options = append(q.Options, puzzles.PlainOptions(s.String())...)
		if s != right {
			q.Why += "\n" + m.board.shifted(s).whyLost(s.String(), lang)
		}
	}
	return q
}

// A mending is a lost board and some shifts, of which the first mends it.
type mending struct {
	board  Board
	shifts []shift
}

func drawMending(r *rand.Rand, beads puzzles.Range, options int) mending {
	// This ends, since each level has boards with enough shifts that look sound, though not all do.
	for {
		winnable := Winnable(int64(beads.Draw(r)))
		damage := winnable.randomShift(r)
		m := mending{board: winnable.shifted(damage), shifts: []shift{{from: damage.to, to: damage.from}}}
		for _, s := range m.board.shifts(r) {
			if s != m.shifts[0] && m.board.shifted(s).passesFor(winnable) {
				m.shifts = append(m.shifts, s)
				if len(m.shifts) == options {
					return m
				}
			}
		}
	}
}

// shifts lists every shift that can be made, in random order.
func (b Board) shifts(r *rand.Rand) (all []shift) {
	for _, i := range r.Perm(len(b) * len(b)) {
		if s := (shift{1 + i/len(b), 1 + i%len(b)}); b.canShift(s) {
			all = append(all, s)
		}
	}
	return all
}

func (m mending) features() []puzzles.Features {
	boards := make([]Board, len(m.shifts))
	for i, s := range m.shifts {
		boards[i] = m.board.shifted(s)
	}
	options := boardFeatures(boards)
	for i, s := range m.shifts {
		options[i] = append(options[i], s.from, s.to, puzzles.Abs(s.to-s.from), m.board[s.from-1], m.board[s.to-1],
			s.to-m.board[s.to-1])
	}
	return options
}

// poseStuck asks how far a lost board gets.
func poseStuck(r *rand.Rand, _ puzzles.Level, lang words.Language) puzzles.Question {
	boards := lookalikes(r)
	board := puzzles.Pick(r, boards)
	moves, end := board.Play()
	count := len(moves)

	q := puzzles.Question{
		Prompt: lang.Say("This board can't be won. Sow the lowest full cup each time. " +
			"**How many beads reach the basket** before no cup is full?"),
		Board:   board.Table(lang),
		Figure:  still(lang, "", Row{Cups: board}),
		Seconds: 45,
		Answer:  strconv.Itoa(count),
		Why: lang.Say("Sowing %s leaves %s, where no cup is full. Each move put one bead in the basket, "+
			"which makes **%d**.",
			CupList(moves), end.inline(), count),
		Reveal: sowing(lang, "", board, moves),
	}
	for _, b := range boards {
		moves, _ := b.Play()
		q.Options = append(q.Options, puzzles.PlainOptions(strconv.Itoa(len(moves)))...)
	}
	return q
}

// lookalikes are three lost boards that get further and further, and whose counts
// are the options. They share their beads, their number of full cups, and cups
// 1 and 2, which alone settle a count's parity.
func lookalikes(r *rand.Rand) []Board {
	const cups, options, mostMoves, tries = 6, 3, 11, 200
	// This ends, since a first board with too few lookalikes is given up for another.
	for {
		first, byMoves := randomBoard(r, cups), map[int]Board{}
		for range tries {
			b := randomBoard(r, cups)
			copy(b, first[:2])
			if b.Beads() != first.Beads() || b.fullCups() != first.fullCups() {
				continue
			}
			if moves, end := b.Play(); end.Beads() > 0 && len(moves) <= mostMoves {
				byMoves[len(moves)] = b
			}
			if len(byMoves) == options {
				var boards []Board
				for _, moves := range slices.Sorted(maps.Keys(byMoves)) {
					boards = append(boards, byMoves[moves])
				}
				return boards
			}
		}
	}
}
