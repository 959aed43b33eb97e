package store

import (
	"cmp"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"time"

	"puzzlebot/internal/ids"
	"puzzlebot/puzzles"
)

// ErrForgotten is the ErrTooLate of a user who entered a night or a daily puzzle,
// had themselves forgotten, and tries to enter it again.
var ErrForgotten = fmt.Errorf("%w to a user who was forgotten during it", ErrTooLate)

// A contest is what each person may enter once: a running night, a challenge or
// a server's day. Whoever is forgotten during one leaves a mark on it, which is
// their id hashed with a secret of that contest alone. Marks and secret are
// deleted when it is over.
type contest struct {
	night, guild, board ids.ID
	day                 puzzles.Day
}

// earliestDate is the date in the zone that is furthest behind.
func earliestDate(now time.Time) puzzles.Day { return puzzles.DayOf(now.UTC().Add(-12 * time.Hour)) }

// secret is empty if nobody has been forgotten during the contest.
func (q *queries) secret(c contest) string {
	return value[string](q, `
		SELECT secret FROM marks
		WHERE night = $1 OR board = $4 OR CAST($4 AS BIGINT) = 0 AND board IS NULL AND guild = $2 AND day = $3 LIMIT 1`,
		c.night, c.guild, c.day, c.board)
}

// leaveMarks marks each contest that a user has entered, and that is not over.
func (q *queries) leaveMarks(user ids.ID, now time.Time) {
	var row contest
	open := q.ask(`
		SELECT night, 0, 0, 0 FROM players JOIN live_nights USING (night) WHERE user_id = $1
		UNION ALL SELECT 0, guild_id, day, 0 FROM games WHERE user_id = $1 AND day >= $2
		UNION ALL SELECT 0, guild, closes / 86400000, board FROM games JOIN boards ON boards.id = board
			WHERE user_id = $1 AND closes > $3`, user, earliestDate(now), now.UnixMilli())
	for _, c := range list(open, &row, &row.night, &row.guild, &row.day, &row.board) {
		secret := cmp.Or(q.secret(c), rand.Text())
		q.exec(`INSERT INTO marks (mark, secret, night, guild, day, board) VALUES ($1, $2, $3, $4, $5, $6)`,
			mark(secret, user), secret, nullIfZero(c.night), nullIfZero(c.guild), nullIfZero(c.day),
			nullIfZero(c.board))
	}
}

// admit refuses with ErrForgotten a user who has left a mark.
func (q *queries) admit(c contest, user ids.ID) {
	secret := q.secret(c)
	if secret != "" && value[bool](q, `SELECT TRUE FROM marks WHERE mark = $1`, mark(secret, user)) {
		q.refuse(ErrForgotten)
	}
}

func mark(secret string, user ids.ID) string {
	hash := hmac.New(sha256.New, []byte(secret))
	hash.Write([]byte(user.String()))
	return hex.EncodeToString(hash.Sum(nil))
}
