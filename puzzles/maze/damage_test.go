package maze_test

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"puzzlebot/puzzles/maze"
	"puzzlebot/puzzles/puzzletest"
)

// A damage changes the rows at or around one of them, and returns the lines of
// which a refusal must name one, as a regular expression.
type damage func(rng *rand.Rand, rows []string, y int) (damaged []string, lines string)

func span(first, last int) string {
	if first == last {
		return strconv.Itoa(first)
	}
	return strconv.Itoa(first) + "|" + span(first+1, last)
}

func inRow(change func(rng *rand.Rand, row string) string) damage {
	return func(rng *rand.Rand, rows []string, y int) ([]string, string) {
		rows[y] = change(rng, rows[y])
		return rows, span(y+1, y+1)
	}
}

func around(texts ...string) damage {
	return func(rng *rand.Rand, rows []string, _ int) ([]string, string) {
		text := texts[rng.IntN(len(texts))]
		if len(text) == 1 {
			text = strings.Repeat(text, []int{5, len([]rune(rows[1])), 40}[rng.IntN(3)])
		}
		gap := make([]string, rng.IntN(2))
		if rng.IntN(2) == 0 {
			return slices.Concat([]string{text}, gap, rows), span(1, 1+len(gap))
		}
		return slices.Concat(rows, gap, []string{text}), span(len(rows)+1, len(rows)+len(gap)+1)
	}
}

func damages() map[string]damage {
	return map[string]damage{
		"shifted": inRow(func(rng *rand.Rand, row string) string { return strings.Repeat(" ", 1+4*rng.IntN(2)) + row }),
		"lengthened": inRow(func(rng *rand.Rand, row string) string {
			chars := []rune(strings.TrimSpace(row) + "#")
			return row + strings.Repeat(string(chars[0]), 1+rng.IntN(3))
		}),
		"in other characters": inRow(func(_ *rand.Rand, row string) string {
			return regexp.MustCompile(`[^ ,;\t]`).ReplaceAllString(row, "?")
		}),
		"emptied": func(_ *rand.Rand, rows []string, y int) ([]string, string) {
			y = min(max(y, 1), len(rows)-2)
			rows[y] = ""
			return rows, span(y+1, y+1)
		},
		"an empty line put in": func(_ *rand.Rand, rows []string, y int) ([]string, string) {
			return slices.Insert(rows, y, ""), span(y+1, y+1)
		},
		"a rule": around("-", "=", "*", "_", "~"),
		"words":  around("Maze", "--- maze 1 ---", "## Easy ##", "Solve me!", "เขาวงกต", "Steps: 12", "(c) 2027 by Ada"),
		"two in a file": func(rng *rand.Rand, rows []string, _ int) ([]string, string) {
			between := [][]string{{""}, {"", ""}, {"", "Maze 2"}}[rng.IntN(3)]
			return slices.Concat(rows, between, rows), span(len(rows)+1, len(rows)+len(between)+1)
		},
	}
}

func TestDamageGivesTheCleanStepsOrNamesItsLine(t *testing.T) {
	for notationName, write := range notations() {
		for damageName, damage := range damages() {
			if strings.HasPrefix(notationName, "no posts") && damageName == "emptied" {
				continue // there an empty line is a row of walls that are all open
			}
			t.Run(notationName+"/"+damageName, func(t *testing.T) {
				rng := rand.New(rand.NewPCG(4, 4))
				for range puzzletest.Sample(15) {
					b := randomRooms(t, rng)
					rows := strings.Split(write(b), "\n")
					rows, lines := damage(rng, rows, rng.IntN(len(rows)))
					text := strings.Join(rows, "\n")
					m, err := maze.Read(text)
					if want := read(t, b.String()).Steps(); err == nil && m.Steps() != want {
						t.Fatalf("got %d steps, want %d, with line %s damaged in:\n%s", m.Steps(), want, lines, text)
					}
					if named := regexp.MustCompile(`[Ll]ine (` + lines + `)\b`); err != nil && !named.MatchString(err.Error()) {
						t.Fatalf("%q does not name line %s of:\n%s", err, lines, text)
					}
				}
			})
		}
	}
}

// These leave a rectangle, so only the pattern of walls and rooms shows them.
func TestALostOrAddedRowIsNamed(t *testing.T) {
	rng := rand.New(rand.NewPCG(6, 6))
	for range 100 {
		rows := []string(randomRooms(t, rng))
		for _, c := range []struct {
			rows []string
			want string
		}{
			{rows[1:], "no top wall before line 1"},
			{rows[:len(rows)-1], "no bottom wall after line " + strconv.Itoa(len(rows)-1)},
			{slices.Concat(rows, rows), "second maze starts at line " + strconv.Itoa(len(rows)+1)},
			{slices.Concat(rows, rows, rows), "second maze starts at line " + strconv.Itoa(len(rows)+1)},
			{slices.Concat(rows[:4], rows[3:]), "missing or doubled near line"},
		} {
			text := strings.ReplaceAll(strings.Join(c.rows, "\n"), " ", ".")
			m, err := maze.Read(text)
			if err == nil && !strings.Contains(notes(m), c.want) || err != nil && !strings.Contains(err.Error(), c.want) {
				t.Fatalf("got %v, want %q, for:\n%s", err, c.want, text)
			}
		}
	}
}

// A cut that leaves a last row with one gap makes a whole maze, which nothing can tell from any other.
func TestAMazeThatWasCutOffNamesItsLastLine(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 7))
	for range 30 {
		rows := []string(randomRooms(t, rng))
		for kept := 3; kept < len(rows); kept++ {
			if last := rows[kept-1]; len(strings.FieldsFunc(last, func(r rune) bool { return r == '#' })) < 2 {
				continue
			}
			text := strings.ReplaceAll(strings.Join(rows[:kept], "\n"), " ", ".")
			m, err := maze.Read(text)
			named := regexp.MustCompile(`(Line|after line) ` + strconv.Itoa(kept) + `\b`)
			if err == nil && !named.MatchString(notes(m)) || err != nil && !named.MatchString(err.Error()) {
				t.Fatalf("got %v, and no word of the last line of:\n%s", err, text)
			}
		}
	}
}

func TestNoWayEndsOnAWall(t *testing.T) {
	m := read(t, maze.Example)
	if _, err := m.Between(m.At(3, 0), m.At(0, 1)); err == nil {
		t.Error("a wall was reached")
	}
}
