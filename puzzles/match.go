package puzzles

import (
	"fmt"
	"slices"
	"sort"
)

// LongestMatch bounds the moves that are stored, and replayed at each press.
const LongestMatch = 500

// MostStars are those of a perfect game.
const MostStars = 3

// Progress is what a player has done in a game. With the game's description it
// is all that is stored.
type Progress struct {
	Moves []string `json:"moves"`
	// Undos and Hints only ever grow. A restart counts as an undo.
	Undos int `json:"undos"`
	Hints int `json:"hints"`
	// Tried counts all moves, also those that were taken back.
	Tried int `json:"tried,omitempty"`
	// Hinted says that the hint for this position has been asked for.
	Hinted bool `json:"hinted,omitempty"`
	GaveUp bool `json:"gave_up,omitempty"`
	// Cleared are the moves that a restart has just taken back.
	Cleared []string `json:"cleared,omitempty"`
	// Par is kept so that the game is not solved again at each press.
	Par       int   `json:"par,omitempty"`
	LastPress Press `json:"press,omitzero"`
	// Log is kept only where others will see the game replayed.
	Log []Change `json:"log,omitempty"`
}

// A Press is a button that changed the game.
type Press struct {
	Action string `json:"action"`
	Move   string `json:"move,omitempty"`
	// At is in Unix milliseconds.
	At int64 `json:"at"`
}

// A Match is any Game as it is being played, with undo, hints and giving up.
// An action that is not possible now changes nothing, and reports false.
type Match struct {
	Game Game
	Progress
	Run
}

// Resume opens a game and replays its moves. It solves the game if the progress has no par yet.
func Resume(game Game, description string, p Progress) (*Match, error) {
	start, err := game.Open(description)
	if err != nil {
		return nil, err
	}
	m := &Match{Game: game, Progress: p, Run: Run{Positions: []Position{start}}}
	for _, id := range p.Moves {
		if !m.add(id) {
			return nil, fmt.Errorf("a stored %s game has the impossible move %q", game.Name, id)
		}
	}
	if m.Par == 0 {
		m.Par = Par(start)
	}
	return m, nil
}

// Failed reports that the game was given up, or lost by a move that can't be taken back.
func (m *Match) Failed() bool { return m.GaveUp || m.Now().Lost() != nil && m.TakeBacks() == 0 }

// Over reports whether the game is won or has failed.
func (m *Match) Over() bool { return m.Now().Won() || m.Failed() }

// Stars is one for a win, two with no hint, and three with no hint and in par.
func (m *Match) Stars() int {
	switch {
	case !m.Now().Won():
		return 0
	case m.Hints > 0:
		return 1
	case m.Counted() > m.Par:
		return 2
	}
	return MostStars
}

// TakesMoves is false once the game is over, lost or at its longest.
func (m *Match) TakesMoves() bool {
	return !m.Over() && m.Now().Lost() == nil && len(m.Moves) < LongestMatch
}

// Move makes a move.
func (m *Match) Move(id string) bool {
	made := m.redo(id)
	if made && !m.Made[len(m.Made)-1].Free {
		m.Tried++
	}
	return made
}

func (m *Match) redo(id string) bool {
	if !m.TakesMoves() || !m.add(id) {
		return false
	}
	m.Moves, m.Hinted, m.Cleared = append(m.Moves, id), false, nil
	return true
}

// TakeBacks counts the moves that can be taken back: those since the last binding one.
func (m *Match) TakeBacks() (n int) {
	for n < len(m.Made) && !m.Made[len(m.Made)-1-n].Binding {
		n++
	}
	return n
}

// CanUndo reports whether there is a move or a restart to take back.
func (m *Match) CanUndo() bool { return !m.Over() && m.TakeBacks()+len(m.Cleared) > 0 }

// Undo takes back the last move, or the restart that has just been made.
func (m *Match) Undo() bool {
	if !m.CanUndo() {
		return false
	}
	if len(m.Cleared) == 0 {
		m.takeBack(1)
	}
	for _, id := range m.Cleared {
		m.redo(id)
	}
	return true
}

// Restart takes back every move that can be.
func (m *Match) Restart() bool {
	n := m.TakeBacks()
	if m.Over() || n == 0 {
		return false
	}
	m.Cleared = slices.Clone(m.Moves[len(m.Moves)-n:])
	m.takeBack(n)
	return true
}

func (m *Match) takeBack(n int) {
	left := len(m.Moves) - n
	m.Moves, m.Made, m.Positions = slices.Clip(m.Moves[:left]), m.Made[:left], m.Positions[:left+1]
	m.Hinted = false
	m.Undos++
}

// AskHint counts a hint, once for each position. To hear that the game is lost costs none. It searches.
func (m *Match) AskHint() bool {
	if m.Over() || m.Hinted {
		return false
	}
	m.Hinted = true
	if _, ok := m.Now().Solve(); ok {
		m.Hints++
	}
	return true
}

// GiveUp ends the game.
func (m *Match) GiveUp() bool {
	if m.Over() {
		return false
	}
	m.GaveUp = true
	return true
}

// LosingMove returns the number, from 1, of the move after which there was no win, or zero. It searches.
func (m *Match) LosingMove() int {
	// No position after one that can't be won can be won either.
	first := sort.Search(len(m.Positions), func(i int) bool {
		_, ok := m.Positions[i].Solve()
		return !ok
	})
	return first % len(m.Positions)
}

// GoBack takes back the losing move and all after it. It searches.
func (m *Match) GoBack() bool {
	if m.Over() {
		return false
	}
	losing := m.LosingMove()
	if losing > 0 {
		m.takeBack(len(m.Moves) - losing + 1)
	}
	return losing > 0
}

// Stuck reports that no move can be made, though the game is not over.
func (m *Match) Stuck() bool {
	open := func(move Move) bool { return !move.Blocked }
	return !m.Over() && (!m.TakesMoves() || !slices.ContainsFunc(slices.Concat(m.Now().Moves()...), open))
}

// Clone returns a match that can be changed apart from this one.
func (m *Match) Clone() *Match {
	c := *m
	c.Moves, c.Made, c.Positions = slices.Clone(m.Moves), slices.Clone(m.Made), slices.Clone(m.Positions)
	return &c
}
