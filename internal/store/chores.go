package store

import (
	"context"
	"database/sql"
	"strconv"
	"strings"
	"time"
)

// A ChoreKind is a job that the bot does for a server without being spoken to.
// Each looks at how things stand, so it is harmless to ask for one too often.
type ChoreKind string

// The chores.
const (
	// EventsChore makes the server's Discord events match its schedules.
	EventsChore ChoreKind = "events"
	// MorningChore posts the daily puzzle.
	MorningChore ChoreKind = "morning"
	// SeasonChore announces a season that has ended, at a night that is running.
	SeasonChore ChoreKind = "season"
	// RoleChore moves the champion role to those who should have it.
	RoleChore ChoreKind = "role"
)

const podiumChore = "podium of "

// PodiumChore corrects the podium of a night whose scores have changed.
func PodiumChore(night int64) ChoreKind { return ChoreKind(podiumChore + strconv.FormatInt(night, 10)) }

// Podium returns the night of a PodiumChore.
func (k ChoreKind) Podium() (night int64, ok bool) {
	night, err := strconv.ParseInt(strings.TrimPrefix(string(k), podiumChore), 10, 64)
	return night, err == nil
}

// A Chore is one that has been asked for. A server has at most one of each kind.
type Chore struct {
	Guild int64
	Kind  ChoreKind
	Due   time.Time
	asked int64
}

// AskChore makes a chore due at once.
func (s *Store) AskChore(ctx context.Context, guild int64, kind ChoreKind) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error { return askChore(ctx, tx, guild, kind) })
}

func askChore(ctx context.Context, tx *sql.Tx, guild int64, kind ChoreKind) error {
	_, err := tx.ExecContext(ctx, `
		INSERT INTO chores (guild, kind, due, asked) VALUES ($1, $2, 0, 0)
		ON CONFLICT (guild, kind) DO UPDATE SET due = 0, asked = chores.asked + 1`, guild, kind)
	return err
}

// DueChores lists the chores of all shards that are due by a moment.
func (s *Store) DueChores(ctx context.Context, by time.Time) ([]Chore, error) {
	return list(ctx, s.db, func(c *Chore) []any { return []any{&c.Guild, &c.Kind, timeColumn{&c.Due}, &c.asked} },
		`SELECT guild, kind, due, asked FROM chores WHERE due <= $1 ORDER BY due, guild, kind`, by.UnixMilli())
}

// FinishChore sets when a chore is due again, or drops it for the zero time. One
// that has been asked for since it was read stays due.
func (s *Store) FinishChore(ctx context.Context, c Chore, again time.Time) (err error) {
	const unchanged = ` WHERE guild = $1 AND kind = $2 AND asked = $3`
	if again.IsZero() {
		_, err = s.exec(ctx, `DELETE FROM chores`+unchanged, c.Guild, c.Kind, c.asked)
	} else {
		_, err = s.exec(ctx, `UPDATE chores SET due = $4`+unchanged, c.Guild, c.Kind, c.asked, again.UnixMilli())
	}
	return err
}
