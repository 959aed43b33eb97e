package night

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"time"

	"puzzlebot/puzzles"
)

// DealTries is how often to deal a round before taking a puzzle that the server has had.
const DealTries = 60

// Dealt reports whether the round of this turn is ready to be asked, or never will be asked.
func (n Night) Dealt() bool {
	return n.isEnding() || n.Turn() >= len(n.Programme) || !n.Programme[n.Turn()].Undealt
}

// NextToDeal returns the turn that is to be dealt now, and the programme as it
// is planned from there on. Dealing keeps one round ahead of the night, so that
// a timed night can follow the room's pace.
func (n Night) NextToDeal() (p Programme, turn int, due bool) {
	p = n.Programme
	turn = slices.IndexFunc(p, func(r Round) bool { return r.Undealt })
	if turn < 0 || turn > n.Turn()+1 || n.isEnding() {
		return nil, 0, false
	}
	// A round that is next has been announced, and one after a lesson is what the lesson was for.
	if n.Plan.Timed && turn > n.Turn() && !p[turn-1].Practice() {
		return n.fillTime(turn), turn, true
	}
	return slices.Clone(p), turn, true
}

// Deal fills in a planned round, which is heavy work. Each try gives another puzzle.
func (n Night) Deal(planned Round, turn, try int, kinds puzzles.Kinds) (Round, error) {
	rng := rand.New(rand.NewPCG(n.Plan.Seed, uint64(turn*DealTries+try+1)))
	r := planned
	r.Undealt = false
	if planned.Own() {
		return r, nil
	}
	if planned.Kind == Played {
		played, err := dealGame(planned, rng, kinds)
		r.Board = played.Board
		return r, err
	}
	posers := kinds.Posers(r.Puzzle)
	if len(posers) == 0 {
		return r, fmt.Errorf("%s has no questions", r.Puzzle)
	}
	// A night can outlive a sort of question, and then asks the puzzle's plainest.
	i := max(0, slices.IndexFunc(posers, func(p puzzles.Poser) bool { return p.Name == r.Poser }))
	// A sort of question that has run out gives way to the puzzle's others.
	if other := rng.IntN(len(posers)); try >= DealTries/3 && !posers[other].Counting {
		i = other
	}
	r.Poser = posers[i].Name
	r.ask(posers[i].Pose(rng, r.Level, n.Settings.Language))
	r.Question.Seconds = cmp.Or(n.Settings.Seconds, r.Question.Seconds)
	if r.Practice() {
		r.Question.Seconds += readingSeconds
	}
	return r, nil
}

func dealGame(planned Round, rng *rand.Rand, kinds puzzles.Kinds) (Round, error) {
	game, found := kinds.Games().Find(planned.Puzzle)
	if !found {
		return planned, fmt.Errorf("no game %q", planned.Puzzle)
	}
	if !planned.Chosen() {
		return PlayedRound(game, planned.Level, puzzles.NewCode(game.Name, int(planned.Level), rng.Uint64()))
	}
	if planned.Board.Code == "" {
		return playedOn(game, planned.Level, planned.Board.Description, "")
	}
	code, err := puzzles.ParseCode(planned.Board.Code)
	if err != nil {
		return planned, err
	}
	// The host's code stands for one board, however plain.
	game.Plain = nil
	return PlayedRound(game, planned.Level, code)
}

// Chosen reports whether the host gave a planned round's question, code or board.
func (r Round) Chosen() bool {
	return r.Own() || r.Kind == Played && r.Board.Code+r.Board.Description != ""
}

// Fingerprint is the same for two rounds that a player would call the same
// puzzle, in any language and with any wrong options.
func (r Round) Fingerprint() int64 {
	hash := fnv.New64a()
	if r.Kind == Played {
		fmt.Fprintln(hash, r.Puzzle, r.Board.Description)
	} else {
		fmt.Fprintln(hash, r.Puzzle, r.Poser,
			cmp.Or(string(r.Question.Figure.Scene), r.Question.Board, r.Question.Prompt), r.Question.Answer)
	}
	return int64(hash.Sum64())
}

// playedRevealTime is long enough to watch a played round's GIF.
const playedRevealTime = 25 * time.Second

// A Board is the game of a played round, of which each player gets a copy.
type Board struct {
	Game string `json:"game"`
	// Description is what the game opens. It is stored, so that no upgrade changes the board.
	Description string `json:"description"`
	// Code stays secret until the reveal, since /play would give its solution. A host's own board has none.
	Code string `json:"code"`
	Par  int    `json:"par"`
}

// PlayedTime is how long a played round of a level is open.
func PlayedTime(level puzzles.Level) time.Duration {
	return puzzles.ByLevel[time.Duration](level, 90, 150, 240) * time.Second
}

// PlayedRound deals a new game from a code and solves it, which is heavy
// work. The round has no number yet.
func PlayedRound(game puzzles.Game, level puzzles.Level, code puzzles.Code) (Round, error) {
	code, description, err := game.DealNew(code)
	if err != nil {
		return Round{}, err
	}
	return playedOn(game, level, description, code.String())
}

func playedOn(game puzzles.Game, level puzzles.Level, description, code string) (Round, error) {
	start, err := game.Open(description)
	if err != nil {
		return Round{}, err
	}
	return Round{
		Kind: Played, Puzzle: game.Name, Level: level,
		Question: puzzles.Question{Seconds: int(PlayedTime(level) / time.Second)},
		Board:    &Board{Game: game.Name, Description: description, Code: code, Par: puzzles.Par(start)},
	}, nil
}

// revealTime is how long the round's reveal is the latest message.
func (r Round) revealTime() time.Duration {
	if r.Kind == Played {
		return playedRevealTime
	}
	return revealTime
}

// A Result is a win of a played round. The zero Result is none.
type Result struct{ Moves, Hints int }

// ResultOf returns a match's result.
func ResultOf(m *puzzles.Match) Result {
	if !m.Now().Won() {
		return Result{}
	}
	return Result{Moves: m.Counted(), Hints: m.Hints}
}

// Won is true but of the zero Result, since no game is won without a move.
func (r Result) Won() bool { return r.Moves > 0 }

// Text is the answer that people read in an export.
func (r Result) Text() string {
	if !r.Won() {
		return "unsolved"
	}
	return fmt.Sprintf("solved moves=%d hints=%d", r.Moves, r.Hints)
}
