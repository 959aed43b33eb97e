package hunt

import (
	"puzzlebot/puzzles"
	"puzzlebot/puzzles/maze/rooms"
	"puzzlebot/words"
)

// A move is one of the four directions, or wait.
type move rooms.Direction

const (
	wait     = move(rooms.Directions)
	allMoves = wait + 1
)

func (m move) id() string {
	if m == wait {
		return "w"
	}
	return rooms.Direction(m).ID()
}

func (m move) label() words.Phrase {
	if m == wait {
		return words.Say("Wait")
	}
	return rooms.Direction(m).Label()
}

// from returns where the move takes Adve, or false if a wall is in the way.
func (m move) from(p *rooms.Plan, adve rooms.Room) (rooms.Room, bool) {
	if m == wait {
		return adve, true
	}
	return adve.Next(rooms.Direction(m)), p.Open(adve, rooms.Direction(m))
}

// A chase is where the two stand.
type chase struct{ adve, hunter rooms.Room }

func chaseOn(b rooms.Board) chase { return chase{b.Pieces[0], b.Pieces[1]} }

func (c chase) caught() bool { return c.adve == c.hunter }

// afterHunterStep is the chase after one of the hunter's two steps.
func (c chase) afterHunterStep(p *rooms.Plan) chase {
	x, y := c.hunter.XY()
	adveX, adveY := c.adve.XY()
	switch {
	case adveX < x && p.Open(c.hunter, rooms.Left):
		c.hunter = c.hunter.Next(rooms.Left)
	case adveX > x && p.Open(c.hunter, rooms.Right):
		c.hunter = c.hunter.Next(rooms.Right)
	case adveY < y && p.Open(c.hunter, rooms.Up):
		c.hunter = c.hunter.Next(rooms.Up)
	case adveY > y && p.Open(c.hunter, rooms.Down):
		c.hunter = c.hunter.Next(rooms.Down)
	}
	return c
}

// towardAdve lists the directions that would bring the hunter nearer.
func (c chase) towardAdve() (ways []rooms.Direction) {
	x, y := c.hunter.XY()
	adveX, adveY := c.adve.XY()
	for d := range rooms.Directions {
		if dx, dy := d.Step(); dx*(adveX-x)+dy*(adveY-y) > 0 {
			ways = append(ways, d)
		}
	}
	return ways
}

// noExit is for a search that is to visit every room.
const noExit = rooms.Room(rooms.Most)

// search goes through the moves after which Adve is not caught.
func search(p *rooms.Plan, exit rooms.Room) puzzles.Search[chase, move] {
	return puzzles.Search[chase, move]{
		Moves: func(from chase, add func(move, chase)) {
			for m := range allMoves {
				adve, ok := m.from(p, from.adve)
				to := chase{adve, from.hunter}
				if ok && adve != exit {
					to = to.afterHunterStep(p).afterHunterStep(p)
				}
				if ok && !to.caught() {
					add(m, to)
				}
			}
		},
		Number:  func(c chase) int { return int(c.adve)*rooms.Most + int(c.hunter) },
		Numbers: rooms.Most * rooms.Most,
	}
}

func solve(b rooms.Board) ([]move, bool) {
	if chaseOn(b).caught() {
		return nil, false
	}
	return search(&b.Plan, b.Exit).Shortest(chaseOn(b), func(c chase, _ int) bool { return c.adve == b.Exit })
}

// pars gives the par that each room would have as the exit, or zero if Adve
// can't get there.
func pars(p *rooms.Plan, start chase) (par [rooms.Most]int) {
	search(p, noExit).Shortest(start, func(c chase, moves int) bool {
		for d := range rooms.Directions {
			if next := c.adve.Next(d); p.Open(c.adve, d) && next != c.hunter && par[next] == 0 {
				par[next] = moves + 1
			}
		}
		return false
	})
	return par
}
