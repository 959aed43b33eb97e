package store

import (
	"context"
	"errors"
	"slices"
	"time"

	"puzzlebot/internal/ids"
	"puzzlebot/internal/night"
	"puzzlebot/puzzles"
)

// ErrTooLate is returned for a round that is finished, or a night that is over.
var ErrTooLate = errors.New("no longer open")

// An Entrant is a user at a night.
type Entrant struct {
	Night, User  ids.ID
	Name, Avatar string
	// Teams is how many the night has.
	Teams int
}

// anyTurn seats a user whether or not a question is open.
const anyTurn = -1

// seat finds or gives one, and refuses with ErrTooLate unless the turn is open.
func (q *queries) seat(e Entrant, turn int) (seat int) {
	const undealt = -1
	q.admit(contest{night: e.Night}, e.User)
	var pick int
	if e.Teams > 0 {
		pick = undealt
	}
	seated := q.ask(`
		INSERT INTO players (night, seat, user_id, name, joined, pick, avatar)
		SELECT night, (SELECT COALESCE(MAX(seat) + 1, 0) FROM players WHERE night = $1), $2, $3, turn, $5, $6
		FROM live_nights WHERE night = $1 AND ($4 < 0 OR turn = $4 AND asking <> '')
		ON CONFLICT (user_id, night) DO UPDATE SET name = excluded.name, avatar = excluded.avatar
		RETURNING seat, pick`, e.Night, e.User, e.Name, turn, pick, e.Avatar).one(&seat, &pick)
	if !seated {
		q.refuse(ErrTooLate)
	} else if pick == undealt {
		q.dealTeam(e, seat)
	}
	return seat
}

// dealTeam puts a new seat in the smallest team. Older seats' teams are as Settings.TeamOf has them.
func (q *queries) dealTeam(e Entrant, seat int) {
	var team, size int
	sizes := make([]int, e.Teams)
	q.ask(`
		SELECT CASE WHEN pick > 0 THEN pick - 1 ELSE seat END % $3, COUNT(*) FROM players
		WHERE night = $1 AND seat < $2 AND barred = 0 GROUP BY 1`, e.Night, seat, e.Teams).
		each(func() { sizes[team] = size }, &team, &size)
	q.savePick(e.Night, seat, slices.Index(sizes, slices.Min(sizes))+1)
}

func (q *queries) savePick(id ids.ID, seat, pick int) {
	q.exec(`UPDATE players SET pick = $3 WHERE night = $1 AND seat = $2`, id, seat, pick)
}

// Join gives a user a seat at a running night, or returns the one they have.
func (s *Store) Join(ctx context.Context, e Entrant) (seat int, err error) {
	err = s.write(ctx, func(q *queries) { seat = q.seat(e, anyTurn) })
	return seat, err
}

// PickTeam joins a user, and puts them in a team, counted from 1.
func (s *Store) PickTeam(ctx context.Context, e Entrant, pick int) error {
	return s.write(ctx, func(q *queries) { q.savePick(e.Night, q.seat(e, anyTurn), pick) })
}

// Players lists a night's players by seat.
func (s *Store) Players(ctx context.Context, id ids.ID) ([]night.Player, error) {
	q := s.read(ctx)
	return q.players(`night = $1`, id), q.done()
}

// Player returns a user's seat at a night, or ErrNotFound.
func (s *Store) Player(ctx context.Context, id, user ids.ID) (night.Player, error) {
	q := s.read(ctx)
	return only(q, q.players(`night = $1 AND user_id = $2`, id, user)), q.done()
}

func (q *queries) players(where string, args ...any) []night.Player {
	var p night.Player
	rows := q.ask(`
		SELECT seat, COALESCE(user_id, 0), name, avatar, joined, pick, barred
		FROM players WHERE `+where+` ORDER BY seat`, args...)
	return list(rows, &p, &p.Seat, &p.User, &p.Name, &p.Avatar, &p.Joined, &p.Pick, &p.Barred)
}

// Attendees returns how the players stand in a turn. Those who stand alike are listed once.
func (s *Store) Attendees(ctx context.Context, id ids.ID, turn int) ([]night.Attendee, error) {
	var a night.Attendee
	rows := s.read(ctx).ask(`
		SELECT DISTINCT
			EXISTS (SELECT 1 FROM answers a WHERE a.night = $1 AND a.turn IN ($3, $4) AND a.seat = p.seat),
			c.seat IS NOT NULL,
			COALESCE(c.finished,
				EXISTS (SELECT 1 FROM answers a WHERE a.night = $1 AND a.turn = $2 AND a.seat = p.seat))
		FROM players p LEFT JOIN copies c ON c.night = $1 AND c.turn = $2 AND c.seat = p.seat
		WHERE p.night = $1 AND p.user_id IS NOT NULL`, id, turn, turn-1, turn-2)
	return list(rows, &a, &a.Regular, &a.Opened, &a.Done), rows.done()
}

// Turnout counts those who have joined a night, or if a round is open, who are done with it.
func (s *Store) Turnout(ctx context.Context, n night.Night) (int, error) {
	q := s.read(ctx)
	round, open := n.Open()
	switch {
	case !open:
		return value[int](q, `SELECT COUNT(*) FROM players WHERE night = $1`, n.ID), q.done()
	case round.Kind == night.Played:
		return value[int](q, `SELECT COUNT(*) FROM copies WHERE night = $1 AND turn = $2 AND finished`, n.ID,
			n.Turn()), q.done()
	}
	return value[int](q, `SELECT COUNT(*) FROM answers WHERE night = $1 AND turn = $2`, n.ID, n.Turn()), q.done()
}

// Contenders returns the first few who have joined a night or, if a played round is open, have
// opened its game. Those are the winners from the quickest, and then all who are still playing.
func (s *Store) Contenders(ctx context.Context, n night.Night, most int) (all []night.Contender, err error) {
	var (
		c        night.Contender
		progress puzzles.Progress
		won      int64
	)
	q := s.read(ctx)
	switch round, open := n.Open(); {
	case !open:
		rows := q.ask(`SELECT name FROM players WHERE night = $1 ORDER BY seat LIMIT $2`, n.ID, most)
		all = list(rows, &c, &c.Name)
	case round.Kind == night.Played:
		q.ask(`
			SELECT p.name, c.progress, c.finished, COALESCE(a.made, 0) FROM copies c
			JOIN players p ON p.night = c.night AND p.seat = c.seat
			LEFT JOIN answers a ON a.night = c.night AND a.turn = c.turn AND a.seat = c.seat AND a.moves > 0
			WHERE c.night = $1 AND c.turn = $2 ORDER BY a.made NULLS LAST, c.finished, c.seat LIMIT $3`,
			n.ID, n.Turn(), most).each(func() {
			c.Moves = len(progress.Moves)
			if won != 0 {
				c.Won = time.UnixMilli(won)
			}
			all = append(all, c)
			c, progress = night.Contender{}, puzzles.Progress{}
		}, &c.Name, asJSON(&progress), &c.Finished, &won)
	}
	return all, q.done()
}
