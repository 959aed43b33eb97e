package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"puzzlebot/internal/store"
	"puzzlebot/internal/store/storetest"
	"puzzlebot/puzzles/puzzletest"
)

func TestABackupOfARunningBotCanBeRestored(t *testing.T) {
	puzzletest.Long(t)
	storetest.EachURL(t, func(t *testing.T, url string) {
		t.Chdir(t.TempDir())
		s, p := storetest.Open(t, url), program{environ: []string{"DATABASE_URL=" + url}}
		hash, err := s.SavePuzzle(t.Context(), "เขาวงกต", time.Now().AddDate(1, 0, 0))
		if err != nil {
			t.Fatal(err)
		}
		var writer sync.WaitGroup
		var done atomic.Bool
		writer.Go(func() {
			for i := 0; !done.Load(); i++ {
				if _, err := s.SavePuzzle(t.Context(), fmt.Sprint(i), time.Now().AddDate(1, 0, 0)); err != nil {
					t.Error(err)
				}
			}
		})
		toFile, piped := runProgram(p, "", "backup", "file.db"), runProgram(p, "", "backup", "-")
		done.Store(true)
		writer.Wait()
		if err := os.WriteFile("piped.db", []byte(piped.stdout), 0o600); err != nil || toFile.status+piped.status != 0 {
			t.Fatal(err, toFile.stderr, piped.stderr)
		}
		if files, _ := filepath.Glob("*"); !slices.Equal(files, []string{"file.db", "piped.db"}) {
			t.Errorf("the folder has %v", files)
		}

		restored := storetest.SQLite(t)
		if got := runProgram(p, "", "copy", "piped.db", restored); got.status != 0 {
			t.Fatalf("got %+v", got)
		}
		if got := runProgram(program{}, "", "restore", "file.db"); got.status != 0 {
			t.Fatalf("got %+v", got)
		}
		for _, backup := range []string{"file.db", "puzzlebot.db", restored} {
			if puzzle, err := storetest.Open(t, backup).Puzzle(t.Context(), hash); puzzle != "เขาวงกต" {
				t.Errorf("%s has %q, %v", backup, puzzle, err)
			}
		}
	})
}

func savePuzzle(t *testing.T, s *store.Store, text string) (hash string) {
	t.Helper()
	hash, err := s.SavePuzzle(t.Context(), text, time.Now().AddDate(1, 0, 0))
	must(t, err)
	return hash
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// crashed leaves a database as a killed bot does, with a puzzle that is only in the log.
func crashed(t *testing.T, path, puzzle string) (hash string) {
	t.Helper()
	live := storetest.ReadySQLite(t)
	hash = savePuzzle(t, storetest.Open(t, live), puzzle)
	for _, suffix := range []string{"", "-wal"} {
		data, err := os.ReadFile(live + suffix)
		must(t, errors.Join(err, os.WriteFile(path+suffix, data, 0o644)))
	}
	return hash
}

func TestARestoreReplacesTheDatabaseOnlyWithAGoodBackupAndNoBotRunning(t *testing.T) {
	t.Chdir(t.TempDir())
	old, backedUp := crashed(t, "puzzlebot.db", "old"), crashed(t, "good.db", strings.Repeat("backed up", 9000))
	runProgram(program{}, "", "copy", "good.db", "cut.db")
	must(t, errors.Join(os.Truncate("cut.db", 250_000), os.WriteFile("empty.db", nil, 0o600)))
	refused := func(p program, backup, cause string) {
		t.Helper()
		if got := runProgram(p, "", "restore", backup); got.status != 1 || !strings.Contains(got.stderr, cause) {
			t.Errorf("%s gave %+v", backup, got)
		}
	}
	refused(program{}, "missing.db", "can't open the source")
	refused(program{}, "empty.db", "not a database of this bot")
	refused(program{}, "cut.db", "malformed")
	refused(program{environ: []string{"DATABASE_URL=postgres://127.0.0.1/db"}}, "good.db", "puzzlebot copy")
	for _, shard := range []int{0, 12} {
		s, err := store.Open(t.Context(), store.Config{URL: "puzzlebot.db", Shard: shard})
		must(t, err)
		refused(program{}, "good.db", "a bot is using it")
		_, err = s.Puzzle(t.Context(), old)
		must(t, errors.Join(err, s.Close()))
	}

	crashed(t, "puzzlebot.db", "old")
	if got := runProgram(program{}, "", "restore", "good.db"); got.status != 0 {
		t.Fatalf("got %+v", got)
	}
	s := storetest.Open(t, "puzzlebot.db")
	_, gone := s.Puzzle(t.Context(), old)
	if _, err := s.Puzzle(t.Context(), backedUp); err != nil || !errors.Is(gone, store.ErrNotFound) {
		t.Errorf("the backup's puzzle gives %v, and the old one %v", err, gone)
	}
}

func TestAFailedBackupLeavesNoFile(t *testing.T) {
	t.Chdir(t.TempDir())
	for cause, args := range map[string][]string{
		"one new file":          {"backup"},
		"exists already":        {"backup", "."},
		"puzzlebot.db":          {"backup", "backup.db"},
		"can't write":           {"backup", "no/such/folder.db"},
		"one backup":            {"restore"},
		"a source and a target": {"copy", "puzzlebot.db"},
	} {
		if got := runProgram(program{}, "", args...); got.status != 1 || !strings.Contains(got.stderr, cause) {
			t.Errorf("%v gave %+v", args, got)
		}
	}
	if files, _ := filepath.Glob("*"); len(files) > 0 {
		t.Errorf("the folder has %v", files)
	}
}
