package store

import (
	"context"
	"database/sql"
)

// Wins counts a user's wins of one game with so many stars.
type Wins struct {
	Puzzle       string
	Stars, Count int
}

// NightsOf returns the ids of a server's finished nights at which a user answered, the latest first.
func (s *Store) NightsOf(ctx context.Context, guild, user int64) ([]int64, error) {
	return listIDs(ctx, s.db, `
		SELECT id FROM players p JOIN nights ON id = p.night
		WHERE user_id = $2 AND guild = $1 AND played > 0 AND NOT EXISTS (SELECT 1 FROM live_nights l WHERE l.night = id)
			AND EXISTS (SELECT 1 FROM answers a WHERE a.night = id AND a.seat = p.seat)
		ORDER BY began DESC`, guild, user)
}

// Wins returns a user's wins in every server, of the games whose stars count.
func (s *Store) Wins(ctx context.Context, user int64) ([]Wins, error) {
	return list(ctx, s.db, func(w *Wins) []any { return []any{&w.Puzzle, &w.Stars, &w.Count} }, `
		SELECT puzzle, stars, wins FROM stars WHERE user_id = $1 ORDER BY puzzle, stars DESC`, user)
}

func saveStars(ctx context.Context, tx *sql.Tx, g Game, t Turn) error {
	if !t.Counted {
		return nil
	}
	_, err := tx.ExecContext(ctx, `
		INSERT INTO stars (user_id, puzzle, stars, wins) VALUES ($1, $2, $3, 1)
		ON CONFLICT (user_id, puzzle, stars) DO UPDATE SET wins = stars.wins + 1`, g.User, g.Puzzle, t.Stars)
	return err
}
