package rooms

import (
	"strings"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// A Scene is what a picture of either game shows.
type Scene struct {
	Plan Plan `json:"plan"`
	Exit Room `json:"exit"`
	// Runs has each player's turns. A still picture has one run of one turn. In a
	// film, the first turn of a run is where it starts.
	Runs [][]Turn `json:"runs"`
	// Race numbers the runs.
	Race bool `json:"race,omitempty"`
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
	return puzzles.NewFigure(Scene{Plan: m.Now.Plan, Exit: m.Now.Exit, Runs: [][]Turn{{m.Last}}}, alt).OfGame(game)
}

// Film is the GIF of a game whose positions embed a Moment.
func Film(game string, positions []puzzles.Position, lang words.Language) puzzles.Figure {
	alt := lang.Count(len(positions)-1, "Adve the ghost makes for the exit: a replay of %d move.",
		"Adve the ghost makes for the exit: a replay of %d moves.")
	return animate(game, Scene{}, [][]puzzles.Position{positions}, alt)
}

// Race is the GIF of several games of one board, all at once.
func Race(game string, runs [][]puzzles.Position, lang words.Language) puzzles.Figure {
	alt := []string{lang.Say("The players' numbered ghosts race on one board.")}
	for i, run := range runs {
		if run[len(run)-1].Won() {
			alt = append(alt, lang.Count(len(run)-1, "After %d move, number %d is out.",
				"After %d moves, number %d is out.", i+1))
		} else {
			alt = append(alt, lang.Say("Number %d does not get out.", i+1))
		}
	}
	return animate(game, Scene{Race: true}, runs, strings.Join(alt, " "))
}

func animate(game string, scene Scene, runs [][]puzzles.Position, alt string) puzzles.Figure {
	if len(runs) == 0 {
		return puzzles.Figure{}
	}
	for _, run := range runs {
		var turns []Turn
		for _, position := range run {
			m := position.(interface{ moment() Moment }).moment()
			scene.Plan, scene.Exit, turns = m.Now.Plan, m.Now.Exit, append(turns, m.Last)
		}
		scene.Runs = append(scene.Runs, turns)
	}
	return puzzles.NewFigure(scene, alt).OfGame(game).AsGIF()
}
