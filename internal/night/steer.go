package night

import (
	"slices"
	"time"

	"puzzlebot/puzzles"
)

// The host's commands. Each refuses with a *puzzles.Mistake.

// Next closes the open question, or ends the wait for the next one. It also ends a pause.
func (n Night) Next(at time.Time) (Night, error) {
	if err := n.steerable(); err != nil {
		return n, err
	}
	switch {
	// One that was given before the phase began was meant for the phase before.
	case n.Clock.Start.IsZero(), at.Before(n.Clock.Start):
		return n, puzzles.Mistakef("My next message is already on its way.")
	case n.Phase == Asking, !n.Dealt():
		return n.unpause(at).cut(at), nil
	}
	return n.unpause(at).proceed(), nil
}

// JustAsked reports whether the open question came by itself, and so lately that
// the host may not have seen it.
func (n Night) JustAsked(at time.Time) bool {
	return n.Phase == Asking && n.Automatic && at.Sub(n.Clock.Start) < noticeTime
}

// Pause stops the clock. An open question still takes answers.
func (n Night) Pause(at time.Time) (Night, error) {
	if n.IsPaused() {
		return n, puzzles.Mistakef("The night is already paused.").Like("/night resume")
	}
	if err := n.steerable(); err != nil {
		return n, err
	}
	n.Paused = at
	return n, nil
}

// Resume starts the clock again.
func (n Night) Resume(at time.Time) (Night, error) {
	if !n.IsPaused() {
		return n, puzzles.Mistakef("The night is not paused.")
	}
	return n.unpause(at), nil
}

// Extend adds time to whatever is counting down.
func (n Night) Extend(at time.Time, more time.Duration) (Night, error) {
	if err := n.steerable(); err != nil {
		return n, err
	}
	if n.Phase == Asking && (!n.Clock.Cut.IsZero() || !n.Accepts(n.Turn(), at)) {
		return n, puzzles.Mistakef("Too late: this question has just closed.")
	}
	n.Clock.Early, n.Clock.Extra = 0, n.Clock.Extra+more
	return n, nil
}

// Void takes the points from the round of that number, and closes it if it is open.
func (n Night) Void(at time.Time, number int) (Night, error) {
	turn := slices.IndexFunc(n.Programme, func(r Round) bool { return r.Number == number })
	switch latest := n.Latest(); {
	case latest == 0:
		return n, puzzles.Mistakef("No scored round has been asked yet.")
	case number < 1 || number > latest:
		return n, puzzles.Mistakef("Round %d has not been asked. The latest is round %d.", number, latest)
	case n.IsVoid(turn):
		return n, puzzles.Mistakef("Round %d is already void.", number)
	}
	n.Voided = append(slices.Clip(n.Voided), turn)
	if turn == n.Turn() {
		return n.cut(at), nil
	}
	return n, nil
}

// Unvoid gives a void round its points back.
func (n Night) Unvoid(number int) (Night, error) {
	i := slices.IndexFunc(n.Voided, func(turn int) bool { return n.Programme[turn].Number == number })
	if i < 0 {
		return n, puzzles.Mistakef("Round %d is not void.", number)
	}
	n.Voided = slices.Delete(slices.Clone(n.Voided), i, i+1)
	return n, nil
}

// InPractice reports whether the latest message is a lesson, a practice round or its reveal.
func (n Night) InPractice() bool {
	switch n.Phase {
	case Lesson, Asking:
		return n.Programme[n.Turn()].Practice()
	case Reveal:
		return n.Programme[n.Turn()-1].Practice()
	}
	return false
}

// Latest is the number of the last scored round to have been asked, or zero.
func (n Night) Latest() int {
	round, _ := n.Open()
	return max(round.Number, n.Played())
}

// End goes to the podium. An open question is first scored and revealed, since
// its players have been told that their answers count.
func (n Night) End(at time.Time, why Ending) Night {
	if n.isEnding() {
		return n
	}
	if n.IsRace() && n.Phase == Lobby {
		return n.Abort(why)
	}
	if _, more := n.Coming(); more || n.Phase == Asking {
		n.Ending = why
	}
	n = n.unpause(at)
	if n.Phase == Asking || n.Phase == Reveal && n.Clock.Start.IsZero() {
		return n.cut(at)
	}
	return n.enter(Podium, 0)
}

// isEnding reports that no further round will be asked.
func (n Night) isEnding() bool { return n.Ending != "" || n.Phase == Podium || n.Phase == Over }

func (n Night) steerable() error {
	if n.isEnding() {
		return puzzles.Mistakef("The night is already ending.")
	}
	return nil
}

// cut ends the phase's time early. A pause goes on.
func (n Night) cut(at time.Time) Night {
	if n.Clock.Cut.IsZero() {
		n.Clock = n.clockAt(at)
		n.Clock.Cut = at
	}
	return n
}

func (n Night) unpause(at time.Time) Night {
	n.Clock, n.Paused = n.clockAt(at), time.Time{}
	return n
}
