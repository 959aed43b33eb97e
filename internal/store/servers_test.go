package store_test

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"puzzlebot/internal/ids"
	"puzzlebot/internal/store"
	"puzzlebot/internal/store/storetest"
	"puzzlebot/puzzles"
)

func TestAServersDataGoes30DaysAfterItRemovesTheBot(t *testing.T) {
	const stays, removed, invitedBack, removedLater, ofAnotherShard = 1, 2, 3, 4, 5
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		ctx, now := t.Context(), evening()
		serves := func(guild ids.ID) bool { return guild != ofAnotherShard }
		all := []ids.ID{stays, removed, invitedBack, removedLater, ofAnotherShard}
		for _, guild := range all {
			_, err := s.ChangeSettings(ctx, guild, func(settings *store.Settings) { settings.DailyChannel = 9 })
			check(t, err)
		}
		expect := func(days int, want ...ids.ID) {
			t.Helper()
			check(t, s.EraseRemoved(ctx, serves, now.AddDate(0, 0, days)))
			kept := slices.DeleteFunc(slices.Clone(all), func(guild ids.ID) bool {
				settings, err := s.Settings(ctx, guild)
				check(t, err)
				return settings.DailyChannel == 0
			})
			if !slices.Equal(kept, want) {
				t.Errorf("after %d days the servers are %v, want %v", days, kept, want)
			}
		}
		check(t, errors.Join(
			s.KeepServers(ctx, serves, []ids.ID{stays, removedLater}, now),
			s.KeepServers(ctx, serves, []ids.ID{stays, invitedBack}, now.AddDate(0, 0, 10)),
		))
		expect(29, all...)
		expect(30, stays, invitedBack, removedLater, ofAnotherShard)
		expect(40, stays, invitedBack, ofAnotherShard)
		check(t, s.KeepServers(ctx, serves, nil, now.AddDate(0, 0, 40)))
		expect(70, ofAnotherShard)
	})
}

func TestAServerWithOnlyTheCommandsKeepsItsStreaksWhileItPlays(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		ctx, now := t.Context(), evening()
		today := puzzles.DayOf(now)
		winDaily(t, s, 7, 4, "Ada", today, now)
		check(t, s.KeepServers(ctx, everyShard, nil, now))
		winDaily(t, s, 7, 4, "Ada", today+20, now.AddDate(0, 0, 20))
		for _, c := range []struct{ days, players int }{{31, 1}, {51, 0}} {
			check(t, s.EraseRemoved(ctx, everyShard, now.AddDate(0, 0, c.days)))
			if streaks, err := s.Streaks(ctx, 7, now); len(streaks) != c.players {
				t.Errorf("after %d days the streaks are %v, %v", c.days, streaks, err)
			}
		}
	})
}

func TestErasingAServerLeavesAnothersData(t *testing.T) {
	storetest.EachURL(t, func(t *testing.T, url string) {
		s, ctx := fill(t, url), t.Context()
		check(t, s.KeepServers(ctx, everyShard, []ids.ID{fullGuild}, evening()))
		before := contents(t, url)
		n := askedNight(t, s)
		winDaily(t, s, n.Guild, fullUser, "Ada", 100, evening())
		check(t, errors.Join(s.KeepServers(ctx, everyShard, []ids.ID{fullGuild}, evening()), s.EraseRemoved(ctx, everyShard, evening().Add(31*24*time.Hour))))
		// Stars are the user's own, wherever they were won.
		before["stars"] = fmt.Sprintln(fullUser, "", 1, 1) + before["stars"]
		if !maps.Equal(contents(t, url), before) {
			t.Error("the database is not as it was before that server came")
		}
	})
}
