package chores

import (
	"cmp"
	"context"
	"errors"
	"time"

	"puzzlebot/internal/board"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/daily"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/store"
	"puzzlebot/puzzles"
)

// morningsAtOnce keeps the many servers of one time zone from filling the gate at
// 09:00. It is enough to use all of Discord's requests, each of which may take most of a second.
const morningsAtOnce = 40

// keepMorning makes the morning post if it is due, and returns when to look again.
// It goes by the open puzzle's day, which no change of zone repeats.
func (c *Chores) keepMorning(ctx context.Context, guild ids.ID) (again time.Time, err error) {
	s, err := c.Store.Settings(ctx, guild)
	if err != nil || !s.HasMorningPost() {
		return time.Time{}, err
	}
	day, err := c.Store.Today(ctx, guild, time.Now())
	switch {
	case err != nil:
		return time.Time{}, err
	case day <= s.LastMorning:
	case time.Now().Before(daily.Morning(day, s.Zone)):
		return daily.Morning(day, s.Zone), nil
	default:
		if err := c.postMorning(ctx, guild, day, s); err != nil {
			return time.Time{}, err
		}
	}
	return c.Store.DailyEnd(ctx, guild, day)
}

func (c *Chores) postMorning(ctx context.Context, guild ids.ID, day puzzles.Day, s store.Settings) error {
	if err := c.mornings.Acquire(ctx, 1); err != nil {
		return err
	}
	defer c.mornings.Release(1)
	b, err := c.words.Today(ctx, guild)
	if err != nil {
		return err
	}
	b.ID, b.Morning = ids.ID(c.Seed()>>1), true
	b.Card = board.Card{Channel: s.DailyChannel, Language: cmp.Or(s.Language, s.DailyLanguage)}
	_, _, outcome := c.PostBoard(ctx, b)
	if outcome != nil && !chat.Final(outcome) {
		return outcome
	}
	_, err = c.Store.ChangeSettings(ctx, guild, func(now *store.Settings) {
		now.LastMorning = max(now.LastMorning, day)
		if errors.Is(outcome, chat.ErrShutOut) && now.DailyChannel == s.DailyChannel {
			now.DailyChannelLost = true
		}
	})
	if outcome != nil {
		c.Log.Info("Discord refused the morning post", "server", guild, "error", outcome)
	}
	return err
}
