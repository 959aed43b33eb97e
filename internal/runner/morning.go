package runner

import (
	"cmp"
	"context"
	"errors"
	"time"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/store"
	"puzzlebot/puzzles"
)

// morningsAtOnce keeps the many servers of one time zone from filling the gate at
// 09:00. It is enough to use all of Discord's requests, each of which may take most of a second.
const morningsAtOnce = 40

// morning is 09:00 on a day.
func morning(day puzzles.Day, zone *time.Location) time.Time {
	return time.Date(1970, time.January, int(day)+1, 9, 0, 0, 0, zone)
}

// LastMorning is the latest day on which it has been 09:00, in the moment's own zone.
func LastMorning(now time.Time) puzzles.Day {
	day := puzzles.DayOf(now)
	if now.Before(morning(day, now.Location())) {
		day--
	}
	return day
}

// keepMorning makes the morning post if it is due, and returns when to look again.
// It goes by the open puzzle's day, which no change of zone repeats.
func (c *calendar) keepMorning(ctx context.Context, guild int64) (again time.Time, err error) {
	s, err := c.cfg.Store.Settings(ctx, guild)
	if err != nil || s.DailyChannel == 0 || s.DailyChannelLost {
		return time.Time{}, err
	}
	day, err := c.cfg.Store.Today(ctx, guild, time.Now())
	switch {
	case err != nil:
		return time.Time{}, err
	case day <= s.LastMorning:
	case time.Now().Before(morning(day, s.Zone)):
		return morning(day, s.Zone), nil
	default:
		if err := c.postMorning(ctx, guild, day, s); err != nil {
			return time.Time{}, err
		}
	}
	return c.cfg.Store.DailyEnd(ctx, guild, day)
}

func (c *calendar) postMorning(ctx context.Context, guild int64, day puzzles.Day, s store.Settings) error {
	select {
	case c.mornings <- struct{}{}:
		defer func() { <-c.mornings }()
	case <-ctx.Done():
		return ctx.Err()
	}
	m, err := c.messages.Morning(ctx, guild, cmp.Or(s.Language, s.DailyLanguage))
	if err != nil {
		return err
	}
	outcome := c.postOnce(ctx, guild, s.DailyChannel, nonce(s.DailyChannel, int64(day)), m)
	if outcome != nil && !chat.Final(outcome) {
		return outcome
	}
	_, err = c.cfg.Store.ChangeSettings(ctx, guild, func(now *store.Settings) {
		now.LastMorning = max(now.LastMorning, day)
		if errors.Is(outcome, chat.ErrShutOut) && now.DailyChannel == s.DailyChannel {
			now.DailyChannelLost = true
		}
	})
	if outcome != nil {
		c.cfg.Log.Info("Discord refused the morning post", "server", guild, "error", outcome)
	}
	return err
}
