package store

import (
	"errors"
	"path/filepath"
	"slices"
	"testing"

	"puzzlebot/internal/fault"
	"puzzlebot/internal/ids"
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
	harmless := func(*queries) {}
	var group []job
	for i, then := range []func(*queries){
		harmless,
		func(*queries) { panic("a bug") },
		func(q *queries) { q.ask(`SELECT '{}'`).one(asJSON(new(faulty))) },
		func(q *queries) { q.ask(`SELECT $1`, asJSON(new(faulty))).one(new(string)) },
		harmless,
	} {
		group = append(group, job{done: make(chan error, 1), change: func(q *queries) {
			q.exec(`INSERT INTO removals VALUES ($1, 0)`, i)
			then(q)
		}})
	}
	_ = s.writeGroup(t.Context(), group)
	for i, want := range []error{nil, fault.ErrPanic, fault.ErrPanic, fault.ErrPanic, nil} {
		if err := <-group[i].done; !errors.Is(err, want) {
			t.Errorf("change %d gave %v", i, err)
		}
	}
	if stored := column[ids.ID](s.read(t.Context()), `SELECT guild FROM removals`); !slices.Equal(stored, []ids.ID{0, 4}) {
		t.Errorf("stored %v", stored)
	}
	if err := s.Ping(t.Context()); err != nil {
		t.Error(err)
	}
}
