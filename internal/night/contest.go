package night

import (
	"time"

	"puzzlebot/internal/ids"
	"puzzlebot/puzzles"
)

// A Contest says whether a Night is a whole evening, or a race of one played round.
type Contest string

// The contests.
const (
	Evening  Contest = ""
	OpenRace Contest = "race"
	Duel     Contest = "duel"
)

// MostNights is how many a server may have running. All servers share Discord's rate limit.
const MostNights = 20

// Rules are all that differs between the contests.
type Rules struct {
	// Lobby is how long that is open, and Grace how long after the buzzer an answer made before it may arrive.
	Lobby, Grace time.Duration
	// MostRunning bounds a server's races, and apart from them its nights.
	MostRunning int
	// Race is one played round. It closes once all have finished, ends with that
	// round's result, and leaves ratings where an evening leaves a table.
	Race bool
	// Patience is how long a race waits for somebody who joined it to press "Play".
	Patience time.Duration
}

// Rules returns the contest's. A race has less grace, since all its players wait for the result.
func (c Contest) Rules() Rules {
	switch c {
	case OpenRace:
		return Rules{
			Lobby: 20 * time.Second, Grace: time.Second, MostRunning: 10, Race: true, Patience: 30 * time.Second,
		}
	case Duel:
		// A duellist is rated either way, and may study the posted board to the end.
		return Rules{
			Lobby: LobbyTime, Grace: time.Second, MostRunning: 10, Race: true, Patience: LongestStop,
		}
	}
	return Rules{Lobby: LobbyTime, Grace: Grace, MostRunning: MostNights}
}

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
func NewRace(id, guild, channel ids.ID, c Contest, s Settings, round Round, now time.Time) Night {
	round.Number, s.SpeedBonus = 1, true
	n := New(id, guild, channel, s, Programme{round}, now)
	n.Contest, n.Clock.Length = c, c.Rules().Lobby
	return n
}

// Longest is the most time for which a race of a level holds its channel.
func (c Contest) Longest(level puzzles.Level) time.Duration {
	return c.Rules().Lobby + PlayedTime(level) + Grace
}

// IsRace reports whether this is an open race or a duel.
func (n Night) IsRace() bool { return n.Contest.Rules().Race }

// IsDuel reports whether this is for two named players, and begins only if the second accepts.
func (n Night) IsDuel() bool { return n.Contest == Duel }

// DropDuel ends a duel that has not been accepted, and leaves anything else as it is.
func (n Night) DropDuel(why Ending) Night {
	if !n.IsDuel() || n.Phase != Lobby {
		return n
	}
	return n.Abort(why)
}

// Reply takes a duellist's reply. Only the opponent can accept it.
func (n Night) Reply(seat int, accepts bool) (Night, error) {
	switch {
	case n.Phase != Lobby:
		return n, puzzles.Mistakef("That duel has already begun.")
	case accepts && seat == Opponent:
		return n.proceed(), nil
	case accepts:
		return n, puzzles.Mistakef("Only your opponent can accept. Decline takes the duel back.")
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
