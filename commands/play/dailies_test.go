package play_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"puzzlebot/commands"
	"puzzlebot/commands/play"
	"puzzlebot/internal/catalog"
	"puzzlebot/internal/daily"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/store"
	"puzzlebot/internal/store/storetest"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

const guild = 7

func pass() *gate.Pass { return gate.New(1).ForServer(guild) }

// fromMonday runs a test on a simulated clock that starts at noon on a Monday.
func fromMonday(t *testing.T, ps catalog.Puzzles, test func(*testing.T, func() *play.Dailies)) {
	url := storetest.SQLite(t)
	synctest.Test(t, func(t *testing.T) {
		time.Sleep(time.Until(time.Date(2027, time.January, 4, 12, 0, 0, 0, time.UTC)))
		test(t, func() *play.Dailies { return &play.Dailies{Puzzles: ps, Store: storetest.Open(t, url)} })
	})
}

func today(t *testing.T, d *play.Dailies) daily.Puzzle {
	t.Helper()
	// With the same seed every day, only the server's history keeps a puzzle from coming again.
	daily, err := d.Today(t.Context(), guild, pass(), 1)
	if err := errors.Join(err, d.Store.Sweep(t.Context(), time.Now())); err != nil {
		t.Fatal(err)
	}
	return daily
}

// later lets time pass with the database closed, which a simulated clock does at once.
func later(t *testing.T, d *play.Dailies, wait time.Duration) {
	if err := d.Store.Close(); err != nil {
		t.Fatal(err)
	}
	time.Sleep(wait)
}

func TestTheDailyTurnsThroughGamesAndLevelsAndNeverRepeats(t *testing.T) {
	games := []string{"hunt", "glide", "relay", "deduce", "splay"}
	levels := []string{"easy", "easy", "medium", "medium", "medium", "hard", "hard"}
	fromMonday(t, commands.All(), func(t *testing.T, open func() *play.Dailies) {
		var had []daily.Puzzle
		for day := range 45 {
			d := open()
			dealt := today(t, d)
			had = append(had, dealt)
			game := games[(slices.Index(games, had[0].Puzzle)+day)%len(games)]
			if dealt.Puzzle != game || dealt.Level.String() != levels[day%7] || today(t, d) != dealt {
				t.Errorf("day %d has %+v, want %s %s", day, dealt, levels[day%7], game)
			}
			if i := slices.IndexFunc(had, func(other daily.Puzzle) bool { return other.Description == dealt.Description }); i != day {
				t.Errorf("day %d repeats day %d", day, i)
			}
			later(t, d, 24*time.Hour)
		}
	})
}

func TestYesterdayIsToldOnlyOnceItCannotBeWon(t *testing.T) {
	fromMonday(t, commands.All(), func(t *testing.T, open func() *play.Dailies) {
		d, ctx := open(), t.Context()
		first := today(t, d)
		for user, result := range []daily.Result{
			{Name: "quick with hints", Stars: 1, Took: time.Second},
			{Name: "slow", Stars: 3, Took: 3725 * time.Second},
			{Name: "best", Stars: 3, Took: 65 * time.Second},
			{Name: "late", Stars: 3, Took: time.Second},
			{Name: "gave up"},
		} {
			try := store.Game{ID: ids.ID(user), User: ids.ID(user), Guild: guild, Day: first.Day}
			started := d.Store.StartGame(ctx, try, time.Now())
			press := store.Press{Result: result, DayWon: result.Stars > 0 && result.Name != "late"}
			if _, err := d.Store.SavePress(ctx, try, press, time.Now()); errors.Join(started, err) != nil {
				t.Fatal(started, err)
			}
		}
		later(t, d, 12*time.Hour+30*time.Minute)
		d = open()
		if _, err := d.Yesterday(ctx, today(t, d), pass(), words.English); !errors.Is(err, store.ErrNotFound) {
			t.Errorf("half an hour after midnight: %v", err)
		}
		later(t, d, time.Hour)
		d = open()
		recap, err := d.Yesterday(ctx, today(t, d), pass(), words.English)
		var table string
		for _, result := range recap.Ranking {
			table += fmt.Sprintf("%s: %s. ", result.Name, play.Result(result).In(words.English))
		}
		if err != nil || recap.Daily != first || table != "best: ⭐⭐⭐ in 1:05. slow: ⭐⭐⭐ in 1:02:05. quick with hints: ⭐ in 0:01. " {
			t.Fatalf("got %+v with %s: %v", recap.Daily, table, err)
		}
		if film, err := recap.Files[0].Bytes(ctx); err != nil || string(film[:3]) != "GIF" {
			t.Errorf("the solution is no GIF: %v", err)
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
