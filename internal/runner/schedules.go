package runner

import (
	"cmp"
	"context"
	"errors"
	"time"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/fault"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/night"
	"puzzlebot/internal/store"
)

// attend does what a schedule is due for. If that leaves it due, it returns when
// it is time for another try.
func (r *Runner) attend(ctx context.Context, due store.DueSchedule) {
	var moved bool
	err := fault.Catch(func() (err error) {
		moved, err = r.move(ctx, due)
		return err
	})
	switch {
	case moved, ctx.Err() != nil, errors.Is(err, store.ErrNotFound):
	case isDamage(err):
		r.cfg.Log.Error("a schedule's row is damaged; its night can't start", "schedule", due.ID, "error", err)
		_ = chat.Sleep(ctx, time.Hour)
	default:
		if err != nil {
			r.cfg.Log.Warn("can't keep a schedule", "schedule", due.ID, "error", err)
		}
		_ = chat.Sleep(ctx, 5*time.Second)
	}
}

func (r *Runner) move(ctx context.Context, due store.DueSchedule) (moved bool, err error) {
	s, err := r.cfg.Store.Schedule(ctx, due.ID)
	if err != nil || s.Due().After(time.Now()) {
		return false, err
	}
	next, err := s.Following(time.Now())
	if err != nil {
		return false, err
	}
	tonight, err := r.inServersLanguage(ctx, s)
	if err != nil {
		return false, err
	}
	switch late := time.Since(s.Start); {
	case late < 0:
		next = new(s)
		next.Reminded = true
		err = r.notify(ctx, s, s.Start.Add(-night.Notice), r.messages.Reminder(tonight))
	case late > night.Latest:
		err = r.apologise(ctx, tonight)
	default:
		return r.begin(ctx, s, tonight.Settings, next)
	}
	switch {
	case errors.Is(err, chat.ErrShutOut) && due.ShutOut:
		// Once could be a channel that is closed for a while. Twice running, it is lost.
		r.cfg.Log.Info("dropping a weekly series whose channel is lost", "schedule", s.ID)
		next = nil
	case err != nil && !chat.Final(err):
		return false, err
	}
	return r.cfg.Store.MoveSchedule(ctx, s, next, nil)
}

// apologise names the series' next night, which may be of another schedule.
func (r *Runner) apologise(ctx context.Context, missed night.Schedule) error {
	calendar, err := r.cfg.Store.Schedules(ctx, missed.Guild)
	if err != nil {
		return err
	}
	next, err := calendar.Next(missed, time.Now().Add(-night.Latest))
	if err != nil {
		return err
	}
	return r.notify(ctx, missed, missed.Start, r.messages.Missed(missed, next))
}

// inServersLanguage gives a night the language that the server has by now, unless
// its pack is already worded.
func (r *Runner) inServersLanguage(ctx context.Context, s night.Schedule) (night.Schedule, error) {
	server, err := r.cfg.Store.Settings(ctx, s.Guild)
	if s.Pack == nil {
		s.Settings.Language = cmp.Or(server.Language, s.Settings.Language)
	}
	return s, err
}

// notify posts a schedule's message about a moment. The nonce covers a crash
// before the schedule is moved on.
func (r *Runner) notify(ctx context.Context, s night.Schedule, about time.Time, m chat.Message) error {
	err := r.cfg.Gate.ForServer(s.Guild).Request(ctx, gate.Opening)
	if err == nil {
		_, err = r.cfg.Link.Post(ctx, chat.ID(s.Channel), nonce(s.ID, about.Unix()), m)
	}
	return err
}

// begin opens the lobby, unless another night still has the channel.
func (r *Runner) begin(ctx context.Context, s night.Schedule, settings night.Settings, next *night.Schedule) (moved bool, err error) {
	if err := r.makeWay(ctx, s.Channel); err != nil {
		return false, err
	}
	if _, err := r.RunningIn(ctx, s.Channel); !errors.Is(err, ErrNotRunning) {
		return false, err
	}
	if next != nil {
		next.Pack = nil
	}
	n, err := r.newNight(ctx, s.Guild, s.Channel, settings, s.Pack)
	if err != nil {
		return false, err
	}
	n.Schedule = s.ID
	defer r.Refresh(ctx)
	return r.cfg.Store.MoveSchedule(ctx, s, next, &n)
}

// makeWay ends a channel's race, if it has one. The channel is free once its result is posted.
func (r *Runner) makeWay(ctx context.Context, channel int64) error {
	id, err := r.RaceIn(ctx, channel)
	if err == nil {
		_, err = r.Change(ctx, id, func(n night.Night) (night.Night, error) { return n.End(time.Now(), night.MadeWay), nil })
	}
	if errors.Is(err, ErrNotRunning) {
		return nil
	}
	return err
}
