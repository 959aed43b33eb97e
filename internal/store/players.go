package store

import (
	"context"
	"database/sql"
	"slices"

	"puzzlebot/internal/night"
)

const selectPlayers = `SELECT seat, COALESCE(user_id, 0), name, joined, pick, barred FROM players WHERE night = $1`

func playerFields(p *night.Player) []any {
	return []any{&p.Seat, &p.User, &p.Name, &p.Joined, &p.Pick, &p.Barred}
}

// Players lists a night's players by seat.
func (s *Store) Players(ctx context.Context, id int64) ([]night.Player, error) {
	return listPlayers(ctx, s.db, id)
}

func listPlayers(ctx context.Context, r reader, id int64) ([]night.Player, error) {
	return list(ctx, r, playerFields, selectPlayers+` ORDER BY seat`, id)
}

// Player returns a user's seat at a night, or ErrNotFound.
func (s *Store) Player(ctx context.Context, id, user int64) (p night.Player, err error) {
	err = s.db.QueryRowContext(ctx, selectPlayers+` AND user_id = $2`, id, user).Scan(playerFields(&p)...)
	return p, found(err)
}

// PickTeam joins a user, and puts them in a team, counted from 1.
func (s *Store) PickTeam(ctx context.Context, e Entrant, pick int) error {
	return s.writeOpen(ctx, func(ctx context.Context, tx *sql.Tx) error {
		seat, err := seatEntrant(ctx, tx, e, anyTurn)
		if err == nil {
			err = savePick(ctx, tx, e.Night, seat, pick)
		}
		return err
	})
}

// undealt is the pick of a seat that is about to be dealt a team.
const undealt = -1

// dealTeam puts a new seat in the smallest team. Older seats' teams are as Settings.TeamOf has them.
func dealTeam(ctx context.Context, tx *sql.Tx, e Entrant, seat int) error {
	type team struct{ index, size int }
	teams, err := list(ctx, tx, func(t *team) []any { return []any{&t.index, &t.size} }, `
		SELECT CASE WHEN pick > 0 THEN pick - 1 ELSE seat END % $3, COUNT(*) FROM players
		WHERE night = $1 AND seat < $2 AND barred = 0 GROUP BY 1`, e.Night, seat, e.Teams)
	if err != nil {
		return err
	}
	sizes := make([]int, e.Teams)
	for _, t := range teams {
		sizes[t.index] = t.size
	}
	return savePick(ctx, tx, e.Night, seat, slices.Index(sizes, slices.Min(sizes))+1)
}

func savePick(ctx context.Context, tx *sql.Tx, id int64, seat, pick int) error {
	_, err := tx.ExecContext(ctx, `UPDATE players SET pick = $3 WHERE night = $1 AND seat = $2`, id, seat, pick)
	return err
}

// Attendees returns how the players stand in a turn. Those who stand alike are listed once.
func (s *Store) Attendees(ctx context.Context, id int64, turn int) ([]night.Attendee, error) {
	return list(ctx, s.db, func(a *night.Attendee) []any { return []any{&a.Regular, &a.Opened, &a.Done} }, `
		SELECT DISTINCT
			EXISTS (SELECT 1 FROM answers a WHERE a.night = $1 AND a.turn IN ($3, $4) AND a.seat = p.seat),
			c.seat IS NOT NULL,
			COALESCE(c.finished, EXISTS (SELECT 1 FROM answers a WHERE a.night = $1 AND a.turn = $2 AND a.seat = p.seat))
		FROM players p LEFT JOIN copies c ON c.night = $1 AND c.turn = $2 AND c.seat = p.seat
		WHERE p.night = $1 AND p.user_id IS NOT NULL`, id, turn, turn-1, turn-2)
}

// Join gives a user a seat at a running night, or returns the one they have.
func (s *Store) Join(ctx context.Context, e Entrant) (seat int, err error) {
	err = s.writeOpen(ctx, func(ctx context.Context, tx *sql.Tx) (err error) {
		seat, err = seatEntrant(ctx, tx, e, anyTurn)
		return err
	})
	return seat, err
}

// CountPlayers counts those who have joined a night.
func (s *Store) CountPlayers(ctx context.Context, id int64) (count int, err error) {
	err = s.db.QueryRowContext(ctx, `SELECT COUNT(*) FROM players WHERE night = $1`, id).Scan(&count)
	return count, err
}
