package night

import (
	"slices"
	"time"
)

const (
	// lastCall is how long a night's round stays open once everyone has answered.
	lastCall = 5 * time.Second
	// openingTime is how long an open race waits for somebody who joined it to press "Play".
	openingTime = 30 * time.Second
)

// An Attendee is how a player stands in the open round.
type Attendee struct {
	// Regular is true if they took part in one of the two rounds before.
	Regular bool
	// Opened is true if they have a copy of a played round's game.
	Opened bool
	// Done is true if they have answered, or their copy is won or given up.
	Done bool
}

// MayCloseEarly reports whether a round is open that need not take all its time.
// One whose time the host has set or added to does.
func (n Night) MayCloseEarly(at time.Time) bool {
	if !n.Accepts(n.Turn(), at) || n.Clock.Start.IsZero() || !n.Clock.Cut.IsZero() {
		return false
	}
	return n.Settings.Seconds == 0 && n.Clock.Extra == 0
}

// Attend shortens a round that MayCloseEarly once it has nobody left to wait for.
func (n Night) Attend(at time.Time, room []Attendee) Night {
	anyone := func(is func(Attendee) bool) bool { return slices.ContainsFunc(room, is) }
	playing := anyone(func(a Attendee) bool { return a.Opened && !a.Done })
	used := n.clockAt(at).Elapsed(at)
	if n.IsRace() {
		// A duellist is rated either way, and may study the posted board to the end.
		patient := n.Contest == Duel || used < openingTime
		opening := patient && anyone(func(a Attendee) bool { return !a.Opened })
		if playing || opening || !anyone(func(a Attendee) bool { return a.Done }) {
			return n
		}
		return n.finishRound().enter(Reveal, 0)
	}
	// With no regulars, as in the first round, nobody knows who is in the room.
	known := anyone(func(a Attendee) bool { return a.Regular })
	switch awaited := anyone(func(a Attendee) bool { return a.Regular && !a.Done }); {
	case playing, awaited, !known:
		n.Clock.Early = 0
	case n.Clock.Early == 0 && used+lastCall < n.Clock.Length:
		n.Clock.Early = used + lastCall
	}
	return n
}
