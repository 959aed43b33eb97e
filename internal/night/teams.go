package night

import (
	"math"
	"slices"
)

// MaxTeams is the most that a night can have.
const MaxTeams = 8

// TeamOf returns a player's team, counted from 0. Earlier releases stored none
// that they dealt, and went by the seat. The night must have teams.
func (s Settings) TeamOf(p Player) int {
	if p.Pick > 0 {
		return p.Pick - 1
	}
	return p.Seat % s.Teams
}

// mayAnswer reports whether the player had joined by a turn, and was not yet barred.
func (p Player) mayAnswer(turn int) bool {
	return p.Joined <= turn && (p.Barred == 0 || turn+1 < p.Barred)
}

// A TeamLine is a team's row in a night's table.
type TeamLine struct {
	Standing
	Team int
}

// Teams ranks the teams that have a player. Each round a team scores the mean of
// those who could answer, so neither a latecomer nor a forgotten player costs it anything.
func (s Sheet) Teams() []TeamLine {
	settings := s.Night.Settings
	if settings.Teams == 0 {
		return nil
	}
	var scores [MaxTeams]float64
	for turn := range s.Night.Turn() {
		var points, members [MaxTeams]int
		for _, p := range s.Players {
			if p.mayAnswer(turn) {
				members[settings.TeamOf(p)]++
			}
		}
		marks := s.Marks(turn)
		for i, a := range s.Turn(turn) {
			points[settings.TeamOf(s.Players[a.Seat])] += marks[i].Points
		}
		for team, size := range members {
			scores[team] += float64(points[team]) / float64(max(size, 1))
		}
	}
	var lines []TeamLine
	for team := range settings.Teams {
		member := func(p Player) bool { return settings.TeamOf(p) == team && p.mayAnswer(p.Joined) }
		if slices.ContainsFunc(s.Players, member) {
			lines = append(lines, TeamLine{Standing{Score: int(math.Round(scores[team]))}, team})
		}
	}
	return rank(lines)
}
