package store_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"puzzlebot/internal/ids"
	"puzzlebot/internal/store"
	"puzzlebot/internal/store/storetest"
	"puzzlebot/puzzles/puzzletest"
)

// The one server of the full database, and a user who is in every table that has users.
const fullGuild, fullUser = 1589614372458594303, 1589614372454400003

// fill gives a database a row in every table: what format 3 stored, and a row
// for each table that is empty after that.
func fill(t *testing.T, url string) *store.Store {
	restoreFormat3(t, url, "testdata/format3.sql")
	s := storetest.Open(t, url)
	_, err := direct(t, url).Exec(strings.NewReplacer("GUILD", fmt.Sprint(fullGuild), "USER", fmt.Sprint(fullUser)).Replace(`
		UPDATE players SET user_id = USER WHERE seat = 0 AND night NOT IN (SELECT night FROM players WHERE user_id = USER);
		UPDATE players SET name = 'Ada' WHERE user_id = USER;
		UPDATE daily_wins SET name = 'Ada' WHERE user_id = USER;
		UPDATE streaks SET name = 'Ada' WHERE user_id = USER;
		INSERT INTO marks (mark, secret, guild, day) VALUES ('mark', 'secret', GUILD, 1);
		INSERT INTO games (id, user_id, puzzle, description, code, progress, turn, touched, together) VALUES (1, USER, 'hunt', '', '', '{}', 1, 0, TRUE);
		INSERT INTO game_players (game, user_id, name, turn) VALUES (1, USER, 'Ada', 1);
		INSERT INTO stars (user_id, puzzle, stars, wins) VALUES (USER, 'hunt', 3, 1);
		INSERT INTO journeys (user_id, puzzle, step, stars) VALUES (USER, 'hunt', 1, 3);
		INSERT INTO reminders (guild, user_id) VALUES (GUILD, USER);
		INSERT INTO boards VALUES (1, GUILD, 'hunt', '', 1, 0, FALSE, USER, 'Ada', USER, FALSE, TRUE, 24, '{}', 0, 1, 0);
		INSERT INTO quizzes (id, guild, name, folded) VALUES (1, GUILD, 'Quiz', 'quiz');
		INSERT INTO questions (quiz, number, guild, fingerprint, question, photo) VALUES (1, 1, GUILD, 1, '{}', 1);
		INSERT INTO imports VALUES (1, GUILD, 'Quiz', 0, '{}');
		INSERT INTO past_dailies (guild, hash) VALUES (GUILD, 1);
		INSERT INTO ratings (guild, user_id, name, thousandths, races) VALUES (GUILD, USER, 'Ada', 1016000, 1);
		INSERT INTO racers VALUES (1, USER, GUILD, 1, 1, 1000, 2, 1, 1016, 16);
		INSERT INTO copies (night, turn, seat, version, progress, finished) SELECT MIN(id), 0, 0, 1, '{}', FALSE FROM nights;
		INSERT INTO champions (guild, user_id, reigning, role) VALUES (GUILD, USER, TRUE, 1);
		INSERT INTO records (guild, user_id, best) VALUES (GUILD, USER, 1) ON CONFLICT DO NOTHING;
		UPDATE settings SET champion_chooser = USER;
		INSERT INTO dealt (guild, fingerprint, night, scored, puzzle, poser, practice, dealt) VALUES (GUILD, 1, 1, 0, 'maze', 'exit', FALSE, 0);
		INSERT INTO removals (guild, removed) VALUES (GUILD, 0);
	`))
	check(t, err)
	_, err = direct(t, url).Exec(`INSERT INTO photos VALUES (1, $1, 4, $2)`, fullGuild, []byte{0xff, 0xd8, 0, '7'})
	check(t, err)
	return s
}

// tableNames lists the tables that hold data.
func tableNames(t *testing.T) []string {
	path := storetest.SQLite(t)
	storetest.Open(t, path)
	var names string
	check(t, direct(t, path).QueryRow(`
		SELECT group_concat(name, ' ') FROM sqlite_schema
		WHERE type = 'table' AND name NOT IN ('goose_db_version', 'sqlite_sequence', 'pings')`).Scan(&names))
	return strings.Fields(names)
}

// contents has each table's rows as sorted lines of text.
func contents(t *testing.T, url string) map[string]string {
	db, all := direct(t, url), map[string]string{}
	read := func(table string) (lines []string) {
		rows, err := db.Query(`SELECT * FROM ` + table)
		check(t, err)
		defer rows.Close()
		columns, err := rows.Columns()
		check(t, err)
		for rows.Next() {
			values, into := make([]any, len(columns)), make([]any, len(columns))
			for i := range values {
				into[i] = &values[i]
			}
			check(t, rows.Scan(into...))
			for i, value := range values {
				// SQLite keeps truth as a number.
				if truth, ok := value.(bool); ok {
					values[i] = map[bool]int{false: 0, true: 1}[truth]
				}
			}
			lines = append(lines, fmt.Sprintln(values...))
		}
		check(t, rows.Err())
		return lines
	}
	for _, table := range tableNames(t) {
		all[table] = strings.Join(slices.Sorted(slices.Values(read(table))), "")
	}
	return all
}

func everyShard(ids.ID) bool { return true }

func TestEveryTableIsLookedAfter(t *testing.T) {
	puzzletest.Long(t)
	storetest.EachURL(t, func(t *testing.T, url string) {
		s, ctx := fill(t, url), t.Context()
		full := contents(t, url)
		for table, rows := range full {
			if rows == "" {
				t.Errorf("nothing here tests the table %s: give it a row in fill, with GUILD, USER and the name Ada", table)
			}
		}

		t.Run("copy", func(t *testing.T) {
			storetest.EachURL(t, func(t *testing.T, target string) {
				_, err := store.Copy(ctx, url, target)
				check(t, err)
				if !maps.Equal(contents(t, target), full) {
					t.Error("the copy differs")
				}
			})
		})

		check(t, s.Forget(ctx, fullUser))
		for table, rows := range contents(t, url) {
			if strings.Contains(rows, fmt.Sprint(fullUser)) || strings.Contains(rows, "Ada") {
				t.Errorf("Forget leaves the user in %s:\n%s", table, rows)
			}
		}

		winDaily(t, s, fullGuild, 1, "Bo", 100, time.Now())
		// Games outside the daily, stars, and the puzzles behind buttons belong to no server.
		// A server is erased only once its games have been idle for long.
		_, err := direct(t, url).Exec(`UPDATE games SET touched = 0; DELETE FROM games WHERE guild_id IS NULL; DELETE FROM stars; DELETE FROM journeys; DELETE FROM puzzles`)
		check(t, err)
		check(t, s.EraseRemoved(ctx, everyShard, time.Now()))
		for table, rows := range contents(t, url) {
			if rows != "" {
				t.Errorf("eraseServer leaves rows in %s:\n%s", table, rows)
			}
		}
	})
}
