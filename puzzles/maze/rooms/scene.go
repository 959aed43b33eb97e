package rooms

import (
	"slices"
	"strings"
	"time"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// A Scene is what a picture of either game shows.
type Scene struct {
	Plan Plan `json:"plan"`
	Exit Room `json:"exit"`
	// Runs has one player's turns: in a still picture only one, and in a film first where it starts.
	Runs [][]Turn `json:"runs,omitempty"`
	// Race has several players' games, in place of that.
	Race [][]Beat `json:"race,omitempty"`
	Mark *Mark    `json:"mark,omitempty"`
}

// A Mark is the room that a hint speaks of, with any of its walls.
type Mark struct {
	Room  Room        `json:"room"`
	Walls []Direction `json:"walls,omitempty"`
}

// A Beat is a turn of a race, by the clock. A player's first is where they start.
type Beat struct {
	Turn Turn          `json:"turn"`
	At   time.Duration `json:"at"`
	// Moves counts those that stand after it, and Back says that it took some back.
	Moves int  `json:"moves"`
	Back  bool `json:"back,omitempty"`
	Won   bool `json:"won,omitempty"`
}

// A Turn has a trail for each piece, in the order in which they move.
type Turn []Trail

// A Trail is the room where a piece stood, and then each room that it entered.
type Trail []Room

// End is where the piece stands after the turn.
func (t Trail) End() Room { return t[len(t)-1] }

// A Moment is a board and the turn that led to it. Both games' positions embed one.
type Moment struct {
	Now  Board
	Last Turn
	Mark *Mark
}

// Begin returns the moment at which nothing has moved.
func Begin(b Board) Moment {
	m := Moment{Now: b}
	for _, r := range b.Pieces {
		m.Last = append(m.Last, Trail{r})
	}
	return m
}

// After returns the moment that a turn leads to.
func (m Moment) After(turn Turn) Moment {
	m.Last, m.Now.Pieces = turn, nil
	for _, trail := range turn {
		m.Now.Pieces = append(m.Now.Pieces, trail.End())
	}
	return m
}

func (m Moment) moment() Moment { return m }

// Still is the picture of the moment. Its alt text starts with what the game says of its pieces.
func (m Moment) Still(game string, pieces []string, lang words.Language) puzzles.Figure {
	alt := strings.Join(pieces, " ") + " " + m.Now.Describe(lang)
	scene := Scene{Plan: m.Now.Plan, Exit: m.Now.Exit, Runs: [][]Turn{{m.Last}}, Mark: m.Mark}
	return puzzles.NewFigure(scene, alt).OfGame(game)
}

func momentOf(p puzzles.Position) Moment { return p.(interface{ moment() Moment }).moment() }

// Film is the GIF of a game whose positions embed a Moment.
func Film(game string, positions []puzzles.Position, lang words.Language) puzzles.Figure {
	var turns []Turn
	for _, position := range positions {
		turns = append(turns, momentOf(position).Last)
	}
	board := momentOf(positions[0]).Now
	alt := lang.Count(len(positions)-1, "Adve the ghost makes for the exit: a replay of %d move.",
		"Adve the ghost makes for the exit: a replay of %d moves.")
	return puzzles.NewFigure(Scene{Plan: board.Plan, Exit: board.Exit, Runs: [][]Turn{turns}}, alt).OfGame(game).AsGIF()
}

// Race is the GIF of several games of one board, as they were played.
func Race(game string, replays []puzzles.Replay, lang words.Language) puzzles.Figure {
	board := momentOf(replays[0][0].Position).Now
	scene := Scene{Plan: board.Plan, Exit: board.Exit}
	alt := []string{lang.Say("The players' numbered ghosts race on one board.")}
	for i, replay := range replays {
		scene.Race = append(scene.Race, beats(replay))
		if last := replay[len(replay)-1]; last.Won() {
			alt = append(alt, lang.Count(last.Moves, "After %d move, number %d is out.",
				"After %d moves, number %d is out.", i+1))
		} else {
			alt = append(alt, lang.Say("Number %d does not get out.", i+1))
		}
	}
	return puzzles.NewFigure(scene, strings.Join(alt, " ")).OfGame(game).AsGIF()
}

func beats(replay puzzles.Replay) (all []Beat) {
	for i, shot := range replay {
		now := momentOf(shot.Position)
		beat := Beat{Turn: now.Last, At: shot.At, Moves: shot.Moves, Won: shot.Won()}
		if i > 0 && shot.Moves < replay[i-1].Moves {
			// The pieces fly straight back.
			beat.Turn, beat.Back = nil, true
			for piece, from := range momentOf(replay[i-1].Position).Now.Pieces {
				beat.Turn = append(beat.Turn, slices.Compact(Trail{from, now.Now.Pieces[piece]}))
			}
		}
		all = append(all, beat)
	}
	return all
}
