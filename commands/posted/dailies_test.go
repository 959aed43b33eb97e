package posted_test

import (
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"puzzlebot/commands"
	"puzzlebot/commands/posted"
	"puzzlebot/internal/board"
	"puzzlebot/internal/catalog"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/store/storetest"
	"puzzlebot/puzzles"
	"puzzlebot/puzzles/puzzletest"
)

const guild = 7

// fromMonday runs a test on a simulated clock that starts at noon on a Monday.
func fromMonday(t *testing.T, ps catalog.Puzzles, test func(*testing.T, func() *posted.Boards)) {
	url := storetest.SQLite(t)
	synctest.Test(t, func(t *testing.T) {
		time.Sleep(time.Until(time.Date(2027, time.January, 4, 12, 0, 0, 0, time.UTC)))
		test(t, func() *posted.Boards {
			return &posted.Boards{Puzzles: ps, Store: storetest.Open(t, url), Gate: gate.New(1), Seed: func() uint64 { return 1 }}
		})
	})
}

func today(t *testing.T, d *posted.Boards) board.Board {
	t.Helper()
	// With the same seed every day, only the server's history keeps a puzzle from coming again.
	daily, err := d.Today(t.Context(), guild)
	if err := errors.Join(err, d.Store.Sweep(t.Context(), time.Now())); err != nil {
		t.Fatal(err)
	}
	return daily
}

// later lets time pass with the database closed, which a simulated clock does at once.
func later(t *testing.T, d *posted.Boards, wait time.Duration) {
	if err := d.Store.Close(); err != nil {
		t.Fatal(err)
	}
	time.Sleep(wait)
}

func TestTheDailyTurnsThroughGamesAndLevelsAndNeverRepeats(t *testing.T) {
	puzzletest.Long(t)
	games := []string{"hunt", "glide", "relay", "deduce", "splay"}
	levels := []string{"easy", "easy", "medium", "medium", "medium", "hard", "hard"}
	fromMonday(t, commands.All(), func(t *testing.T, open func() *posted.Boards) {
		var had []board.Board
		for day := range 45 {
			d := open()
			dealt := today(t, d)
			had = append(had, dealt)
			game := games[(slices.Index(games, had[0].Puzzle)+day)%len(games)]
			if dealt.Puzzle != game || dealt.Level.String() != levels[day%7] || today(t, d).Description != dealt.Description {
				t.Errorf("day %d has %+v, want %s %s", day, dealt, levels[day%7], game)
			}
			if i := slices.IndexFunc(had, func(other board.Board) bool { return other.Description == dealt.Description }); i != day {
				t.Errorf("day %d repeats day %d", day, i)
			}
			later(t, d, 24*time.Hour)
		}
	})
}

func TestNoWrittenCodeIsASecretOne(t *testing.T) {
	for _, random := range []uint64{0, 1, 1 << 26, 1<<64 - 1} {
		secret := puzzles.SecretCode("hunt", puzzles.Easy, random)
		if largest := puzzles.NewCode("hunt", 1, 1<<64-1); secret.Seed <= largest.Seed {
			t.Errorf("%d gives the seed %d, which can be written", random, secret.Seed)
		}
	}
}
