package store_test

import (
	"errors"
	"fmt"
	"reflect"
	"testing"
	"time"

	"puzzlebot/internal/ids"
	"puzzlebot/internal/night"
	"puzzlebot/internal/rank"
	"puzzlebot/internal/schedule"
	"puzzlebot/internal/store"
	"puzzlebot/internal/store/storetest"
	"puzzlebot/puzzles"
)

func evening() time.Time { return time.Date(2027, time.January, 8, 20, 0, 0, 0, time.UTC) }

// newNight has the same number for its id, server and channel. Every answer is A.
func newNight(id ids.ID, rounds int) night.Night {
	var p night.Programme
	for i := range rounds {
		p = append(p, night.Round{Kind: night.Choice, Number: i + 1, Puzzle: "maze", Question: puzzles.Question{Seconds: 30, Options: puzzles.PlainOptions("A", "B"), Answer: "A"}})
	}
	return night.New(id, id, id, night.Settings{SpeedBonus: true}, p, evening())
}

// askedNight stores a night whose first question is open, and right answers from users 1, 2 and 3 in that order.
func askedNight(t *testing.T, s *store.Store) night.Night {
	t.Helper()
	n := newNight(7, 2)
	err := s.CreateNight(t.Context(), n)
	check(t, err)
	n = n.Advance(evening(), 0)
	n = n.Shown(evening())
	check(t, s.SaveNight(t.Context(), n, store.Delivery{Heard: evening()}))
	for user := ids.ID(1); user <= 3; user++ {
		_, err := s.Answer(t.Context(), store.Entry{
			Entrant:     store.Entrant{Night: n.ID, User: user, Name: fmt.Sprint("Player ", user)},
			Interaction: user, Made: evening().Add(time.Duration(user) * time.Second), Text: "A",
		})
		check(t, err)
	}
	return n
}

func TestAChannelHasOneNightAtATime(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		n, second := askedNight(t, s), newNight(8, 1)
		second.Channel = n.Channel
		if stored, err := s.Night(t.Context(), n.ID); err != nil || !reflect.DeepEqual(stored, n) {
			t.Errorf("stored %+v, %v; want %+v", stored, err, n)
		}
		if err := s.CreateNight(t.Context(), second); !errors.Is(err, store.ErrChannelBusy) {
			t.Errorf("a second night: %v", err)
		}
		check(t, s.SaveNight(t.Context(), n.Abort(night.ShutOut), store.Delivery{Heard: evening()}))
		if _, err := s.Join(t.Context(), store.Entrant{Night: n.ID, User: 9}); !errors.Is(err, store.ErrTooLate) {
			t.Errorf("joining a night that is over: %v", err)
		}
		if err := s.CreateNight(t.Context(), second); err != nil {
			t.Errorf("the next night: %v", err)
		}
	})
}

func TestAskingAndHeard(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		n := askedNight(t, s)
		for _, c := range []struct {
			puzzle      string
			guild, user ids.ID
			want        bool
		}{{"maze", n.Guild, 9, true}, {"maze", 0, 1, true}, {"maze", 8, 9, false}, {"splay", n.Guild, 1, false}} {
			if got, err := s.Asking(t.Context(), c.puzzle, c.guild, c.user); got != c.want || err != nil {
				t.Errorf("%+v: %v, %v", c, got, err)
			}
		}
		later := evening().Add(time.Second)
		check(t, errors.Join(s.Heard(t.Context(), []ids.ID{n.ID}, later), s.Heard(t.Context(), nil, later.Add(time.Hour))))
		if _, live, err := s.Running(t.Context(), n.ID); err != nil || !live.Heard.Equal(later) {
			t.Errorf("%v, %v", live, err)
		}
	})
}

func TestAwardsOutlastForgettingAndFollowAVoid(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		ctx, n, began := t.Context(), askedNight(t, s), time.Now()
		expect := func(since time.Time, want string) {
			t.Helper()
			lines, err := s.Season(ctx, n.Guild, rank.QuarterOf(since.UTC()))
			var got []rank.Award
			for _, l := range lines {
				got = append(got, rank.Award{User: l.User, Name: l.Name, Points: l.Score})
			}
			if fmt.Sprint(got) != want || err != nil {
				t.Errorf("got %v, %v; want %s", got, err, want)
			}
		}
		check(t, s.SaveNight(ctx, n.Abort(night.ShutOut), store.Delivery{Heard: evening()}))
		expect(began, "[{1 Player 1 25} {2 Player 2 18} {3 Player 3 15}]")
		expect(began.AddDate(0, 4, 0), "[]")

		check(t, errors.Join(s.Forget(ctx, 1), s.Forget(ctx, 3)))
		expect(began, "[{2 Player 2 18}]")
		sheet, err := s.Sheet(ctx, n.ID)
		check(t, err)
		if first := sheet.Table()[0]; first.Player != (night.Player{}) || first.Score != 990 {
			t.Errorf("the forgotten winner is %+v", first)
		}
		storedIsDerived := func() {
			t.Helper()
			sheet, err := s.Sheet(ctx, n.ID)
			check(t, err)
			if scores, err := s.Scores(ctx, n.ID); err != nil || !reflect.DeepEqual(scores.Table, sheet.Table()) {
				t.Errorf("the stored table is %+v, %v; the answers give %+v", scores.Table, err, sheet.Table())
			}
		}
		storedIsDerived()
		defer storedIsDerived()

		check(t, s.AmendNight(ctx, n.ID, func(n night.Night) (night.Night, error) { return n.Void(evening(), 1) }))
		expect(began, "[]")
	})
}

func TestASchedulesNightStartsOnce(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		ctx := t.Context()
		first := schedule.Schedule{ID: 1 << 60, Guild: 1 << 59, Weekly: true}.At(evening())
		check(t, addSchedule(t, s, first))
		if due, err := s.DueSchedules(ctx, evening()); err != nil || len(due) != 1 || due[0].ID != first.ID {
			t.Fatalf("due: %v, %v", due, err)
		}
		next, err := first.Following(evening())
		check(t, err)
		for id := range ids.ID(2) {
			if moved, err := s.MoveSchedule(ctx, first, next, new(newNight(id+1, 1))); moved != (id == 0) || err != nil {
				t.Errorf("start %d: %v, %v", id+1, moved, err)
			}
		}
		if all, err := s.Schedules(ctx, first.Guild); err != nil || !reflect.DeepEqual(all, schedule.Calendar{*next}) {
			t.Errorf("left: %v, %v", all, err)
		}
	})
}

func TestZoneIsUTCUntilSetAndIsSetOnce(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		tokyo, err := time.LoadLocation("Asia/Tokyo")
		check(t, err)
		_, err = s.ChangeSettings(t.Context(), 1, func(to *store.Settings) { to.Language = "th" })
		check(t, err)
		for guild, zones := range map[ids.ID][]*time.Location{1: {tokyo, time.UTC}, 3: {time.UTC, tokyo}} {
			for i, zone := range zones {
				if set, err := s.SetZone(t.Context(), guild, zone); set != (i == 0) || err != nil {
					t.Errorf("server %d, %v: %v, %v", guild, zone, set, err)
				}
			}
		}
		for guild, want := range map[ids.ID]string{1: "Asia/Tokyo", 2: "UTC", 3: "UTC"} {
			if zone, err := s.Zone(t.Context(), guild); err != nil || zone.String() != want {
				t.Errorf("server %d: %v, %v", guild, zone, err)
			}
		}
	})
}

func TestAForgottenSeatLeavesItsTeamAndANewcomerFillsIt(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		ctx, n := t.Context(), newNight(7, 3)
		n.Settings = night.Settings{Teams: 2}
		check(t, s.CreateNight(ctx, n))
		step := func() {
			n = n.Advance(evening(), n.Turn()).Shown(evening())
			check(t, s.SaveNight(ctx, n, store.Delivery{}))
		}
		entrant := func(user ids.ID) store.Entrant { return store.Entrant{Night: n.ID, User: user, Teams: 2} }
		answer := func(texts map[ids.ID]string) {
			for user, text := range texts {
				entry := store.Entry{Entrant: entrant(user), Turn: n.Turn(), Made: evening(), Text: text}
				_, err := s.Answer(ctx, entry)
				check(t, err)
			}
		}
		for user, pick := range map[ids.ID]int{1: 1, 2: 1, 3: 1, 4: 2, 5: 2} {
			check(t, s.PickTeam(ctx, entrant(user), pick))
		}
		step()
		answer(map[ids.ID]string{1: "A", 2: "A", 3: "B", 4: "A"})
		step()
		check(t, s.Forget(ctx, 3))
		step()
		answer(map[ids.ID]string{1: "B", 2: "A", 4: "A"})
		check(t, s.Forget(ctx, 2))
		step()
		step()
		answer(map[ids.ID]string{1: "A", 4: "A", 6: "A"})
		step()
		scores, err := s.Scores(ctx, n.ID)
		check(t, err)
		// The first team has two of three right, then one of two, and with user 6 two of two.
		want := []night.TeamLine{
			{Standing: night.Standing{Rank: 1, Score: 667 + 500 + 1000}},
			{Standing: night.Standing{Rank: 2, Score: 3 * 500}, Team: 1},
		}
		if !reflect.DeepEqual(scores.Teams, want) {
			t.Errorf("got %v, want %v", scores.Teams, want)
		}
	})
}
