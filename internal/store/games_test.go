package store_test

import (
	"errors"
	"reflect"
	"testing"
	"time"

	"puzzlebot/internal/board"
	"puzzlebot/internal/daily"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/store"
	"puzzlebot/internal/store/storetest"
	"puzzlebot/puzzles"
)

func TestATurnIsSavedOnceAndAnIdleGameIsDropped(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		ctx, now := t.Context(), time.Now()
		game := store.Game{ID: 1 << 60, User: 1 << 59, Puzzle: "mancala", Description: "0 1 3", Code: "a-code"}
		check(t, s.StartGame(ctx, game, now.AddDate(0, 0, -20)))
		game.Progress = puzzles.Progress{Moves: []string{"3"}, Undos: 2, Hints: 1, Hinted: true}
		for _, want := range []bool{true, false} {
			if saved, err := s.SavePress(ctx, game, store.Press{}, now); saved != want || err != nil {
				t.Fatalf("saved is %v, %v; want %v", saved, err, want)
			}
		}
		game.Version++
		check(t, s.Sweep(ctx, now.AddDate(0, 0, 29)))
		if got, err := s.Game(ctx, game.ID); !reflect.DeepEqual(got, game) {
			t.Errorf("got %+v, %v", got, err)
		}
		check(t, s.Sweep(ctx, now.AddDate(0, 0, 31)))
		if _, err := s.Game(ctx, game.ID); !errors.Is(err, store.ErrNotFound) {
			t.Errorf("after 31 idle days: %v", err)
		}
	})
}

func TestTheFirstDailyAndTheFirstTryStand(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		for id, description := range []string{"first", "second"} {
			daily, err := s.OfferDaily(t.Context(), daily.Puzzle{Guild: 7, Day: 100, Puzzle: "maze", Description: description})
			check(t, err)
			check(t, s.StartGame(t.Context(), store.Game{ID: ids.ID(id), User: 1, Guild: 7, Day: 100, Description: description}, time.Now()))
			try, err := s.Try(t.Context(), board.Board{Guild: 7, Day: 100}, 1)
			if daily.Description != "first" || try.Description != "first" {
				t.Errorf("got %+v and %+v, %v", daily, try, err)
			}
		}
	})
}
