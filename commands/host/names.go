package host

import (
	"puzzlebot/internal/night"
	"puzzlebot/words"
)

// roundName is how a round is spoken of in a sentence.
func roundName(round night.Round) words.Phrase {
	switch {
	case round.Practice():
		return words.Say("Practice")
	case round.Final:
		return words.Say("The final")
	}
	return words.Say("Round %d", round.Number)
}

// nameIn is roundName, or what sort of race the round is.
func nameIn(n night.Night, round night.Round) words.Phrase {
	switch n.Contest {
	case night.OpenRace:
		return words.Say("Race")
	case night.Duel:
		return words.Say("Duel")
	default:
		return roundName(round)
	}
}
