package store

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"puzzlebot/internal/board"
	"puzzlebot/internal/daily"
	"puzzlebot/internal/ids"
	"puzzlebot/puzzles"
)

// The refusals of a challenge.
var (
	ErrServerHasMost = errors.New("the server has its most open challenges")
	ErrMemberHasMost = errors.New("the member has their most open challenges")
)

// cardBackstop is when a chore takes over a card, should whoever is posting it have crashed.
const cardBackstop = 2 * time.Minute

// Board returns a challenge, or a daily puzzle's card.
func (s *Store) Board(ctx context.Context, id ids.ID) (board.Board, error) {
	q := s.read(ctx)
	return only(q, q.boards(`id = $1`, id)), q.done()
}

// DailyCard returns the latest card of a day's puzzle.
func (s *Store) DailyCard(ctx context.Context, guild ids.ID, day puzzles.Day) (board.Board, error) {
	q := s.read(ctx)
	return only(q, q.boards(`guild = $1 AND day = $2 ORDER BY made DESC`, guild, day)), q.done()
}

func (q *queries) boards(where string, args ...any) []board.Board {
	var b board.Board
	all := list(q.ask(`
		SELECT id, guild, puzzle, description, level, day, morning, author, author_name, opponent, own, for_two,
			hours, card, closes, changes
		FROM boards WHERE `+where, args...), &b,
		&b.ID, &b.Guild, &b.Puzzle, &b.Description, &b.Level, &b.Day, &b.Morning, &b.Author, &b.AuthorName,
		&b.Opponent, &b.Own, &b.ForTwo, &b.Hours, asJSON(&b.Card), timeColumn{&b.Closes}, &b.Changes)
	for i, b := range all {
		if b.Day != 0 {
			all[i].Closes = q.dailyEnd(b.Guild, b.Day).Add(daily.Grace)
		} else if b.Closes.UnixMilli() == 0 {
			all[i].Closes = time.Time{}
		}
	}
	return all
}

func (q *queries) addBoard(b board.Board, now time.Time) {
	q.exec(`
		INSERT INTO boards (id, guild, puzzle, description, level, day, morning, author, author_name, opponent,
			own, for_two, hours, card, made)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15) ON CONFLICT DO NOTHING`,
		b.ID, b.Guild, b.Puzzle, b.Description, int(b.Level), b.Day, b.Morning, b.Author, b.AuthorName, b.Opponent,
		b.Own, b.ForTwo, b.Hours, asJSON(&b.Card), now.UnixMilli())
}

// AddDraft stores a member's own board, for them to win.
func (s *Store) AddDraft(ctx context.Context, b board.Board, now time.Time) error {
	return s.write(ctx, func(q *queries) { q.addBoard(b, now) })
}

// OpenBoard starts a challenge, new or drafted, or gives a day its card. Its caller then posts it.
// If that has been done already it reports false, and returns the board that stands.
func (s *Store) OpenBoard(ctx context.Context, b board.Board, now time.Time) (open board.Board, isNew bool, err error) {
	err = s.write(ctx, func(q *queries) {
		// A morning post comes even if someone has shared the day before it.
		standing := q.boards(`guild = $1 AND day = $2 AND (id = $3 AND closes > 0 OR day > 0 AND (morning OR NOT $4))`,
			b.Guild, b.Day, b.ID, b.Morning)
		open, isNew = cmp.Or(standing...), len(standing) == 0
		if !isNew {
			return
		}
		if b.Day == 0 {
			q.admitChallenge(b, now)
		}
		q.addBoard(b, now)
		q.exec(`UPDATE boards SET closes = $2, card = $3 WHERE id = $1 AND day = 0`,
			b.ID, now.Add(time.Duration(b.Hours)*time.Hour).UnixMilli(), asJSON(&b.Card))
		q.planChore(b.Guild, CardChore(b.ID), now.Add(cardBackstop))
		open = cmp.Or(q.boards(`id = $1`, b.ID)...)
	})
	return open, isNew, err
}

func (q *queries) admitChallenge(b board.Board, now time.Time) {
	authors := column[ids.ID](q, `SELECT author FROM boards WHERE guild = $1 AND day = 0 AND closes > $2`,
		b.Guild, now.UnixMilli())
	switch {
	case len(authors) >= board.MostInServer:
		q.refuse(ErrServerHasMost)
	case len(slices.DeleteFunc(authors, func(id ids.ID) bool { return id != b.Author })) >= board.MostOfMember:
		q.refuse(ErrMemberHasMost)
	}
}

// CheckCards has the cards of a server's open challenges edited, which finds any that were deleted.
func (s *Store) CheckCards(ctx context.Context, guild ids.ID, now time.Time) error {
	return s.write(ctx, func(q *queries) {
		q.changeBoards(`guild = $1 AND day = 0 AND closes > $2`, guild, now.UnixMilli())
	})
}

// changeBoards notes that some cards are out of date.
func (q *queries) changeBoards(where string, args ...any) {
	var b board.Board
	changed := q.ask(`UPDATE boards SET changes = changes + 1 WHERE `+where+` RETURNING guild, id`, args...)
	for _, b := range list(changed, &b, &b.Guild, &b.ID) {
		q.askChore(b.Guild, CardChore(b.ID))
	}
}

// SaveCard stores how a board's message stands.
func (s *Store) SaveCard(ctx context.Context, b board.Board) error {
	return s.exec(ctx, `UPDATE boards SET card = $2 WHERE id = $1`, b.ID, asJSON(&b.Card))
}

// LoseCard closes a challenge whose card is out of reach. A daily puzzle goes on, and can be shared anew.
func (s *Store) LoseCard(ctx context.Context, b board.Board, now time.Time) error {
	return s.write(ctx, func(q *queries) {
		q.exec(`DELETE FROM boards WHERE id = $1 AND day > 0`, b.ID)
		q.exec(`UPDATE boards SET closes = $2 WHERE id = $1 AND closes > $2`, b.ID, now.UnixMilli())
	})
}

// finishChallenge records the end of a try. A board for two closes once both have played.
func (q *queries) finishChallenge(g Game, r board.Result, now time.Time) {
	q.exec(`UPDATE games SET name = $2, stars = $3, tried = $4, finished = $5 WHERE id = $1`,
		g.ID, r.Name, r.Stars, g.Progress.Tried, now.UnixMilli())
	q.changeBoards(`id = $1 AND closes > $2`, g.Board, now.UnixMilli())
	q.exec(`
		UPDATE boards SET closes = $2 WHERE id = $1 AND closes > $2 AND for_two
			AND (SELECT COUNT(*) FROM games WHERE board = $1 AND finished > 0) = 2`, g.Board, now.UnixMilli())
}

// Results ranks the wins of a board that came in time, and lists the others who played. A challenge goes
// by stars, then by all moves made, and then by who finished first. Whoever drew a board is left out.
func (s *Store) Results(ctx context.Context, b board.Board) (wins, others []board.Result, err error) {
	var r board.Result
	q := s.read(ctx)
	if b.Day != 0 {
		wins = q.dailyRanking(b.Guild, b.Day)
		others = list(q.ask(`
			SELECT user_id, name FROM games WHERE guild_id = $1 AND day = $2 AND name <> ''
				AND user_id NOT IN (SELECT user_id FROM daily_wins WHERE guild_id = $1 AND day = $2) ORDER BY id`,
			b.Guild, b.Day), &r, &r.User, &r.Name)
		return wins, others, q.done()
	}
	for _, r := range list(q.ask(`
		SELECT user_id, name, stars, tried FROM games WHERE board = $1 AND finished BETWEEN 1 AND $2
		ORDER BY stars DESC, tried, finished, id`, b.ID, b.Closes.UnixMilli()), &r, &r.User, &r.Name,
		&r.Stars, &r.Moves) {
		switch {
		case b.Own && r.User == b.Author:
		case r.Stars > 0:
			wins = append(wins, r)
		default:
			others = append(others, r)
		}
	}
	return wins, others, q.done()
}

// Try returns a user's try at a board.
func (s *Store) Try(ctx context.Context, b board.Board, user ids.ID) (Game, error) {
	if b.Day != 0 {
		return s.game(ctx, `user_id = $1 AND guild_id = $2 AND day = $3`, user, b.Guild, b.Day)
	}
	return s.game(ctx, `board = $1 AND user_id = $2`, b.ID, user)
}

// Waiting returns the open challenges and daily puzzles, in any server, that have a description.
func (s *Store) Waiting(ctx context.Context, description string, now time.Time) ([]board.Board, error) {
	var b board.Board
	q := s.read(ctx)
	all := q.boards(`closes > $1 AND description = $2`, now.UnixMilli(), description)
	days := q.ask(`SELECT guild_id, day FROM dailies WHERE day >= $1 AND description = $2`, earliestDate(now)-1,
		description)
	for _, b := range list(days, &b, &b.Guild, &b.Day) {
		if now.Before(q.dailyEnd(b.Guild, b.Day).Add(daily.Grace)) {
			all = append(all, b)
		}
	}
	return all, q.done()
}
