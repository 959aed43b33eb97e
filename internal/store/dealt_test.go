package store_test

import (
	"testing"
	"time"

	"puzzlebot/internal/ids"
	"puzzlebot/internal/night"
	"puzzlebot/internal/store"
	"puzzlebot/internal/store/storetest"
)

func TestAServerRemembersItsPuzzlesAndOnlyTheLessonsThatItReached(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		ctx, n := t.Context(), newNight(7, 4)
		for turn, r := range []night.Round{{Puzzle: "hunt"}, {Puzzle: "hunt", Number: 1}, {Puzzle: "relay"}, {Puzzle: "relay", Number: 2}} {
			r.Poser, r.Question.Board = "first", string(rune('a'+turn))
			n.Programme[turn] = r
		}
		err := s.CreateNight(ctx, n)
		check(t, err)
		for turn := range n.Programme {
			check(t, s.SaveDeal(ctx, n, turn, time.Now()))
		}
		n.Finished = make([]night.Clock, 2)
		check(t, s.SaveNight(ctx, n, store.Delivery{}))

		past, err := s.History(ctx, n.Guild)
		check(t, err)
		if len(past.Taught) != 1 || past.Taught["hunt"].IsZero() || len(past.Played) != 1 || past.Played[n.Programme[1].Format()].IsZero() {
			t.Errorf("the history is %v", past)
		}
		for guild, want := range map[ids.ID]bool{n.Guild: true, n.Guild + 1: false} {
			if had, err := s.WasDealt(ctx, guild, n.Programme[3]); had != want || err != nil {
				t.Errorf("server %d has had it: %v, %v", guild, had, err)
			}
		}
	})
}
