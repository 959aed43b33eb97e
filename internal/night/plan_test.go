package night_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"puzzlebot/internal/night"
	"puzzlebot/puzzles"
	"puzzlebot/puzzles/mancala"
	"puzzlebot/puzzles/mancala/relay"
	"puzzlebot/puzzles/maze"
	"puzzlebot/puzzles/maze/glide"
	"puzzlebot/puzzles/maze/hunt"
	"puzzlebot/puzzles/splay"
	"puzzlebot/puzzles/splay/deduce"
	"puzzlebot/words"
)

func kinds() puzzles.Kinds {
	with := func(kind puzzles.Kind, games ...puzzles.Game) puzzles.Kind {
		kind.Games = append(kind.Games, games...)
		return kind
	}
	return puzzles.Kinds{with(splay.Kind(), deduce.Game()), with(mancala.Kind(), relay.Game()), with(maze.Kind(), hunt.Game(), glide.Game())}
}

func outline(seed uint64, s night.Settings, past night.History, began time.Time) night.Night {
	return night.New(1, 1, 1, s, nil, began).Outline(seed, kinds(), past)
}

func newServer() night.History {
	return night.History{Played: map[night.Format]time.Time{}, Taught: map[string]time.Time{}}
}

func remember(past night.History, n night.Night) {
	for _, r := range n.Programme {
		past.Played[r.Format()] = n.Began
		if r.HasLesson() {
			past.Taught[r.Puzzle] = n.Began
		}
	}
}

func counting(r night.Round) bool {
	return slices.ContainsFunc(kinds().Posers(r.Puzzle), func(p puzzles.Poser) bool { return p.Name == r.Poser && p.Counting })
}

func TestOutline(t *testing.T) {
	for seed := range uint64(700) {
		rng := rand.New(rand.NewPCG(seed, 0))
		s := night.Settings{Minutes: []int{5, 10, 15, 20, 30, 60, 180}[seed%7], Practice: rng.IntN(4) > 0}
		if rng.IntN(3) == 0 {
			s.Puzzle = kinds().Names()[rng.IntN(3)]
		}
		if rng.IntN(3) == 0 && s.Minutes > 5 {
			s.Level = puzzles.Levels()[rng.IntN(3)]
		}
		if err := checkProgramme(outline(seed, s, newServer(), time.Now()).Programme, s); err != nil {
			t.Errorf("seed %d, %+v: %v", seed, s, err)
		}
	}
}

func checkProgramme(p night.Programme, s night.Settings) error {
	length := time.Duration(s.Minutes) * time.Minute
	if off := p.RunningTime() - length; off.Abs() > min(length/10+5*time.Second, time.Minute) {
		return fmt.Errorf("it runs %v", p.RunningTime())
	}
	var played time.Duration
	taught, level, number, standings := map[string]bool{}, puzzles.Easy, 0, 0
	for turn, r := range p {
		kind, _ := kinds().Find(s.Puzzle)
		switch {
		case r.HasLesson() != (s.Practice && !taught[r.Puzzle]):
			return fmt.Errorf("turn %d: practice must come once, before a puzzle's first round", turn)
		case r.Final != (turn == len(p)-1), r.Final && r.Kind != night.Played,
			s.Puzzle != "" && r.Puzzle != s.Puzzle && !slices.Contains(kind.Games.Names(), r.Puzzle),
			counting(r) && (r.Number > 2 || r.Level != puzzles.Easy):
			return fmt.Errorf("turn %d is %+v", turn, r)
		}
		taught[r.Puzzle] = true
		if r.Practice() {
			continue
		}
		number++
		if r.Number != number || r.Kind != night.Played && r.Level < level || s.Level != 0 && r.Level != s.Level {
			return fmt.Errorf("round %d is numbered %d, and is %v after %v", number, r.Number, r.Level, level)
		}
		if r.Kind == night.Played {
			r.FirstSteps = false
			played += night.Programme{r}.RunningTime() - night.LobbyTime
		} else {
			level = r.Level
		}
		if r.Standings {
			standings++
		}
	}
	if most := (s.Minutes - 1) / 15; standings > most || standings < (s.Minutes-5)/15 {
		return fmt.Errorf("%d standings, want %d", standings, most)
	}
	if share := float64(played) / float64(length); share < 0.18 || share > 0.45 || s.Minutes >= 30 && (share < 0.25 || share > 0.4) {
		return fmt.Errorf("%.2f of the time is played", share)
	}
	return nil
}

func TestEachWeekDiffersFromTheLastAndTeachesOnlyWhatIsForgotten(t *testing.T) {
	for seed := range uint64(120) {
		s, past, began := night.Settings{Minutes: []int{10, 20, 30, 60, 180}[seed%5], Practice: true}, newServer(), time.Now()
		var last map[night.Format]bool
		for week := range 12 {
			n := outline(seed<<8|uint64(week), s, past, began.AddDate(0, 0, 7*week))
			this, fresh, lessons := map[night.Format]bool{}, 0, map[string]bool{}
			for _, r := range n.Programme {
				if known := n.Began.Sub(past.Taught[r.Puzzle]) < 27*24*time.Hour; r.HasLesson() && known {
					t.Fatalf("seed %d, week %d: %s is taught again", seed, week, r.Puzzle)
				}
				lessons[r.Puzzle] = lessons[r.Puzzle] || r.HasLesson()
				if !lessons[r.Puzzle] && n.Began.Sub(past.Taught[r.Puzzle]) > 29*24*time.Hour {
					t.Fatalf("seed %d, week %d: %s is not taught", seed, week, r.Puzzle)
				}
				if r.Practice() || this[r.Format()] {
					continue
				}
				this[r.Format()] = true
				if !last[r.Format()] {
					fresh++
				}
			}
			if 3*fresh < len(this) || len(this) > 12 {
				t.Errorf("seed %d, %d minutes, week %d: %d of %d kinds are fresh", seed, s.Minutes, week, fresh, len(this))
			}
			remember(past, n)
			last = this
		}
	}
}

func TestASeedDealsTheSameRoundAndAnotherTryAnother(t *testing.T) {
	n := outline(1, night.Settings{Minutes: 15, Practice: true}, newServer(), time.Now())
	thai := n
	thai.Settings.Language = words.Languages()[1]
	for turn, planned := range n.Programme {
		r := must(n.Deal(planned, turn, 0, kinds()))
		if !reflect.DeepEqual(r, must(n.Deal(planned, turn, 0, kinds()))) || r.Undealt || r.Format() != planned.Format() {
			t.Errorf("turn %d was dealt as %+v", turn, r)
		}
		if r.Fingerprint() != must(thai.Deal(planned, turn, 0, kinds())).Fingerprint() {
			t.Errorf("%v is another puzzle in Thai", r.Format())
		}
		if r.Fingerprint() == must(n.Deal(planned, turn, 1, kinds())).Fingerprint() {
			t.Errorf("%v is the same at a second try", r.Format())
		}
	}
}

func BenchmarkOutline(b *testing.B) {
	for b.Loop() {
		outline(1, night.Settings{Minutes: 180, Practice: true}, newServer(), time.Now())
	}
}
