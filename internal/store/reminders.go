package store

import (
	"context"
	"errors"

	"puzzlebot/internal/daily"
	"puzzlebot/internal/ids"
	"puzzlebot/puzzles"
)

// ErrTooManyReminded refuses one more of a server's members.
var ErrTooManyReminded = errors.New("the server has its most reminders")

// SwitchReminder turns a member's ping with the morning post on or off, and reports which.
func (s *Store) SwitchReminder(ctx context.Context, guild, user ids.ID) (on bool, err error) {
	err = s.write(ctx, func(q *queries) {
		on = !q.exec(`DELETE FROM reminders WHERE guild = $1 AND user_id = $2`, guild, user)
		if !on {
			return
		}
		if value[int](q, `SELECT COUNT(*) FROM reminders WHERE guild = $1`, guild) >= daily.MostReminded {
			q.refuse(ErrTooManyReminded)
		}
		q.exec(`INSERT INTO reminders (guild, user_id) VALUES ($1, $2)`, guild, user)
	})
	return on, err
}

// Remind returns whom to ping on a day, the same however often it is asked. It passes over
// those who have opened the puzzle already, and drops those who have ignored too many.
func (s *Store) Remind(ctx context.Context, guild ids.ID, day puzzles.Day) (users []ids.ID, err error) {
	err = s.write(ctx, func(q *queries) {
		q.exec(`DELETE FROM reminders WHERE guild = $1 AND day < $2 AND ignored >= $3`, guild, day, daily.MostIgnored)
		q.exec(`
			UPDATE reminders SET day = $2, ignored = ignored + 1 WHERE guild = $1 AND day < $2
				AND user_id NOT IN (SELECT user_id FROM games WHERE guild_id = $1 AND day = $2)`, guild, day)
		users = column[ids.ID](q, `SELECT user_id FROM reminders WHERE guild = $1 AND day = $2 ORDER BY user_id`,
			guild, day)
	})
	return users, err
}
