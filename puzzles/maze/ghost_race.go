package maze

import (
	"math/rand/v2"
	"slices"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// A Runner is one of the three in a ghost race.
type Runner int

// The runners, in the order of their buttons.
const (
	Ghost Runner = iota
	Bat
	Spider
	// Runners is their number, to range over.
	Runners
)

// ID names the runner in an answer.
func (r Runner) ID() string { return [...]string{"ghost", "bat", "spider"}[r] }

// Emoji stands for the runner in the maze.
func (r Runner) Emoji() string { return [...]string{"👻", "🦇", "🕷️"}[r] }

// In names the runner, after its emoji.
func (r Runner) In(lang words.Language) string {
	return r.Emoji() + " " + [...]words.Phrase{words.Say("Ghost"), words.Say("Bat"), words.Say("Spider")}[r].In(lang)
}

// The shape of a ghost race. The side is the most that Discord shows as emoji.
const (
	raceSide                  = 13
	shortestRun, longestRun   = 12, 22
	smallestLead, largestLead = 2, 4
)

// A GhostRace is a maze in which each runner has one way to the same goal. The ways share only that.
type GhostRace struct {
	Grid
	Ways [Runners][]Cell
}

// NewGhostRace draws one in which no glance tells the winner.
func NewGhostRace(rng *rand.Rand) GhostRace {
	race := puzzles.DrawFair(rng, func() GhostRace { return drawGhostRace(rng) }, GhostRace.features)
	puzzles.Shuffle(rng, race.Ways[:])
	return race
}

// drawGhostRace has the winner first.
func drawGhostRace(rng *rand.Rand) GhostRace {
	// Even lengths put each runner in a room. In a doorway it would look like part of the wall.
	first := shortestRun + 2*rng.IntN(4)
	second := first + puzzles.Pick(rng, []int{smallestLead, largestLead})
	third := min(second+2*rng.IntN(2), longestRun)
	// This ends, since many mazes have three arms that are long enough.
	for {
		g, goal := carveArms(rng)
		if ways, ok := g.waysTo(rng, goal, [Runners]int{first, second, third}); ok {
			return GhostRace{g, ways}
		}
	}
}

// carveArms digs three arms from one room, a room each in turn, until they fill the maze.
func carveArms(rng *rand.Rand) (g Grid, goal Cell) {
	g = solid(raceSide, raceSide)
	goal = g.At(3+2*rng.IntN(raceSide/2-2), 3+2*rng.IntN(raceSide/2-2))
	g.walls[goal] = false
	var arms [Runners][]Cell
	for i := range arms {
		arms[i] = g.dig(rng, []Cell{goal})[1:]
	}
	for len(arms[Ghost])+len(arms[Bat])+len(arms[Spider]) > 0 {
		for i, open := range arms {
			if len(open) > 0 {
				arms[i] = g.dig(rng, open)
			}
		}
	}
	return g, goal
}

// waysTo looks for ways of so many steps, each of which enters the goal from a side of its own.
func (g Grid) waysTo(rng *rand.Rand, goal Cell, steps [Runners]int) (ways [Runners][]Cell, ok bool) {
	d, first := g.flood(goal), rng.IntN(g.Cells())
	var doors []Cell
	// The longest way has the fewest arms to choose from.
	for i, length := range slices.Backward(steps[:]) {
		for n := range g.Cells() {
			c := Cell((first + n) % g.Cells())
			if d.steps(c) != length {
				continue
			}
			if way := g.descend(d, c); !slices.Contains(doors, way[length-1]) {
				ways[i], doors = way, append(doors, way[length-1])
				break
			}
		}
		if ways[i] == nil {
			return ways, false
		}
	}
	return ways, true
}

// features are how far each runner is as the crow flies and along the rows, and how often it turns.
func (r GhostRace) features() (runners []puzzles.Features) {
	goalX, goalY := r.XY(r.goal())
	for _, way := range r.Ways {
		x, y := r.XY(way[0])
		crow := (x-goalX)*(x-goalX) + (y-goalY)*(y-goalY)
		turns := 0
		for i := 2; i < len(way); i++ {
			if way[i]-way[i-1] != way[i-1]-way[i-2] {
				turns++
			}
		}
		runners = append(runners, puzzles.Features{crow, r.apart(way[0], r.goal()), turns})
	}
	return runners
}

func (r GhostRace) goal() Cell { return r.Ways[Ghost][r.Steps(Ghost)] }

// Steps is the length of a runner's way.
func (r GhostRace) Steps(runner Runner) int { return len(r.Ways[runner]) - 1 }

// Winner has the shortest way.
func (r GhostRace) Winner() (winner Runner) {
	for runner := range Runners {
		if r.Steps(runner) < r.Steps(winner) {
			winner = runner
		}
	}
	return winner
}

// Frame draws the race in emoji after so many steps, which are at most the winner's.
func (r GhostRace) Frame(steps int) string {
	s := r.sheet(Mark{r.goal(), "E"})
	for runner, way := range r.Ways {
		s.put(trail, way[:steps]...)
		s.put([...]byte{adve, bat, spider}[runner], way[steps])
	}
	return s.write(sparse)
}

// Lengths says how many steps each runner needs.
func (r GhostRace) Lengths() words.Phrase {
	var all []words.Phrase
	for runner := range Runners {
		all = append(all, words.Join(" ", words.Plain(runner.Emoji()), inSteps(r.Steps(runner))))
	}
	return words.Join(" · ", all...)
}

// poseRace asks who wins a ghost race.
func poseRace(rng *rand.Rand, _ puzzles.Level, lang words.Language) puzzles.Question {
	r := NewGhostRace(rng)
	q := puzzles.Question{
		Prompt:  lang.Say("👻, 🦇 and 🕷️ each take their shortest way to the 🍬, at one speed. **Who gets there first?**"),
		Seconds: 25,
		Answer:  r.Winner().ID(),
		Why:     r.Lengths().In(lang),
	}
	board, start := r.sheet(Mark{r.goal(), "E"}), Scene{Grid: r.Grid}
	for runner := range Runners {
		way := r.Ways[runner]
		board.put("GBS"[runner], way[0])
		// The question's picture holds no more of a way than its two ends.
		start.Race = append(start.Race, []Cell{way[0], r.goal()})
		q.Options = append(q.Options, puzzles.Option{ID: runner.ID(), Label: runner.In(lang)})
	}
	q.Board = board.write(Plain) + "\n" + lang.Say("G ghost, B bat,\nS spider, E candy")
	q.Figure = puzzles.NewFigure(start, lang.Say("A ghost, a bat and a spider in a maze, with a candy to run to."))
	q.Reveal = Scene{Grid: r.Grid, Race: r.Ways[:]}.walked(lang.Say("The three run to the candy. %s is first.",
		r.Winner()))
	return q
}
