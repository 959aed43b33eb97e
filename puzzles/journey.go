package puzzles

import (
	"strings"

	"puzzlebot/words"
)

// JourneySteps is the length of every journey.
const JourneySteps = 40

// A Step is one board of a game's journey, the same for everyone.
type Step struct {
	Description string
	// Idea is the sentence that one of the first steps teaches, or nil.
	Idea words.Phrase
}

// NewJourney takes the boards with an empty line between them, and the ideas of the first.
// Players' stars are stored by a step's number, so no board may change.
func NewJourney(boards string, ideas ...words.Phrase) (steps []Step) {
	for description := range strings.SplitSeq(strings.TrimSpace(boards), "\n\n") {
		steps = append(steps, Step{Description: description})
	}
	for i, idea := range ideas {
		steps[i].Idea = idea
	}
	return steps
}
