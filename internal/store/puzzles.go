package store

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"time"
)

// SavePuzzle keeps a description at least until a moment, and
// returns a hash of it that fits a button's id.
func (s *Store) SavePuzzle(ctx context.Context, description string, expires time.Time) (hash string, err error) {
	sum := sha256.Sum256([]byte(description))
	hash = base64.RawURLEncoding.EncodeToString(sum[:18])
	err = s.exec(ctx, `
		INSERT INTO puzzles (hash, description, expires) VALUES ($1, $2, $3)
		ON CONFLICT (hash) DO UPDATE SET expires = excluded.expires WHERE puzzles.expires < excluded.expires`,
		hash, description, expires.UnixMilli())
	return hash, err
}

// Puzzle returns the description with that hash.
func (s *Store) Puzzle(ctx context.Context, hash string) (string, error) {
	q := s.read(ctx)
	return only(q, column[string](q, `SELECT description FROM puzzles WHERE hash = $1`, hash)), q.done()
}
