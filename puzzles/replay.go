package puzzles

import (
	"slices"
	"time"
)

// longestLog bounds what is stored again at each press.
const longestLog = 300

// A Change is a move that was made, or some that were taken back.
type Change struct {
	// Millis is the time since the player could begin.
	Millis int64  `json:"t"`
	Move   string `json:"m,omitempty"`
	Back   int    `json:"b,omitempty"`
}

// Record logs what one press has changed of the moves that stood before it.
func (p *Progress) Record(before []string, at time.Duration) {
	if len(p.Log) >= longestLog {
		return
	}
	p.Log = slices.Clip(p.Log)
	if back := len(before) - len(p.Moves); back > 0 {
		p.Log = append(p.Log, Change{Millis: at.Milliseconds(), Back: back})
		return
	}
	for _, move := range p.Moves[len(before):] {
		p.Log = append(p.Log, Change{Millis: at.Milliseconds(), Move: move})
	}
}

// Logged is the time of the last change in the log.
func (p *Progress) Logged() time.Duration {
	if len(p.Log) == 0 {
		return 0
	}
	return time.Duration(p.Log[len(p.Log)-1].Millis) * time.Millisecond
}

// A Replay is a game as it was played, from its start, with all that was taken back.
type Replay []Shot

// A Shot is how a game stood from some time on.
type Shot struct {
	Position
	At    time.Duration
	Moves int
}

// Replay follows the log. If that does not lead to the game's end, it goes there in a last jump.
func (m *Match) Replay() Replay {
	again := &Match{Game: m.Game, Run: Run{Positions: []Position{m.Start()}}}
	replay := Replay{{Position: m.Start()}}
	for _, c := range m.Log {
		if c.Back > 0 && c.Back <= len(again.Moves) {
			again.takeBack(c.Back)
		} else if !again.Move(c.Move) {
			break
		}
		replay = append(replay, Shot{again.Now(), time.Duration(c.Millis) * time.Millisecond, len(again.Moves)})
	}
	if !slices.Equal(again.Moves, m.Moves) {
		replay = append(replay, Shot{m.Now(), replay[len(replay)-1].At + time.Second, len(m.Moves)})
	}
	return replay
}
