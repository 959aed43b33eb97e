package night

import (
	"cmp"
	"math"
	"math/big"
	"slices"
	"time"

	"puzzlebot/internal/ids"
)

// What a right answer earns.
const (
	BasePoints  = 700
	BonusPoints = 300
	FullPoints  = BasePoints + BonusPoints
	// HintCost is taken from a played round's win for each hint, down to LeastForWin.
	HintCost    = 150
	LeastForWin = 100
)

// A Player has a seat at one night. One who has been forgotten keeps the seat,
// with no User and no Name.
type Player struct {
	// Seat counts from 0 in the order of joining.
	Seat int
	User ids.ID
	Name string
	// Avatar is the address of their picture, if it is known.
	Avatar string `json:"-"`
	// Joined is the first turn that the player could answer.
	Joined int
	// Pick is the team that they chose or were dealt, counted from 1, or zero.
	Pick int
	// Barred is the first turn, counted from 1, that they miss for being forgotten, or zero.
	Barred int `json:",omitempty"`
}

// A Contender is somebody in a lobby or a played round, as the channel sees them.
type Contender struct {
	Name     string
	Moves    int
	Finished bool
	// Won is when they did, or zero, and Took is that by the round's clock.
	Won  time.Time
	Took time.Duration
}

// An Answer is the last that one player gave to one question.
type Answer struct {
	Turn, Seat int
	Made       time.Time
	// Text is the entry, as the round's task read it.
	Text string
	// Result is a played round's.
	Result
}

// A Sheet is all that a night's scores are derived from.
type Sheet struct {
	Night Night
	// Players are in the order of their seats.
	Players []Player
	// Answers are those to finished rounds, in order of turn.
	Answers []Answer
}

// A Mark is what an answer was worth.
type Mark struct {
	Right  bool
	Took   time.Duration
	Points int
}

// Mark judges one answer alone, to a finished round or to the open one.
func (n *Night) Mark(a Answer) Mark { return n.mark(a, n.Programme[a.Turn].Task()) }

// Elapsed is how long the open round had run at a moment.
func (n *Night) Elapsed(at time.Time) time.Duration { return n.clockAt(at).Elapsed(at) }

// Marks judges the answers to one finished round, in their order.
func (s Sheet) Marks(turn int) []Mark {
	answers := s.Turn(turn)
	task := s.Night.Programme[turn].Task()
	marks := make([]Mark, len(answers))
	for i, a := range answers {
		marks[i] = s.Night.mark(a, task)
	}
	if s.Night.Programme[turn].Kind == Closest {
		s.rankGuesses(turn, marks)
	}
	return marks
}

// rankGuesses lets the points fall evenly from the nearest to the farthest. Equally near ones share a rank.
func (s Sheet) rankGuesses(turn int, marks []Mark) {
	round := &s.Night.Programme[turn]
	var distances []*big.Rat
	for _, a := range s.Turn(turn) {
		off := round.Off(a.Text)
		distances = append(distances, off.Abs(off))
	}
	ranks := slices.SortedFunc(slices.Values(distances), (*big.Rat).Cmp)
	ranks = slices.CompactFunc(ranks, func(a, b *big.Rat) bool { return a.Cmp(b) == 0 })
	for i, distance := range distances {
		rank, _ := slices.BinarySearchFunc(ranks, distance, (*big.Rat).Cmp)
		points := FullPoints - (FullPoints-LeastForWin)*rank/max(len(ranks)-1, 1)
		marks[i].Right, marks[i].Points = rank == 0, s.Night.worth(turn, points)
	}
}

// worth is what some points come to in a round.
func (n *Night) worth(turn, points int) int {
	switch round := &n.Programme[turn]; {
	case round.Practice() || n.IsVoid(turn):
		return 0
	case round.Final:
		return 2 * points
	}
	return points
}

func (n *Night) mark(a Answer, task Task) Mark {
	var clock Clock
	if a.Turn < len(n.Finished) {
		clock = n.Finished[a.Turn]
	} else {
		clock = n.clockAt(a.Made)
	}
	credit := task.Credit(a)
	m := Mark{Right: credit > 0, Took: clock.Elapsed(a.Made)}
	if !m.Right {
		return m
	}
	bonus := BonusPoints
	if n.Settings.SpeedBonus && task.RewardsSpeed() {
		left := max(0, clock.Length-m.Took)
		bonus = int((BonusPoints*left + clock.Length/2) / clock.Length)
	}
	earned := int(math.Round(BasePoints*credit)) + bonus
	m.Points = n.worth(a.Turn, max(earned-HintCost*a.Hints, LeastForWin))
	return m
}

// Played reports whether anyone answered a scored round.
func (s Sheet) Played() bool {
	return slices.ContainsFunc(s.Answers, func(a Answer) bool { return !s.Night.Programme[a.Turn].Practice() })
}

// Turn returns the answers to one question.
func (s Sheet) Turn(turn int) []Answer {
	start := func(turn int) int {
		i, _ := slices.BinarySearchFunc(s.Answers, turn, func(a Answer, turn int) int { return a.Turn - turn })
		return i
	}
	return s.Answers[start(turn):start(turn+1)]
}

// A Standing is a place in a table. Equal scores share a rank.
type Standing struct{ Rank, Score int }

func (s *Standing) standing() *Standing { return s }

// Rank sorts lines by score, keeping the order of equal ones, and ranks them.
func Rank[Line any, P interface {
	*Line
	standing() *Standing
}](lines []Line) []Line {
	slices.SortStableFunc(lines, func(a, b Line) int {
		return cmp.Compare(P(&b).standing().Score, P(&a).standing().Score)
	})
	var above Standing
	for i := range lines {
		s := P(&lines[i]).standing()
		s.Rank = i + 1
		if i > 0 && s.Score == above.Score {
			s.Rank = above.Rank
		}
		above = *s
	}
	return lines
}

// A Line is a player's row in a night's table.
type Line struct {
	Standing
	Player
	// Answered and Right count scored rounds that stand.
	Answered, Right int
	// Gained is from the latest question.
	Gained int
}

// Table ranks the players.
func (s Sheet) Table() []Line {
	lines := make([]Line, len(s.Players))
	for seat, p := range s.Players {
		lines[seat].Player = p
	}
	for turn, round := range s.Night.Programme[:s.Night.Turn()] {
		if round.Practice() || s.Night.IsVoid(turn) {
			continue
		}
		marks := s.Marks(turn)
		for i, a := range s.Turn(turn) {
			line, mark := &lines[a.Seat], marks[i]
			line.Score += mark.Points
			line.Answered++
			if mark.Right {
				line.Right++
			}
			if turn == s.Night.Turn()-1 {
				line.Gained = mark.Points
			}
		}
	}
	return Rank(lines)
}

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
	return Rank(lines)
}
