package night_test

import (
	"fmt"
	"testing"

	"puzzlebot/internal/night"
)

// Of 15 players, seat 11 leads at half time and then stops, and seat 12 starts only then.
func TestThePrizesGoToThreePlayersOffThePodium(t *testing.T) {
	var answers []night.Answer
	for turn := range 4 {
		for seat := range 15 {
			if seat < 10 || seat == 12 && turn >= 2 || seat != 12 && turn < 1 || seat == 11 && turn < 2 {
				answers = append(answers, right(turn, seat, 15))
			}
		}
	}
	s := sheet(rounds(4), 15, answers...)
	describe := func(records night.Records) (text string) {
		p := s.Prizes(s.Table(), records)
		for _, prize := range []*night.Prize{p.Newcomer, p.Climb, p.PersonalBest} {
			if prize == nil {
				text += "none; "
			} else {
				text += fmt.Sprintf("seat %d by %d; ", prize.Seat, prize.By)
			}
		}
		return text
	}
	// A right answer at half time earns 850, so one in four rounds is 212 a round.
	records := night.Records{10: 200, 11: 425, 12: 1, 13: 0}
	if got, want := describe(records), "seat 14 by 850; seat 12 by 4; seat 10 by 12; "; got != want {
		t.Errorf("got %s want %s", got, want)
	}
	records[10], s.Players[14].User = 212, 0
	if got, want := describe(records), "none; seat 12 by 4; none; "; got != want {
		t.Errorf("with a record only equalled and the newcomer forgotten, got %s want %s", got, want)
	}
	s.Players[12].Joined = 2
	if got, want := describe(records), "none; none; seat 12 by 424; "; got != want {
		t.Errorf("with the climber not there at half time, got %s want %s", got, want)
	}
}
