package store

import (
	"context"
	"time"

	"puzzlebot/internal/ids"
	"puzzlebot/internal/night"
	"puzzlebot/puzzles"
)

// An Entry is one press of an answer's button, or in a played round one that starts or wins the game.
type Entry struct {
	Entrant
	Turn        int
	Interaction ids.ID
	Made        time.Time
	Text        string
	Result      night.Result
}

// Answer joins the user and keeps their answer. It does not stand if one with a
// higher interaction id got here first.
func (s *Store) Answer(ctx context.Context, e Entry) (stands bool, err error) {
	err = s.write(ctx, func(q *queries) { stands = q.saveAnswer(e, q.seat(e.Entrant, e.Turn)) })
	return stands, err
}

func (q *queries) saveAnswer(e Entry, seat int) (stands bool) {
	return q.exec(`
		INSERT INTO answers (night, turn, seat, interaction, made, answer, moves, hints)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
		ON CONFLICT (night, turn, seat) DO UPDATE
		SET interaction = excluded.interaction, made = excluded.made,
			answer = excluded.answer, moves = excluded.moves, hints = excluded.hints
		WHERE excluded.interaction >= answers.interaction`,
		e.Night, e.Turn, seat, e.Interaction, e.Made.UnixMilli(), e.Text, e.Result.Moves, e.Result.Hints)
}

// Quiet returns the first turn since which nobody has answered.
func (s *Store) Quiet(ctx context.Context, id ids.ID) (int, error) {
	q := s.read(ctx)
	return value[int](q, `SELECT COALESCE(MAX(turn) + 1, 0) FROM answers WHERE night = $1`, id), q.done()
}

// A GameCopy is one player's copy of a played round's game.
type GameCopy struct {
	Seat int
	// Version counts the changes from 1.
	Version  int
	Progress puzzles.Progress
	Finished bool
}

// OpenCopy joins a user and returns their copy of the open round's game.
func (s *Store) OpenCopy(ctx context.Context, e Entrant, turn int) (c GameCopy, err error) {
	err = s.write(ctx, func(q *queries) {
		seat := q.seat(e, turn)
		q.exec(`
			INSERT INTO copies (night, turn, seat, version, progress, finished) VALUES ($1, $2, $3, 1, '{}', FALSE)
			ON CONFLICT DO NOTHING`, e.Night, turn, seat)
		c = only(q, q.copies(e.Night, turn, seat))
	})
	return c, err
}

// SaveCopy stores a copy's next version, and the entry with it if that has a text.
// It does neither if the version before is not the stored one, the round is
// finished, or the seat is no longer the user's.
func (s *Store) SaveCopy(ctx context.Context, e Entry, c GameCopy) (saved bool, err error) {
	// One goroutine makes every write, so it is spared the encoding.
	progress, err := asJSON(&c.Progress).Value()
	if err != nil {
		return false, err
	}
	err = s.write(ctx, func(q *queries) {
		saved = q.exec(`
			UPDATE copies SET version = version + 1, progress = $5, finished = $6
			WHERE night = $1 AND turn = (SELECT turn FROM live_nights WHERE night = $1 AND turn = $2)
			AND seat = (SELECT seat FROM players WHERE night = $1 AND user_id = $3) AND version = $4`,
			e.Night, e.Turn, e.User, c.Version-1, progress, c.Finished)
		if saved && e.Text != "" {
			q.saveAnswer(e, c.Seat)
		}
	})
	return saved, err
}

// Copies returns some seats' copies of a turn's game, in no order.
func (s *Store) Copies(ctx context.Context, id ids.ID, turn int, seats []int) ([]GameCopy, error) {
	q := s.read(ctx)
	return q.copies(id, turn, seats...), q.done()
}

func (q *queries) copies(id ids.ID, turn int, seats ...int) []GameCopy {
	var c GameCopy
	rows := q.ask(`
		SELECT seat, version, progress, finished FROM copies WHERE night = $1 AND turn = $2 AND seat IN `+oneOf(seats),
		id, turn)
	return list(rows, &c, &c.Seat, &c.Version, asJSON(&c.Progress), &c.Finished)
}
