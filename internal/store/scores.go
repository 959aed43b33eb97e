package store

import (
	"context"
	"database/sql"
	"errors"

	"puzzlebot/internal/night"
)

// Scores are a night with its tables.
type Scores struct {
	Night night.Night      `json:"-"`
	Table []night.Line     `json:"table"`
	Teams []night.TeamLine `json:"teams,omitempty"`
}

func scoresOf(sheet night.Sheet) Scores { return Scores{sheet.Night, sheet.Table(), sheet.Teams()} }

// saveResult stores a night that is over with all that follows from its answers,
// so that no table has to mark them again.
func saveResult(ctx context.Context, tx *sql.Tx, scores Scores) error {
	n, table := scores.Night, scores.Table
	if err := saveState(ctx, tx, n); err != nil {
		return err
	}
	if err := saveAwards(ctx, tx, n.ID, night.Awards(table)); err != nil {
		return err
	}
	if err := saveRecords(ctx, tx, n, table); err != nil {
		return err
	}
	for i := range table {
		// Who sat there stays in one place, where it can be forgotten.
		table[i].User, table[i].Name = 0, ""
	}
	_, err := tx.ExecContext(ctx, `UPDATE nights SET scores = $2 WHERE id = $1`, n.ID, asJSON(&Scores{Table: table, Teams: scores.Teams}))
	return err
}

// Scores reads no answers, unless the night is running or ended in an earlier format.
func (s *Store) Scores(ctx context.Context, id int64) (scores Scores, err error) {
	if scores.Night, err = s.Night(ctx, id); err != nil {
		return scores, err
	}
	err = s.db.QueryRowContext(ctx, `SELECT scores FROM nights WHERE id = $1 AND scores IS NOT NULL`, id).Scan(asJSON(&scores))
	if errors.Is(err, sql.ErrNoRows) {
		sheet, err := loadSheet(ctx, s.db, scores.Night)
		if err != nil {
			return scores, err
		}
		return scoresOf(sheet), nil
	}
	if err != nil {
		return scores, err
	}
	seats, err := list(ctx, s.db, func(p *night.Player) []any { return []any{&p.User, &p.Name} },
		`SELECT COALESCE(user_id, 0), name FROM players WHERE night = $1 ORDER BY seat`, id)
	if err != nil {
		return scores, err
	}
	for i, line := range scores.Table {
		if line.Seat < 0 || line.Seat >= len(seats) {
			return scores, ErrDamaged
		}
		scores.Table[i].User, scores.Table[i].Name = seats[line.Seat].User, seats[line.Seat].Name
	}
	return scores, nil
}
