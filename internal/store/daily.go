package store

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"time"

	"puzzlebot/internal/board"
	"puzzlebot/internal/daily"
	"puzzlebot/internal/ids"
	"puzzlebot/puzzles"
)

// Daily returns a day's puzzle, if it has been drawn.
func (s *Store) Daily(ctx context.Context, guild ids.ID, day puzzles.Day) (daily.Puzzle, error) {
	d, q := daily.Puzzle{Guild: guild, Day: day}, s.read(ctx)
	q.ask(`SELECT puzzle, description, level FROM dailies WHERE guild_id = $1 AND day = $2`, guild, day).
		need(&d.Puzzle, &d.Description, &d.Level)
	return d, q.err
}

// hashOf stands for a puzzle once its description has been swept away.
func hashOf(d daily.Puzzle) int64 {
	sum := sha256.Sum256([]byte(d.Puzzle + "\n" + d.Description))
	return int64(binary.BigEndian.Uint64(sum[:]))
}

// HadDaily reports whether the server has had that puzzle on any day.
func (s *Store) HadDaily(ctx context.Context, d daily.Puzzle) (bool, error) {
	q := s.read(ctx)
	// A puzzle that format 3 stored has no hash.
	return value[bool](q, `
		SELECT EXISTS (SELECT 1 FROM past_dailies WHERE guild = $1 AND hash = $2)
			OR EXISTS (SELECT 1 FROM dailies WHERE guild_id = $1 AND description = $3)`,
		d.Guild, hashOf(d), d.Description), q.done()
}

// OfferDaily stores a day's puzzle unless another was first, and returns the one that stands.
func (s *Store) OfferDaily(ctx context.Context, d daily.Puzzle) (daily.Puzzle, error) {
	err := s.write(ctx, func(q *queries) {
		first := q.exec(`
			INSERT INTO dailies (guild_id, day, puzzle, description, level, zone) VALUES ($1, $2, $3, $4, $5, $6)
			ON CONFLICT DO NOTHING`,
			d.Guild, d.Day, d.Puzzle, d.Description, int(d.Level), q.settings(d.Guild).Zone.String())
		if first {
			q.exec(`INSERT INTO past_dailies (guild, hash) VALUES ($1, $2) ON CONFLICT DO NOTHING`, d.Guild, hashOf(d))
		}
	})
	if err != nil {
		return d, err
	}
	return s.Daily(ctx, d.Guild, d.Day)
}

// dailyRanking has a day's wins by their stars, and then by their time.
func (q *queries) dailyRanking(guild ids.ID, day puzzles.Day) []board.Result {
	var r board.Result
	rows := q.ask(`
		SELECT user_id, name, stars, took * 1000000 FROM daily_wins WHERE guild_id = $1 AND day = $2
		ORDER BY stars DESC, took = 0, took, user_id`, guild, day)
	return list(rows, &r, &r.User, &r.Name, &r.Stars, &r.Took)
}

// Week adds up each player's stars and times of the seven days before one, and ranks them as a day does.
func (s *Store) Week(ctx context.Context, guild ids.ID, before puzzles.Day) ([]board.Result, error) {
	var r board.Result
	rows := s.read(ctx).ask(`
		SELECT user_id, name, total, spent * 1000000 FROM (
			SELECT user_id, CAST(SUM(stars) AS BIGINT) AS total, CAST(SUM(took) AS BIGINT) AS spent FROM daily_wins
			WHERE guild_id = $1 AND day >= $2 AND day < $3 GROUP BY user_id
		) AS week JOIN streaks USING (user_id) WHERE guild = $1 ORDER BY total DESC, spent, user_id`,
		guild, before-7, before)
	return list(rows, &r, &r.User, &r.Name, &r.Stars, &r.Took), rows.done()
}

// ServerStreak counts the days in a row on which anyone won, up to a day or, if that is not won, the one before.
func (s *Store) ServerStreak(ctx context.Context, guild ids.ID, day puzzles.Day) (int, error) {
	q := s.read(ctx)
	return value[int](q, `SELECT COALESCE(MAX(streak), 0) FROM dailies WHERE guild_id = $1 AND day IN ($2, $3)`,
		guild, day, day-1), q.done()
}

// Today returns the day whose puzzle is open in a server.
func (s *Store) Today(ctx context.Context, guild ids.ID, now time.Time) (puzzles.Day, error) {
	q := s.read(ctx)
	zone := q.settings(guild).Zone
	latest := value[puzzles.Day](q, `SELECT COALESCE(MAX(day), 0) FROM dailies WHERE guild_id = $1`, guild)
	return daily.Today(now.In(zone), latest, daily.End(latest, q.drawnIn(guild, latest), zone)), q.done()
}

// DailyEnd returns the moment at which a day's puzzle gives way to the next.
func (s *Store) DailyEnd(ctx context.Context, guild ids.ID, day puzzles.Day) (time.Time, error) {
	q := s.read(ctx)
	return q.dailyEnd(guild, day), q.done()
}

func (q *queries) dailyEnd(guild ids.ID, day puzzles.Day) time.Time {
	return daily.End(day, q.drawnIn(guild, day), q.settings(guild).Zone)
}

// drawnIn names the zone with the latest midnight among those that the server
// has been in since a day's puzzle was drawn. With no puzzle it is empty.
func (q *queries) drawnIn(guild ids.ID, day puzzles.Day) string {
	return value[string](q, `SELECT zone FROM dailies WHERE guild_id = $1 AND day = $2`, guild, day)
}

// leaveZone is called as a server leaves a zone. Each puzzle and streak keeps the
// zone in which its time runs longest, so that a second change can't take back
// what the first one gave.
func (q *queries) leaveZone(guild ids.ID, former *time.Location) {
	today := puzzles.DayOf(time.Now().In(former))
	for _, name := range column[string](q, `
		SELECT zone FROM dailies WHERE guild_id = $1 UNION SELECT zone FROM streaks WHERE guild = $1`, guild) {
		if daily.End(today, name, former).Equal(today.End(former)) {
			q.exec(`UPDATE dailies SET zone = $3 WHERE guild_id = $1 AND zone = $2`, guild, name, former.String())
			q.exec(`UPDATE streaks SET zone = $3 WHERE guild = $1 AND zone = $2`, guild, name, former.String())
		}
	}
}

// Streaks returns those of everyone who has won a daily puzzle in a server, best first.
func (s *Store) Streaks(ctx context.Context, guild ids.ID, now time.Time) ([]daily.Streak, error) {
	q := s.read(ctx)
	zone := q.settings(guild).Zone
	return daily.Rank(q.streaks(`ORDER BY user_id`, guild), puzzles.DayOf(now.In(zone)), zone), q.done()
}

// Streak returns one player's, which is zero if they have never won.
func (s *Store) Streak(ctx context.Context, guild, user ids.ID, now time.Time) (daily.Streak, error) {
	q := s.read(ctx)
	zone := q.settings(guild).Zone
	return q.streak(guild, user).On(puzzles.DayOf(now.In(zone)), zone), q.done()
}

func (q *queries) streak(guild, user ids.ID) daily.Streak {
	return cmp.Or(q.streaks(`AND user_id = $2`, guild, user)...)
}

func (q *queries) streaks(which string, args ...any) []daily.Streak {
	var s daily.Streak
	rows := q.ask(`SELECT user_id, name, length, best, last_day, zone, earlier FROM streaks WHERE guild = $1 `+which,
		args...)
	return list(rows, &s, &s.User, &s.Name, &s.Current, &s.Best, &s.LastDay, &s.Zone, &s.Earlier)
}

func (q *queries) saveStreak(guild ids.ID, s daily.Streak) {
	q.exec(`
		INSERT INTO streaks (guild, user_id, name, length, best, last_day, zone, earlier)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
		ON CONFLICT (guild, user_id)
		DO UPDATE SET name = $3, length = $4, best = $5, last_day = $6, zone = $7, earlier = $8`,
		guild, s.User, s.Name, s.Current, s.Best, s.LastDay, s.Zone, s.Earlier)
}

// finishDaily records a win that came in time, and what the try does to the streaks.
func (q *queries) finishDaily(g Game, r board.Result, now time.Time) {
	if r.Stars == 0 {
		for _, streak := range q.streaks(`AND user_id = $2`, g.Guild, g.User) {
			q.saveStreak(g.Guild, streak.Lost(g.Day))
		}
		return
	}
	inTime := now.Before(q.dailyEnd(g.Guild, g.Day).Add(daily.Grace))
	if !inTime || !q.exec(`
		INSERT INTO daily_wins (guild_id, user_id, day, name, stars, took) VALUES ($1, $2, $3, $4, $5, $6)
		ON CONFLICT DO NOTHING`, g.Guild, g.User, g.Day, r.Name, r.Stars, r.Took.Milliseconds()) {
		return
	}
	zone := q.settings(g.Guild).Zone
	streak := q.streak(g.Guild, g.User).Won(g.Day, cmp.Or(q.drawnIn(g.Guild, g.Day), zone.String()), now.In(zone))
	streak.User, streak.Name = g.User, r.Name
	q.saveStreak(g.Guild, streak)

	// The next day may have been won first, in this one's last hour.
	before := value[int](q, `SELECT streak FROM dailies WHERE guild_id = $1 AND day = $2`, g.Guild, g.Day-1)
	q.exec(`UPDATE dailies SET streak = $3 + 1 + day - $2
		WHERE guild_id = $1 AND (day = $2 OR day = $2 + 1 AND streak > 0)`,
		g.Guild, g.Day, before)
	q.changeBoards(`guild = $1 AND day IN ($2, $3)`, g.Guild, g.Day, g.Day+1)
}
