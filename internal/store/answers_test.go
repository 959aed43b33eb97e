package store_test

import (
	"fmt"
	"sync"
	"testing"

	"puzzlebot/internal/ids"
	"puzzlebot/internal/night"
	"puzzlebot/internal/store"
	"puzzlebot/internal/store/storetest"
)

// BenchmarkTable reads and ranks a night of 2,000 players, as each reveal does,
// and then as the podium and /leaderboard do.
func BenchmarkTable(b *testing.B) {
	must := func(err error) {
		if err != nil {
			b.Fatal(err)
		}
	}
	s, n := storetest.Open(b, storetest.SQLite(b)), newNight(1, 50)
	err := s.CreateNight(b.Context(), n)
	must(err)
	for n.Phase != night.Podium {
		n = n.Advance(evening(), n.Turn())
		if n.Phase == night.Asking {
			must(s.SaveNight(b.Context(), n, store.Delivery{Heard: evening()}))
			answerAll(b, s, n)
		} else if rounds := n.Turn(); n.Phase == night.Reveal && (rounds == 5 || rounds == 50) {
			must(s.SaveNight(b.Context(), n, store.Delivery{Heard: evening()}))
			whole, err := s.Sheet(b.Context(), n.ID)
			must(err)
			read := func(known []night.Answer) func(*testing.B) {
				return func(b *testing.B) {
					for b.Loop() {
						sheet, err := s.Sheet(b.Context(), n.ID, known...)
						must(err)
						sheet.Table()
					}
				}
			}
			b.Run(fmt.Sprint(rounds, "rounds"), read(whole.Answers[:len(whole.Answers)-len(whole.Turn(rounds-1))]))
			b.Run(fmt.Sprint(rounds, "roundsAfterARestart"), read(nil))
		}
	}
	must(s.SaveNight(b.Context(), n.Shown(evening()), store.Delivery{}))
	sheet, err := s.Sheet(b.Context(), n.ID)
	must(err)
	table := sheet.Table()
	b.Run("prizes", func(b *testing.B) {
		for b.Loop() {
			records, err := s.Records(b.Context(), n)
			must(err)
			sheet.Prizes(table, records)
		}
	})
	b.Run("over", func(b *testing.B) {
		for b.Loop() {
			if scores, err := s.Scores(b.Context(), n.ID); err != nil || len(scores.Table) != 2000 {
				b.Fatal(len(scores.Table), err)
			}
		}
	})
}

func answerAll(b *testing.B, s *store.Store, n night.Night) {
	var players sync.WaitGroup
	for user := range ids.ID(2000) {
		players.Go(func() {
			entry := store.Entry{Entrant: store.Entrant{Night: n.ID, User: user + 1, Name: "Player"}, Turn: n.Turn(), Made: evening(), Text: "A"}
			if _, err := s.Answer(b.Context(), entry); err != nil {
				b.Error(err)
			}
		})
	}
	players.Wait()
}
