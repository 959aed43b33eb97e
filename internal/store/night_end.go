package store

import (
	"context"
	"database/sql"
	"reflect"
	"time"

	"puzzlebot/internal/night"
)

// endNight frees the channel, and keeps the night only if somebody played it.
// Of a race it keeps only the ratings and the placings.
func endNight(ctx context.Context, tx *sql.Tx, n night.Night, ended time.Time) error {
	if err := execAll(ctx, tx, n.ID, `DELETE FROM live_nights WHERE night = $1`, `DELETE FROM copies WHERE night = $1`); err != nil {
		return err
	}
	if _, err := tx.ExecContext(ctx, `UPDATE schedules SET shut_out = $2 WHERE id = $1`, n.Schedule, n.Ending == night.ShutOut); err != nil {
		return err
	}
	sheet, err := loadSheet(ctx, tx, n)
	if err != nil {
		return err
	}
	if n.IsRace() {
		if err := saveRatings(ctx, tx, sheet); err != nil {
			return err
		}
	}
	if n.IsRace() || !sheet.Played() {
		return deleteNight(ctx, tx, n.ID)
	}
	if _, err := tx.ExecContext(ctx, `UPDATE nights SET ended = $2 WHERE id = $1`, n.ID, ended.UnixMilli()); err != nil {
		return err
	}
	sheet.Night.Records, err = loadRecords(ctx, tx, n)
	if err != nil {
		return err
	}
	return saveResult(ctx, tx, scoresOf(sheet))
}

func deleteNight(ctx context.Context, tx *sql.Tx, id int64) error {
	return execAll(ctx, tx, id,
		`DELETE FROM answers WHERE night = $1`,
		`DELETE FROM players WHERE night = $1`,
		`DELETE FROM programmes WHERE night = $1`,
		`DELETE FROM nights WHERE id = $1`,
	)
}

// AmendNight changes a night that is over, and the season with it, unless amend
// refuses. That may run again, if another change is stored first.
func (s *Store) AmendNight(ctx context.Context, id int64, amend func(night.Night) (night.Night, error)) error {
	for {
		// A large table takes too long to be worked out while other writes wait.
		sheet, err := s.Sheet(ctx, id)
		if err != nil {
			return err
		}
		was := sheet.Night
		sheet.Night, err = amend(was)
		if err != nil {
			return err
		}
		saved, err := s.saveAmended(ctx, was, scoresOf(sheet))
		if saved || err != nil {
			return err
		}
	}
}

func (s *Store) saveAmended(ctx context.Context, was night.Night, scores Scores) (saved bool, err error) {
	err = s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		stored, err := loadNight(ctx, tx, was.ID)
		saved = reflect.DeepEqual(stored, was)
		if err != nil || !saved {
			return err
		}
		if err := saveProgramme(ctx, tx, was.ID, scores.Night.Programme); err != nil {
			return err
		}
		if err := saveResult(ctx, tx, scores); err != nil {
			return err
		}
		return askChore(ctx, tx, was.Guild, PodiumChore(was.ID))
	})
	return saved, err
}
