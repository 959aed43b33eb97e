package night_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"puzzlebot/internal/ids"
	"puzzlebot/internal/night"
	"puzzlebot/internal/rank"
)

// sheet has every round finished, each posted at 0, and its players there from the start.
func sheet(p night.Programme, players int, answers ...night.Answer) night.Sheet {
	s := night.Sheet{Night: night.Night{Programme: p, Settings: night.Settings{SpeedBonus: true}}, Answers: answers}
	for _, r := range p {
		s.Night.Finished = append(s.Night.Finished, night.Clock{Start: at(0), Length: r.Time()})
	}
	for seat := range players {
		s.Players = append(s.Players, night.Player{Seat: seat, User: ids.ID(100 + seat), Name: fmt.Sprint("Player ", seat)})
	}
	return s
}

func right(turn, seat int, seconds float64) night.Answer {
	return night.Answer{Turn: turn, Seat: seat, Made: at(seconds), Text: "A"}
}

func TestPoints(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*night.Night)
		want   int
	}{
		"a third gone":         {func(*night.Night) {}, 900},
		"paused":               {func(n *night.Night) { n.Finished[0].Stops = []night.Stop{{From: at(1), To: at(8)}} }, 970},
		"extended":             {func(n *night.Night) { n.Finished[0].Extra = time.Minute }, 900},
		"in extra time":        {func(n *night.Night) { n.Finished[0].Length, n.Finished[0].Extra = 5*time.Second, time.Minute }, 700},
		"extended in format 3": {func(n *night.Night) { n.Finished[0].Length = time.Minute }, 950},
		"closed early":         {func(n *night.Night) { n.Finished[0].Cut = at(11) }, 900},
		"final":                {func(n *night.Night) { n.Programme[0].Final = true }, 1800},
		"no bonus":             {func(n *night.Night) { n.Settings.SpeedBonus = false }, 1000},
		"typed":                {func(n *night.Night) { n.Programme[0].Kind = night.Typed }, 1000},
		"practice":             {func(n *night.Night) { n.Programme[0].Number = 0 }, 0},
		"void":                 {func(n *night.Night) { n.Voided = []int{0} }, 0},
		"wrong":                {func(n *night.Night) { n.Programme[0].Question.Answer = "B" }, 0},
	} {
		s := sheet(rounds(1), 1, right(0, 0, 10))
		c.change(&s.Night)
		if got := s.Table()[0].Score; got != c.want {
			t.Errorf("%s: %d points, want %d", name, got, c.want)
		}
	}
}

func TestEqualScoresShareARankAndAnAward(t *testing.T) {
	s := sheet(rounds(1), 5, right(0, 0, 20), right(0, 1, 5), right(0, 2, 1), right(0, 3, 5), night.Answer{Seat: 4, Text: "B"})
	var ranks []int
	for _, line := range s.Table() {
		ranks = append(ranks, line.Rank)
	}
	if !slices.Equal(ranks, []int{1, 2, 2, 4, 5}) || !slices.Equal(rank.Awards(s.Table()), []int{12, 18, 25, 18, 0}) {
		t.Errorf("ranks %v, awards %v", ranks, rank.Awards(s.Table()))
	}
}

func TestTwoPlayersGetNoAwards(t *testing.T) {
	if awards := rank.Awards(sheet(rounds(1), 5, right(0, 0, 1), right(0, 1, 2)).Table()); slices.Max(awards) > 0 {
		t.Error(awards)
	}
}

func TestALatecomerCostsATeamNothing(t *testing.T) {
	s := sheet(rounds(2), 3, right(0, 0, 0), right(0, 1, 30), right(1, 0, 0), right(1, 1, 30))
	s.Night.Settings.Teams, s.Players[2].Joined = 2, 1
	want := []night.TeamLine{{Standing: night.Standing{Rank: 1, Score: 1000 + 500}}, {Standing: night.Standing{Rank: 2, Score: 700 + 700}, Team: 1}}
	if got := s.Teams(); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTheSeasonCountsTheBestSixNights(t *testing.T) {
	awards := []rank.Award{{User: 2, Name: "Player 2", Points: 25}}
	for i, points := range []int{1, 25, 2, 18, 3, 4, 6, 8} {
		awards = append(awards, rank.Award{User: 1, Name: fmt.Sprint("Name ", i), Points: points})
	}
	if first := rank.Season(awards)[0]; first.Score != 64 || first.Name != "Name 7" || first.Nights != 8 {
		t.Errorf("%+v", first)
	}
	if start := rank.QuarterOf(time.Date(2027, time.September, 30, 23, 0, 0, 0, time.UTC)).Start(time.UTC); start.Format(time.DateTime) != "2027-07-01 00:00:00" {
		t.Error(start)
	}
}

func TestNamesStayTextInTheCSV(t *testing.T) {
	s := sheet(rounds(1), 4, right(0, 0, 3), right(0, 1, 3), right(0, 2, 3), right(0, 3, 3))
	s.Players[0].Name, s.Players[1].Name, s.Players[2].Name = "=1+1", "@everyone", `a, "b"`
	s.Players[3] = night.Player{Seat: 3}
	var csv strings.Builder
	if err := s.WriteCSV(&csv); err != nil {
		t.Fatal(err)
	}
	want := "\ufeff" + `round,user_id,name,answer,correct,milliseconds,points
1,100,'=1+1,A,true,3000,970
1,101,'@everyone,A,true,3000,970
1,102,"a, ""b""",A,true,3000,970
1,,,A,true,3000,970
`
	if csv.String() != want {
		t.Error(csv.String())
	}
}
