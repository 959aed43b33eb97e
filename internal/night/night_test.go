package night_test

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"puzzlebot/internal/night"
	"puzzlebot/puzzles"
)

// at is a moment of a test's evening, in seconds.
func at(seconds float64) time.Time {
	return time.Date(2027, time.January, 8, 20, 0, 0, 0, time.UTC).Add(time.Duration(seconds * float64(time.Second)))
}

// rounds are 30 seconds each, with the answer A.
func rounds(n int) night.Programme {
	var p night.Programme
	for i := range n {
		p = append(p, night.Round{Kind: night.Choice, Number: i + 1, Puzzle: "toy", Question: puzzles.Question{Seconds: 30, Options: puzzles.PlainOptions("A", "B"), Answer: "A"}})
	}
	return p
}

func post(n night.Night, seconds float64) night.Night {
	return n.Shown(at(seconds))
}

// asking returns a night whose first question was posted at 0.
func asking(p night.Programme) night.Night {
	lobby := post(night.New(1, 2, 3, night.Settings{SpeedBonus: true}, p, at(-120)), -120)
	return post(lobby.Advance(at(0), 0), 0)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func isMistake(err error) bool {
	_, ok := errors.AsType[*puzzles.Mistake](err)
	return ok
}

// phasesOf lets a night run by itself, and lists its phases.
func phasesOf(n night.Night, quiet func(night.Night) int) (phases []night.Phase, last night.Night) {
	for now := at(0); n.Phase != night.Over; {
		phases = append(phases, n.Phase)
		n = n.Shown(now)
		if n.Phase != night.Over {
			now, _ = n.Due()
			n = n.Advance(now, quiet(n))
		}
	}
	return phases, n
}

func TestTheOrderOfPhases(t *testing.T) {
	p := append(night.Programme{{Question: puzzles.Question{Seconds: 30}}}, rounds(2)...)
	p[1].Standings = true
	phases, _ := phasesOf(night.New(1, 2, 3, night.Settings{}, p, at(0)), night.Night.Turn)
	if got := fmt.Sprint(phases); got != "[lobby lesson asking reveal asking reveal standings asking reveal podium]" {
		t.Error(got)
	}
}

func TestThreeSilentRoundsEndANight(t *testing.T) {
	for quiet, want := range map[int]int{0: 3, 2: 5} {
		_, n := phasesOf(asking(rounds(9)), func(n night.Night) int { return min(quiet, n.Turn()) })
		if n.Played() != want || n.Ending != night.Deserted {
			t.Errorf("quiet from turn %d: ended %q after %d rounds, want %d", quiet, n.Ending, n.Played(), want)
		}
	}
}

func TestTheBuzzer(t *testing.T) {
	n := asking(rounds(2))
	paused := must(n.Pause(at(10)))
	for name, c := range map[string]struct {
		night  night.Night
		buzzer float64
	}{
		"plain":                   {n, 30},
		"extended":                {must(n.Extend(at(5), 15*time.Second)), 45},
		"closed":                  {must(n.Next(at(12))), 12},
		"paused":                  {must(paused.Resume(at(110))), 130},
		"outage":                  {n.GiveBack(at(20), at(50)), 60},
		"outage before the post":  {n.GiveBack(at(-40), at(4)), 34},
		"outage after the buzzer": {n.GiveBack(at(31), at(90)), 30},
		"outage in a pause":       {must(paused.GiveBack(at(5), at(60)).Resume(at(110))), 135},
		"voided":                  {must(paused.Void(at(50), 1)), 50},
	} {
		n := c.night
		if !n.Accepts(0, at(c.buzzer-0.001)) || n.Accepts(0, at(c.buzzer)) || n.Accepts(1, at(1)) {
			t.Errorf("%s: the buzzer is at %v, want %v s", name, n.Clock.End().Sub(at(0)), c.buzzer)
		}
		finish := at(c.buzzer + 2)
		if !n.Ready(finish, at(c.buzzer)) || n.Ready(at(c.buzzer+1.9), finish) || n.Ready(at(c.buzzer+60), at(c.buzzer-0.1)) {
			t.Errorf("%s: it must finish two seconds after a buzzer that was heard, and only then", name)
		}
		if n.Advance(finish, 1).Accepts(0, at(1)) {
			t.Errorf("%s: an answer counts after the round has finished", name)
		}
	}
}

func TestEndingRevealsWhatWasAsked(t *testing.T) {
	open := asking(rounds(3))
	unrecorded := night.New(1, 2, 3, night.Settings{}, rounds(3), at(0)).Advance(at(0), 0)
	for name, c := range map[string]struct {
		night night.Night
		want  string
	}{
		"open":           {open, "[asking reveal podium]"},
		"unrecorded":     {unrecorded, "[asking reveal podium]"},
		"reveal to come": {open.Advance(at(32), 1), "[reveal podium]"},
		"revealed":       {post(open.Advance(at(32), 1), 32), "[podium]"},
	} {
		if phases, n := phasesOf(c.night.End(at(1), night.ByHost), night.Night.Turn); fmt.Sprint(phases) != c.want || n.Ending != night.ByHost {
			t.Errorf("%s: %v, ending %q; want %s", name, phases, n.Ending, c.want)
		}
	}
}

func TestANightGoesOnWithoutItsRefusedMessages(t *testing.T) {
	n := night.New(1, 2, 3, night.Settings{}, rounds(1), at(0))
	skip := func(n night.Night) night.Night {
		next := n.Skip(at(0))
		if next.Step == n.Step && next.Ready(at(0), at(0)) {
			return next.Advance(at(0), 0)
		}
		return next
	}
	for _, want := range []night.Phase{night.Asking, night.Reveal, night.Podium, night.Over} {
		n = skip(n)
		if n.Phase != want {
			t.Fatalf("it went to %s, want %s", n.Phase, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	n := asking(rounds(3))
	refusal := func(_ night.Night, err error) error { return err }
	for name, err := range map[string]error{
		"resume unpaused":  refusal(n.Resume(at(1))),
		"pause twice":      refusal(must(n.Pause(at(1))).Pause(at(2))),
		"extend too late":  refusal(n.Extend(at(31), time.Minute)),
		"void unasked":     refusal(n.Void(at(1), 2)),
		"void twice":       refusal(must(n.Void(at(1), 1)).Void(at(2), 1)),
		"next before post": refusal(n.Advance(at(32), 1).Next(at(32))),
		"next overtaken":   refusal(n.Next(at(-0.1))),
		"pause when ended": refusal(n.End(at(1), night.ByHost).Pause(at(2))),
	} {
		if !isMistake(err) {
			t.Errorf("%s gave %v", name, err)
		}
	}
}

func TestAPauseOutlastsWhatTheHostDidNotAskFor(t *testing.T) {
	open := asking(rounds(3))
	for name, n := range map[string]night.Night{
		"a void":             must(must(open.Pause(at(5))).Void(at(6), 1)),
		"a buzzer just gone": must(open.Pause(at(31))),
		"a refused question": must(open.Pause(at(5))).Skip(at(6)),
		"a refused reveal":   must(open.Advance(at(32), 1).Pause(at(32))).Skip(at(33)),
	} {
		if n.Ready(at(40), at(40)) {
			n = n.Advance(at(40), 1)
		}
		n = post(n, 40)
		if n.Phase != night.Reveal || !n.IsPaused() || n.Ready(at(3000), at(3000)) {
			t.Errorf("after %s it must wait in the reveal: %+v", name, n)
		}
		n = must(n.Resume(at(3000)))
		if !n.Ready(at(3015), at(3015)) {
			t.Errorf("after %s it does not resume: %+v", name, n)
		}
	}
}

func TestALobbyWaitsForItsProgramme(t *testing.T) {
	n := must(post(night.New(1, 2, 3, night.Settings{}, night.Programme{{Number: 1, Undealt: true}}, at(0)), 0).Next(at(1)))
	if n.Ready(at(500), at(500)) {
		t.Error("it moves on with no rounds")
	}
	n.Programme = rounds(1)
	if !n.Ready(at(2), at(2)) {
		t.Error("the host's word was lost")
	}
}
