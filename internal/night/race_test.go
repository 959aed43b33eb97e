package night_test

import (
	"math"
	"testing"

	"puzzlebot/internal/ids"
	"puzzlebot/internal/night"
	"puzzlebot/internal/rank"
	"puzzlebot/puzzles"
)

// played is a round of 90 seconds with a par of 7.
func played() night.Programme {
	return night.Programme{{Kind: night.Played, Number: 1, Question: puzzles.Question{Seconds: 90}, Board: &night.Board{Par: 7}}}
}

// won is a win in so many moves, or with none a game that was not won.
func won(seat, moves, hints int, seconds float64) night.Answer {
	return night.Answer{Seat: seat, Made: at(seconds), Result: night.Result{Moves: moves, Hints: hints}}
}

func TestAPlayedRoundsPoints(t *testing.T) {
	n := sheet(played(), 1).Night
	for name, c := range map[string]struct {
		night.Answer
		want int
	}{
		"par, a third of the time gone": {won(0, 7, 0, 30), 700 + 200},
		"twice par, at the buzzer":      {won(0, 14, 0, 90), 350},
		"ten moves and two hints":       {won(0, 10, 2, 45), 490 + 150 - 300},
		"a hint for every move":         {won(0, 7, 7, 45), 100},
		"no win":                        {won(0, 0, 0, 1), 0},
	} {
		if got := n.Mark(c.Answer).Points; got != c.want {
			t.Errorf("%s: %d points, want %d", name, got, c.want)
		}
	}
}

func TestRatingsAgreeWithCasesWorkedByHand(t *testing.T) {
	first, second, lost := won(0, 7, 0, 10), won(1, 9, 0, 10), won(2, 0, 0, 10)
	for name, c := range map[string]struct {
		before  []float64
		answers []night.Answer
		want    map[int]float64
	}{
		"newcomers": {nil, []night.Answer{first, second}, map[int]float64{0: 1016, 1: 984}},
		// With a lead of 400, ten games in eleven are expected.
		"the favourite wins": {[]float64{1400, 1000}, []night.Answer{first, second}, map[int]float64{0: 1400 + 32.0/11, 1: 1000 - 32.0/11}},
		"an upset":           {[]float64{1000, 1400}, []night.Answer{first, second}, map[int]float64{0: 1000 + 320.0/11, 1: 1400 - 320.0/11}},
		"neither wins":       {[]float64{1000, 1400}, []night.Answer{won(0, 0, 0, 1), won(1, 0, 0, 2)}, map[int]float64{0: 1000 + 144.0/11, 1: 1400 - 144.0/11}},
		// K is 16. The first gains 8 and 160/11, the second loses 8 and gains 160/11.
		"three, the favourite last": {[]float64{1000, 1000, 1400}, []night.Answer{first, second, lost},
			map[int]float64{0: 1008 + 160.0/11, 1: 992 + 160.0/11, 2: 1400 - 320.0/11}},
		"alone": {nil, []night.Answer{first}, map[int]float64{0: 1000}},
	} {
		var known []rank.Rating
		for seat, points := range c.before {
			known = append(known, rank.Rating{User: ids.ID(100 + seat), Points: points})
		}
		changes := rank.Rate(sheet(played(), 4, c.answers...), known, nil)
		if len(changes) != len(c.want) {
			t.Errorf("%s: the changes are %v", name, changes)
		}
		for seat, want := range c.want {
			if got := changes[seat].After.Points; math.Abs(got-want) > 1e-6 {
				t.Errorf("%s: seat %d has %v, want %v", name, seat, got, want)
			}
		}
	}
}

func TestOnlyPairsThatHaveMetThreeTimesAreLeftOut(t *testing.T) {
	// Seats 0 and 1 have met three times. Seat 2 has raced four times, but with them only twice.
	var outings []rank.Outing
	for race, seats := range [][]int{{0, 1, 2}, {0, 1}, {0, 1, 2}, {2}, {2}} {
		for _, seat := range seats {
			outings = append(outings, rank.Outing{Race: ids.ID(race), Seat: seat})
		}
	}
	racers := rank.Rate(sheet(played(), 3, won(0, 7, 0, 10), won(1, 9, 0, 10), won(2, 0, 0, 10)), nil, outings)
	for seat, want := range []struct{ opponents, gain int }{{1, 8}, {1, 8}, {2, -16}} {
		if got := racers[seat]; got.Opponents != want.opponents || got.Gain != want.gain || got.Rank != seat+1 {
			t.Errorf("seat %d has %+v, want %+v", seat, got, want)
		}
	}
}
