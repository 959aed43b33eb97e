package store

import (
	"context"
	"database/sql"
	"time"

	"puzzlebot/puzzles"
)

// A Game is a game's description, plus what has been done in it.
type Game struct {
	ID, User            int64
	Puzzle, Description string
	// Code is empty for a daily puzzle, and for a user's own.
	Code     string
	Progress puzzles.Progress
	// Turn counts the changes, so that a press on an outdated message can be told.
	Turn int
	// Together lets anyone move. User began the game, or is zero once forgotten.
	Together bool
	// Guild and Day are set for a try at a daily puzzle, and Shared once its result is posted.
	Guild  int64
	Day    puzzles.Day
	Shared bool
	Origin Origin
}

// An Origin is how a game's board came to its player.
type Origin string

// The origins.
const (
	Dealt Origin = ""
	// Brought is by a code, or from a solver's answer.
	Brought Origin = "brought"
	// Repeated is dealt to a player who has another game of the same board.
	Repeated Origin = "repeated"
)

// Daily reports whether the game is a try at a daily puzzle.
func (g Game) Daily() bool { return g.Guild != 0 }

// StartGame stores a new game. It stores no second try at a daily puzzle, and
// fails with ErrForgotten if the first was forgotten.
func (s *Store) StartGame(ctx context.Context, g Game, now time.Time) error {
	same, err := listIDs(ctx, s.db, `
		SELECT id FROM games WHERE user_id = $1 AND SUBSTR(description, 1, 100) = SUBSTR($3, 1, 100)
			AND puzzle = $2 AND description = $3 LIMIT 1`,
		g.User, g.Puzzle, g.Description)
	if err != nil {
		return err
	}
	if g.Origin == Dealt && len(same) > 0 {
		g.Origin = Repeated
	}
	return s.writeOpen(ctx, func(ctx context.Context, tx *sql.Tx) error {
		if err := (contest{guild: g.Guild, day: g.Day}).admit(ctx, tx, g.User); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, `
			INSERT INTO games
				(id, user_id, puzzle, description, code, progress, turn, touched, together, guild_id, day, origin)
			VALUES ($1, $2, $3, $4, $5, $6, 0, $7, $8, $9, $10, $11) ON CONFLICT DO NOTHING`,
			g.ID, g.User, g.Puzzle, g.Description, g.Code, asJSON(&g.Progress), now.UnixMilli(), g.Together,
			nullIfZero(g.Guild), nullIfZero(g.Day), g.Origin)
		return err
	})
}

// Game returns the game with that id.
func (s *Store) Game(ctx context.Context, id int64) (Game, error) {
	return s.game(ctx, `id = $1`, id)
}

// DailyTry returns a user's try at a day's puzzle.
func (s *Store) DailyTry(ctx context.Context, guild, user int64, day puzzles.Day) (Game, error) {
	return s.game(ctx, `user_id = $1 AND guild_id = $2 AND day = $3`, user, guild, day)
}

func (s *Store) game(ctx context.Context, where string, args ...any) (g Game, err error) {
	err = s.db.QueryRowContext(ctx, `
		SELECT id, user_id, puzzle, description, code, progress, turn, together,
			COALESCE(guild_id, 0), COALESCE(day, 0), shared, origin
		FROM games WHERE `+where, args...).
		Scan(&g.ID, &g.User, &g.Puzzle, &g.Description, &g.Code, asJSON(&g.Progress), &g.Turn, &g.Together,
			&g.Guild, &g.Day, &g.Shared, &g.Origin)
	return g, found(err)
}

// A Turn is who changed a game, and whether that ended it.
type Turn struct {
	User int64
	Name string
	// Stars are zero unless the game is won. Took is the time since it was opened.
	Stars int
	Took  time.Duration
	// Counted says that the stars add to the user's.
	Counted bool
	// Late says that a daily puzzle was won too late to count for its day.
	Late bool
	// Failed says that the game is over with no win.
	Failed bool
}

// SaveTurn stores the progress that follows g.Turn, with the stars and the
// streak that it earns. It reports false if that turn has been played already.
func (s *Store) SaveTurn(ctx context.Context, g Game, t Turn, now time.Time) (saved bool, err error) {
	err = s.write(ctx, func(ctx context.Context, tx *sql.Tx) (err error) {
		saved, err = changed(tx.ExecContext(ctx, `
			UPDATE games SET progress = $1, turn = turn + 1, touched = $2 WHERE id = $3 AND turn = $4`,
			asJSON(&g.Progress), now.UnixMilli(), g.ID, g.Turn))
		switch {
		case err != nil || !saved:
			return err
		case g.Together:
			return saveGamePlayer(ctx, tx, g, t)
		case t.Failed && g.Daily():
			return endStreak(ctx, tx, g)
		case t.Stars == 0:
			return nil
		}
		if err := saveStars(ctx, tx, g, t); err != nil || !g.Daily() || t.Late {
			return err
		}
		return saveDailyWin(ctx, tx, g, t, now)
	})
	return saved, err
}

// MarkShared reports whether this is the first time that a game's result is shared.
func (s *Store) MarkShared(ctx context.Context, game int64) (first bool, err error) {
	return s.exec(ctx, `UPDATE games SET shared = TRUE WHERE id = $1 AND NOT shared`, game)
}

// A GamePlayer has pressed a button in a game that is played together.
type GamePlayer struct {
	Name string
	// Turn is the one that their last press led to.
	Turn int
}

// GamePlayers returns those who pressed most lately, the latest first.
func (s *Store) GamePlayers(ctx context.Context, game int64, most int) ([]GamePlayer, error) {
	return list(ctx, s.db, func(p *GamePlayer) []any { return []any{&p.Name, &p.Turn} }, `
		SELECT name, turn FROM game_players WHERE game = $1 ORDER BY turn DESC LIMIT $2`, game, most)
}

func saveGamePlayer(ctx context.Context, tx *sql.Tx, g Game, t Turn) error {
	_, err := tx.ExecContext(ctx, `
		INSERT INTO game_players (game, user_id, name, turn) VALUES ($1, $2, $3, $4)
		ON CONFLICT (game, user_id) DO UPDATE SET name = $3, turn = $4`, g.ID, t.User, t.Name, g.Turn+1)
	return err
}
