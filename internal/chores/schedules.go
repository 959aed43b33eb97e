package chores

import (
	"cmp"
	"context"
	"errors"
	"time"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/fault"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/night"
	"puzzlebot/internal/outbox"
	"puzzlebot/internal/runner"
	"puzzlebot/internal/schedule"
	"puzzlebot/internal/store"
)

// attend does what a schedule is due for. If that leaves it due, it returns when
// it is time for another try.
func (c *Chores) attend(ctx context.Context, due store.DueSchedule) {
	var moved bool
	err := fault.Catch(func() (err error) {
		moved, err = c.move(ctx, due)
		return err
	})
	switch {
	case moved, ctx.Err() != nil, errors.Is(err, store.ErrNotFound):
	case store.IsDamage(err):
		c.Log.Error("a schedule's row is damaged; its night can't start", "schedule", due.ID, "error", err)
		_ = chat.Sleep(ctx, time.Hour)
	default:
		if err != nil {
			c.Log.Warn("can't keep a schedule", "schedule", due.ID, "error", err)
		}
		_ = chat.Sleep(ctx, 5*time.Second)
	}
}

func (c *Chores) move(ctx context.Context, due store.DueSchedule) (moved bool, err error) {
	s, err := c.Store.Schedule(ctx, due.ID)
	if err != nil || s.Due().After(time.Now()) {
		return false, err
	}
	next, err := s.Following(time.Now())
	if err != nil {
		return false, err
	}
	tonight, err := c.inServersLanguage(ctx, s)
	if err != nil {
		return false, err
	}
	switch late := time.Since(s.Start); {
	case late < 0:
		next = new(s)
		next.Reminded = true
		err = c.notify(ctx, s, s.Start.Add(-schedule.Notice), c.words.Reminder(tonight))
	case late > schedule.Latest:
		err = c.apologise(ctx, tonight)
	default:
		return c.begin(ctx, s, tonight.Settings, next)
	}
	switch {
	case errors.Is(err, chat.ErrShutOut) && due.ShutOut:
		// Once could be a channel that is closed for a while. Twice running, it is lost.
		c.Log.Info("dropping a weekly series whose channel is lost", "schedule", s.ID)
		next = nil
	case err != nil && !chat.Final(err):
		return false, err
	}
	return c.Store.MoveSchedule(ctx, s, next, nil)
}

// apologise names the series' next night, which may be of another schedule.
func (c *Chores) apologise(ctx context.Context, missed schedule.Schedule) error {
	calendar, err := c.Store.Schedules(ctx, missed.Guild)
	if err != nil {
		return err
	}
	next, err := calendar.Next(missed, time.Now().Add(-schedule.Latest))
	if err != nil {
		return err
	}
	return c.notify(ctx, missed, missed.Start, c.words.Missed(missed, next))
}

// inServersLanguage gives a night the language that the server has by now, unless
// its pack is already worded.
func (c *Chores) inServersLanguage(ctx context.Context, s schedule.Schedule) (schedule.Schedule, error) {
	server, err := c.Store.Settings(ctx, s.Guild)
	if s.Pack == nil {
		s.Settings.Language = cmp.Or(server.Language, s.Settings.Language)
	}
	return s, err
}

// notify posts a schedule's message about a moment. The nonce covers a crash
// before the schedule is moved on.
func (c *Chores) notify(ctx context.Context, s schedule.Schedule, about time.Time, m chat.Message) error {
	_, err := outbox.Post(ctx, c.Link, outbox.Letter{
		Message: m, Channel: s.Channel, Nonce: outbox.Nonce(s.ID, about.Unix()),
		Pass: c.Gate.ForServer(s.Guild), Priority: gate.Opening,
	})
	return err
}

// begin opens the lobby, unless another night still has the channel.
func (c *Chores) begin(ctx context.Context, s schedule.Schedule, settings night.Settings,
	next *schedule.Schedule) (moved bool, err error) {
	err = c.nights.MakeWay(ctx, s.Channel, func(race night.Night) night.Night {
		return race.End(time.Now(), night.MadeWay)
	})
	if err != nil {
		return false, err
	}
	if _, err := c.nights.RunningIn(ctx, s.Channel); !errors.Is(err, runner.ErrNotRunning) {
		return false, err
	}
	if next != nil {
		next.Pack = nil
	}
	n, err := c.nights.NewNight(ctx, s.Guild, s.Channel, settings, s.Pack)
	if err != nil {
		return false, err
	}
	n.Schedule = s.ID
	defer c.nights.Refresh(ctx)
	return c.Store.MoveSchedule(ctx, s, next, &n)
}
