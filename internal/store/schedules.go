package store

import (
	"context"
	"reflect"
	"slices"
	"time"

	"puzzlebot/internal/fault"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/night"
	"puzzlebot/internal/schedule"
)

// ChangeCalendar stores what a function makes of a server's schedules, unless it
// fails. The function may run twice.
func (s *Store) ChangeCalendar(ctx context.Context, guild ids.ID,
	change func(schedule.Calendar) (schedule.Calendar, error)) error {
	return s.write(ctx, func(q *queries) {
		before := q.calendar(guild)
		after, refusal := change(before.WithWeeks())
		q.refuse(refusal)
		for _, was := range before {
			if !slices.ContainsFunc(after, func(is schedule.Schedule) bool { return is.ID == was.ID }) {
				q.exec(deleteSchedule, was.ID)
			}
		}
		// Only those that differ are written, since a pack can be large.
		for _, is := range after {
			if !slices.ContainsFunc(before, func(was schedule.Schedule) bool { return reflect.DeepEqual(was, is) }) {
				q.saveSchedule(is)
			}
		}
		q.askChore(guild, EventsChore)
	})
}

const deleteSchedule = `DELETE FROM schedules WHERE id = $1`

func (q *queries) saveSchedule(s schedule.Schedule) {
	q.exec(`
		INSERT INTO schedules (id, guild, due, schedule) VALUES ($1, $2, $3, $4)
		ON CONFLICT (id) DO UPDATE SET due = $3, schedule = $4`, s.ID, s.Guild, s.Due().UnixMilli(), asJSON(&s))
}

// Schedules lists a server's schedules, soonest first.
func (s *Store) Schedules(ctx context.Context, guild ids.ID) (schedule.Calendar, error) {
	q := s.read(ctx)
	return q.calendar(guild).WithWeeks(), q.done()
}

func (q *queries) calendar(guild ids.ID) (all schedule.Calendar) {
	for _, row := range column[[]byte](q, `SELECT schedule FROM schedules WHERE guild = $1 ORDER BY id`, guild) {
		var s schedule.Schedule
		// A damaged row must not hide the others. It is reported when it falls due.
		if asJSON(&s).Scan(row) == nil && s.ID != 0 {
			all = append(all, s)
		}
	}
	slices.SortStableFunc(all, schedule.ByStart)
	return all
}

// Schedule returns one schedule.
func (s *Store) Schedule(ctx context.Context, id ids.ID) (schedule.Schedule, error) {
	q := s.read(ctx)
	return q.schedule(id), q.done()
}

func (q *queries) schedule(id ids.ID) (s schedule.Schedule) {
	q.ask(`SELECT schedule FROM schedules WHERE id = $1`, id).need(asJSON(&s))
	if s.ID != id {
		q.refuse(ErrDamaged)
	}
	return s
}

// MoveSchedule replaces a schedule with its next state, or drops it for nil, and
// in the same transaction creates the night that it starts, if any. It does
// nothing if the schedule has changed since it was read, or that night has no room.
func (s *Store) MoveSchedule(ctx context.Context, was schedule.Schedule, next *schedule.Schedule,
	starts *night.Night) (moved bool, err error) {
	err = s.write(ctx, func(q *queries) {
		stored := q.schedule(was.ID)
		// Its event may have been recorded meanwhile, which must not hold up a night.
		stored.Event = was.Event
		if !reflect.DeepEqual(stored, was) {
			q.refuse(errChanged)
		}
		if starts != nil {
			q.createNight(*starts)
		}
		if next == nil {
			q.exec(deleteSchedule, was.ID)
		} else {
			q.saveSchedule(*next)
			q.askChore(was.Guild, EventsChore)
		}
	})
	return err == nil, fault.Unless(err, ErrNotFound, errChanged, ErrChannelBusy, ErrServerFull)
}

// SetEvent records the Discord event of a schedule's next night, unless that night has moved on.
func (s *Store) SetEvent(ctx context.Context, was schedule.Schedule, event ids.ID) error {
	err := s.write(ctx, func(q *queries) {
		if stored := q.schedule(was.ID); stored.Start.Equal(was.Start) {
			stored.Event = event
			q.saveSchedule(stored)
		}
	})
	return fault.Unless(err, ErrNotFound)
}

// A DueSchedule is a schedule in outline.
type DueSchedule struct {
	ID, Guild ids.ID
	Due       time.Time
	// ShutOut says that its last night ended because the bot could not post.
	ShutOut bool
}

// DueSchedules lists the schedules of all shards that are due by a moment.
func (s *Store) DueSchedules(ctx context.Context, by time.Time) ([]DueSchedule, error) {
	var d DueSchedule
	rows := s.read(ctx).ask(`SELECT id, guild, due, shut_out FROM schedules WHERE due <= $1 ORDER BY due, id`,
		by.UnixMilli())
	return list(rows, &d, &d.ID, &d.Guild, timeColumn{&d.Due}, &d.ShutOut), rows.done()
}
