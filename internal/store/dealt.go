package store

import (
	"context"
	"time"

	"puzzlebot/internal/ids"
	"puzzlebot/internal/night"
)

// rememberedRounds is how many of a server's generated rounds are kept from
// repeating: years of weekly nights.
const rememberedRounds = 5000

// SaveDeal stores a night's programme with the round that was just dealt, and
// remembers that its server has had that puzzle.
func (s *Store) SaveDeal(ctx context.Context, n night.Night, turn int, now time.Time) error {
	r := n.Programme[turn]
	return s.write(ctx, func(q *queries) {
		q.exec(`
			INSERT INTO dealt (guild, fingerprint, night, scored, puzzle, poser, practice, dealt)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
			ON CONFLICT (guild, fingerprint) DO UPDATE SET night = $3, scored = $4, practice = $7, dealt = $8`,
			n.Guild, r.Fingerprint(), n.ID, n.Programme[:turn].Scored(), r.Puzzle, r.Poser, r.HasLesson(),
			now.UnixMilli())
		q.exec(`
			DELETE FROM dealt WHERE guild = $1
			AND dealt <= (SELECT dealt FROM dealt WHERE guild = $1 ORDER BY dealt DESC LIMIT 1 OFFSET $2)`,
			n.Guild, rememberedRounds)
		q.saveProgramme(n.ID, n.Programme)
	})
}

// WasDealt reports whether a server has had a round's puzzle.
func (s *Store) WasDealt(ctx context.Context, guild ids.ID, r night.Round) (bool, error) {
	q := s.read(ctx)
	return value[bool](q, `SELECT TRUE FROM dealt WHERE guild = $1 AND fingerprint = $2`, guild,
		r.Fingerprint()), q.done()
}

// History tells what a server has played and been taught. It leaves out a round
// that was dealt but never reached, and a night that nobody played.
func (s *Store) History(ctx context.Context, guild ids.ID) (night.History, error) {
	past := night.History{Played: map[night.Format]time.Time{}, Taught: map[string]time.Time{}}
	var format night.Format
	var practice bool
	var last time.Time
	rows := s.read(ctx).ask(`
		SELECT puzzle, poser, practice, MAX(began) FROM dealt JOIN nights ON id = night
		WHERE dealt.guild = $1 AND scored < played GROUP BY puzzle, poser, practice ORDER BY MAX(began)`, guild)
	rows.each(func() {
		past.Played[format] = last
		if practice {
			past.Taught[format.Puzzle] = last
		}
	}, &format.Puzzle, &format.Poser, &practice, timeColumn{&last})
	return past, rows.err
}
