package night

const (
	// PodiumPlaces are named on the podium. The prizes are for the other players.
	PodiumPlaces = 10
	// fewestRoundsForARecord keeps one lucky answer from being a personal best.
	fewestRoundsForARecord = 3
)

// Records has, by seat, the best Average of each player who has played in the
// server before. It is zero if it is not known.
type Records map[int]int

// Average is a line's points for each round that stands, which unlike its score
// can be compared from night to night. It is zero for a very short night.
func (n Night) Average(l Line) int {
	rounds := n.Played()
	for _, turn := range n.Voided {
		if turn < n.Turn() && !n.Programme[turn].Practice() {
			rounds--
		}
	}
	if rounds < fewestRoundsForARecord {
		return 0
	}
	return l.Score / rounds
}

// A Prize names a player who is not on the podium, and by how much they earned it.
type Prize struct {
	Line
	By int
}

// Prizes go to three different players. One that nobody earned is nil.
type Prizes struct {
	// Newcomer is the best placed of those at their first night in the server.
	Newcomer *Prize
	// Climb is for the most places gained since half of the rounds were played.
	Climb *Prize
	// PersonalBest is for beating one's best Average by the most.
	PersonalBest *Prize
}

// Prizes picks from the night's table. Where two are level, the better placed wins.
func (s Sheet) Prizes(table []Line, records Records) (p Prizes) {
	if len(table) <= PodiumPlaces {
		return p
	}
	given := map[int]bool{}
	give := func(earned func(Line) int) (best *Prize) {
		for _, l := range table {
			if l.Rank <= PodiumPlaces || l.Score == 0 || l.User == 0 || given[l.Seat] {
				continue
			}
			if by := earned(l); by > 0 && (best == nil || by > best.By) {
				best = &Prize{l, by}
			}
		}
		if best != nil {
			given[best.Seat] = true
		}
		return best
	}
	p.Newcomer = give(func(l Line) int {
		if _, known := records[l.Seat]; known {
			return 0
		}
		return l.Score
	})
	halfway := s.ranksAtHalfway()
	p.Climb = give(func(l Line) int { return halfway[l.Seat] - l.Rank })
	p.PersonalBest = give(func(l Line) int {
		if records[l.Seat] == 0 {
			return 0
		}
		return s.Night.Average(l) - records[l.Seat]
	})
	return p
}

// ranksAtHalfway has the rank of each seat, or zero for a player who came later.
func (s Sheet) ranksAtHalfway() []int {
	for half := s.Night.Played() / 2; s.Night.Played() > half; {
		s.Night.Finished = s.Night.Finished[:s.Night.Turn()-1]
	}
	ranks := make([]int, len(s.Players))
	for _, l := range s.Table() {
		if l.Joined < s.Night.Turn() {
			ranks[l.Seat] = l.Rank
		}
	}
	return ranks
}
