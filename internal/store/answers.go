package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"time"
)

// ErrTooLate is returned for a round that is finished, or a night that is over.
var ErrTooLate = errors.New("no longer open")

// An Entrant is a user at a night.
type Entrant struct {
	Night, User int64
	Name        string
	// Teams is how many the night has.
	Teams int
}

// An Entry is one press of an answer's button.
type Entry struct {
	Entrant
	Turn        int
	Interaction int64
	Made        time.Time
	Text        string
}

// anyTurn seats a user whether or not a question is open.
const anyTurn = -1

// seatEntrant finds or gives a seat, and fails with ErrTooLate unless the turn is open.
func seatEntrant(ctx context.Context, tx *sql.Tx, e Entrant, turn int) (seat int, err error) {
	if err := (contest{night: e.Night}).admit(ctx, tx, e.User); err != nil {
		return 0, err
	}
	var pick int
	if e.Teams > 0 {
		pick = undealt
	}
	err = tx.QueryRowContext(ctx, `
		INSERT INTO players (night, seat, user_id, name, joined, pick)
		SELECT night, (SELECT COALESCE(MAX(seat) + 1, 0) FROM players WHERE night = $1), $2, $3, turn, $5
		FROM live_nights WHERE night = $1 AND ($4 < 0 OR turn = $4 AND asking <> '')
		ON CONFLICT (user_id, night) DO UPDATE SET name = excluded.name
		RETURNING seat, pick`, e.Night, e.User, e.Name, turn, pick).Scan(&seat, &pick)
	switch {
	case errors.Is(err, sql.ErrNoRows):
		err = ErrTooLate
	case err == nil && pick == undealt:
		err = dealTeam(ctx, tx, e, seat)
	}
	return seat, err
}

// writeOpen makes a change that may be refused with ErrTooLate before it has
// written anything. A refusal does not spoil the changes that share its commit.
func (s *Store) writeOpen(ctx context.Context, c change) error {
	var refusal error
	err := s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		if refusal = c(ctx, tx); errors.Is(refusal, ErrTooLate) {
			return nil
		}
		return refusal
	})
	return cmp.Or(err, refusal)
}

// Answer joins the user and keeps their answer. It does not stand if one with a
// higher interaction id got here first.
func (s *Store) Answer(ctx context.Context, e Entry) (seat int, stands bool, err error) {
	err = s.writeOpen(ctx, func(ctx context.Context, tx *sql.Tx) (err error) {
		if seat, err = seatEntrant(ctx, tx, e.Entrant, e.Turn); err != nil {
			return err
		}
		stands, err = saveAnswer(ctx, tx, e, seat)
		return err
	})
	return seat, stands, err
}

func saveAnswer(ctx context.Context, tx *sql.Tx, e Entry, seat int) (stands bool, err error) {
	return changed(tx.ExecContext(ctx, `
		INSERT INTO answers (night, turn, seat, interaction, made, answer) VALUES ($1, $2, $3, $4, $5, $6)
		ON CONFLICT (night, turn, seat) DO UPDATE
		SET interaction = excluded.interaction, made = excluded.made, answer = excluded.answer
		WHERE excluded.interaction >= answers.interaction`,
		e.Night, e.Turn, seat, e.Interaction, e.Made.UnixMilli(), e.Text))
}

// CountAnswers counts those who have answered a question.
func (s *Store) CountAnswers(ctx context.Context, id int64, turn int) (count int, err error) {
	err = s.db.QueryRowContext(ctx, `SELECT COUNT(*) FROM answers WHERE night = $1 AND turn = $2`, id, turn).Scan(&count)
	return count, err
}

// Quiet returns the first turn since which nobody has answered.
func (s *Store) Quiet(ctx context.Context, id int64) (turn int, err error) {
	err = s.db.QueryRowContext(ctx, `SELECT COALESCE(MAX(turn) + 1, 0) FROM answers WHERE night = $1`, id).Scan(&turn)
	return turn, err
}
