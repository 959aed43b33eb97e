package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"puzzlebot/internal/ids"
	"puzzlebot/internal/night"
	"puzzlebot/internal/rank"
)

// Scores are a night with its tables.
type Scores struct {
	Night night.Night      `json:"-"`
	Table []night.Line     `json:"table"`
	Teams []night.TeamLine `json:"teams,omitempty"`
}

func scoresOf(sheet night.Sheet) Scores { return Scores{sheet.Night, sheet.Table(), sheet.Teams()} }

// Sheet returns a night with its players and their answers to finished rounds.
// Those answers never change, so the ones of an earlier sheet need not be read again.
func (s *Store) Sheet(ctx context.Context, id ids.ID, known ...night.Answer) (night.Sheet, error) {
	q := s.read(ctx)
	return q.sheet(q.night(id), known...), q.done()
}

// sheet needs no transaction, since a round's players were seated before it finished.
func (q *queries) sheet(n night.Night, known ...night.Answer) night.Sheet {
	from := 0
	if len(known) > 0 {
		from = known[len(known)-1].Turn + 1
	}
	players := q.players(`night = $1`, n.ID)
	var a night.Answer
	rows := q.ask(`
		SELECT turn, seat, made, answer, moves, hints FROM answers
		WHERE night = $1 AND turn >= $2 AND turn < $3 ORDER BY turn, seat`, n.ID, from, n.Turn())
	answers := list(rows, &a, &a.Turn, &a.Seat, timeColumn{&a.Made}, &a.Text, &a.Moves, &a.Hints)
	return night.Sheet{Night: n, Players: players, Answers: append(slices.Clip(known), answers...)}
}

// Scores reads no answers, unless the night is running or ended in an earlier format.
func (s *Store) Scores(ctx context.Context, id ids.ID) (Scores, error) {
	q := s.read(ctx)
	scores := Scores{Night: q.night(id)}
	if !q.ask(`SELECT scores FROM nights WHERE id = $1 AND scores IS NOT NULL`, id).one(asJSON(&scores)) {
		return scoresOf(q.sheet(scores.Night)), q.done()
	}
	seats := q.players(`night = $1`, id)
	for i, line := range scores.Table {
		if line.Seat < 0 || line.Seat >= len(seats) {
			return scores, cmp.Or(q.err, ErrDamaged)
		}
		scores.Table[i].Player = seats[line.Seat]
	}
	return scores, q.err
}

// saveScores stores a night that is over with all that follows from its answers,
// so that no table has to mark them again.
func (q *queries) saveScores(scores Scores) {
	n := scores.Night
	q.saveState(n)
	seats := map[int][]int{}
	for seat, award := range rank.Awards(scores.Table) {
		seats[award] = append(seats[award], seat)
	}
	for award, seats := range seats {
		q.exec(`UPDATE players SET award = $2 WHERE night = $1 AND seat IN `+oneOf(seats), n.ID, award)
	}
	q.saveRecords(n, scores.Table)
	for i := range scores.Table {
		// Who sat there stays in one place, where it can be forgotten.
		scores.Table[i].User, scores.Table[i].Name = 0, ""
	}
	q.exec(`UPDATE nights SET scores = $2 WHERE id = $1`, n.ID, asJSON(&scores))
}

// AmendNight changes a night that is over, and the season with it, unless amend
// refuses. That may run again, if another change is stored first.
func (s *Store) AmendNight(ctx context.Context, id ids.ID, amend func(night.Night) (night.Night, error)) error {
	for {
		// A large table takes too long to be worked out while other writes wait.
		sheet, err := s.Sheet(ctx, id)
		if err != nil {
			return err
		}
		was := sheet.Night
		sheet.Night, err = amend(was)
		if err != nil {
			return err
		}
		scores := scoresOf(sheet)
		err = s.write(ctx, func(q *queries) {
			if !reflect.DeepEqual(q.night(id), was) {
				q.refuse(errChanged)
			}
			q.saveProgramme(id, scores.Night.Programme)
			q.saveScores(scores)
			q.askChore(was.Guild, PodiumChore(id))
		})
		if !errors.Is(err, errChanged) {
			return err
		}
	}
}

var errChanged = errors.New("it has changed since it was read")

func (q *queries) saveRecords(n night.Night, table []night.Line) {
	// A night whose scores are changed first takes back the records that it set.
	q.exec(`UPDATE records SET best = earlier WHERE guild = $1 AND night = $2`, n.Guild, n.ID)
	var rows []string
	for _, l := range table {
		if l.Answered > 0 {
			rows = append(rows, fmt.Sprintf("(%d, %d)", l.Seat, n.Average(l)))
		}
	}
	if len(rows) == 0 {
		return
	}
	// The users are looked up here, since one may have been forgotten after the table was made.
	q.exec(`
		WITH averages (seat, points) AS (VALUES `+strings.Join(rows, ", ")+`)
		INSERT INTO records (guild, user_id, best, night)
		SELECT CAST($1 AS BIGINT), user_id, points, night FROM averages JOIN players USING (seat)
		WHERE night = $2 AND user_id IS NOT NULL
		ON CONFLICT (guild, user_id) DO UPDATE SET earlier = records.best, best = excluded.best, night = excluded.night
		WHERE excluded.best > records.best`, n.Guild, n.ID)
}

// Records returns those that a night's players brought to it.
func (s *Store) Records(ctx context.Context, n night.Night) (night.Records, error) {
	if n.Phase == night.Over {
		return n.Records, nil
	}
	q := s.read(ctx)
	return q.records(n), q.done()
}

func (q *queries) records(n night.Night) night.Records {
	var seat, best int
	records := night.Records{}
	q.ask(`SELECT seat, best FROM players JOIN records USING (user_id) WHERE guild = $1 AND players.night = $2`,
		n.Guild, n.ID).
		each(func() { records[seat] = best }, &seat, &best)
	return records
}

// LastNight returns the id of the latest night that has a table, in a server or in one channel of it.
func (s *Store) LastNight(ctx context.Context, guild, channel ids.ID) (ids.ID, error) {
	q := s.read(ctx)
	// Every night that is over and kept has a table, so one of these does if any has.
	for _, id := range column[ids.ID](q, `
		SELECT id FROM nights WHERE guild = $1 AND (channel = $2 OR $2 = 0) AND NOT race AND played > 0
		ORDER BY began DESC LIMIT $3`, guild, channel, night.MostNights+1) {
		n := q.night(id)
		var scored []int
		for turn, round := range n.Programme[:n.Turn()] {
			if !round.Practice() {
				scored = append(scored, turn)
			}
		}
		if value[bool](q, `SELECT EXISTS (SELECT 1 FROM answers WHERE night = $1 AND turn IN `+oneOf(scored)+`)`, id) {
			return id, nil
		}
	}
	return 0, cmp.Or(q.err, ErrNotFound)
}

// NightsOf returns the ids of a server's finished nights at which a user answered, the latest first.
func (s *Store) NightsOf(ctx context.Context, guild, user ids.ID) ([]ids.ID, error) {
	q := s.read(ctx)
	return column[ids.ID](q, `
		SELECT id FROM players p JOIN nights ON id = p.night
		WHERE user_id = $2 AND guild = $1 AND played > 0 AND NOT EXISTS (SELECT 1 FROM live_nights l WHERE l.night = id)
			AND EXISTS (SELECT 1 FROM answers a WHERE a.night = id AND a.seat = p.seat)
		ORDER BY began DESC`, guild, user), q.done()
}
