package store

import (
	"context"
	"strings"
	"time"

	"puzzlebot/internal/ids"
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

// These start the kinds that are about one night or one board.
const (
	PodiumOf = "podium of "
	CardOf   = "card of "
)

// PodiumChore corrects the podium of a night whose scores have changed.
func PodiumChore(night ids.ID) ChoreKind { return ChoreKind(PodiumOf + night.String()) }

// CardChore keeps a board's card true, until it has closed.
func CardChore(board ids.ID) ChoreKind { return ChoreKind(CardOf + board.String()) }

// Subject returns what a kind that has that start is about, or else zero.
func (k ChoreKind) Subject(start string) ids.ID {
	return ids.Parse(strings.TrimPrefix(string(k), start))
}

// A Chore is one that has been asked for. A server has at most one of each kind.
type Chore struct {
	Guild ids.ID
	Kind  ChoreKind
	Due   time.Time
	asked int64
}

// AskChore makes a chore due at once.
func (s *Store) AskChore(ctx context.Context, guild ids.ID, kind ChoreKind) error {
	return s.write(ctx, func(q *queries) { q.askChore(guild, kind) })
}

func (q *queries) askChore(guild ids.ID, kind ChoreKind) { q.planChore(guild, kind, time.UnixMilli(0)) }

func (q *queries) planChore(guild ids.ID, kind ChoreKind, due time.Time) {
	q.madeDue = true
	q.exec(`
		INSERT INTO chores (guild, kind, due, asked) VALUES ($1, $2, $3, 0)
		ON CONFLICT (guild, kind) DO UPDATE SET due = $3, asked = chores.asked + 1`, guild, kind, due.UnixMilli())
}

// ChoreAsked reports, once, that this process has asked for a chore. A change of schedules asks for one.
func (s *Store) ChoreAsked() bool { return s.choreAsked.Swap(false) }

// DueChores lists the chores of all shards that are due by a moment.
func (s *Store) DueChores(ctx context.Context, by time.Time) ([]Chore, error) {
	var c Chore
	rows := s.read(ctx).ask(`SELECT guild, kind, due, asked FROM chores WHERE due <= $1 ORDER BY due, guild, kind`,
		by.UnixMilli())
	return list(rows, &c, &c.Guild, &c.Kind, timeColumn{&c.Due}, &c.asked), rows.done()
}

// FinishChore sets when a chore is due again, or drops it for the zero time. One
// that has been asked for since it was read stays due.
func (s *Store) FinishChore(ctx context.Context, c Chore, again time.Time) error {
	const unchanged = ` WHERE guild = $1 AND kind = $2 AND asked = $3`
	if again.IsZero() {
		return s.exec(ctx, `DELETE FROM chores`+unchanged, c.Guild, c.Kind, c.asked)
	}
	return s.exec(ctx, `UPDATE chores SET due = $4`+unchanged, c.Guild, c.Kind, c.asked, again.UnixMilli())
}
