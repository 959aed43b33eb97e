package puzzles

import (
	"strings"

	"puzzlebot/words"
)

// A Game is a way of playing a puzzle by buttons.
type Game struct {
	// Name is the game in /play and in packs, and the start of its codes.
	Name string
	// Summary says in a few words what the game asks.
	Summary words.Phrase
	// Lesson teaches the game in one screen.
	Lesson func(words.Language) Lesson
	// Deal describes the board that a code stands for. Users share codes, so the
	// result for a code must never change.
	Deal func(Code) (description string, err error)
	// Open gives the first position of the described board, or refuses one too
	// large to play. Descriptions are stored, so every later release must open them.
	Open func(description string) (Position, error)
	// Read turns a board that someone has written, as Position.Board does, into its description.
	// Its mistakes count lines from a given first. It is nil for a game that takes no such boards.
	Read func(text string, firstLine int) (description string, err error)
	// Drawing says how to write a board for Read.
	Drawing words.Phrase
	// Film is the GIF of a game: its first position, and the one after each move.
	Film func(positions []Position, lang words.Language) Figure
	// Race is a GIF of up to five players' games of one board, by the clock. The
	// runners are numbered from 1 in their order. It is nil for a game with no ghost.
	Race func(replays []Replay, lang words.Language) Figure
	// Journey leads from a board that needs no lesson to beyond the hard ones. Not every game has one.
	Journey []Step
	// Plain reports that a dealt board falls to a habit, so that no new game should get it. It may be nil.
	Plain func(description string) bool
	// Posers make questions about the game for a night.
	Posers []Poser
	// Checked is set if an answer is set up with free moves, and only its checks count.
	Checked bool
	// Simple is set if a win takes so little thought that its stars are not kept.
	Simple bool
}

// DealNew deals the first board from a code on that is not Plain, and returns it with its own code.
func (g Game) DealNew(code Code) (_ Code, description string, err error) {
	// This ends, since most boards are not plain.
	for {
		description, err = g.Deal(code)
		if err != nil || g.Plain == nil || !g.Plain(description) {
			return code, description, err
		}
		const lowBits = 1<<seedBits - 1
		code.Seed = code.Seed&^lowBits | (code.Seed+1)&lowBits
	}
}

// longestOwn leaves a player room for detours within LongestMatch.
const longestOwn = 200

// ReadOwn is Read for a board that must have a win. Read's limits bound the search.
func (g Game) ReadOwn(text string, firstLine int) (description string, err error) {
	description, err = g.Read(text, firstLine)
	if err != nil {
		return "", err
	}
	start, err := g.Open(description)
	if err != nil {
		return "", err
	}
	switch par := Par(start); {
	case par == 0:
		return "", Mistakef("That board can't be won: I have tried every way.")
	case par > longestOwn:
		return "", Mistakef("That board takes %d moves, and the most is %d.", par, longestOwn)
	}
	return description, nil
}

// Tally words a number of the moves that count in this game.
func (g Game) Tally(n int) words.Phrase {
	if g.Checked {
		return words.Count(n, "%d check", "%d checks")
	}
	return words.Count(n, "%d move", "%d moves")
}

// Games is a list of games.
type Games []Game

// Find returns the game of that name, in any letter case.
func (gs Games) Find(name string) (Game, bool) {
	for _, g := range gs {
		if strings.EqualFold(g.Name, name) {
			return g, true
		}
	}
	return Game{}, false
}

// Names lists the games' names in order.
func (gs Games) Names() []string {
	names := make([]string, len(gs))
	for i, g := range gs {
		names[i] = g.Name
	}
	return names
}

// A Position is one moment of a game. It is a value: Play leaves it as it was.
// Undo, hints and giving up belong to Match.
type Position interface {
	// Goal says in a sentence or two of markdown what to do.
	Goal(words.Language) string
	// Board is the position as text for a code block, at most PhoneWidth wide.
	Board(words.Language) string
	// Figure is the position as a still picture, which shows what the last move
	// did. Every position of a game gives one of the same size.
	Figure(words.Language) Figure
	// Moves are the buttons, in at most four rows of five. Moves that can't be
	// made now stay in place, blocked, so that buttons don't shift under a thumb.
	Moves() [][]Move
	// Play makes a move that Moves offers unblocked.
	Play(id string) Position
	Won() bool
	// Lost says how the rules have ended the game with no win, or is nil.
	Lost() words.Phrase
	// Solve returns the ids of a shortest win from here, or false if there is none.
	Solve() (ids []string, ok bool)
}

// A Reporter is a Position that can say in words what the last move did.
type Reporter interface {
	// Report is nil if there is nothing to say.
	Report() words.Phrase
}

// An Adviser is a Position whose hint is a reason, and not only a move.
type Adviser interface {
	// Advice leads to the first move of Solve. The position marks what it speaks of.
	Advice() (words.Phrase, Position)
}

// A Previewer is a Position whose picture shows what each move would do.
type Previewer interface {
	// Previews says the same in words, a line a move.
	Previews(words.Language) []string
}

// An Explainer is a Position that can say why it has no win.
type Explainer interface {
	// WhyLost is only for the first position with no win, while the game still goes on.
	WhyLost() words.Phrase
}

// A Move is one button of a game.
type Move struct {
	// ID is stored and travels in a button's id: a few letters or digits.
	ID string
	// Label is short, and also names the move in a hint and in the solution.
	Label   words.Phrase
	Blocked bool
	// Free moves only set up an answer, and are not counted.
	Free bool
	// Chosen marks the free move that is in force.
	Chosen bool
	// Binding moves can't be taken back, by "Undo" or by "Restart".
	Binding bool
}

// A Run is some moves from a position.
type Run struct {
	// Positions has the start, and then the position after each move.
	Positions []Position
	Made      []Move
}

// Solved returns a shortest win from a position. It has no moves if there is none.
func Solved(start Position) Run {
	run := Run{Positions: []Position{start}}
	ids, _ := start.Solve()
	for _, id := range ids {
		run.add(id)
	}
	return run
}

// Start returns the first position.
func (r Run) Start() Position { return r.Positions[0] }

// Now returns the last position.
func (r Run) Now() Position { return r.Positions[len(r.Positions)-1] }

// Counted is the number of moves that count against par.
func (r Run) Counted() (n int) {
	for _, move := range r.Made {
		if !move.Free {
			n++
		}
	}
	return n
}

// add makes a move, if it can be made.
func (r *Run) add(id string) bool {
	move, ok := offered(r.Now(), id)
	if ok {
		r.Positions, r.Made = append(r.Positions, r.Now().Play(id)), append(r.Made, move)
	}
	return ok
}

// Par counts the moves of a shortest win, or is zero if there is none.
func Par(p Position) int { return Solved(p).Counted() }

// offered returns the move with an id, if it can be made.
func offered(p Position, id string) (Move, bool) {
	for _, row := range p.Moves() {
		for _, move := range row {
			if move.ID == id && !move.Blocked {
				return move, true
			}
		}
	}
	return Move{}, false
}
