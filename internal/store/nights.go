package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"time"

	"puzzlebot/internal/night"
)

// Why a night or a race can't start.
var (
	ErrChannelBusy = errors.New("a night or a race is running in the channel")
	ErrServerFull  = errors.New("the server has the most nights, or races, that it may")
)

// CreateNight stores a new night with its first players. It fails with ErrChannelBusy or ErrServerFull.
func (s *Store) CreateNight(ctx context.Context, n night.Night, first ...Entrant) error {
	var refusal error
	err := s.write(ctx, func(ctx context.Context, tx *sql.Tx) (err error) {
		refusal, err = checkRoom(ctx, tx, n)
		if refusal != nil || err != nil {
			return err
		}
		return createNight(ctx, tx, n, first...)
	})
	return cmp.Or(err, refusal)
}

func checkRoom(ctx context.Context, tx *sql.Tx, n night.Night) (refusal, err error) {
	var busy bool
	var running int
	err = tx.QueryRowContext(ctx, `
		SELECT EXISTS (SELECT 1 FROM live_nights WHERE channel = $1),
			(SELECT COUNT(*) FROM live_nights l WHERE guild = $2 AND (SELECT race FROM nights WHERE id = l.night) = $3)`,
		n.Channel, n.Guild, n.IsRace()).Scan(&busy, &running)
	most := night.MostNights
	if n.IsRace() {
		most = night.MostRaces
	}
	switch {
	case busy:
		return ErrChannelBusy, err
	case running >= most:
		return ErrServerFull, err
	}
	return nil, err
}

func createNight(ctx context.Context, tx *sql.Tx, n night.Night, first ...Entrant) (err error) {
	began := n.Began.UnixMilli()
	if _, err := tx.ExecContext(ctx, `INSERT INTO nights (id, guild, channel, began, played, state, race) VALUES ($1, $2, $3, $4, 0, $5, $6)`,
		n.ID, n.Guild, n.Channel, began, asJSON(&n), n.IsRace()); err != nil {
		return err
	}
	if _, err := tx.ExecContext(ctx, `INSERT INTO programmes (night, rounds) VALUES ($1, $2)`, n.ID, asJSON(&n.Programme)); err != nil {
		return err
	}
	_, coming := n.Locks()
	_, err = tx.ExecContext(ctx, `INSERT INTO live_nights (night, guild, channel, heard, turn, asking, coming) VALUES ($1, $2, $3, $4, 0, '', $5)`,
		n.ID, n.Guild, n.Channel, began, coming)
	if err == nil && !n.IsRace() {
		err = askChore(ctx, tx, n.Guild, SeasonChore)
	}
	for i := 0; err == nil && i < len(first); i++ {
		_, err = seatEntrant(ctx, tx, first[i], anyTurn)
	}
	return err
}

// SaveProgramme stores a running night's rounds, which SaveNight leaves out because they are large.
func (s *Store) SaveProgramme(ctx context.Context, id int64, p night.Programme) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error { return saveProgramme(ctx, tx, id, p) })
}

func saveProgramme(ctx context.Context, tx *sql.Tx, id int64, p night.Programme) error {
	_, err := tx.ExecContext(ctx, `UPDATE programmes SET rounds = $2 WHERE night = $1`, id, asJSON(&p))
	return err
}

// SaveNight stores a running night's next state. Once it returns, a round that
// it finishes takes no more answers.
func (s *Store) SaveNight(ctx context.Context, n night.Night, d Delivery) error {
	ended := time.Now()
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		if n.Phase == night.Over {
			return endNight(ctx, tx, n, ended)
		}
		if err := enterRacers(ctx, tx, n); err != nil {
			return err
		}
		asking, coming := n.Locks()
		if _, err := tx.ExecContext(ctx, `UPDATE live_nights SET heard = $2, delivery = $3, turn = $4, asking = $5, coming = $6 WHERE night = $1`,
			n.ID, d.Heard.UnixMilli(), asJSON(&d), n.Turn(), asking, coming); err != nil {
			return err
		}
		return saveState(ctx, tx, n)
	})
}

func saveState(ctx context.Context, tx *sql.Tx, n night.Night) error {
	_, err := tx.ExecContext(ctx, `UPDATE nights SET played = $2, state = $3 WHERE id = $1`, n.ID, n.Played(), asJSON(&n))
	return err
}

// Night returns a night with its programme.
func (s *Store) Night(ctx context.Context, id int64) (night.Night, error) {
	return loadNight(ctx, s.db, id)
}

func loadNight(ctx context.Context, r reader, id int64) (night.Night, error) {
	var n night.Night
	err := r.QueryRowContext(ctx, `SELECT state, rounds FROM nights JOIN programmes ON night = id WHERE id = $1`, id).
		Scan(asJSON(&n), asJSON(&n.Programme))
	if err == nil && (n.ID != id || !n.Valid()) {
		err = ErrDamaged
	}
	return n, found(err)
}

// LastNightIn returns the id of a channel's latest night that has a table.
func (s *Store) LastNightIn(ctx context.Context, channel int64) (int64, error) {
	return s.lastPlayed(ctx, "channel", channel)
}

// LastNightOf returns the id of a server's latest night that has a table.
func (s *Store) LastNightOf(ctx context.Context, guild int64) (int64, error) {
	return s.lastPlayed(ctx, "guild", guild)
}

func (s *Store) lastPlayed(ctx context.Context, column string, value int64) (int64, error) {
	// Every night that is over and kept has a table, so one of these does if any has.
	ids, err := listIDs(ctx, s.db, `
		SELECT id FROM nights WHERE `+column+` = $1 AND NOT race AND played > 0
		ORDER BY began DESC LIMIT $2`, value, night.MostNights+1)
	if err != nil {
		return 0, err
	}
	for _, id := range ids {
		has, err := s.hasTable(ctx, id)
		if has || err != nil {
			return id, err
		}
	}
	return 0, ErrNotFound
}

// hasTable reports whether anyone has answered a scored round that is finished.
func (s *Store) hasTable(ctx context.Context, id int64) (has bool, err error) {
	n, err := s.Night(ctx, id)
	if err != nil {
		return false, err
	}
	var scored []int
	for turn, round := range n.Programme[:n.Turn()] {
		if !round.Practice() {
			scored = append(scored, turn)
		}
	}
	err = s.db.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM answers WHERE night = $1 AND turn IN `+oneOf(scored)+`)`, id).Scan(&has)
	return has, err
}
