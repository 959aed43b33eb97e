package store_test

import (
	"errors"
	"testing"
	"time"

	"puzzlebot/internal/ids"
	"puzzlebot/internal/night"
	"puzzlebot/internal/store"
	"puzzlebot/internal/store/storetest"
	"puzzlebot/puzzles"
)

func countRows(t *testing.T, url, table string) (rows int) {
	t.Helper()
	check(t, direct(t, url).QueryRow(`SELECT COUNT(*) FROM `+table).Scan(&rows))
	return rows
}

func TestForgettingGivesNoSecondSeat(t *testing.T) {
	storetest.EachURL(t, func(t *testing.T, url string) {
		s, ctx := storetest.Open(t, url), t.Context()
		n := askedNight(t, s)
		for user := ids.ID(1); user <= 2; user++ {
			check(t, errors.Join(s.Forget(ctx, user), s.Forget(ctx, user)))
			again := store.Entrant{Night: n.ID, User: user}
			_, joining := s.Join(ctx, again)
			_, answering := s.Answer(ctx, store.Entry{Entrant: again, Text: "B"})
			if !errors.Is(joining, store.ErrForgotten) || !errors.Is(answering, store.ErrForgotten) {
				t.Errorf("joining: %v; answering: %v", joining, answering)
			}
		}
		if seat, err := s.Join(ctx, store.Entrant{Night: n.ID, User: 4}); seat != 3 {
			t.Errorf("a newcomer got seat %d, %v", seat, err)
		}
		n.Phase = night.Over
		check(t, s.SaveNight(ctx, n, store.Delivery{Heard: evening()}))
		if countRows(t, url, "marks") != 0 {
			t.Error("marks outlive the night")
		}
	})
}

func TestForgettingGivesNoSecondTry(t *testing.T) {
	storetest.EachURL(t, func(t *testing.T, url string) {
		s, ctx, now := storetest.Open(t, url), t.Context(), time.Now().UTC()
		today := puzzles.DayOf(now)
		winDaily(t, s, 7, 1, "Ada", today-5, now)
		winDaily(t, s, 7, 1, "Ada", today, now)
		check(t, errors.Join(s.Forget(ctx, 1), s.Sweep(ctx, now)))
		if err := s.StartGame(ctx, store.Game{ID: 1, User: 1, Guild: 7, Day: today}, now); !errors.Is(err, store.ErrForgotten) {
			t.Errorf("a second try: %v", err)
		}
		for _, other := range []store.Game{
			{ID: 2, User: 1}, {ID: 3, User: 1, Guild: 8, Day: today}, {ID: 4, User: 1, Guild: 7, Day: today + 1}, {ID: 5, User: 2, Guild: 7, Day: today},
		} {
			check(t, s.StartGame(ctx, other, now))
		}
		if marks := countRows(t, url, "marks"); marks != 1 {
			t.Errorf("%d marks for one open day", marks)
		}
		check(t, s.Sweep(ctx, today.End(time.UTC).Add(12*time.Hour)))
		if countRows(t, url, "marks") != 0 {
			t.Error("marks outlive the day")
		}
	})
}
