package store_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"puzzlebot/commands"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/night"
	"puzzlebot/internal/rank"
	"puzzlebot/internal/store"
	"puzzlebot/internal/store/storetest"
	"puzzlebot/puzzles"
	"puzzlebot/puzzles/puzzletest"
)

// restoreFormat3 fills a database as the first release left it, and returns the dump.
func restoreFormat3(t *testing.T, url, dump string) string {
	rows, err := os.ReadFile(dump)
	check(t, err)
	storetest.Restore(t, url, os.DirFS("migrations"), 3, string(rows))
	return string(rows)
}

func TestFormat3OpensWhole(t *testing.T) {
	puzzletest.Long(t)
	const (
		guild, host      = 1589614372458594303, 1589614372454400003
		finished, paused = 6311450222338753962, 5557227156191916126
	)
	all := commands.All()
	storetest.EachURL(t, func(t *testing.T, url string) {
		dump := restoreFormat3(t, url, "testdata/format3.sql")
		s, ctx := storetest.Open(t, url), t.Context()
		whole := func(data []byte, err error) {
			t.Helper()
			// An option was stored as its label alone, which is now its id too.
			data = regexp.MustCompile(`\{"id":("[^"]*"),"label":"[^"]*"\}`).ReplaceAll(data, []byte("$1"))
			// An id was a number, and a round did not say its kind.
			data = regexp.MustCompile(`"(\d{18,19})"|"kind":"\w+",`).ReplaceAll(data, []byte("$1"))
			check(t, err)
			if !strings.Contains(dump, strings.ReplaceAll(string(data), "'", "''")) {
				t.Errorf("this is not what was stored: %s", data)
			}
		}
		drawable := func(p night.Programme) {
			for _, round := range p {
				for _, file := range append(all.Family(round.Puzzle).Files(round.Question.Figure), all.Family(round.Puzzle).Files(round.Question.Reveal)...) {
					_, err := file.Bytes(ctx)
					check(t, err)
				}
			}
		}

		for _, id := range []ids.ID{finished, paused} {
			n, err := s.Night(ctx, id)
			check(t, err)
			state, err := json.Marshal(n)
			if id == paused {
				// The id of its message was stored among the rest.
				_, delivery, err := s.Running(ctx, id)
				check(t, err)
				state = bytes.Replace(state, []byte(`"clock"`), fmt.Appendf(nil, `"message":%d,"clock"`, delivery.Message), 1)
			}
			whole(state, err)
			whole(json.Marshal(n.Programme))
			drawable(n.Programme)
		}
		sheet, err := s.Sheet(ctx, finished)
		check(t, err)
		if winner := sheet.Table()[0]; winner.Name != "Player 2" || winner.Score != 976+985+987 {
			t.Errorf("the winner is %+v", winner)
		}
		if live, err := s.LiveNights(ctx); len(live) != 1 || live[0].ID != paused {
			t.Errorf("the live nights are %+v, %v", live, err)
		}
		if awards, err := s.Season(ctx, guild, rank.QuarterOf(sheet.Night.Began)); len(awards) != 1 || awards[0].Score != 25 {
			t.Errorf("the season is %+v, %v", awards, err)
		}

		schedules, err := s.Schedules(ctx, guild)
		check(t, err)
		schedules[0].Week = time.Time{} // It is worked out, for a format that lacks it.
		whole(json.Marshal(schedules[0]))
		drawable(schedules[0].Pack)
		if zone, err := s.Zone(ctx, guild); zone.String() != "Europe/Berlin" {
			t.Errorf("the zone is %v, %v", zone, err)
		}

		for _, id := range []ids.ID{1589614372538286086, 1589614372538286090, 1589614372538286094, 1589614372538286098} {
			game, err := s.Game(ctx, id)
			check(t, err)
			whole(json.Marshal(game.Progress))
			kind, _ := all.Kinds().Find(game.Puzzle)
			match, err := puzzles.Resume(kind.Games[0], game.Description, game.Progress)
			check(t, err)
			if _, winnable := match.Now().Solve(); !winnable || match.Now().Won() != game.Daily() {
				t.Errorf("the %s game is not as it was left", game.Puzzle)
			}
		}
		if streak, err := s.Streak(ctx, guild, host, puzzles.Day(20821).End(time.UTC)); streak.Current != 1 {
			t.Errorf("the streak is %d, %v", streak.Current, err)
		}
		if maze, err := s.Puzzle(ctx, "E7sPLinbu7C2yZ91BmmXtYEx"); !strings.HasPrefix(maze, "#.#####\n") {
			t.Errorf("the maze is %q, %v", maze, err)
		}
	})
}

// Format 12 made events of nights in private channels too, and then kept no chore to look at them again.
func TestAnUpgradeLooksAtEveryServersEvents(t *testing.T) {
	storetest.EachURL(t, func(t *testing.T, url string) {
		storetest.Restore(t, url, os.DirFS("migrations"), 12, `INSERT INTO schedules (id, guild, due, schedule) VALUES (1, 7, 0, '{}')`)
		chores, err := storetest.Open(t, url).DueChores(t.Context(), time.Now())
		if err != nil || len(chores) != 1 || chores[0].Guild != 7 || chores[0].Kind != store.EventsChore {
			t.Errorf("got %+v, %v", chores, err)
		}
	})
}

// Format 12 did not store how a board came to its player.
func TestAnUpgradeTakesOnlyACodesFirstGameAsDealt(t *testing.T) {
	storetest.EachURL(t, func(t *testing.T, url string) {
		storetest.Restore(t, url, os.DirFS("migrations"), 12, `
			INSERT INTO games (id, user_id, puzzle, description, code, progress, turn, touched) VALUES
			(0, 1, 'hunt', 'a', 'A', '{}', 0, 0), (1, 2, 'hunt', 'a', 'A', '{}', 0, 0),
			(2, 2, 'hunt', 'b', 'B', '{}', 0, 0),
			(3, 1, 'hunt', 'daily', '', '{}', 0, 0), (4, 2, 'hunt', 'daily', '', '{}', 0, 0)`)
		s := storetest.Open(t, url)
		for id, want := range []rank.Origin{rank.Dealt, rank.Brought, rank.Dealt, rank.Dealt, rank.Dealt} {
			if game, err := s.Game(t.Context(), ids.ID(id)); err != nil || game.Origin != want {
				t.Errorf("game %d is %q, %v; want %q", id, game.Origin, err, want)
			}
		}
	})
}

// Format 12 stored a played round's result only as text.
func TestAnUpgradeReadsEachResultAndNothingThatWasTyped(t *testing.T) {
	want := map[string]night.Result{
		"solved moves=7 hints=0": {Moves: 7}, "solved moves=120 hints=13": {Moves: 120, Hints: 13},
		"unsolved": {}, "solved moves=": {}, "solved moves=x hints=1": {}, "solved moves=1 hints=": {},
		"solved moves=1 hints=2x": {}, "solved moves=99999999999 hints=1": {}, "solved moves=1 hints=99999999999": {},
	}
	rows := `INSERT INTO nights (id, guild, channel, began, played, state)
		VALUES (1, 1, 1, 0, 1, '{"id":1,"phase":"over","sealed":[{}]}');
		INSERT INTO programmes VALUES (1, '[{"number":1,"board":{"par":7}}]');`
	for seat, text := range slices.Sorted(maps.Keys(want)) {
		rows += fmt.Sprintf(`INSERT INTO players (night, seat, name, joined) VALUES (1, %d, '', 0);
			INSERT INTO answers VALUES (1, 0, %[1]d, 0, 0, '%s');`, seat, text)
	}
	storetest.EachURL(t, func(t *testing.T, url string) {
		storetest.Restore(t, url, os.DirFS("migrations"), 12, rows)
		sheet, err := storetest.Open(t, url).Sheet(t.Context(), 1)
		check(t, err)
		got := map[string]night.Result{}
		for _, a := range sheet.Answers {
			got[a.Text] = a.Result
		}
		if !maps.Equal(got, want) || sheet.Night.Programme[0].Kind != night.Played {
			t.Errorf("got %v in %+v", got, sheet.Night.Programme)
		}
	})
}
