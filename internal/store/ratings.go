package store

import (
	"context"
	"database/sql"
	"math"

	"puzzlebot/internal/night"
	"puzzlebot/puzzles"
)

const selectRatings = `SELECT user_id, name, thousandths / 1000.0, races FROM ratings WHERE guild = $1`

func ratingFields(r *night.Rating) []any { return []any{&r.User, &r.Name, &r.Points, &r.Races} }

// Rating returns a user's rating in a server, or ErrNotFound if they have run no rated race.
func (s *Store) Rating(ctx context.Context, guild, user int64) (r night.Rating, err error) {
	err = s.db.QueryRowContext(ctx, selectRatings+` AND user_id = $2`, guild, user).Scan(ratingFields(&r)...)
	return r, found(err)
}

// Ratings returns a server's table, best first.
func (s *Store) Ratings(ctx context.Context, guild int64) ([]night.RatingLine, error) {
	ratings, err := list(ctx, s.db, ratingFields, selectRatings+` ORDER BY thousandths DESC, user_id`, guild)
	return night.RankRatings(ratings), err
}

// Placing returns how a finished race went for a user, or ErrNotFound.
func (s *Store) Placing(ctx context.Context, race, user int64) (p night.Placing, err error) {
	err = s.db.QueryRowContext(ctx, `
		SELECT place, points, racers, opponents, rating, gain FROM racers WHERE race = $1 AND user_id = $2`, race, user).
		Scan(&p.Rank, &p.Score, &p.Racers, &p.Opponents, &p.Rating, &p.Gain)
	return p, found(err)
}

// enterRacers gives an entry to those who have made no move, but are rated all
// the same: both duellists, and whoever opened a copy. It waits for the round's
// end, and does nothing if the board could not be posted.
func enterRacers(ctx context.Context, tx *sql.Tx, n night.Night) error {
	raced := n.IsRace() && n.Phase == night.Reveal && !n.Finished[0].Start.IsZero()
	if !raced {
		return nil
	}
	_, err := tx.ExecContext(ctx, `
		INSERT INTO answers (night, turn, seat, interaction, made, answer)
		SELECT night, 0, seat, 0, $2, $3 FROM players
		WHERE night = $1 AND ($4 AND seat <= $5 OR seat IN (SELECT seat FROM copies WHERE night = $1))
		ON CONFLICT DO NOTHING`,
		n.ID, n.Finished[0].Start.UnixMilli(), night.Result{}.String(), n.Contest == night.Duel, night.Opponent)
	return err
}

// Racers returns what a race's end will store of each seat.
func (s *Store) Racers(ctx context.Context, sheet night.Sheet) (map[int]night.Racer, error) {
	racers, _, err := rateRace(ctx, s.db, sheet)
	return racers, err
}

// rateRace also returns the server's day on which the race began.
func rateRace(ctx context.Context, r reader, sheet night.Sheet) (map[int]night.Racer, puzzles.Day, error) {
	n := sheet.Night
	settings, err := loadSettings(ctx, r, n.Guild)
	if err != nil {
		return nil, 0, err
	}
	day := puzzles.DayOf(n.Began.In(settings.Zone))
	known, err := list(ctx, r, ratingFields,
		selectRatings+` AND user_id IN (SELECT user_id FROM players WHERE night = $2)`, n.Guild, n.ID)
	if err != nil {
		return nil, 0, err
	}
	outings, err := list(ctx, r, func(o *night.Outing) []any { return []any{&o.Race, &o.Seat} }, `
		SELECT race, seat FROM players JOIN racers USING (user_id)
		WHERE night = $1 AND seat < $2 AND guild = $3 AND day = $4 AND opponents > 0`,
		n.ID, len(sheet.Players), n.Guild, day)
	return sheet.Rate(known, outings), day, err
}

func saveRatings(ctx context.Context, tx *sql.Tx, sheet night.Sheet) error {
	racers, day, err := rateRace(ctx, tx, sheet)
	if err != nil {
		return err
	}
	for _, r := range racers {
		// A forgotten player is still an opponent, but has nothing to keep.
		if r.After.User == 0 {
			continue
		}
		if err := saveRacer(ctx, tx, sheet.Night, day, r); err != nil {
			return err
		}
	}
	return nil
}

func saveRacer(ctx context.Context, tx *sql.Tx, n night.Night, day puzzles.Day, r night.Racer) error {
	_, err := tx.ExecContext(ctx, `
		INSERT INTO racers (race, user_id, guild, day, place, points, racers, opponents, rating, gain)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)`,
		n.ID, r.After.User, n.Guild, day, r.Rank, r.Score, r.Racers, r.Opponents, r.Rating, r.Gain)
	if err != nil || r.Opponents == 0 {
		return err
	}
	_, err = tx.ExecContext(ctx, `
		INSERT INTO ratings (guild, user_id, name, thousandths, races) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (guild, user_id) DO UPDATE
		SET name = excluded.name, thousandths = excluded.thousandths, races = excluded.races`,
		n.Guild, r.After.User, r.After.Name, int64(math.Round(r.After.Points*1000)), r.After.Races)
	return err
}
