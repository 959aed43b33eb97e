package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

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
func (s *Store) Forget(ctx context.Context, user int64) error {
	// One user can have any number of these, and none of them calls for a mark.
	err := s.eraseInSteps(ctx, user,
		erasure{table: "games", set: `user_id = 0`, where: `user_id = $1 AND together`},
		erasure{table: "games", where: `user_id = $1 AND day IS NULL AND NOT together`},
		erasure{table: "game_players", where: `user_id = $1`},
		erasure{table: "daily_wins", where: `user_id = $1`},
		erasure{table: "racers", where: `user_id = $1`},
		erasure{
			table: "players", set: `user_id = NULL, name = ''`,
			where: `user_id = $1 AND NOT EXISTS (SELECT 1 FROM live_nights WHERE night = players.night)`,
		},
	)
	if err != nil {
		return err
	}

	var chosenIn []int64
	err = s.erase(ctx, func(ctx context.Context, tx *sql.Tx) error {
		contests, err := openContests(ctx, tx, user, time.Now())
		if err != nil {
			return err
		}
		for _, c := range contests {
			if err := c.leaveMark(ctx, tx, user); err != nil {
				return err
			}
		}
		chosenIn, err = listIDs(ctx, tx,
			`UPDATE settings SET champion_chooser = 0 WHERE champion_chooser = $1 RETURNING guild`, user)
		if err != nil {
			return err
		}
		return execAll(ctx, tx, user,
			// An answer to the open round stays, so its seat counts for that round too.
			`UPDATE players SET user_id = NULL, name = '', barred = COALESCE((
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

// Sweep drops what has expired.
func (s *Store) Sweep(ctx context.Context, now time.Time) error {
	idle := now.AddDate(0, 0, -idleDays)
	return errors.Join(
		s.eraseInSteps(ctx, now.UnixMilli(), erasure{table: "puzzles", where: `expires < $1`}),
		s.eraseInSteps(ctx, idle.UnixMilli(), erasure{table: "games", where: `touched < $1`}),
		s.eraseInSteps(ctx, int64(puzzles.DayOf(idle)), erasure{table: "dailies", where: `day < $1`}),
		s.eraseInSteps(ctx, int64(puzzles.DayOf(idle)), erasure{table: "racers", where: `day < $1`}),
		s.eraseInSteps(ctx, int64(earliestDate(now)), erasure{table: "marks", where: `day < $1`}),
	)
}

// erase is write for a change whose old rows Scrub must clear from the files too.
func (s *Store) erase(ctx context.Context, c change) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		if err := c(ctx, tx); err != nil {
			return err
		}
		return s.engine.oweScrub(ctx, tx)
	})
}

// An erasure deletes the rows of a table that meet a condition on $1, or else
// sets them so that they no longer do.
type erasure struct{ table, set, where string }

// eraseInSteps is for any number of rows. It finds them without the writer, and
// lets other writes go between its steps.
func (s *Store) eraseInSteps(ctx context.Context, value int64, erasures ...erasure) error {
	for _, e := range erasures {
		if err := s.eraseRows(ctx, value, e); err != nil {
			return fmt.Errorf("erasing from %s: %w", e.table, err)
		}
	}
	return nil
}

func (s *Store) eraseRows(ctx context.Context, value int64, e erasure) error {
	action := `DELETE FROM ` + e.table
	if e.set != "" {
		action = `UPDATE ` + e.table + ` SET ` + e.set
	}
	find := `SELECT CAST(` + s.engine.rowID() + ` AS TEXT) FROM ` + e.table + ` WHERE ` + e.where + ` LIMIT 1000`
	// The row may have changed since it was found.
	eraseOne := action + ` WHERE ` + s.engine.rowID() + ` = $2 AND ` + e.where
	for {
		rows, err := list(ctx, s.db, func(row *string) []any { return []any{row} }, find, value)
		if err != nil || len(rows) == 0 {
			return err
		}
		for done := 0; len(rows) > 0; rows = rows[done:] {
			err := s.erase(ctx, func(ctx context.Context, tx *sql.Tx) error {
				began := time.Now()
				for done = 0; done < len(rows) && time.Since(began) < erasingStep; done++ {
					if _, err := tx.ExecContext(ctx, eraseOne, value, rows[done]); err != nil {
						return err
					}
				}
				return nil
			})
			if err != nil {
				return err
			}
			// The rows are gone either way, and the writer tries a failed checkpoint again.
			_ = s.engine.checkpoint(ctx)
		}
	}
}
