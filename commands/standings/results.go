package standings

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"golang.org/x/sync/singleflight"

	"puzzlebot/internal/ids"
	"puzzlebot/internal/night"
	"puzzlebot/internal/recent"
	"puzzlebot/internal/store"
	"puzzlebot/puzzles"
)

// A Result is a night's scores, worked out. It is shared, and never changed.
type Result struct {
	night.Sheet
	Lines     []night.Line
	TeamLines []night.TeamLine
	// version tells the night's changes apart, and read is when it was last read.
	version string
	read    time.Time
}

// Results keeps each night's latest result, so that a whole room can press "My
// rank" for one reading, and the next reveal has only its own answers to read.
type Results struct {
	store   *store.Store
	latest  *recent.Cache[ids.ID, Result]
	reading singleflight.Group
	// edits counts the changes that are no step of a night.
	edits atomic.Int64
}

// resultLife bounds how long a name that another shard has forgotten can be shown.
const resultLife = 10 * time.Second

// NewResults makes an empty store of results.
func NewResults(s *store.Store) *Results {
	return &Results{store: s, latest: recent.New[ids.ID, Result](64)}
}

// Outdate follows a change to scores or names. It also outdates a reading that is under way.
func (rs *Results) Outdate() { rs.edits.Add(1) }

// At returns the result of a night that has come to a step.
func (rs *Results) At(ctx context.Context, id ids.ID, step int) (Result, error) {
	version := fmt.Sprint(id, " ", step, rs.edits.Load())
	last, _ := rs.latest.Get(id)
	if last.version == version && time.Since(last.read) < resultLife {
		return last, nil
	}
	shared, err, _ := rs.reading.Do(version, func() (any, error) {
		sheet, err := rs.store.Sheet(ctx, id, last.Answers...)
		if err != nil {
			return Result{}, unplayed(err)
		}
		r := Result{sheet, sheet.Table(), sheet.Teams(), version, time.Now()}
		rs.latest.Add(id, r)
		return r, nil
	})
	return shared.(Result), err
}

func unplayed(err error) error {
	if errors.Is(err, store.ErrNotFound) {
		return puzzles.Mistakef("Nobody played that night, so it has no table.")
	}
	return err
}

// Result returns a night's as it stands.
func (st Standings) Result(ctx context.Context, id ids.ID) (Result, error) {
	// A night that is over has step zero here.
	n, _ := st.Nights.Running(ctx, id)
	return st.Results.At(ctx, id, n.Step)
}
