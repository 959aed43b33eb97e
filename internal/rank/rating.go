// Package rank holds the rules of what outlasts one game or night: ratings, seasons and stars.
package rank

import (
	"cmp"
	"math"
	"slices"

	"puzzlebot/internal/ids"
	"puzzlebot/internal/night"
)

// Elo's constants.
const (
	FirstRating = 1000
	// eloK is the most that one race can change a rating by.
	eloK = 32
	// eloScale is the lead in rating that makes a win ten times as likely as a loss.
	eloScale = 400
)

// MeetingsADay is how often two people count against each other in a server's day.
const MeetingsADay = 3

// A Rating is a user's strength at one server's races.
type Rating struct {
	User   ids.ID
	Name   string
	Points float64
	Races  int
}

// Rounded is the rating as it is shown.
func (r Rating) Rounded() int { return int(math.Round(r.Points)) }

// A RatingLine is a user's row in a server's table of ratings.
type RatingLine struct {
	night.Standing
	Rating
}

// Ratings makes a server's table.
func Ratings(ratings []Rating) []RatingLine {
	lines := make([]RatingLine, len(ratings))
	for i, r := range ratings {
		lines[i] = RatingLine{night.Standing{Score: r.Rounded()}, r}
	}
	return night.Rank(lines)
}

// A Placing is how a race went for one racer.
type Placing struct {
	night.Standing
	// Opponents are those of the other Racers who counted. With none the race is unrated.
	Racers, Opponents int
	// Rating is the new one and Gain its change, both as they are shown.
	Rating, Gain int
}

// A Racer is a placing with the rating that follows from it.
type Racer struct {
	Placing
	After Rating
}

// An Outing says that a seat's player was rated in another race of the same day.
type Outing struct {
	Race ids.ID
	Seat int
}

// Rate places each seat that has an entry, given the players' ratings and outings
// so far. Each pair counts as one game, which more points win, unless they have
// met MeetingsADay times or the race was cut short.
func Rate(s night.Sheet, known []Rating, outings []Outing) map[int]Racer {
	lines := slices.DeleteFunc(s.Table(), func(l night.Line) bool { return l.Answered == 0 })
	byUser := map[ids.ID]Rating{}
	for _, r := range known {
		byUser[r.User] = r
	}
	before, strengths := make([]Rating, len(lines)), make([]float64, len(lines))
	for i, l := range lines {
		before[i] = cmp.Or(byUser[l.User], Rating{Points: FirstRating})
		strengths[i] = math.Pow(10, before[i].Points/eloScale)
	}
	meetingsOf := countMeetings(outings, len(s.Players))
	racers := make(map[int]Racer, len(lines))
	for i, l := range lines {
		met := meetingsOf(l.Seat)
		var surprise float64
		var opponents int
		for j := range lines {
			counts := j != i && met[lines[j].Seat] < MeetingsADay && s.Night.Ending == ""
			if counts {
				scored := float64(cmp.Compare(l.Score, lines[j].Score)+1) / 2
				surprise += scored - strengths[i]/(strengths[i]+strengths[j])
				opponents++
			}
		}
		// K goes by all the racers, so that in each pair one gains what the other loses.
		points := before[i].Points + eloK*surprise/float64(max(len(lines)-1, 1))
		after := Rating{User: l.User, Name: l.Name, Points: points, Races: before[i].Races + 1}
		gain := after.Rounded() - before[i].Rounded()
		racers[l.Seat] = Racer{Placing{l.Standing, len(lines), opponents, after.Rounded(), gain}, after}
	}
	return racers
}

// countMeetings returns a function that tells how many races a seat has shared
// with each seat. It holds no table of all pairs, of which there can be millions.
func countMeetings(outings []Outing, seats int) func(seat int) []int {
	racesOf, seatsIn := map[int][]ids.ID{}, map[ids.ID][]int{}
	for _, o := range outings {
		racesOf[o.Seat] = append(racesOf[o.Seat], o.Race)
		seatsIn[o.Race] = append(seatsIn[o.Race], o.Seat)
	}
	met := make([]int, seats)
	return func(seat int) []int {
		clear(met)
		for _, race := range racesOf[seat] {
			for _, other := range seatsIn[race] {
				met[other]++
			}
		}
		return met
	}
}
