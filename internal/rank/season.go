package rank

import (
	"fmt"
	"slices"
	"time"

	"puzzlebot/internal/ids"
	"puzzlebot/internal/night"
)

// A Quarter is the three months of a season. Quarters follow each other by one.
type Quarter int

// QuarterOf returns the season that a moment is in, in its own zone.
func QuarterOf(t time.Time) Quarter { return Quarter(t.Year()*4 + int(t.Month()-1)/3) }

// Start is the quarter's first moment in a zone.
func (q Quarter) Start(zone *time.Location) time.Time {
	return time.Date(q.Year(), q.FirstMonth(), 1, 0, 0, 0, 0, zone)
}

// Year is the quarter's year.
func (q Quarter) Year() int { return int(q / 4) }

// FirstMonth is January, April, July or October.
func (q Quarter) FirstMonth() time.Month { return time.Month(q%4*3 + 1) }

// String is like "2027-Q1".
func (q Quarter) String() string { return fmt.Sprintf("%d-Q%d", q.Year(), q%4+1) }

// The season's rules.
const (
	// BestNights of a player's count.
	BestNights = 6
	// FewestPlayers must have answered for a night to count.
	FewestPlayers = 3
)

// Awards returns what a finished night's table gives each seat towards the season.
func Awards(table []night.Line) []int {
	byPlacing := []int{25, 18, 15, 12, 10, 8, 6, 4, 3, 2, 1}
	awards, players := make([]int, len(table)), 0
	for _, line := range table {
		if line.Answered > 0 {
			players++
		}
		if line.Score > 0 {
			awards[line.Seat] = byPlacing[min(line.Rank, len(byPlacing))-1]
		}
	}
	if players < FewestPlayers {
		clear(awards)
	}
	return awards
}

// An Award is what one night gave one user.
type Award struct {
	User   ids.ID
	Name   string
	Points int
}

// A SeasonLine is a user's row in the season's table.
type SeasonLine struct {
	night.Standing
	User ids.ID
	Name string
	// Nights is how many they scored in, counted or not.
	Nights int
}

// Season ranks users by their best nights. Awards are oldest first, so that each
// user has their latest name.
func Season(awards []Award) []SeasonLine {
	var (
		lines  []SeasonLine
		points [][]int
	)
	rows := map[ids.ID]int{}
	for _, a := range awards {
		i, listed := rows[a.User]
		if !listed {
			i, rows[a.User] = len(lines), len(lines)
			lines, points = append(lines, SeasonLine{User: a.User}), append(points, nil)
		}
		lines[i].Name, points[i] = a.Name, append(points[i], a.Points)
	}
	for i, nights := range points {
		slices.Sort(nights)
		lines[i].Nights = len(nights)
		for _, p := range nights[max(0, len(nights)-BestNights):] {
			lines[i].Score += p
		}
	}
	return night.Rank(lines)
}

// Champions are those who share a season's first place.
func Champions(table []SeasonLine) []SeasonLine {
	if i := slices.IndexFunc(table, func(l SeasonLine) bool { return l.Rank > 1 }); i >= 0 {
		return table[:i]
	}
	return table
}
