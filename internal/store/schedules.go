package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"reflect"
	"slices"
	"time"

	"puzzlebot/internal/night"
)

// ChangeCalendar stores what a function makes of a server's schedules, unless it
// fails. The function may run twice.
func (s *Store) ChangeCalendar(ctx context.Context, guild int64, change func(night.Calendar) (night.Calendar, error)) error {
	var refusal error
	err := s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		before, err := listSchedules(ctx, tx, guild)
		if err != nil {
			return err
		}
		var after night.Calendar
		if after, refusal = change(before.WithWeeks()); refusal == nil {
			err = cmp.Or(saveCalendar(ctx, tx, before, after), askChore(ctx, tx, guild, EventsChore))
		}
		return err
	})
	return cmp.Or(err, refusal)
}

// saveCalendar writes only the schedules that differ, since a pack can be large.
func saveCalendar(ctx context.Context, tx *sql.Tx, before, after night.Calendar) (err error) {
	for _, was := range before {
		if !slices.ContainsFunc(after, func(sc night.Schedule) bool { return sc.ID == was.ID }) {
			err = cmp.Or(err, deleteSchedule(ctx, tx, was.ID))
		}
	}
	for _, sc := range after {
		if !slices.ContainsFunc(before, func(was night.Schedule) bool { return reflect.DeepEqual(was, sc) }) {
			err = cmp.Or(err, saveSchedule(ctx, tx, sc))
		}
	}
	return err
}

func saveSchedule(ctx context.Context, tx *sql.Tx, sc night.Schedule) error {
	_, err := tx.ExecContext(ctx, `
		INSERT INTO schedules (id, guild, due, schedule) VALUES ($1, $2, $3, $4)
		ON CONFLICT (id) DO UPDATE SET due = $3, schedule = $4`, sc.ID, sc.Guild, sc.Due().UnixMilli(), asJSON(&sc))
	return err
}

func deleteSchedule(ctx context.Context, tx *sql.Tx, id int64) error {
	_, err := tx.ExecContext(ctx, `DELETE FROM schedules WHERE id = $1`, id)
	return err
}

// Schedules lists a server's schedules, soonest first.
func (s *Store) Schedules(ctx context.Context, guild int64) (night.Calendar, error) {
	all, err := listSchedules(ctx, s.db, guild)
	return all.WithWeeks(), err
}

func listSchedules(ctx context.Context, r reader, guild int64) (night.Calendar, error) {
	rows, err := list(ctx, r, func(row *[]byte) []any { return []any{row} }, `SELECT schedule FROM schedules WHERE guild = $1 ORDER BY id`, guild)
	var all night.Calendar
	for _, row := range rows {
		// A damaged row must not hide the others. It is reported when it falls due.
		if sc := new(night.Schedule); asJSON(sc).Scan(row) == nil && sc.ID != 0 {
			all = append(all, *sc)
		}
	}
	slices.SortStableFunc(all, night.ByStart)
	return all, err
}

// MoveSchedule replaces a schedule with its next state, or drops it for nil, and
// in the same transaction creates the night that it starts, if any. It does
// nothing if the schedule has changed since it was read, or that night has no room.
func (s *Store) MoveSchedule(ctx context.Context, was night.Schedule, next *night.Schedule, starts *night.Night) (moved bool, err error) {
	err = s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		moved = false
		stored, err := loadSchedule(ctx, tx, was.ID)
		if errors.Is(err, ErrNotFound) {
			return nil
		}
		// Its event may have been recorded meanwhile, which must not hold up a night.
		stored.Event = was.Event
		if err != nil || !reflect.DeepEqual(stored, was) {
			return err
		}
		if starts != nil {
			refusal, err := checkRoom(ctx, tx, *starts)
			if refusal != nil || err != nil {
				return err
			}
			if err := createNight(ctx, tx, *starts); err != nil {
				return err
			}
		}
		moved = true
		if next == nil {
			return deleteSchedule(ctx, tx, was.ID)
		}
		return cmp.Or(saveSchedule(ctx, tx, *next), askChore(ctx, tx, was.Guild, EventsChore))
	})
	return moved && err == nil, err
}

// SetEvent records the Discord event of a schedule's next night, unless that night has moved on.
func (s *Store) SetEvent(ctx context.Context, was night.Schedule, event int64) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		stored, err := loadSchedule(ctx, tx, was.ID)
		switch {
		case errors.Is(err, ErrNotFound):
			return nil
		case err != nil || !stored.Start.Equal(was.Start):
			return err
		}
		stored.Event = event
		return saveSchedule(ctx, tx, stored)
	})
}

// A DueSchedule is a schedule in outline.
type DueSchedule struct {
	ID, Guild int64
	Due       time.Time
	// ShutOut says that its last night ended because the bot could not post.
	ShutOut bool
}

// DueSchedules lists the schedules of all shards that are due by a moment.
func (s *Store) DueSchedules(ctx context.Context, by time.Time) ([]DueSchedule, error) {
	return list(ctx, s.db, func(d *DueSchedule) []any { return []any{&d.ID, &d.Guild, timeColumn{&d.Due}, &d.ShutOut} },
		`SELECT id, guild, due, shut_out FROM schedules WHERE due <= $1 ORDER BY due, id`, by.UnixMilli())
}

// Schedule returns one schedule.
func (s *Store) Schedule(ctx context.Context, id int64) (night.Schedule, error) {
	return loadSchedule(ctx, s.db, id)
}

func loadSchedule(ctx context.Context, r reader, id int64) (sc night.Schedule, err error) {
	err = r.QueryRowContext(ctx, `SELECT schedule FROM schedules WHERE id = $1`, id).Scan(asJSON(&sc))
	if err == nil && sc.ID != id {
		err = ErrDamaged
	}
	return sc, found(err)
}
