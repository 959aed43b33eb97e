package store

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"puzzlebot/internal/ids"
	"puzzlebot/puzzles"
)

const (
	// idleDays is how long a game is kept after its last move, and a placing after its race.
	idleDays = 30
	// erasingStep is how long an erasure of many rows keeps the writer at a time.
	erasingStep = 2 * time.Millisecond
)

// Forget erases a user's id and name everywhere. Their seats and answers stay,
// with nobody in them, so that other players' results do not change.
func (s *Store) Forget(ctx context.Context, user ids.ID) error {
	// One user can have any number of these, and none of them calls for a mark.
	err := s.eraseInSteps(ctx, user,
		erasure{table: "games", set: `user_id = 0`, where: `user_id = $1 AND together`},
		erasure{table: "games", where: `user_id = $1 AND day IS NULL AND board IS NULL AND NOT together`},
		erasure{table: "game_players", where: `user_id = $1`},
		erasure{table: "daily_wins", where: `user_id = $1`},
		erasure{table: "racers", where: `user_id = $1`},
		erasure{
			table: "players", set: `user_id = NULL, name = '', avatar = ''`,
			where: `user_id = $1 AND NOT EXISTS (SELECT 1 FROM live_nights WHERE night = players.night)`,
		},
	)
	if err != nil {
		return err
	}

	var chosenIn []ids.ID
	err = s.write(ctx, func(q *queries) {
		s.engine.oweScrub(q)
		q.leaveMarks(user, time.Now())
		q.leaveCards(user, time.Now())
		chosenIn = column[ids.ID](q,
			`UPDATE settings SET champion_chooser = 0 WHERE champion_chooser = $1 RETURNING guild`, user)
		q.execAll(user,
			// An answer to the open round stays, so its seat counts for that round too.
			`UPDATE players SET user_id = NULL, name = '', avatar = '', barred = COALESCE((
				SELECT l.turn + 1 + (
					SELECT COUNT(*) FROM answers WHERE night = l.night AND turn = l.turn AND seat = players.seat)
				FROM live_nights l WHERE l.night = players.night), 0)
			WHERE user_id = $1`,
			`UPDATE games SET user_id = 0 WHERE user_id = $1 AND together`,
			`DELETE FROM games WHERE user_id = $1`,
			`DELETE FROM game_players WHERE user_id = $1`,
			`DELETE FROM ratings WHERE user_id = $1`,
			`DELETE FROM racers WHERE user_id = $1`,
			`DELETE FROM stars WHERE user_id = $1`,
			`DELETE FROM journeys WHERE user_id = $1`,
			`DELETE FROM reminders WHERE user_id = $1`,
			`DELETE FROM boards WHERE author = $1 AND closes = 0`,
			`UPDATE boards SET author = 0, author_name = '' WHERE author = $1`,
			`UPDATE boards SET opponent = 0 WHERE opponent = $1`,
			`DELETE FROM daily_wins WHERE user_id = $1`,
			`DELETE FROM streaks WHERE user_id = $1`,
			`DELETE FROM records WHERE user_id = $1`,
			`DELETE FROM champions WHERE user_id = $1`,
		)
	})
	for _, guild := range chosenIn {
		s.settings.Remove(guild)
	}
	return err
}

// leaveCards has a user's name taken off the cards that are still being edited.
func (q *queries) leaveCards(user ids.ID, now time.Time) {
	q.changeBoards(
		`closes > $2 AND (author = $1 OR opponent = $1 OR id IN (SELECT board FROM games WHERE user_id = $1))`,
		user, now.UnixMilli())
	q.changeBoards(`day >= $2 AND guild IN (SELECT guild_id FROM games WHERE user_id = $1 AND day >= $2 - 7)`,
		user, earliestDate(now))
}

// Sweep drops what has expired.
func (s *Store) Sweep(ctx context.Context, now time.Time) error {
	idle := now.AddDate(0, 0, -idleDays)
	return errors.Join(
		s.eraseInSteps(ctx, now.UnixMilli(), erasure{table: "puzzles", where: `expires < $1`}),
		s.eraseInSteps(ctx, idle.UnixMilli(), erasure{table: "games", where: `touched < $1`}),
		s.eraseInSteps(ctx, now.AddDate(0, 0, -1).UnixMilli(), erasure{table: "imports", where: `made < $1`}),
		s.eraseInSteps(ctx, ids.ID(0), erasure{table: "photos", where: `id > $1 AND ` + unusedPhoto}),
		s.eraseInSteps(ctx, idle.UnixMilli(), erasure{table: "boards", where: `made < $1 AND closes < $1`}),
		s.eraseInSteps(ctx, puzzles.DayOf(idle), erasure{table: "dailies", where: `day < $1`}),
		s.eraseInSteps(ctx, puzzles.DayOf(idle), erasure{table: "racers", where: `day < $1`}),
		s.eraseInSteps(ctx, earliestDate(now), erasure{table: "marks", where: `day < $1`}),
	)
}

// An erasure deletes the rows of a table that meet a condition on $1, or else
// sets them so that they no longer do.
type erasure struct{ table, set, where string }

// eraseInSteps is for any number of rows. It finds them without the writer, and
// lets other writes go between its steps.
func (s *Store) eraseInSteps(ctx context.Context, key any, erasures ...erasure) error {
	for _, e := range erasures {
		if err := s.eraseRows(ctx, key, e); err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) eraseRows(ctx context.Context, key any, e erasure) error {
	action := `DELETE FROM ` + e.table
	if e.set != "" {
		action = `UPDATE ` + e.table + ` SET ` + e.set
	}
	find := `SELECT CAST(` + s.engine.rowID() + ` AS TEXT) FROM ` + e.table + ` WHERE ` + e.where + ` LIMIT 1000`
	// The row may have changed since it was found.
	eraseOne := action + ` WHERE ` + s.engine.rowID() + ` = $2 AND ` + e.where
	for {
		q := s.read(ctx)
		rows := column[string](q, find, key)
		if len(rows) == 0 {
			return q.err
		}
		for done := 0; len(rows) > 0; rows = rows[done:] {
			err := s.write(ctx, func(q *queries) {
				s.engine.oweScrub(q)
				began := time.Now()
				for done = 0; done < len(rows) && time.Since(began) < erasingStep; done++ {
					q.exec(eraseOne, key, rows[done])
				}
			})
			if err != nil {
				return err
			}
			// The rows are gone either way, and the writer tries a failed checkpoint again.
			_ = s.engine.checkpoint(ctx)
		}
	}
}

// removedLife is how long a server's data waits for the bot to be invited back.
const removedLife = 30 * 24 * time.Hour

// KeepServers takes Discord's whole list of a shard's servers. Any other of the
// shard that has data has removed the bot, and any in the list keeps its data.
func (s *Store) KeepServers(ctx context.Context, serves func(guild ids.ID) bool, present []ids.ID,
	now time.Time) error {
	q := s.read(ctx)
	absent := column[ids.ID](q, `
		SELECT guild FROM (
			SELECT guild FROM nights UNION SELECT guild FROM schedules UNION SELECT guild FROM settings
			UNION SELECT guild_id FROM dailies UNION SELECT guild FROM past_dailies UNION SELECT guild FROM streaks
			UNION SELECT guild FROM ratings UNION SELECT guild FROM boards UNION SELECT guild FROM reminders
			UNION SELECT guild FROM quizzes UNION SELECT guild FROM dealt UNION SELECT guild FROM racers
		) AS known WHERE guild NOT IN (SELECT guild FROM removals) AND (guild IN `+oneOf(present)+`) IS NOT TRUE`)
	err := s.write(ctx, func(q *queries) {
		for _, guild := range absent {
			if serves(guild) {
				q.exec(`INSERT INTO removals (guild, removed) VALUES ($1, $2) ON CONFLICT DO NOTHING`, guild,
					now.UnixMilli())
			}
		}
		q.exec(`DELETE FROM removals WHERE guild IN ` + oneOf(present))
	})
	return cmp.Or(q.err, err)
}

// EraseRemoved erases the data of a shard's servers that removed the bot 30 days
// ago. Call it only straight after KeepServers, so that none has invited it back.
// A server can have the commands without the bot, and keeps its data while it plays.
func (s *Store) EraseRemoved(ctx context.Context, serves func(guild ids.ID) bool, now time.Time) error {
	q := s.read(ctx)
	due := column[ids.ID](q, `
		SELECT guild FROM removals WHERE removed <= $1
		AND NOT EXISTS (SELECT 1 FROM games WHERE guild_id = guild AND touched > $1)`,
		now.Add(-removedLife).UnixMilli())
	err := q.err
	for _, guild := range due {
		if err == nil && serves(guild) {
			err = s.eraseServer(ctx, guild)
			s.settings.Remove(guild)
		}
	}
	return err
}

// eraseServer takes the removal last, so that an erasure that is cut short is
// taken up again. It goes night by night, so that those that are left stay whole.
func (s *Store) eraseServer(ctx context.Context, guild ids.ID) error {
	q := s.read(ctx)
	for _, night := range column[ids.ID](q, `SELECT id FROM nights WHERE guild = $1`, guild) {
		if err := s.eraseNight(ctx, night); err != nil {
			return err
		}
	}
	if q.err != nil {
		return q.err
	}
	return s.eraseInSteps(ctx, guild, slices.Concat(
		rowsOf("guild_id", "games", "dailies", "daily_wins"),
		rowsOf("guild", "ratings", "racers", "dealt", "schedules", "settings", "chores", "champions", "records",
			"questions", "photos", "quizzes", "imports",
			"past_dailies", "boards", "reminders", "streaks", "marks", "removals"),
	)...)
}

// rowsOf erases from some tables by one column.
func rowsOf(column string, tables ...string) (erasures []erasure) {
	for _, table := range tables {
		erasures = append(erasures, erasure{table: table, where: column + ` = $1`})
	}
	return erasures
}

func (s *Store) eraseNight(ctx context.Context, night ids.ID) error {
	if err := s.eraseInSteps(ctx, night, rowsOf("night", "copies", "answers")...); err != nil {
		return err
	}
	return s.write(ctx, func(q *queries) {
		s.engine.oweScrub(q)
		q.deleteNight(night)
	})
}
