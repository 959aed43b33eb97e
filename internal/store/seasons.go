package store

import (
	"context"
	"time"

	"puzzlebot/internal/ids"
	"puzzlebot/internal/rank"
)

// Season returns a season's table.
func (s *Store) Season(ctx context.Context, guild ids.ID, season rank.Quarter) ([]rank.SeasonLine, error) {
	q := s.read(ctx)
	zone := q.settings(guild).Zone
	nights := column[ids.ID](q, `SELECT id FROM nights WHERE guild = $1 AND ended >= $2 AND ended < $3 ORDER BY ended`,
		guild, season.Start(zone).UnixMilli(), (season + 1).Start(zone).UnixMilli())
	var a rank.Award
	var awards []rank.Award
	// Night by night the rows come in the order of their key, and need no sorting.
	for _, id := range nights {
		q.ask(`
			SELECT user_id, name, award FROM players
			WHERE night = $1 AND award > 0 AND user_id IS NOT NULL ORDER BY seat`, id).
			each(func() { awards = append(awards, a) }, &a.User, &a.Name, &a.Points)
	}
	return rank.Season(awards), q.err
}

// SeasonBefore returns the latest season before another that has a table, or ErrNotFound.
func (s *Store) SeasonBefore(ctx context.Context, guild ids.ID, season rank.Quarter) (rank.Quarter, error) {
	q := s.read(ctx)
	zone := q.settings(guild).Zone
	var ended time.Time
	q.ask(`
		SELECT ended FROM nights WHERE guild = $1 AND ended < $2
			AND EXISTS (SELECT 1 FROM players WHERE night = id AND award > 0 AND user_id IS NOT NULL)
		ORDER BY ended DESC LIMIT 1`, guild, season.Start(zone).UnixMilli()).need(timeColumn{&ended})
	return rank.QuarterOf(ended.In(zone)), q.err
}

// PlayedSince reports whether a server has finished a night that began after a moment.
func (s *Store) PlayedSince(ctx context.Context, guild ids.ID, since time.Time) (bool, error) {
	q := s.read(ctx)
	return value[bool](q, `
		SELECT EXISTS (SELECT 1 FROM nights
			WHERE guild = $1 AND began >= $2 AND played > 0 AND id NOT IN (SELECT night FROM live_nights))`,
		guild, since.UnixMilli()), q.done()
}

// A Champion won a server's last season, or won an earlier one and still has its role.
type Champion struct {
	Guild, User ids.ID
	Reigning    bool
	// Role is the one that the bot has given them, if any.
	Role ids.ID
}

// Crown records that a season has been announced, and who won it.
func (s *Store) Crown(ctx context.Context, guild ids.ID, season rank.Quarter, winners []ids.ID) error {
	_, err := s.changeSettings(ctx, guild, func(q *queries, settings *Settings) {
		settings.LastAnnounced = season
		// A winner who has been forgotten meanwhile has no record.
		q.execAll(guild, `UPDATE champions SET reigning = FALSE WHERE guild = $1`, `
			INSERT INTO champions (guild, user_id, reigning, role)
			SELECT guild, user_id, TRUE, 0 FROM records WHERE guild = $1 AND user_id IN `+oneOf(winners)+`
			ON CONFLICT (guild, user_id) DO UPDATE SET reigning = TRUE`)
		q.askChore(guild, RoleChore)
	})
	return err
}

// Champions lists a server's.
func (s *Store) Champions(ctx context.Context, guild ids.ID) ([]Champion, error) {
	return s.champions(ctx, "guild", guild)
}

// Titles lists a user's rows as a champion, in every server.
func (s *Store) Titles(ctx context.Context, user ids.ID) ([]Champion, error) {
	return s.champions(ctx, "user_id", user)
}

func (s *Store) champions(ctx context.Context, by string, id ids.ID) ([]Champion, error) {
	var c Champion
	rows := s.read(ctx).ask(`
		SELECT guild, user_id, reigning, role FROM champions WHERE `+by+` = $1 ORDER BY reigning, guild, user_id`, id)
	return list(rows, &c, &c.Guild, &c.User, &c.Reigning, &c.Role), rows.done()
}

// SetChampionsRole records the role that a champion holds, and drops a former
// one who holds none. It reports false for one who has been forgotten.
func (s *Store) SetChampionsRole(ctx context.Context, c Champion, role ids.ID) (known bool, err error) {
	err = s.write(ctx, func(q *queries) {
		known = q.exec(`UPDATE champions SET role = $3 WHERE guild = $1 AND user_id = $2`, c.Guild, c.User, role)
		q.exec(`DELETE FROM champions WHERE guild = $1 AND role = 0 AND NOT reigning`, c.Guild)
	})
	return known, err
}
