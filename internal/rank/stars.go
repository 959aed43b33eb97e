package rank

import (
	"slices"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// An Origin is how a game's board came to its player.
type Origin string

// The origins.
const (
	Dealt Origin = ""
	// Brought is by a code, or from a solver's answer.
	Brought Origin = "brought"
	// Repeated is dealt to a player who has another game of the same board.
	Repeated Origin = "repeated"
	// Posted is a challenge's.
	Posted Origin = "posted"
)

// Uncounted says why a win adds no stars to a player's, or is nil if it does.
func Uncounted(game puzzles.Game, origin Origin, together bool) words.Phrase {
	switch {
	case game.Simple:
		return words.Say("`/stats` counts no stars for %s.", game.Name)
	case together:
		return words.Say("`/stats` counts no stars for a game played together.")
	case origin == Brought:
		return words.Say("`/stats` counts no stars for a code, or a board of your own.")
	case origin == Posted:
		return words.Say("`/stats` counts no stars for a challenge.")
	case origin == Repeated:
		return words.Say("`/stats` counts no stars for a board that you have had before.")
	}
	return nil
}

// A Journey has a player's best stars at each step of one game.
type Journey [puzzles.JourneySteps]int

// Totals counts the steps that are won, and their stars.
func (j Journey) Totals() (won, stars int) {
	for _, best := range j {
		won, stars = won+min(best, 1), stars+best
	}
	return won, stars
}

// Next is the step to go on with, from 1: the one after the last that is won, or at the end the weakest.
func (j Journey) Next() int {
	last := len(j)
	for last > 0 && j[last-1] == 0 {
		last--
	}
	if last < len(j) {
		return last + 1
	}
	return slices.Index(j[:], slices.Min(j[:])) + 1
}
