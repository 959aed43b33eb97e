package store_test

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"puzzlebot/internal/store"
	"puzzlebot/internal/store/storetest"
	"puzzlebot/puzzles/puzzletest"
)

// goneID is spelt in the files as the text "Forgotid".
const goneID, goneName = 0x466f72676f746964, "Gone away"

// traces counts the forgotten id and name in a database and its log.
func traces(t *testing.T, path string) (count int) {
	t.Helper()
	for _, file := range []string{path, path + "-wal"} {
		data, err := os.ReadFile(file)
		if !errors.Is(err, os.ErrNotExist) {
			check(t, err)
		}
		count += bytes.Count(data, []byte("Forgotid")) + bytes.Count(data, []byte(goneName))
	}
	return count
}

func execute(t *testing.T, path, statements string) {
	t.Helper()
	db := direct(t, path)
	_, err := db.Exec(statements)
	check(t, errors.Join(err, db.Close()))
}

func owesScrub(t *testing.T, path string) (owed int) {
	t.Helper()
	check(t, direct(t, path).QueryRow(`PRAGMA user_version`).Scan(&owed))
	return owed
}

func checkIntegrity(t *testing.T, path string) {
	t.Helper()
	var verdict string
	if err := direct(t, path).QueryRow(`PRAGMA integrity_check`).Scan(&verdict); verdict != "ok" {
		t.Fatal(verdict, err)
	}
}

// numbers starts a statement with a table of so many.
func numbers(count int) string {
	return fmt.Sprintf(`
		WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < %d) `, count)
}

// strayed returns a stopped bot's database, with the stray copies that it really
// leaves of a forgotten user: their rows moved as those around them grew.
func strayed(t *testing.T) string {
	path := storetest.ReadySQLite(t)
	execute(t, path, `PRAGMA secure_delete = ON;`+numbers(3000)+fmt.Sprintf(`
		INSERT INTO ratings SELECT n * 7919 %% 3001, IIF(n %% 5, n, %d), IIF(n %% 5, 'Here', '%s'), 0, 0 FROM numbers;
		UPDATE ratings SET name = printf('%%.*c', guild %% 200, 'x') WHERE name = 'Here'`, goneID, goneName))
	s, err := store.Open(t.Context(), store.Config{URL: path})
	check(t, err)
	check(t, errors.Join(s.Forget(t.Context(), goneID), s.Close()))
	if traces(t, path) == 0 {
		t.Fatal("there is no stray copy to clear")
	}
	return path
}

func TestAScrubClearsStrayCopiesAfterARestart(t *testing.T) {
	path := strayed(t)
	s := storetest.Open(t, path)
	before := contents(t, path)
	check(t, s.Scrub(t.Context()))
	if left := traces(t, path); left > 0 || owesScrub(t, path) != 0 {
		t.Errorf("%d copies are left, or the work would be done again", left)
	}
	checkIntegrity(t, path)
	if !maps.Equal(contents(t, path), before) {
		t.Error("rows have changed")
	}
}

// The first release overwrote nothing, and the second noted what it owed as user_version 1.
func TestAScrubClearsWhatEarlierReleasesLeft(t *testing.T) {
	puzzletest.Long(t)
	gone := `replace(printf('%.*c', n * 7, 'x'), 'x', '` + goneName + `')`
	for place, statements := range map[string]string{
		"free blocks": numbers(20) + `INSERT INTO puzzles SELECT n, IIF(n % 2, 'kept', ` + gone + `), n % 2 FROM numbers;
			DELETE FROM puzzles WHERE expires = 0`,
		"free pages": numbers(300) + `INSERT INTO puzzles SELECT n, ` + gone + `, 0 FROM numbers;
			DELETE FROM puzzles WHERE expires = 0`,
		"the ends of long rows": numbers(300) + `INSERT INTO puzzles SELECT n, ` + gone + `, 0 FROM numbers;
			DELETE FROM puzzles WHERE expires = 0;` +
			numbers(300) + `INSERT INTO puzzles SELECT n, printf('%.*c', 8000 + n, char(13)), 1 FROM numbers`,
	} {
		t.Run(place, func(t *testing.T) {
			path := storetest.ReadySQLite(t)
			execute(t, path, `PRAGMA secure_delete = OFF; PRAGMA user_version = 1;`+statements)
			if traces(t, path) == 0 {
				t.Fatal("there is nothing to clear")
			}
			s := storetest.Open(t, path)
			before := contents(t, path)
			check(t, s.Scrub(t.Context()))
			if left := traces(t, path); left > 0 || !maps.Equal(contents(t, path), before) {
				t.Errorf("%d copies are left, or rows have changed", left)
			}
			checkIntegrity(t, path)
		})
	}
}

func TestAScrubGivesWayToABackupAndIsStillOwed(t *testing.T) {
	path, ctx := storetest.SQLite(t), t.Context()
	s := storetest.Open(t, path)
	winDaily(t, s, 7, goneID, goneName, 100, time.Now())
	backup, err := direct(t, path).Begin()
	check(t, err)
	check(t, backup.QueryRow(`SELECT name FROM streaks`).Scan(new(string)))
	check(t, errors.Join(s.Forget(ctx, goneID), s.Scrub(ctx), backup.Rollback()))
	if traces(t, path) == 0 {
		t.Fatal("the backup did not hold the log")
	}
	check(t, s.Scrub(ctx))
	if left := traces(t, path); left > 0 {
		t.Errorf("%d copies are left", left)
	}
}

func TestAScrubAmongWritesMissesNothingAndHarmsNothing(t *testing.T) {
	path, ctx := strayed(t), t.Context()
	s := storetest.Open(t, path)
	ratings := contents(t, path)["ratings"]
	saved := map[string]string{}
	var writer sync.WaitGroup
	var done atomic.Bool
	writer.Go(func() {
		random := rand.New(rand.NewPCG(1, 2))
		for i := 0; !done.Load(); i++ {
			// Long rows that look like the pages of tables, and come and go.
			text := fmt.Sprint(i, strings.Repeat("\r\x02\x05\n", random.IntN(3000)))
			expires := time.UnixMilli(int64(i % 2 * 1000))
			hash, err := s.SavePuzzle(ctx, text, expires)
			if i%2 == 1 {
				saved[hash] = text
				err = errors.Join(err, s.Sweep(ctx, time.UnixMilli(1)))
			}
			if err != nil {
				t.Error(err)
			}
		}
	})
	for range 5 {
		if err := s.Scrub(ctx); err != nil {
			t.Error(err)
		}
	}
	done.Store(true)
	writer.Wait()

	if left := traces(t, path); left > 0 || contents(t, path)["ratings"] != ratings {
		t.Errorf("%d copies are left, or ratings have changed", left)
	}
	checkIntegrity(t, path)
	for hash, want := range saved {
		if got, err := s.Puzzle(ctx, hash); got != want {
			t.Fatalf("a puzzle has changed: %v", err)
		}
	}
}

func TestAScrubFollowsPagesThatMoveAfterItsSurvey(t *testing.T) {
	const insert = `INSERT INTO puzzles (rowid, hash, description, expires) `
	path := storetest.ReadySQLite(t)
	// Each row has a page, in whose gap the name is put. The pages before them are free.
	execute(t, path, `PRAGMA secure_delete = ON; INSERT INTO puzzles VALUES ('', printf('%.200000c', 'x'), 0);`+
		numbers(40)+insert+`SELECT 10 * n, n, printf('%.2100c', 'x'), 1 FROM numbers;
		DELETE FROM puzzles WHERE expires = 0;
		UPDATE sqlite_dbpage SET data = unhex(hex(substr(data, 1, 99)) || hex('`+goneName+`') || hex(substr(data, 109)))
		WHERE pgno IN (SELECT pageno FROM dbstat WHERE name = 'puzzles' AND pagetype = 'leaf')`)
	s := storetest.Open(t, path)
	check(t, s.ScrubAround(t.Context(), func() {
		// Rows between them take free pages, and SQLite swaps the pages' numbers to keep them in order.
		execute(t, path, numbers(20)+insert+`SELECT 20 * n + 1, -n, printf('%.2100c', 'x'), 1 FROM numbers;
			PRAGMA wal_checkpoint(TRUNCATE)`)
	}))
	if left := traces(t, path); left > 0 {
		t.Errorf("%d copies are left", left)
	}
	checkIntegrity(t, path)
}

func TestWhatIsErasedDuringAScrubIsStillOwed(t *testing.T) {
	path := strayed(t)
	s := storetest.Open(t, path)
	check(t, s.ScrubAround(t.Context(), func() { check(t, s.Forget(t.Context(), 1)) }))
	if owesScrub(t, path) == 0 {
		t.Error("nothing is owed")
	}
}

func TestAScrubNeedsNoRoomForACopyOfTheFile(t *testing.T) {
	path := storetest.ReadySQLite(t)
	execute(t, path, `PRAGMA secure_delete = OFF; PRAGMA user_version = 1;`+numbers(2000)+`
		INSERT INTO puzzles SELECT n, printf('%.4000c', 'x'), n % 2 FROM numbers; DELETE FROM puzzles WHERE expires = 0`)
	s := storetest.Open(t, path)
	var longest int64
	var watcher sync.WaitGroup
	var done atomic.Bool
	watcher.Go(func() {
		for ; !done.Load(); time.Sleep(100 * time.Microsecond) {
			if log, err := os.Stat(path + "-wal"); err == nil {
				longest = max(longest, log.Size())
			}
		}
	})
	err := s.Scrub(t.Context())
	done.Store(true)
	watcher.Wait()
	if err != nil || longest > 512<<10 || owesScrub(t, path) != 0 {
		t.Errorf("the log reached %d bytes, or the scrub did not end: %v", longest, err)
	}
}

func TestAStartGivesBackTheSpaceOfAFailedWrite(t *testing.T) {
	path := storetest.ReadySQLite(t)
	// An open connection keeps the log, as a full disk does.
	_, err := direct(t, path).Exec(`INSERT INTO puzzles VALUES ('hash', 'kept', 0);
		BEGIN; INSERT INTO puzzles VALUES ('', printf('%.6000000c', 'x'), 0); ROLLBACK`)
	check(t, err)
	size := func() int64 {
		log, err := os.Stat(path + "-wal")
		check(t, err)
		return log.Size()
	}
	before := size()
	if got, err := storetest.Open(t, path).Puzzle(t.Context(), "hash"); got != "kept" || size() > before/10 {
		t.Errorf("got %q, %v, and the log went from %d to %d bytes", got, err, before, size())
	}
	checkIntegrity(t, path)
}

func TestAScrubLeavesAloneAFileThatItCouldMisread(t *testing.T) {
	path := storetest.ReadySQLite(t)
	execute(t, path, `PRAGMA auto_vacuum = FULL; VACUUM; PRAGMA user_version = 1`)
	if err := storetest.Open(t, path).Scrub(t.Context()); err == nil || !strings.Contains(err.Error(), "layout") {
		t.Errorf("got %v", err)
	}
	checkIntegrity(t, path)
}

func TestManyRowsAreErasedInStepsThatLetOthersWrite(t *testing.T) {
	puzzletest.Long(t)
	const games, guild = 1500, 7
	for name, erase := range map[string]func(*store.Store) error{
		"a user": func(s *store.Store) error { return s.Forget(t.Context(), 1) },
		"sweep":  func(s *store.Store) error { return s.Sweep(t.Context(), time.Now()) },
		"server": func(s *store.Store) error { return s.EraseRemoved(t.Context(), everyShard, time.Now()) },
	} {
		t.Run(name, func(t *testing.T) {
			storetest.EachURL(t, func(t *testing.T, url string) {
				s, db := storetest.Open(t, url), direct(t, url)
				execute(t, url, fmt.Sprintf(`INSERT INTO removals VALUES (%[1]d, 0);`+numbers(games)+`
					INSERT INTO games (id, user_id, puzzle, description, code, progress, turn, touched, guild_id)
					SELECT n, 1, '', '', '', '{}', 0, 0, %[1]d FROM numbers`, guild))
				erased := make(chan error, 1)
				go func() { erased <- erase(s) }()
				var between bool
				for left := games; left > 0 && len(erased) == 0; {
					check(t, errors.Join(s.Ping(t.Context()), db.QueryRow(`SELECT COUNT(*) FROM games`).Scan(&left)))
					between = between || 0 < left && left < games
				}
				if err := <-erased; err != nil || !between || countRows(t, url, "games") > 0 {
					t.Errorf("games are left, or no write came between the steps: %v", err)
				}
			})
		})
	}
}
