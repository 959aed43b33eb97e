package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"puzzlebot/internal/fault"
	"puzzlebot/internal/ids"
)

// ErrDamaged is returned for a row that can't be read, however often it is tried.
var ErrDamaged = errors.New("the stored row is damaged")

// A connection is the database, or a transaction that must see its own changes.
type connection interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
}

// queries runs statements until one fails. The rest then do nothing and find
// nothing, so the error is asked for once, at the end.
type queries struct {
	ctx context.Context
	db  connection
	err error
	// refused says that err is an expected answer, and that nothing was written before it.
	refused bool
	// madeDue says that a chore has been asked for.
	madeDue bool
}

func (s *Store) read(ctx context.Context) *queries { return on(ctx, s.db) }

func on(ctx context.Context, db connection) *queries { return &queries{ctx: ctx, db: db} }

// done is a method so that a return statement reads the error after the calls to its left.
func (q *queries) done() error { return q.err }

// refuse stops a change before it has written anything. That does not spoil the changes that share its commit.
func (q *queries) refuse(why error) {
	if q.err == nil && why != nil {
		q.err, q.refused = why, true
	}
}

// check keeps an error with the start of its statement, which says what was being done.
func (q *queries) check(statement string, err error) bool {
	if q.err == nil && err != nil {
		q.err = fmt.Errorf("%.60s: %w", strings.Join(strings.Fields(statement), " "), err)
	}
	return q.err == nil
}

// exec reports whether the statement changed a row.
func (q *queries) exec(statement string, args ...any) (changed bool) {
	if q.err != nil {
		return false
	}
	result, err := q.db.ExecContext(q.ctx, statement, args...)
	if !q.check(statement, err) {
		return false
	}
	count, err := result.RowsAffected()
	return q.check(statement, err) && count > 0
}

// execAll runs statements that each take the one id.
func (q *queries) execAll(id ids.ID, statements ...string) {
	for _, statement := range statements {
		q.exec(statement, id)
	}
}

// A query is a statement with its arguments, ready to be run.
type query struct {
	*queries
	statement string
	args      []any
}

func (q *queries) ask(statement string, args ...any) query { return query{q, statement, args} }

// each scans every row into the same fields, and calls visit after each.
func (q query) each(visit func(), fields ...any) {
	if q.err != nil {
		return
	}
	rows, err := q.db.QueryContext(q.ctx, q.statement, q.args...)
	if !q.check(q.statement, err) {
		return
	}
	defer rows.Close()
	for rows.Next() && q.check(q.statement, rows.Scan(fields...)) {
		visit()
	}
	q.check(q.statement, rows.Err())
}

// one scans the query's only row, if it has one.
func (q query) one(fields ...any) (found bool) {
	q.each(func() { found = true }, fields...)
	return found
}

// need is one for a row whose absence is ErrNotFound.
func (q query) need(fields ...any) {
	if !q.one(fields...) {
		q.refuse(ErrNotFound)
	}
}

// list collects the rows, each of which it scans into the fields of the one given.
func list[T any](q query, row *T, fields ...any) (all []T) {
	var zero T
	q.each(func() { all, *row = append(all, *row), zero }, fields...)
	return all
}

// only is the one row of a list, whose absence is ErrNotFound.
func only[T any](q *queries, rows []T) (row T) {
	if len(rows) == 0 {
		q.refuse(ErrNotFound)
		return row
	}
	return rows[0]
}

// column lists a query's one column.
func column[T any](q *queries, statement string, args ...any) []T {
	var cell T
	return list(q.ask(statement, args...), &cell, &cell)
}

// value reads a query's one cell, or gives zero if it has no row.
func value[T any](q *queries, statement string, args ...any) (cell T) {
	q.ask(statement, args...).one(&cell)
	return cell
}

// A jsonColumn writes a value to a TEXT column, or reads it from one. It lets no
// panic through database/sql, which would keep its locks for good.
type jsonColumn[T any] struct{ value *T }

func asJSON[T any](value *T) jsonColumn[T] { return jsonColumn[T]{value} }

func (c jsonColumn[T]) Value() (driver.Value, error) {
	var data []byte
	err := fault.Catch(func() (err error) {
		data, err = json.Marshal(c.value)
		return err
	})
	return string(data), err
}

func (c jsonColumn[T]) Scan(column any) error {
	var text sql.Null[[]byte]
	if err := text.Scan(column); err != nil {
		return err
	}
	if err := fault.Catch(func() error { return json.Unmarshal(text.V, c.value) }); err != nil {
		return fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return nil
}

// A timeColumn reads Unix milliseconds.
type timeColumn struct{ value *time.Time }

func (c timeColumn) Scan(column any) error {
	var millis sql.NullInt64
	err := millis.Scan(column)
	*c.value = time.UnixMilli(millis.Int64)
	return err
}

// oneOf writes numbers as the list of an IN, since the engines share no arrays.
func oneOf[N ~int | ~int64](numbers []N) string {
	var b strings.Builder
	b.WriteString("(NULL")
	for _, n := range numbers {
		b.WriteString("," + strconv.FormatInt(int64(n), 10))
	}
	return b.String() + ")"
}

func nullIfZero[N ~int | ~int64](n N) sql.NullInt64 {
	return sql.NullInt64{Int64: int64(n), Valid: n != 0}
}

// IsDamage reports whether a night or a schedule would fail the same way at every try.
func IsDamage(err error) bool { return errors.Is(err, ErrDamaged) || errors.Is(err, fault.ErrPanic) }
