package store

import (
	"context"
	"time"

	"puzzlebot/internal/board"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/rank"
	"puzzlebot/puzzles"
)

// A Game is a game's description, plus what has been done in it.
type Game struct {
	ID, User            ids.ID
	Puzzle, Description string
	// Code is empty for a daily puzzle, and for a user's own.
	Code     string
	Progress puzzles.Progress
	// Version counts the changes, so that a press on an outdated message can be told.
	Version int
	// Together lets anyone move. User began the game, or is zero once forgotten.
	Together bool
	// A try at a posted board has its Guild, its player's Name, and a challenge's id or a daily puzzle's Day.
	// Shared is set once it has shown a card that the bot could not post.
	Guild, Board ids.ID
	Name         string
	Day          puzzles.Day
	Shared       bool
	Origin       rank.Origin
	// Step is set, from 1, for a try at a step of the journey.
	Step int
}

// Daily reports whether the game is a try at a daily puzzle.
func (g Game) Daily() bool { return g.Day != 0 }

// HasHad reports whether a game's player has another of the same board.
func (s *Store) HasHad(ctx context.Context, g Game) (bool, error) {
	q := s.read(ctx)
	return value[bool](q, `
		SELECT TRUE FROM games WHERE user_id = $1 AND SUBSTR(description, 1, 100) = SUBSTR($3, 1, 100)
			AND puzzle = $2 AND description = $3 LIMIT 1`,
		g.User, g.Puzzle, g.Description), q.done()
}

// StartGame stores a new game. It stores no second try at a posted board, and
// fails with ErrForgotten if the first was forgotten.
func (s *Store) StartGame(ctx context.Context, g Game, now time.Time) error {
	return s.write(ctx, func(q *queries) {
		q.admit(contest{guild: g.Guild, day: g.Day, board: g.Board}, g.User)
		q.exec(`
			INSERT INTO games (id, user_id, puzzle, description, code, progress, turn, touched, together,
				guild_id, day, origin, step, board, name)
			VALUES ($1, $2, $3, $4, $5, $6, 0, $7, $8, $9, $10, $11, $12, $13, $14) ON CONFLICT DO NOTHING`,
			g.ID, g.User, g.Puzzle, g.Description, g.Code, asJSON(&g.Progress), now.UnixMilli(), g.Together,
			nullIfZero(g.Guild), nullIfZero(g.Day), g.Origin, g.Step, nullIfZero(g.Board), g.Name)
		if g.Daily() {
			q.exec(`UPDATE reminders SET ignored = 0 WHERE guild = $1 AND user_id = $2`, g.Guild, g.User)
		}
	})
}

// Game returns the game with that id.
func (s *Store) Game(ctx context.Context, id ids.ID) (Game, error) { return s.game(ctx, `id = $1`, id) }

func (s *Store) game(ctx context.Context, where string, args ...any) (g Game, err error) {
	q := s.read(ctx)
	q.ask(`
		SELECT id, user_id, puzzle, description, code, progress, turn, together,
			COALESCE(guild_id, 0), COALESCE(day, 0), shared, origin, step, COALESCE(board, 0)
		FROM games WHERE `+where, args...).
		need(&g.ID, &g.User, &g.Puzzle, &g.Description, &g.Code, asJSON(&g.Progress), &g.Version, &g.Together,
			&g.Guild, &g.Day, &g.Shared, &g.Origin, &g.Step, &g.Board)
	return g, q.err
}

// A Press is who changed a game, and what follows from that.
type Press struct {
	// Result has the presser, and the stars of a win.
	board.Result
	// Counted says that the stars add to the user's.
	Counted bool
	// Over says that the press has ended the game.
	Over bool
}

// SavePress stores the progress that follows g.Version, with the stars and the
// streak that it earns. It reports false if that version has been followed already.
func (s *Store) SavePress(ctx context.Context, g Game, p Press, now time.Time) (saved bool, err error) {
	err = s.write(ctx, func(q *queries) {
		saved = q.exec(`UPDATE games SET progress = $1, turn = turn + 1, touched = $2 WHERE id = $3 AND turn = $4`,
			asJSON(&g.Progress), now.UnixMilli(), g.ID, g.Version)
		if !saved {
			return
		}
		if g.Together {
			q.exec(`
				INSERT INTO game_players (game, user_id, name, turn) VALUES ($1, $2, $3, $4)
				ON CONFLICT (game, user_id) DO UPDATE SET name = $3, turn = $4`, g.ID, p.User, p.Name, g.Version+1)
		}
		if p.Counted && g.Step > 0 {
			q.exec(`
				INSERT INTO journeys (user_id, puzzle, step, stars) VALUES ($1, $2, $3, $4)
				ON CONFLICT (user_id, puzzle, step) DO UPDATE SET stars = $4 WHERE journeys.stars < $4`,
				g.User, g.Puzzle, g.Step, p.Stars)
		} else if p.Counted {
			q.exec(`
				INSERT INTO stars (user_id, puzzle, stars, wins) VALUES ($1, $2, $3, 1)
				ON CONFLICT (user_id, puzzle, stars) DO UPDATE SET wins = stars.wins + 1`, g.User, g.Puzzle, p.Stars)
		}
		if p.Over && g.Daily() {
			q.finishDaily(g, p.Result, now)
		} else if p.Over && g.Board != 0 {
			q.finishChallenge(g, p.Result, now)
		}
	})
	return saved, err
}

// MarkShared reports whether this is the first time that a game's result is shared.
func (s *Store) MarkShared(ctx context.Context, game ids.ID) (first bool, err error) {
	err = s.write(ctx, func(q *queries) {
		first = q.exec(`UPDATE games SET shared = TRUE WHERE id = $1 AND NOT shared`, game)
	})
	return first, err
}

// A GamePlayer has pressed a button in a game that is played together.
type GamePlayer struct {
	Name string
	// Version is the one that their last press led to.
	Version int
}

// GamePlayers returns those who pressed most lately, the latest first.
func (s *Store) GamePlayers(ctx context.Context, game ids.ID, most int) ([]GamePlayer, error) {
	var p GamePlayer
	rows := s.read(ctx).ask(`SELECT name, turn FROM game_players WHERE game = $1 ORDER BY turn DESC LIMIT $2`, game,
		most)
	return list(rows, &p, &p.Name, &p.Version), rows.done()
}

// Wins counts a user's wins of one game with so many stars.
type Wins struct {
	Puzzle       string
	Stars, Count int
}

// Wins returns a user's wins in every server, of the games whose stars count. A step is one win.
func (s *Store) Wins(ctx context.Context, user ids.ID) ([]Wins, error) {
	var w Wins
	rows := s.read(ctx).ask(`
		SELECT puzzle, stars, CAST(SUM(wins) AS BIGINT) FROM (
			SELECT puzzle, stars, wins FROM stars WHERE user_id = $1
			UNION ALL SELECT puzzle, stars, 1 FROM journeys WHERE user_id = $1
		) AS won GROUP BY puzzle, stars ORDER BY puzzle, stars DESC`, user)
	return list(rows, &w, &w.Puzzle, &w.Stars, &w.Count), rows.done()
}

// Journeys returns how far a user has come in each game, by its name.
func (s *Store) Journeys(ctx context.Context, user ids.ID) (map[string]rank.Journey, error) {
	var (
		puzzle      string
		step, stars int
	)
	all := map[string]rank.Journey{}
	rows := s.read(ctx).ask(`SELECT puzzle, step, stars FROM journeys WHERE user_id = $1`, user)
	rows.each(func() {
		journey := all[puzzle]
		journey[step-1] = stars
		all[puzzle] = journey
	}, &puzzle, &step, &stars)
	return all, rows.err
}
