package store

import (
	"context"
	"database/sql"
	"time"
)

// removedLife is how long a server's data waits for the bot to be invited back.
const removedLife = 30 * 24 * time.Hour

// KeepServers takes Discord's whole list of a shard's servers. Any other of the
// shard that has data has removed the bot, and any in the list keeps its data.
func (s *Store) KeepServers(ctx context.Context, serves func(guild int64) bool, present []int64, now time.Time) error {
	absent, err := listIDs(ctx, s.db, `
		SELECT guild FROM (
			SELECT guild FROM nights UNION SELECT guild FROM schedules UNION SELECT guild FROM settings
			UNION SELECT guild_id FROM dailies UNION SELECT guild FROM past_dailies UNION SELECT guild FROM streaks UNION SELECT guild FROM ratings
			UNION SELECT guild FROM dealt UNION SELECT guild FROM racers
		) AS known WHERE guild NOT IN (SELECT guild FROM removals) AND (guild IN `+oneOf(present)+`) IS NOT TRUE`)
	if err != nil {
		return err
	}
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		for _, guild := range absent {
			if !serves(guild) {
				continue
			}
			_, err := tx.ExecContext(ctx, `INSERT INTO removals (guild, removed) VALUES ($1, $2) ON CONFLICT DO NOTHING`, guild, now.UnixMilli())
			if err != nil {
				return err
			}
		}
		_, err := tx.ExecContext(ctx, `DELETE FROM removals WHERE guild IN `+oneOf(present))
		return err
	})
}

// EraseRemoved erases the data of a shard's servers that removed the bot 30 days
// ago. Call it only straight after KeepServers, so that none has invited it back.
// A server can have the commands without the bot, and keeps its data while it plays.
func (s *Store) EraseRemoved(ctx context.Context, serves func(guild int64) bool, now time.Time) error {
	due, err := listIDs(ctx, s.db, `
		SELECT guild FROM removals WHERE removed <= $1
		AND NOT EXISTS (SELECT 1 FROM games WHERE guild_id = guild AND touched > $1)`, now.Add(-removedLife).UnixMilli())
	for _, guild := range due {
		if err == nil && serves(guild) {
			err = s.eraseServer(ctx, guild)
			s.settings.Remove(guild)
		}
	}
	return err
}

// eraseServer takes the removal last, so that an erasure that is cut short is
// taken up again. It goes night by night, so that those that are left stay whole.
func (s *Store) eraseServer(ctx context.Context, guild int64) error {
	nights, err := listIDs(ctx, s.db, `SELECT id FROM nights WHERE guild = $1`, guild)
	if err != nil {
		return err
	}
	for _, night := range nights {
		if err := s.eraseNight(ctx, night); err != nil {
			return err
		}
	}
	return s.eraseInSteps(ctx, guild,
		erasure{table: "ratings", where: `guild = $1`},
		erasure{table: "racers", where: `guild = $1`},
		erasure{table: "dealt", where: `guild = $1`},
		erasure{table: "schedules", where: `guild = $1`},
		erasure{table: "settings", where: `guild = $1`},
		erasure{table: "chores", where: `guild = $1`},
		erasure{table: "champions", where: `guild = $1`},
		erasure{table: "records", where: `guild = $1`},
		erasure{table: "games", where: `guild_id = $1`},
		erasure{table: "dailies", where: `guild_id = $1`},
		erasure{table: "past_dailies", where: `guild = $1`},
		erasure{table: "daily_wins", where: `guild_id = $1`},
		erasure{table: "streaks", where: `guild = $1`},
		erasure{table: "marks", where: `guild = $1`},
		erasure{table: "removals", where: `guild = $1`},
	)
}

func (s *Store) eraseNight(ctx context.Context, night int64) error {
	err := s.eraseInSteps(ctx, night,
		erasure{table: "copies", where: `night = $1`},
		erasure{table: "answers", where: `night = $1`},
	)
	if err != nil {
		return err
	}
	return s.erase(ctx, func(ctx context.Context, tx *sql.Tx) error {
		if err := execAll(ctx, tx, night, `DELETE FROM live_nights WHERE night = $1`); err != nil {
			return err
		}
		return deleteNight(ctx, tx, night)
	})
}
