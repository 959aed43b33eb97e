package store

import (
	"context"
	"database/sql"
	"errors"
	"path/filepath"
	"slices"
	"testing"

	"puzzlebot/internal/fault"
)

// faulty panics when it is stored or read.
type faulty struct{}

func (faulty) MarshalJSON() ([]byte, error) { panic("a bug") }
func (*faulty) UnmarshalJSON([]byte) error  { panic("a bug") }

func TestAChangeThatPanicsFailsAlone(t *testing.T) {
	s, err := Open(t.Context(), Config{URL: filepath.Join(t.TempDir(), "test.db")})
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	harmless := func(context.Context, *sql.Tx) error { return nil }
	var group []job
	for i, then := range []change{
		harmless,
		func(context.Context, *sql.Tx) error { panic("a bug") },
		func(ctx context.Context, tx *sql.Tx) error {
			return tx.QueryRowContext(ctx, `SELECT '{}'`).Scan(asJSON(new(faulty)))
		},
		func(ctx context.Context, tx *sql.Tx) error {
			return tx.QueryRowContext(ctx, `SELECT $1`, asJSON(new(faulty))).Scan(new(string))
		},
		harmless,
	} {
		group = append(group, job{done: make(chan error, 1), change: func(ctx context.Context, tx *sql.Tx) error {
			return errors.Join(execAll(ctx, tx, int64(i), `INSERT INTO removals VALUES ($1, 0)`), then(ctx, tx))
		}})
	}
	_ = s.writeGroup(t.Context(), group)
	for i, want := range []error{nil, fault.ErrPanic, fault.ErrPanic, fault.ErrPanic, nil} {
		if err := <-group[i].done; !errors.Is(err, want) {
			t.Errorf("change %d gave %v", i, err)
		}
	}
	if stored, err := listIDs(t.Context(), s.db, `SELECT guild FROM removals`); !slices.Equal(stored, []int64{0, 4}) {
		t.Errorf("stored %v, %v", stored, err)
	}
	if err := s.Ping(t.Context()); err != nil {
		t.Error(err)
	}
}
