package night

import (
	"time"

	"puzzlebot/puzzles"
)

// How long a race's lobby is open.
const (
	RaceLobbyTime = 20 * time.Second
	DuelLobbyTime = 2 * time.Minute
)

// A Contest says whether a Night is a whole evening, or a race of one played round.
type Contest string

// The contests.
const (
	Evening  Contest = ""
	OpenRace Contest = "race"
	Duel     Contest = "duel"
)

// The seats of a duel. Its state names nobody, so that either can be forgotten.
const (
	Challenger = iota
	Opponent
)

// The endings that only a race has.
const (
	// Lapsed, Declined and Withdrawn are for a duel that was never accepted.
	Lapsed    Ending = "lapsed"
	Declined  Ending = "declined"
	Withdrawn Ending = "withdrawn"
	// MadeWay means that a night needed the channel.
	MadeWay Ending = "made way"
)

// NewRace opens the lobby of an OpenRace or a Duel on a played round.
func NewRace(id, guild, channel int64, c Contest, s Settings, round Round, now time.Time) Night {
	round.Number, s.SpeedBonus = 1, true
	n := New(id, guild, channel, s, Programme{round}, now)
	n.Contest, n.Clock.Length = c, c.lobbyTime()
	return n
}

func (c Contest) lobbyTime() time.Duration {
	if c == Duel {
		return DuelLobbyTime
	}
	return RaceLobbyTime
}

// Longest is the most time for which a race of a level holds its channel.
func (c Contest) Longest(level puzzles.Level) time.Duration {
	return c.lobbyTime() + PlayedTime(level) + Grace
}

// IsRace reports whether this is an open race or a duel.
func (n Night) IsRace() bool { return n.Contest != Evening }

// DropChallenge ends a duel that has not been accepted, and leaves anything else as it is.
func (n Night) DropChallenge(why Ending) Night {
	if n.Contest != Duel || n.Phase != Lobby {
		return n
	}
	return n.Abort(why)
}

// Reply takes a duellist's reply to the challenge. Only the opponent can accept it.
func (n Night) Reply(seat int, accepts bool) (Night, error) {
	switch {
	case n.Phase != Lobby:
		return n, puzzles.Mistakef("That duel has already begun.")
	case accepts && seat == Opponent:
		return n.proceed(), nil
	case accepts:
		return n, puzzles.Mistakef("Only your opponent can accept. Decline takes your challenge back.")
	case seat == Opponent:
		return n.Abort(Declined), nil
	}
	return n.Abort(Withdrawn), nil
}

// Locks names the puzzles of the open round and of the next. Either is empty if there is none.
func (n Night) Locks() (now, next string) {
	open, _ := n.Open()
	coming, _ := n.Coming()
	return open.Puzzle, coming.Puzzle
}

// How many races, and how many nights, a server may have running. All servers
// share Discord's rate limit. Every schedule can start at once, and no race keeps a night from starting.
const MostRaces, MostNights = 10, MostSchedules
