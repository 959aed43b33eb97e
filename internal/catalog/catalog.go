// Package catalog joins each puzzle's rules to its pictures, for the commands
// that serve any puzzle.
package catalog

import (
	"context"
	"slices"

	"puzzlebot/internal/chat"
	"puzzlebot/puzzles"
)

// A Puzzle is a kind with its look and its own commands.
type Puzzle struct {
	puzzles.Kind
	// Colour is that of the cards of the kind and its games.
	Colour chat.Colour
	// Draw makes the PNG, or the GIF, of a figure of the kind or of one of its games.
	Draw func(puzzles.Figure) ([]byte, error)
	// Commands may be nil: help, nights and games need none.
	Commands func(Shelf) []chat.Command
}

// With adds a game to the puzzle, with what draws the figures that name it.
func (p Puzzle) With(game puzzles.Game, draw func(puzzles.Figure) ([]byte, error)) Puzzle {
	drawOthers := p.Draw
	p.Games = append(slices.Clip(p.Games), game)
	p.Draw = func(f puzzles.Figure) ([]byte, error) {
		if f.Game == game.Name {
			return draw(f)
		}
		return drawOthers(f)
	}
	return p
}

// Files is a figure as a message's files, which are none for no figure. The
// name is the same for every picture, so it gives nothing away.
func (p Puzzle) Files(f puzzles.Figure) chat.Picture {
	if f.IsZero() || p.Draw == nil {
		return nil
	}
	name := p.Name + ".png"
	if f.Animated {
		name = p.Name + ".gif"
	}
	return []chat.File{{Name: name, Alt: f.Alt, Small: !f.Animated, Make: func(context.Context) ([]byte, error) {
		return p.Draw(f)
	}}}
}

// Puzzles is a list of puzzles.
type Puzzles []Puzzle

// Kinds returns the puzzles' rules alone.
func (ps Puzzles) Kinds() puzzles.Kinds {
	kinds := make(puzzles.Kinds, len(ps))
	for i, p := range ps {
		kinds[i] = p.Kind
	}
	return kinds
}

// Family returns the named puzzle, or the one that has the named game. For any
// other name, such as that of a host's own question, it has only a night's colour.
func (ps Puzzles) Family(name string) Puzzle {
	for _, p := range ps {
		if p.Name == name || slices.Contains(p.Games.Names(), name) {
			return p
		}
	}
	return Puzzle{Colour: chat.NightColour}
}
