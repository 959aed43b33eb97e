package maze_test

import (
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"puzzlebot/puzzles"
	"puzzlebot/puzzles/maze"
	"puzzlebot/puzzles/puzzletest"
	"puzzlebot/words"
)

func TestExitQuestions(t *testing.T) {
	t.Parallel()
	puzzletest.Poser(t, maze.Kind(), "exit", func(q puzzles.Question) []string {
		b := boardOf(q.Board)
		return slices.DeleteFunc(slices.Clone(q.OptionIDs()), func(exit string) bool { return b.steps(b.find("S"), b.find(exit)) < 0 })
	}, slices.Concat(
		extremes("distance from S", func(b board, p image.Point) int { return squared(p.Sub(b.find("S"))) }),
		extremes("floor nearby", floorNearby),
		extremes("distance from a corner", func(b board, p image.Point) int { return min(p.X, len(b)-1-p.X) + min(p.Y, len(b)-1-p.Y) }),
		extremes("openings of S towards it", func(b board, p image.Point) int {
			s, half := b.find("S"), len(b)/2
			if b.open(s.Add(p.Sub(s).Div(half))) {
				return 1
			}
			return 0
		}),
	)...)
}

func TestRaceQuestions(t *testing.T) {
	t.Parallel()
	steps := func(q puzzles.Question, option string) int {
		grid, _, _ := strings.Cut(q.Board, "\nG ghost")
		b := boardOf(grid)
		return b.steps(b.find(strings.ToUpper(option[:1])), b.find("E"))
	}
	puzzletest.Poser(t, maze.Kind(), "race", func(q puzzles.Question) []string {
		return slices.DeleteFunc(q.OptionIDs(), func(option string) bool {
			return slices.ContainsFunc(q.OptionIDs(), func(other string) bool { return steps(q, other) < steps(q, option) })
		})
	})
}

func TestAThousandGhostRacesAreCloseAndCantBeGuessed(t *testing.T) {
	puzzletest.Long(t)
	t.Parallel()
	const races = 1000
	wins := map[string]float64{}
	for seed := range uint64(races) {
		race := maze.NewGhostRace(rand.New(rand.NewPCG(seed, 7)))
		b := boardOf(strings.NewReplacer("🎃", "#", "▪️", " ", "🍬", "E", "👻", "G", "🦇", "B", "🕷️", "S").Replace(race.Frame(0)))
		var steps, crow, blocks, turns [maze.Runners]int
		used := map[maze.Cell]bool{}
		for runner, way := range race.Ways {
			start := b.find("GBS"[runner : runner+1])
			gap := start.Sub(b.find("E"))
			steps[runner], crow[runner], blocks[runner] = b.steps(start, b.find("E")), squared(gap), abs(gap.X)+abs(gap.Y)
			for i, c := range way {
				used[c] = true
				if i > 1 && c-way[i-1] != way[i-1]-way[i-2] {
					turns[runner]++
				}
			}
		}
		sorted, winner := slices.Sorted(slices.Values(steps[:])), race.Winner()
		lead, apart := sorted[1]-sorted[0], len(used) == steps[0]+steps[1]+steps[2]+1
		if len(b) != 13 || steps[winner] != sorted[0] || sorted[0] < 12 || sorted[2] > 22 || lead < 2 || lead > 4 || !apart {
			t.Fatalf("seed %d has ways of %v steps:\n%s", seed, steps, race.Frame(0))
		}
		wins[winner.ID()]++
		for name, seen := range map[string][]int{"as the crow flies": crow[:], "along the rows": blocks[:], "turns": turns[:]} {
			for word, extreme := range map[string]int{"least ": slices.Min(seen), "most ": slices.Max(seen)} {
				if seen[winner] == extreme {
					wins[word+name] += 1 / float64(puzzles.Occurrences(seen, extreme))
				}
			}
		}
	}
	t.Log(wins)
	for guess, won := range wins {
		if won > races*2/5 {
			t.Errorf("picking %s wins %.0f of %d", guess, won, races)
		}
	}
}

func TestShortcutQuestions(t *testing.T) {
	t.Parallel()
	puzzletest.Poser(t, maze.Kind(), "shortcut", func(q puzzles.Question) []string {
		marked := boardOf(q.Board)
		solid := boardOf(strings.NewReplacer("A", "#", "B", "#", "C", "#", "D", "#").Replace(q.Board))
		steps := map[string]int{}
		for _, wall := range q.OptionIDs() {
			steps[wall] = solid.with(marked.find(wall), " ").steps(solid.find("S"), solid.find("E"))
		}
		return slices.DeleteFunc(slices.Clone(q.OptionIDs()), func(wall string) bool {
			return slices.ContainsFunc(q.OptionIDs(), func(other string) bool { return steps[other] < steps[wall] })
		})
	}, slices.Concat(
		extremes("distance from S", func(b board, p image.Point) int { return squared(p.Sub(b.find("S"))) }),
		extremes("distance from E", func(b board, p image.Point) int { return squared(p.Sub(b.find("E"))) }),
		extremes("distance from the middle", func(b board, p image.Point) int { return squared(p.Sub(image.Pt(len(b)/2, len(b)/2))) }),
		extremes("distance from the straight line", func(b board, p image.Point) int {
			line, to := b.find("E").Sub(b.find("S")), p.Sub(b.find("S"))
			return abs(line.X*to.Y - line.Y*to.X)
		}),
		extremes("floor nearby", floorNearby),
		extremes("uprightness", func(_ board, p image.Point) int { return p.Y % 2 }),
		extremes("length of wall", wallLength),
	)...)
}

// wallLength is that of the straight wall in which a letter stands.
func wallLength(b board, p image.Point) (length int) {
	along, inside := image.Pt(p.X%2, p.Y%2), image.Rect(0, 0, len(b), len(b))
	for _, step := range []image.Point{along, along.Mul(-1)} {
		for at := p.Add(step); at.In(inside) && !b.open(at); at = at.Add(step) {
			length++
		}
	}
	return length
}

// extremes measures where each letter stands.
func extremes(name string, measure func(board, image.Point) int) []puzzletest.Habit {
	return puzzletest.Extremes(name, func(q puzzles.Question, letter string) int {
		b := boardOf(q.Board)
		return measure(b, b.find(letter))
	})
}

func floorNearby(b board, p image.Point) (n int) {
	for i := range 25 {
		if b.open(p.Add(image.Pt(i%5-2, i/5-2))) {
			n++
		}
	}
	return n
}

func squared(p image.Point) int { return p.X*p.X + p.Y*p.Y }

func abs(n int) int { return max(n, -n) }

func BenchmarkPose(b *testing.B) {
	for _, poser := range maze.Kind().Posers {
		b.Run(poser.Name, func(b *testing.B) {
			rng := rand.New(rand.NewPCG(1, 1))
			for b.Loop() {
				poser.Pose(rng, puzzles.Hard, words.English)
			}
		})
	}
}
