package store_test

import (
	"fmt"
	"testing"

	"puzzlebot/internal/rank"
	"puzzlebot/internal/store/storetest"
)

// BenchmarkSeason reads and ranks a full quarter, in a server with a year of weekly nights of 2,000 players.
func BenchmarkSeason(b *testing.B) {
	url := storetest.SQLite(b)
	s, db := storetest.Open(b, url), direct(b, url)
	for week := range 52 {
		if _, err := db.Exec(fmt.Sprintf(`
			INSERT INTO nights (id, guild, channel, began, ended, played, state) VALUES (%[1]d, 1, 1, %[2]d, %[2]d, 20, '{}');
			WITH RECURSIVE seats (seat) AS (SELECT 0 UNION ALL SELECT seat + 1 FROM seats WHERE seat < 1999)
			INSERT INTO players (night, seat, user_id, name, joined, award)
			SELECT %[1]d, seat, seat + 1, 'Player ' || seat, 0, MAX(1, 10 - seat) FROM seats`,
			week, evening().AddDate(0, 0, -7*week).UnixMilli())); err != nil {
			b.Fatal(err)
		}
	}
	for b.Loop() {
		lines, err := s.Season(b.Context(), 1, rank.QuarterOf(evening())-1)
		if err != nil || len(lines) != 2000 {
			b.Fatal(len(lines), err)
		}
	}
}
