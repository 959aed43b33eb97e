package runner

import (
	"context"
	"maps"
	"time"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/night"
	"puzzlebot/internal/store"
	"puzzlebot/words"
)

// CalendarMessages words what the runner says outside a night.
type CalendarMessages interface {
	// Reminder tells of a scheduled night that is near.
	Reminder(night.Schedule) chat.Message
	// Missed tells of one that is too late to start, and of the series' next if any.
	Missed(missed night.Schedule, next *night.Schedule) chat.Message
	// Event describes a schedule's next night for the server's list of events.
	Event(night.Schedule) chat.Event
	// Morning offers today's puzzle. Its first line is that day's alone.
	Morning(ctx context.Context, guild int64, lang words.Language) (chat.Message, error)
	// SeasonEnd shows a season's table. Its first line is that season's alone.
	SeasonEnd(words.Language, night.Quarter, []night.SeasonLine) chat.Message
}

// A calendar starts the schedules and chores that are due, each in a goroutine,
// since any may have to wait for a slow channel.
type calendar struct {
	*Runner
	// nextLook is when the database must be read again.
	nextLook time.Time
	// inHand has a channel for each job that is being done, closed when it is.
	inHand map[job]chan struct{}
	// mornings has an entry for each morning post that is being made.
	mornings chan struct{}
}

// A job is a schedule, or else a server's chore.
type job struct {
	guild, schedule int64
	chore           store.ChoreKind
}

func newCalendar(r *Runner) *calendar {
	return &calendar{Runner: r, inHand: map[job]chan struct{}{}, mornings: make(chan struct{}, morningsAtOnce)}
}

// check is called each second, and reads the database at least once a minute.
func (c *calendar) check(ctx context.Context) error {
	now := time.Now().Round(0)
	if now.Before(c.nextLook) {
		return nil
	}
	maps.DeleteFunc(c.inHand, func(_ job, done chan struct{}) bool { return isClosed(done) })
	next := now.Add(time.Minute)
	schedules, err := c.cfg.Store.DueSchedules(ctx, next)
	if err != nil {
		return err
	}
	chores, err := c.cfg.Store.DueChores(ctx, next)
	if err != nil {
		return err
	}
	c.nextLook = next
	for _, s := range schedules {
		c.startIfDue(job{guild: s.Guild, schedule: s.ID}, s.Due, now, func() { c.attend(ctx, s) })
	}
	for _, chore := range chores {
		c.startIfDue(job{guild: chore.Guild, chore: chore.Kind}, chore.Due, now, func() { c.doChore(ctx, chore) })
	}
	return nil
}

func (c *calendar) startIfDue(j job, due, now time.Time, work func()) {
	if !c.cfg.Shard.Serves(chat.ID(j.guild)) {
		return
	}
	// One that is in hand keeps the calendar looking, and so shows whatever its work makes due.
	if due.Before(c.nextLook) {
		c.nextLook = due
	}
	if due.After(now) || c.inHand[j] != nil || !c.cfg.Link.Connected() {
		return
	}
	done := make(chan struct{})
	c.inHand[j] = done
	c.tasks.Go(func() {
		defer close(done)
		work()
	})
}
