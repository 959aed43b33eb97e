package store

import (
	"context"
	"math"

	"puzzlebot/internal/ids"
	"puzzlebot/internal/night"
	"puzzlebot/internal/rank"
	"puzzlebot/puzzles"
)

// Rating returns a user's rating in a server, or ErrNotFound if they have run no rated race.
func (s *Store) Rating(ctx context.Context, guild, user ids.ID) (rank.Rating, error) {
	q := s.read(ctx)
	return only(q, q.ratings(`AND user_id = $2`, guild, user)), q.done()
}

// Ratings returns a server's table, best first.
func (s *Store) Ratings(ctx context.Context, guild ids.ID) ([]rank.RatingLine, error) {
	q := s.read(ctx)
	return rank.Ratings(q.ratings(`ORDER BY thousandths DESC, user_id`, guild)), q.done()
}

func (q *queries) ratings(which string, args ...any) []rank.Rating {
	var r rank.Rating
	rows := q.ask(`SELECT user_id, name, thousandths / 1000.0, races FROM ratings WHERE guild = $1 `+which, args...)
	return list(rows, &r, &r.User, &r.Name, &r.Points, &r.Races)
}

// Placing returns how a finished race went for a user, or ErrNotFound.
func (s *Store) Placing(ctx context.Context, race, user ids.ID) (p rank.Placing, err error) {
	q := s.read(ctx)
	q.ask(`SELECT place, points, racers, opponents, rating, gain FROM racers WHERE race = $1 AND user_id = $2`,
		race, user).
		need(&p.Rank, &p.Score, &p.Racers, &p.Opponents, &p.Rating, &p.Gain)
	return p, q.err
}

// enterRacers gives an entry to those who have made no move, but are rated all
// the same: both duellists, and whoever opened a copy. It waits for the round's
// end, and does nothing if the board could not be posted.
func (q *queries) enterRacers(n night.Night) {
	rules := n.Contest.Rules()
	raced := rules.Race && n.Phase == night.Reveal && !n.Finished[0].Start.IsZero()
	if raced {
		q.exec(`
			INSERT INTO answers (night, turn, seat, interaction, made, answer)
			SELECT night, 0, seat, 0, $2, $3 FROM players
			WHERE night = $1 AND ($4 AND seat <= $5 OR seat IN (SELECT seat FROM copies WHERE night = $1))
			ON CONFLICT DO NOTHING`,
			n.ID, n.Finished[0].Start.UnixMilli(), night.Result{}.Text(), n.IsDuel(), night.Opponent)
	}
}

// Racers returns what a race's end will store of each seat.
func (s *Store) Racers(ctx context.Context, sheet night.Sheet) (map[int]rank.Racer, error) {
	q := s.read(ctx)
	racers, _ := q.rate(sheet)
	return racers, q.err
}

// rate also returns the server's day on which the race began.
func (q *queries) rate(sheet night.Sheet) (map[int]rank.Racer, puzzles.Day) {
	n := sheet.Night
	day := puzzles.DayOf(n.Began.In(q.settings(n.Guild).Zone))
	known := q.ratings(`AND user_id IN (SELECT user_id FROM players WHERE night = $2)`, n.Guild, n.ID)
	var o rank.Outing
	outings := q.ask(`
		SELECT race, seat FROM players JOIN racers USING (user_id)
		WHERE night = $1 AND seat < $2 AND guild = $3 AND day = $4 AND opponents > 0`,
		n.ID, len(sheet.Players), n.Guild, day)
	return rank.Rate(sheet, known, list(outings, &o, &o.Race, &o.Seat)), day
}

func (q *queries) saveRatings(sheet night.Sheet) {
	n := sheet.Night
	racers, day := q.rate(sheet)
	for _, r := range racers {
		// A forgotten player is still an opponent, but has nothing to keep.
		if r.After.User == 0 {
			continue
		}
		q.exec(`
			INSERT INTO racers (race, user_id, guild, day, place, points, racers, opponents, rating, gain)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)`,
			n.ID, r.After.User, n.Guild, day, r.Rank, r.Score, r.Racers, r.Opponents, r.Rating, r.Gain)
		if r.Opponents > 0 {
			q.exec(`
				INSERT INTO ratings (guild, user_id, name, thousandths, races) VALUES ($1, $2, $3, $4, $5)
				ON CONFLICT (guild, user_id) DO UPDATE SET name = $3, thousandths = $4, races = $5`,
				n.Guild, r.After.User, r.After.Name, int64(math.Round(r.After.Points*1000)), r.After.Races)
		}
	}
}
