package store_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"puzzlebot/internal/board"
	"puzzlebot/internal/daily"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/store"
	"puzzlebot/internal/store/storetest"
	"puzzlebot/puzzles"
	"puzzlebot/puzzles/puzzletest"
)

// winDaily wins a day's puzzle at a moment, unless the user has had their try.
func winDaily(t *testing.T, s *store.Store, guild, user ids.ID, name string, day puzzles.Day, now time.Time) {
	t.Helper()
	game := store.Game{ID: guild<<40 | user<<20 | ids.ID(day), User: user, Guild: guild, Day: day}
	check(t, s.StartGame(t.Context(), game, now))
	_, err := s.SavePress(t.Context(), game, store.Press{Result: board.Result{User: user, Name: name, Stars: 1}, Counted: true, Over: true},
		// A win counts only before its day has closed.
		slices.MinFunc([]time.Time{now, day.End(time.UTC)}, time.Time.Compare))
	check(t, err)
}

type wins struct {
	guild, user ids.ID
	name        string
	days        []puzzles.Day
}

// history has wins in the order in which they were made, and its streaks on day 100.
func history() ([]wins, []daily.Streak) {
	return []wins{
			{7, 1, "lapsed", []puzzles.Day{95, 96, 97, 98}},
			{7, 2, "yet to play today", []puzzles.Day{98, 99}},
			{7, 3, "former name", []puzzles.Day{90, 91, 92}},
			{7, 3, "back again", []puzzles.Day{100}},
			{7, 4, "finished yesterday's last", []puzzles.Day{97, 98, 100, 99}},
			{8, 2, "elsewhere", []puzzles.Day{100}},
		}, []daily.Streak{
			{User: 4, Name: "finished yesterday's last", Current: 4, Best: 4},
			{User: 2, Name: "yet to play today", Current: 2, Best: 2},
			{User: 3, Name: "back again", Current: 1, Best: 3},
			{User: 1, Name: "lapsed", Current: 0, Best: 4},
		}
}

func TestStreaks(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		all, want := history()
		for _, w := range all {
			for _, day := range w.days {
				winDaily(t, s, w.guild, w.user, w.name, day, (day - 1).End(time.UTC))
			}
		}
		if got, err := s.Streaks(t.Context(), 7, puzzles.Day(99).End(time.UTC)); !slices.EqualFunc(got, want, shownAlike) {
			t.Errorf("got %+v, %v", got, err)
		}
	})
}

func TestStreaksOfFormat3AreKept(t *testing.T) {
	all, want := history()
	all = append(all, wins{7, 5, "gave up today", []puzzles.Day{99}})
	want = append(want, daily.Streak{User: 5, Name: "gave up today", Best: 1})
	rows := `INSERT INTO games VALUES (1, 5, 'maze', '', '', '{"gave_up":true}', 1, 0, 7, 100);`
	for _, w := range all {
		for _, day := range w.days {
			if w.user != 4 || day != 99 {
				rows += fmt.Sprintf("INSERT INTO daily_wins VALUES (%d, %d, %d, '%s');", w.guild, w.user, day, strings.ReplaceAll(w.name, "'", "''"))
			}
		}
	}
	dump := filepath.Join(t.TempDir(), "wins.sql")
	check(t, os.WriteFile(dump, []byte(rows), 0o600))
	storetest.EachURL(t, func(t *testing.T, url string) {
		restoreFormat3(t, url, dump)
		s := storetest.Open(t, url)
		winDaily(t, s, 7, 4, want[0].Name, 99, puzzles.Day(99).End(time.UTC))
		if got, err := s.Streaks(t.Context(), 7, puzzles.Day(99).End(time.UTC)); !slices.EqualFunc(got, want, shownAlike) {
			t.Errorf("got %+v, %v", got, err)
		}
	})
}

// A player comes every 24 hours and wins whatever is open, while the zone changes at any hour.
func TestNoChangesOfZoneBreakAStreak(t *testing.T) {
	puzzletest.Long(t)
	s, guild := storetest.Open(t, storetest.SQLite(t)), ids.ID(0)
	zones := rapid.SampledFrom([]string{"Etc/GMT+12", "America/New_York", "UTC", "Asia/Bangkok", "Pacific/Kiritimati"})
	rapid.Check(t, func(rt *rapid.T) {
		ctx := t.Context()
		guild++
		setZone := func() {
			zone, err := time.LoadLocation(zones.Draw(rt, "zone"))
			check(t, err)
			_, err = s.ChangeSettings(ctx, guild, func(to *store.Settings) { to.Zone, to.HasZone = zone, true })
			check(t, err)
		}
		open := func(now time.Time) puzzles.Day {
			day, err := s.Today(ctx, guild, now)
			check(t, err)
			_, err = s.OfferDaily(ctx, daily.Puzzle{Guild: guild, Day: day})
			check(t, err)
			return day
		}
		hours := func(most int) time.Duration {
			return time.Duration(rapid.IntRange(0, most).Draw(rt, "hours")) * time.Hour
		}
		setZone()
		now := evening().Add(hours(23))
		var last puzzles.Day
		for visit, wins := 0, 0; visit < 6; visit, now = visit+1, now.Add(24*time.Hour) {
			if day := open(now); day != last {
				winDaily(t, s, guild, 1, "Ada", day, now)
				last, wins = day, wins+1
			}
			if streak, err := s.Streak(ctx, guild, 1, now); streak.Current != wins {
				rt.Fatalf("%d wins make a streak of %d, %v", wins, streak.Current, err)
			}
			at := now.Add(hours(24))
			for range rapid.IntRange(0, 2).Draw(rt, "changes") {
				before := open(at)
				setZone()
				if open(at) != before {
					rt.Fatal("the change opened another puzzle")
				}
			}
		}
	})
}

// BenchmarkStreaks reads the table of 2,000 players who each won for a year.
func BenchmarkStreaks(b *testing.B) {
	url := storetest.SQLite(b)
	s := storetest.Open(b, url)
	if _, err := direct(b, url).Exec(`
		WITH RECURSIVE n (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < 2000 * 365)
		INSERT INTO daily_wins (guild_id, user_id, day, name) SELECT 7, i / 365 + 1, i % 365 + 1, 'Player' FROM n;
		INSERT INTO streaks SELECT 7, user_id, name, 365, 0, 365, day, 'UTC' FROM daily_wins WHERE day = 365`); err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		if streaks, err := s.Streaks(b.Context(), 7, puzzles.Day(364).End(time.UTC)); len(streaks) != 2000 {
			b.Fatal(len(streaks), err)
		}
	}
}

func shownAlike(a, b daily.Streak) bool {
	return a.User == b.User && a.Name == b.Name && a.Current == b.Current && a.Best == b.Best
}
