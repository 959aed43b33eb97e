package store

import (
	"context"
	"errors"
	"time"

	"puzzlebot/internal/ids"
	"puzzlebot/internal/night"
)

// Why a night or a race can't start.
var (
	ErrChannelBusy = errors.New("a night or a race is running in the channel")
	ErrServerFull  = errors.New("the server has the most nights, or races, that it may")
)

// CreateNight stores a new night with its first players. It fails with ErrChannelBusy or ErrServerFull.
func (s *Store) CreateNight(ctx context.Context, n night.Night, first ...Entrant) error {
	return s.write(ctx, func(q *queries) {
		q.createNight(n)
		for _, e := range first {
			q.seat(e, anyTurn)
		}
	})
}

func (q *queries) createNight(n night.Night) {
	if value[bool](q, `SELECT EXISTS (SELECT 1 FROM live_nights WHERE channel = $1)`, n.Channel) {
		q.refuse(ErrChannelBusy)
	}
	running := value[int](q, `
		SELECT COUNT(*) FROM live_nights l WHERE guild = $1 AND (SELECT race FROM nights WHERE id = l.night) = $2`,
		n.Guild, n.IsRace())
	if running >= n.Contest.Rules().MostRunning {
		q.refuse(ErrServerFull)
	}
	began := n.Began.UnixMilli()
	_, coming := n.Locks()
	q.exec(`INSERT INTO nights (id, guild, channel, began, played, state, race) VALUES ($1, $2, $3, $4, 0, $5, $6)`,
		n.ID, n.Guild, n.Channel, began, asJSON(&n), n.IsRace())
	q.exec(`INSERT INTO programmes (night, rounds) VALUES ($1, $2)`, n.ID, asJSON(&n.Programme))
	q.exec(`
		INSERT INTO live_nights (night, guild, channel, heard, turn, asking, coming)
		VALUES ($1, $2, $3, $4, 0, '', $5)`,
		n.ID, n.Guild, n.Channel, began, coming)
	if !n.IsRace() {
		q.askChore(n.Guild, SeasonChore)
	}
}

// Night returns a night with its programme.
func (s *Store) Night(ctx context.Context, id ids.ID) (night.Night, error) {
	q := s.read(ctx)
	return q.night(id), q.done()
}

func (q *queries) night(id ids.ID) (n night.Night) {
	q.ask(`SELECT state, rounds FROM nights JOIN programmes ON night = id WHERE id = $1`, id).
		need(asJSON(&n), asJSON(&n.Programme))
	if n.ID != id || !n.Valid() {
		q.refuse(ErrDamaged)
		return night.Night{}
	}
	return n
}

// SaveProgramme stores a running night's rounds, which SaveNight leaves out because they are large.
func (s *Store) SaveProgramme(ctx context.Context, id ids.ID, p night.Programme) error {
	return s.write(ctx, func(q *queries) { q.saveProgramme(id, p) })
}

func (q *queries) saveProgramme(id ids.ID, p night.Programme) {
	q.exec(`UPDATE programmes SET rounds = $2 WHERE night = $1`, id, asJSON(&p))
}

// SaveNight stores a running night's next state. Once it returns, a round that
// it finishes takes no more answers.
func (s *Store) SaveNight(ctx context.Context, n night.Night, d Delivery) error {
	now := time.Now()
	return s.write(ctx, func(q *queries) {
		if n.Phase == night.Over {
			q.endNight(n, now)
			return
		}
		q.enterRacers(n)
		if round, open := n.Open(); open && round.FromQuiz > 0 {
			q.exec(`UPDATE questions SET asked = $3 WHERE quiz = $1 AND number = $2`, n.Settings.Quiz, round.FromQuiz,
				now.UnixMilli())
		}
		asking, coming := n.Locks()
		q.exec(`UPDATE live_nights SET heard = $2, delivery = $3, turn = $4, asking = $5, coming = $6 WHERE night = $1`,
			n.ID, d.Heard.UnixMilli(), asJSON(&d), n.Turn(), asking, coming)
		q.saveState(n)
	})
}

func (q *queries) saveState(n night.Night) {
	q.exec(`UPDATE nights SET played = $2, state = $3 WHERE id = $1`, n.ID, n.Played(), asJSON(&n))
}

// endNight frees the channel, and keeps the night only if somebody played it.
// Of a race it keeps only the ratings and the placings.
func (q *queries) endNight(n night.Night, now time.Time) {
	q.execAll(n.ID, `DELETE FROM live_nights WHERE night = $1`, `DELETE FROM copies WHERE night = $1`)
	q.exec(`UPDATE schedules SET shut_out = $2 WHERE id = $1`, n.Schedule, n.Ending == night.ShutOut)
	n.Plan.Quiz = nil
	sheet := q.sheet(n)
	switch {
	case n.IsRace():
		q.saveRatings(sheet)
		q.deleteNight(n.ID)
	case !sheet.Played():
		q.deleteNight(n.ID)
	default:
		q.exec(`UPDATE nights SET ended = $2 WHERE id = $1`, n.ID, now.UnixMilli())
		sheet.Night.Records = q.records(n)
		q.saveScores(scoresOf(sheet))
	}
}

func (q *queries) deleteNight(id ids.ID) {
	q.execAll(id,
		`DELETE FROM live_nights WHERE night = $1`,
		`DELETE FROM answers WHERE night = $1`,
		`DELETE FROM players WHERE night = $1`,
		`DELETE FROM programmes WHERE night = $1`,
		`DELETE FROM nights WHERE id = $1`,
	)
}

// A LiveNight is a running night in outline.
type LiveNight struct {
	ID, Guild ids.ID
	// Asking and Coming are what Night.Locks returns.
	Asking, Coming string
}

// A Delivery is how a running night stands with Discord.
type Delivery struct {
	// Heard is the moment, by the bot's clock, up to which outages have been given back.
	Heard time.Time `json:"-"`
	// Skew is how far Discord's clock is ahead of the bot's.
	Skew time.Duration `json:"skew,omitempty"`
	// Message is the present phase's, once it is posted.
	Message ids.ID `json:"message,omitempty"`
	// Missing is when a deleted question was last seen, until it is posted again.
	Missing  time.Time `json:"missing,omitzero"`
	Reposted bool      `json:"reposted,omitempty"`
	// NoPicture says that the message was posted with none.
	NoPicture bool `json:"no_picture,omitempty"`
	// Passed is the last lobby or question that has ended. A restart closes its
	// message again, in case the process was stopped before it could.
	Passed PassedPhase `json:"passed,omitzero"`
}

// A PassedPhase is all that it takes to word the message of an earlier phase.
type PassedPhase struct {
	Phase     night.Phase `json:"phase"`
	Step      int         `json:"step"`
	Turn      int         `json:"turn"`
	Message   ids.ID      `json:"message"`
	NoPicture bool        `json:"no_picture,omitempty"`
}

// LiveNights lists the running nights of all shards.
func (s *Store) LiveNights(ctx context.Context) ([]LiveNight, error) {
	var n LiveNight
	rows := s.read(ctx).ask(`SELECT night, guild, asking, coming FROM live_nights`)
	return list(rows, &n, &n.ID, &n.Guild, &n.Asking, &n.Coming), rows.done()
}

// Running returns a running night, and how it stands with Discord.
func (s *Store) Running(ctx context.Context, id ids.ID) (n night.Night, d Delivery, err error) {
	q := s.read(ctx)
	q.ask(`SELECT delivery, heard FROM live_nights WHERE night = $1`, id).need(asJSON(&d), timeColumn{&d.Heard})
	return q.night(id), d, q.done()
}

// SetAside frees the channel of a night that is damaged, and keeps it out of the
// tables. Its rows stay to be looked into.
func (s *Store) SetAside(ctx context.Context, id ids.ID) error {
	return s.write(ctx, func(q *queries) {
		q.execAll(id, `DELETE FROM live_nights WHERE night = $1`, `UPDATE nights SET played = 0 WHERE id = $1`)
	})
}

// Heard records that these nights have lost no time up to a moment.
func (s *Store) Heard(ctx context.Context, nights []ids.ID, heard time.Time) error {
	return s.exec(ctx, `UPDATE live_nights SET heard = $1 WHERE heard < $1 AND night IN `+oneOf(nights),
		heard.UnixMilli())
}

// Asking reports whether a question on a puzzle is open in a server, or in any
// night that a user plays in.
func (s *Store) Asking(ctx context.Context, puzzle string, guild, user ids.ID) (bool, error) {
	q := s.read(ctx)
	return value[bool](q, `
		SELECT EXISTS (SELECT 1 FROM live_nights l WHERE asking = $1
			AND (guild = $2 OR EXISTS (SELECT 1 FROM players p WHERE p.user_id = $3 AND p.night = l.night)))`,
		puzzle, guild, user), q.done()
}
