package store_test

import (
	"errors"
	"sync"
	"testing"
	"time"

	"puzzlebot/internal/ids"
	"puzzlebot/internal/night"
	"puzzlebot/internal/schedule"
	"puzzlebot/internal/store"
	"puzzlebot/internal/store/storetest"
)

func addSchedule(t *testing.T, s *store.Store, sc schedule.Schedule) error {
	return s.ChangeCalendar(t.Context(), sc.Guild, func(c schedule.Calendar) (schedule.Calendar, error) { return c.Add(sc) })
}

func TestOneNightIsScheduledOnceByHostsAtTheSameMoment(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		var hosts sync.WaitGroup
		for id := range ids.ID(8) {
			hosts.Go(func() {
				sc := schedule.Schedule{ID: id + 1, Guild: 1, Channel: 2, Settings: night.Settings{Minutes: 30}}.At(evening())
				if err := addSchedule(t, s, sc); err != nil && !errors.As(err, new(*schedule.Clash)) {
					t.Error(err)
				}
			})
		}
		hosts.Wait()
		if all, err := s.Schedules(t.Context(), 1); len(all) != 1 || err != nil {
			t.Errorf("%d schedules, %v", len(all), err)
		}
	})
}

func TestAStartYieldsToAnEditButNotToAnEventsRecord(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		ctx, read := t.Context(), schedule.Schedule{ID: 1, Guild: 1, Channel: 2}.At(evening())
		edited := read
		edited.Settings.Teams = 2
		check(t, addSchedule(t, s, edited))
		check(t, s.SetEvent(ctx, edited, 7))
		for _, was := range []schedule.Schedule{read, edited} {
			if moved, err := s.MoveSchedule(ctx, was, nil, nil); moved != (was.Settings == edited.Settings) || err != nil {
				t.Errorf("with %d teams: %v, %v", was.Settings.Teams, moved, err)
			}
		}
	})
}

func TestAChoreThatIsAskedForDuringItsWorkStaysDue(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		ctx, sc := t.Context(), schedule.Schedule{ID: 1, Guild: 1}.At(evening())
		due := func(want int) []store.Chore {
			t.Helper()
			chores, err := s.DueChores(ctx, evening())
			if err != nil || len(chores) != want {
				t.Fatalf("due: %v, %v", chores, err)
			}
			return chores
		}
		check(t, addSchedule(t, s, sc))
		inHand := due(1)[0]
		sc.ID, sc.Channel = 2, 2
		check(t, errors.Join(addSchedule(t, s, sc), s.FinishChore(ctx, inHand, time.Time{})))
		check(t, s.FinishChore(ctx, due(1)[0], evening().Add(time.Second)))
		due(0)
	})
}
