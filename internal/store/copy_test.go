package store_test

import (
	"maps"
	"os"
	"strings"
	"testing"

	"puzzlebot/internal/store"
	"puzzlebot/internal/store/storetest"
	"puzzlebot/puzzles/puzzletest"
)

func refused(t *testing.T, from, to, cause string) {
	t.Helper()
	if _, err := store.Copy(t.Context(), from, to); err == nil || !strings.Contains(err.Error(), cause) || strings.Contains(err.Error(), "hunter2") {
		t.Errorf("got %v, want %q", err, cause)
	}
}

func TestACopyKeepsAnEarlierFormat(t *testing.T) {
	puzzletest.Long(t)
	storetest.EachURL(t, func(t *testing.T, target string) {
		source := storetest.SQLite(t)
		restoreFormat3(t, source, "testdata/format3.sql")
		_, err := store.Copy(t.Context(), source, target)
		check(t, err)
		if countRows(t, source, "zones") != 1 || countRows(t, target, "zones") != 1 {
			t.Error("a table of format 3 is lost")
		}
		storetest.Open(t, source)
		storetest.Open(t, target)
		if !maps.Equal(contents(t, source), contents(t, target)) {
			t.Error("the two differ once they are brought up to date")
		}
	})
}

func TestACopyRefusesATargetWithData(t *testing.T) {
	puzzletest.Long(t)
	storetest.EachURL(t, func(t *testing.T, target string) {
		source := storetest.SQLite(t)
		fill(t, source)
		s := storetest.Open(t, target)
		winDaily(t, s, 7, 1, "Bo", 100, evening())
		before := contents(t, target)
		refused(t, source, target, "already has data")
		if !maps.Equal(contents(t, target), before) {
			t.Error("the target was changed")
		}
	})
}

func TestACopyThatArrivesChangedIsUndone(t *testing.T) {
	source, target := storetest.SQLite(t), storetest.SQLite(t)
	fill(t, source)
	storetest.Open(t, target)
	_, err := direct(t, target).Exec(`CREATE TRIGGER spoil AFTER INSERT ON players BEGIN UPDATE players SET name = 'x'; END`)
	check(t, err)
	refused(t, source, target, "players: what arrived differs")
	if countRows(t, target, "nights") != 0 {
		t.Error("part of the copy stayed")
	}
}

func TestACopyNamesWhatIsWrong(t *testing.T) {
	puzzletest.Long(t)
	change := func(statement string) string {
		path := storetest.SQLite(t)
		storetest.Open(t, path)
		_, err := direct(t, path).Exec(statement)
		check(t, err)
		return path
	}
	missing, text, old := storetest.SQLite(t), storetest.SQLite(t), storetest.SQLite(t)
	check(t, os.WriteFile(text, []byte("DISCORD_TOKEN=\n"), 0o600))
	restoreFormat3(t, old, "testdata/format3.sql")

	refused(t, missing, storetest.SQLite(t), "can't open the source")
	refused(t, text, storetest.SQLite(t), "not a database")
	refused(t, old, text, "not a database")
	refused(t, old, old, "already has data")
	refused(t, old, "mysql://bot:hunter2@127.0.0.1/db", "postgres://")
	refused(t, old, change(`SELECT 1`), "newer than the source's")
	refused(t, change(`CREATE TABLE notes (note TEXT)`), storetest.SQLite(t), "notes")
	refused(t, change(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, true)`), storetest.SQLite(t), "newer release")
	if _, err := os.Stat(missing); err == nil {
		t.Error("a missing source was made")
	}
}

func TestAReadOnlyDatabaseIsRefusedAtStart(t *testing.T) {
	storetest.EachURL(t, func(t *testing.T, url string) {
		s, err := store.Open(t.Context(), store.Config{URL: url})
		check(t, err)
		check(t, s.Close())
		if strings.HasPrefix(url, "postgres") {
			url += "&default_transaction_read_only=on"
		} else {
			// Permissions don't bind root, but SQLite only reads a file with a later write version.
			data, err := os.ReadFile(url)
			check(t, err)
			data[18] = 3
			check(t, os.WriteFile(url, data, 0o600))
		}
		if _, err := store.Open(t.Context(), store.Config{URL: url}); err == nil || !strings.Contains(err.Error(), "takes no writes") {
			t.Errorf("got %v", err)
		}
	})
}
