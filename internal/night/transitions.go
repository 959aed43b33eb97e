package night

import (
	"slices"
	"time"
)

// Due returns when the night next moves by itself. It does not before the
// phase is shown, nor leave the lobby before it is dealt.
func (n Night) Due() (time.Time, bool) {
	switch {
	case n.closing():
		return n.Clock.End().Add(n.Contest.Rules().Grace), true
	case n.IsPaused():
		return n.Paused.Add(LongestStop), true
	case n.Clock.Start.IsZero(), !n.Dealt():
		return time.Time{}, false
	}
	return n.Clock.End(), true
}

// closing reports whether a question's time is running, or has run out. A pause
// that comes after its end holds the reveal's clock instead.
func (n Night) closing() bool {
	held := n.IsPaused() && n.Clock.Cut.IsZero() && n.Paused.Before(n.Clock.End())
	return n.Phase == Asking && !n.Clock.Start.IsZero() && !held
}

// Ready reports whether to Advance, given when Discord was last heard. A
// question takes answers until it is certain that the bot heard all of it.
func (n Night) Ready(now, heard time.Time) bool {
	due, ok := n.Due()
	return ok && !now.Before(due) && (!n.closing() || !heard.Before(n.Clock.End()))
}

// Advance moves on a night that is Ready. Quiet is the first turn since which
// nobody has answered.
func (n Night) Advance(now time.Time, quiet int) Night {
	switch {
	case n.IsPaused() && !n.closing():
		return n.End(now, Abandoned)
	case n.Phase == Lobby && n.IsDuel():
		return n.Abort(Lapsed)
	case n.Phase == Asking && n.Ending != "":
		return n.finishRound().enter(Reveal, 0)
	case n.Phase == Asking:
		return n.finishRound().enter(Reveal, n.Programme[n.Turn()].revealTime())
	}
	if _, more := n.Coming(); more && n.Played()-n.Programme[:quiet].Scored() >= SilentRounds {
		n.Ending = Deserted
	}
	n = n.proceed()
	n.Automatic = true
	return n
}

// proceed leaves a phase in which no question is open.
func (n Night) proceed() Night {
	round, more := n.Coming()
	switch {
	case !more:
		return n.enter(Podium, 0)
	case n.Phase == Reveal && n.Programme[n.Turn()-1].Standings:
		return n.enter(Standings, standingsTime)
	case round.HasLesson() && n.Phase != Lesson:
		return n.enter(Lesson, round.lessonTime())
	}
	return n.enter(Asking, round.Time())
}

func (n Night) enter(p Phase, length time.Duration) Night {
	n.Phase, n.Clock, n.Automatic = p, Clock{Length: length}, false
	n.Step++
	return n
}

// finishRound stops the open question, if any, from taking answers. The caller
// then enters another phase.
func (n Night) finishRound() Night {
	if n.Phase == Asking {
		n.Finished = append(slices.Clip(n.Finished), n.Clock)
	}
	return n
}

// Shown starts the phase's clock, now that the players can see it.
func (n Night) Shown(at time.Time) Night {
	if n.Phase == Podium || n.Phase == Reveal && n.IsRace() {
		return n.enter(Over, 0)
	}
	if n.Clock.Start.IsZero() {
		n.Clock.Start = at
	}
	return n
}

// Skip gives no time to a phase that the players can't be shown.
func (n Night) Skip(at time.Time) Night {
	if n.Phase == Asking {
		return n.finishRound().enter(Reveal, 0)
	}
	return n.cut(at).Shown(at)
}

// GiveBack leaves out of the clock a time in which the players could not answer.
func (n Night) GiveBack(from, to time.Time) Night {
	n.Clock = n.Clock.without(from, to)
	return n
}

// Fail leaves a phase in which the bot met a fault, for the podium. A fault
// there too ends the night without one. Its scores stand.
func (n Night) Fail(at time.Time) Night {
	if n.Phase == Podium || n.Phase == Over {
		return n.Abort(Faulty)
	}
	n.Ending = Faulty
	return n.unpause(at).finishRound().enter(Podium, 0)
}

// Abort ends a night at once, with no podium. Its scores stand.
func (n Night) Abort(why Ending) Night {
	if n.Phase == Over {
		return n
	}
	n.Ending, n.Paused = why, time.Time{}
	return n.finishRound().enter(Over, 0)
}

// lastCall is how long a night's round stays open once everyone has answered.
const lastCall = 5 * time.Second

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
		opening := used < n.Contest.Rules().Patience && anyone(func(a Attendee) bool { return !a.Opened })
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
