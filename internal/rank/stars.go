package rank

import (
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
	case origin == Repeated:
		return words.Say("`/stats` counts no stars for a board that you have had before.")
	}
	return nil
}
