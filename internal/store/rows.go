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
)

// ErrDamaged is returned for a row that can't be read, however often it is tried.
var ErrDamaged = errors.New("the stored row is damaged")

// A reader is the database, or a transaction that must see its own changes.
type reader interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

// list runs a query, and scans each row into the fields of a new T.
func list[T any](ctx context.Context, r reader, fields func(*T) []any, query string, args ...any) ([]T, error) {
	rows, err := r.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var (
		all       []T
		row, zero T
	)
	for into := fields(&row); rows.Next(); row = zero {
		if err := rows.Scan(into...); err != nil {
			return nil, err
		}
		all = append(all, row)
	}
	return all, rows.Err()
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
func oneOf[N int | int64](numbers []N) string {
	var b strings.Builder
	b.WriteString("(NULL")
	for _, n := range numbers {
		b.WriteString("," + strconv.FormatInt(int64(n), 10))
	}
	return b.String() + ")"
}

// execAll runs statements that each take the one id.
func execAll(ctx context.Context, tx *sql.Tx, id int64, statements ...string) error {
	for _, statement := range statements {
		if _, err := tx.ExecContext(ctx, statement, id); err != nil {
			return err
		}
	}
	return nil
}

func listIDs(ctx context.Context, r reader, query string, args ...any) ([]int64, error) {
	return list(ctx, r, func(id *int64) []any { return []any{id} }, query, args...)
}

func nullIfZero[N ~int | ~int64](n N) sql.NullInt64 {
	return sql.NullInt64{Int64: int64(n), Valid: n != 0}
}

// found turns database/sql's word for no row into ours.
func found(err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return ErrNotFound
	}
	return err
}
