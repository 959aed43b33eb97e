// Package picture finds the maze in a drawing or a screenshot.
//
// It guesses the colours of wall and floor, and looks at the largest clusters, or
// groups of joined lines, in each. A cluster that sits on a grid is read cell by
// cell into a maze.Maze; any other is solved on its pixels. Every guess is
// checked before it is believed, since a refusal is better than a wrong way.
package picture

import (
	"errors"
	"image"

	"puzzlebot/puzzles"
	"puzzlebot/puzzles/maze"
)

// A Reading is a maze of square rooms, or else the way through one of another shape.
type Reading struct {
	Maze  *maze.Maze
	Trace *Trace
}

// errNoMaze says that a guess was wrong, which is nothing to tell a user.
var errNoMaze = errors.New("no maze here")

// errUnsure says that a guess found a maze, but its way can't be trusted.
var errUnsure = puzzles.Mistakef("Some walls of that maze are blurred or covered, so I can't be sure of the way. " +
	"Try a larger or cleaner picture.")

var errSeveral = puzzles.Mistakef("That picture has more than one maze. Crop it to the one that Adve should walk.")

// The work of a search is counted in steps of a few nanoseconds, and not by a
// clock, so that a picture always gets the same answer.
const (
	cellWork    = 8  // to read a cell of a grid
	solvingWork = 16 // for each cell of a grid that is solved
	spotWork    = 12 // for each spot of a field
	// No guess starts after mostWork, which is over twice what the largest mazes take.
	mostWork = 250_000_000
)

var errTooMuchWork = puzzles.Mistakef("That picture has too much fine detail for me to search. " +
	"Crop it to the maze, or make it smaller.")

// Read finds and solves the maze in a PNG, JPEG, GIF or WebP file. What is wrong
// with the file is a *puzzles.Mistake. It can take seconds and 145 MB, even for a small file.
func Read(file []byte) (Reading, error) {
	src, err := decode(file)
	if err != nil {
		return Reading{}, err
	}
	edges, shaded := src.edges(), src.shaded()
	pairs, varied := colourPairs(edges, shaded)
	reading, err := find(src.sheets(pairs, edges), varied, shaded)
	if reading.Trace == nil {
		return reading, err
	}
	// The picture is unpacked again, since there is no room to keep it during the search.
	src, err = decode(file)
	if err != nil {
		return Reading{}, err
	}
	reading.Trace.over(src)
	return reading, nil
}

func find(sheets []sheet, varied, shaded bool) (Reading, error) {
	var s search
	for _, sh := range sheets {
		if m, err := s.try(sh); m != nil || err != nil {
			return Reading{Maze: m}, err
		}
	}
	switch {
	case s.gridFault != nil:
		// A grid that could not be trusted is no safer to solve on its pixels.
		return Reading{}, s.gridFault
	case s.trace != nil && (!varied || !shaded):
		return Reading{Trace: s.trace}, nil
	case varied || shaded:
		return Reading{}, puzzles.Mistakef("That looks like a photograph. I read drawings and screenshots, " +
			"with walls of one colour on a floor of another.")
	case s.traceFault != nil:
		return Reading{}, s.traceFault
	}
	return Reading{}, puzzles.Mistakef("I found no maze in that picture. It must show the whole maze, " +
		"with solid walls of one colour on a floor of another, and little drawn over them.")
}

// A search looks for a square maze. In case there is none, it keeps the first
// trace that it comes to, and the faults.
type search struct {
	trace *Trace
	// The faults say why a maze that was found on a grid, or on its pixels, was refused.
	gridFault, traceFault error
	// found and refused are where the last square maze was found, and where the last was refused.
	// A fragment of a refused maze might pass for a whole one.
	found, refused image.Rectangle
}

// A part of a maze, or one in the wrong colours, can pass for a whole maze of up to so many cells.
const smallCells = 200

// try takes the dark colour as the walls, and then the light one.
func (s *search) try(dark sheet) (*maze.Maze, error) {
	sheets := [2]sheet{dark, dark.inverted()}
	var clusters [2][]piece
	// A small maze waits for the other colour, in which it may be a part of a larger one.
	var small *maze.Maze
	for i, sh := range sheets {
		clusters[i] = sh.clusters()
		m, err := s.square(sh, boxes(clusters[i]))
		if m != nil {
			small, err = m, sh.checkAlone(s.found, clusters[i])
		}
		if err != nil {
			return nil, err
		}
		if m != nil && m.Cells() > smallCells {
			return m, nil
		}
	}
	if small != nil && !s.found.In(s.refused) {
		return small, nil
	}
	for i, sh := range sheets {
		// An outer wall may be lost in a margin of its own colour, so the floor shows where the maze is.
		floors := boxes(clusters[1-i])
		places := append(sh.walledIn(floors), sh.drawnOn(append(floors, sh.bounds))...)
		if m, err := s.square(sh, places); m != nil || err != nil {
			return m, err
		}
	}
	for i, sh := range sheets {
		if err := s.anyShape(sh, clusters[i]); err != nil {
			return nil, err
		}
	}
	return nil, nil
}

// settled says that the maze is found, even with a way that can't be trusted.
// Anything that a later guess finds is something else.
func (s *search) settled() bool {
	return s.trace != nil || s.gridFault != nil || errors.Is(s.traceFault, errUnsure)
}

// anyShape traces the first of the two most intricate clusters that is a maze.
func (s *search) anyShape(sh sheet, clusters []piece) error {
	for _, cluster := range clusters[:min(2, len(clusters))] {
		if s.settled() {
			break
		}
		if *sh.work > mostWork {
			return errTooMuchWork
		}
		trace, err := sh.trace(cluster)
		if trace != nil {
			s.trace = trace
			return sh.checkAlone(cluster.box, clusters)
		}
		if errors.Is(err, errUnsure) || s.traceFault == nil && !errors.Is(err, errNoMaze) {
			s.traceFault = err
		}
	}
	return nil
}

// checkAlone refuses a maze that has another, of any shape, beside it.
func (s sheet) checkAlone(found image.Rectangle, clusters []piece) error {
	for _, other := range clusters {
		if other.box.Overlaps(found) {
			continue
		}
		if _, err := s.trace(other); err == nil {
			return errSeveral
		}
	}
	return nil
}

// square returns the maze of square rooms that one of the boxes holds, if any does.
func (s *search) square(sh sheet, boxes []image.Rectangle) (found *maze.Maze, _ error) {
	for _, box := range boxes {
		if found != nil && box.Overlaps(s.found) {
			continue
		}
		if *sh.work > mostWork {
			return nil, errTooMuchWork
		}
		switch m, err := sh.square(box); {
		case errors.Is(err, errNoMaze):
		case box.In(s.refused) && (err != nil || errors.Is(s.gridFault, errUnsure)):
			// The fault of the whole maze stands, and only a guess that takes in more lifts a doubt.
		case err != nil:
			s.gridFault, s.refused = err, box
		case found != nil:
			return nil, errSeveral
		default:
			found, s.found = m, box
		}
	}
	return found, nil
}
