package store

import (
	"context"
	"database/sql"
	"fmt"
	"strings"

	"puzzlebot/internal/night"
)

func saveRecords(ctx context.Context, tx *sql.Tx, n night.Night, table []night.Line) error {
	// A night whose scores are changed first takes back the records that it set.
	if _, err := tx.ExecContext(ctx, `UPDATE records SET best = earlier WHERE guild = $1 AND night = $2`, n.Guild, n.ID); err != nil {
		return err
	}
	var rows []string
	for _, l := range table {
		if l.Answered > 0 {
			rows = append(rows, fmt.Sprintf("(%d, %d)", l.Seat, n.Average(l)))
		}
	}
	if len(rows) == 0 {
		return nil
	}
	// The users are looked up here, since one may have been forgotten after the table was made.
	_, err := tx.ExecContext(ctx, `
		WITH averages (seat, points) AS (VALUES `+strings.Join(rows, ", ")+`)
		INSERT INTO records (guild, user_id, best, night)
		SELECT CAST($1 AS BIGINT), user_id, points, night FROM averages JOIN players USING (seat)
		WHERE night = $2 AND user_id IS NOT NULL
		ON CONFLICT (guild, user_id) DO UPDATE SET earlier = records.best, best = excluded.best, night = excluded.night
		WHERE excluded.best > records.best`, n.Guild, n.ID)
	return err
}

// Records returns those that a night's players brought to it.
func (s *Store) Records(ctx context.Context, n night.Night) (night.Records, error) {
	if n.Phase == night.Over {
		return n.Records, nil
	}
	return loadRecords(ctx, s.db, n)
}

func loadRecords(ctx context.Context, r reader, n night.Night) (night.Records, error) {
	type record struct{ seat, best int }
	rows, err := list(ctx, r, func(r *record) []any { return []any{&r.seat, &r.best} }, `
		SELECT seat, best FROM players JOIN records USING (user_id) WHERE guild = $1 AND players.night = $2`, n.Guild, n.ID)
	records := make(night.Records, len(rows))
	for _, r := range rows {
		records[r.seat] = r.best
	}
	return records, err
}
