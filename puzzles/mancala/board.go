// Package mancala is Tchoukaillon, a mancala for one player. Cups are numbered
// from 1, next to the basket. Cup i may be sown when it holds exactly i beads:
// one goes into each lower cup and the last into the basket. For each number of
// beads exactly one board can be cleared.
package mancala

import (
	"slices"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// A Board is the beads in each cup, from cup 1.
type Board []int

// Beads counts the beads in all cups.
func (b Board) Beads() int64 {
	var n int64
	for _, beads := range b {
		n += int64(beads)
	}
	return n
}

// Full reports whether a cup may be sown.
func (b Board) Full(cup int) bool { return b[cup-1] == cup }

// Sow returns the board after a full cup is sown. It keeps its empty cups.
func (b Board) Sow(cup int) Board {
	next := slices.Clone(b)
	next.sow(cup)
	return next
}

func (b Board) sow(cup int) {
	b[cup-1] = 0
	for i := range cup - 1 {
		b[i]++
	}
}

// Play sows the lowest full cup until none is full, and returns the cups sown
// and the board that is left. Any other move would overfill that cup, so no
// other play wins. It takes a step for each bead, so it is for small boards.
func (b Board) Play() (moves []int, end Board) {
	moves, end = make([]int, 0, b.Beads()), slices.Clone(b)
	for cup := end.lowestFull(); cup > 0; cup = end.lowestFull() {
		moves = append(moves, cup)
		end.sow(cup)
	}
	return moves, end
}

// lowestFull returns 0 if no cup is full.
func (b Board) lowestFull() int {
	for cup := 1; cup <= len(b); cup++ {
		if b.Full(cup) {
			return cup
		}
	}
	return 0
}

// Trimmed drops the empty cups at the far end.
func (b Board) Trimmed() Board {
	for len(b) > 0 && b[len(b)-1] == 0 {
		b = b[:len(b)-1]
	}
	return b
}

// String writes the board as "[0, 1, 3]".
func (b Board) String() string { return "[" + List(b) + "]" }

// The limits, which are the same on Discord and in the terminal.
const (
	// MaxBeads is the largest integer that Discord can carry.
	MaxBeads int64 = 1<<53 - 1
	// MaxBoards is the most boards in one answer.
	MaxBoards = 1000
	// MaxText is the most bytes in one answer.
	MaxText = 5_000_000
	// MaxPlayable is the most beads in a game or a pack's question: twelve cups.
	MaxPlayable = 57

	// maxInCup keeps the beads of the longest typed board under MaxBeads.
	maxInCup = 999_999_999
)

// CheckBeads refuses a number of beads that is out of range.
func CheckBeads(n int64) error {
	if n < 1 || n > MaxBeads {
		return puzzles.Mistakef("The number of beads must be from 1 to %d.", MaxBeads).Like("20")
	}
	return nil
}

// A Flaw is a cup that can't be emptied, however the board is played.
type Flaw struct {
	Cup, Holds int
	// Gets is the beads that clearing the higher cups would drop into it.
	Gets int64
}

// Flaw finds why a board can't be won, in one pass and without playing it.
func (b Board) Flaw() (flaw Flaw, found bool) {
	for i, beads := range b {
		if beads > i+1 {
			return Flaw{Cup: i + 1, Holds: beads}, true
		}
	}
	// Each sowing of a higher cup drops one bead here, and cup i is emptied i at a time.
	var sowings int64
	for cup := len(b); cup > 0; cup-- {
		passing := int64(b[cup-1]) + sowings
		if passing%int64(cup) != 0 {
			return Flaw{Cup: cup, Holds: b[cup-1], Gets: sowings}, true
		}
		sowings += passing / int64(cup)
	}
	return Flaw{}, false
}

// Reason says what the flaw is, to follow "can't be won:".
func (f Flaw) Reason() words.Phrase {
	holds := BeadCount(int64(f.Holds))
	switch {
	case f.Holds > f.Cup:
		return words.Say("cup %d holds %s, more than its number, so it can never be sown", f.Cup, holds)
	case f.Gets == 0:
		return words.Say("cup %d holds %s and no higher cup feeds it, so it never reaches %[1]d", f.Cup, holds)
	}
	total := int64(f.Holds) + f.Gets
	return words.Say("cup %[1]d holds %[2]s and would get %[3]d from higher cups. "+
		"It is only ever sown with exactly %[1]d, so %[4]d of those %[5]d would stay in it",
		f.Cup, holds, f.Gets, total%int64(f.Cup), total)
}

// WinsBackwards reports whether the board can be won if its last cup is taken
// as cup 1, as by someone who has the basket on the right.
func (b Board) WinsBackwards() bool {
	backwards := slices.Clone(b)
	slices.Reverse(backwards)
	_, flawed := backwards.Flaw()
	return !flawed
}

// BackwardsNote is the sentence for a lost board that WinsBackwards.
func BackwardsNote() words.Phrase {
	return words.Say("Yours can be won if it is read from the other end: cup 1, next to the basket, comes first.")
}
