package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"puzzlebot/internal/fault"
)

const (
	// largestGroup bounds how long the first of a group waits for the last.
	largestGroup = 256
	// writeTimeout keeps a database that has gone silent from holding the writer.
	writeTimeout = 10 * time.Second
	// lockRenewal is how often an idle writer makes sure of the shard's lock.
	lockRenewal = time.Second
)

var errClosed = errors.New("the database is closed")

// A change is one caller's part of a transaction. It may run a second time, if
// another change spoils the first, so it must do nothing but use tx and set its results.
type change func(ctx context.Context, tx *sql.Tx) error

type job struct {
	change change
	done   chan error
}

// write makes a change atomically, and returns once it is on disk. This
// process's changes run one at a time, so each sees all before it. Those that
// arrive during one commit share the next: a commit each would take 10 s for
// 2,000 answers on a 5 ms disk. An error spoils the whole group's first try, so
// a change reports an expected refusal through its results instead.
func (s *Store) write(ctx context.Context, c change) error {
	j := job{change: c, done: make(chan error, 1)}
	select {
	case s.jobs <- j:
		return <-j.done
	case <-s.stopped:
		return errClosed
	case <-ctx.Done():
		return ctx.Err()
	}
}

// exec writes one statement, and reports whether it changed a row.
func (s *Store) exec(ctx context.Context, query string, args ...any) (done bool, err error) {
	err = s.write(ctx, func(ctx context.Context, tx *sql.Tx) (err error) {
		done, err = changed(tx.ExecContext(ctx, query, args...))
		return err
	})
	return done, err
}

func changed(result sql.Result, err error) (bool, error) {
	if err != nil {
		return false, err
	}
	rows, err := result.RowsAffected()
	return rows > 0, err
}

// Ping reports whether the database takes writes and this process still has the shard.
func (s *Store) Ping(ctx context.Context) error {
	_, err := s.exec(ctx, `INSERT INTO pings (shard, count) VALUES ($1, 1) ON CONFLICT (shard) DO UPDATE SET count = pings.count + 1`, s.shard)
	return err
}

func (s *Store) writeAll(ctx context.Context) {
	defer close(s.stopped)
	renew := time.NewTicker(lockRenewal)
	defer renew.Stop()
	for {
		var group []job
		select {
		case <-ctx.Done():
			return
		case <-renew.C:
		case j := <-s.jobs:
			group = s.gather(j)
		}
		if errors.Is(s.writeGroup(context.WithoutCancel(ctx), group), errTaken) {
			close(s.deposed)
			return
		}
	}
}

func (s *Store) gather(first job) []job {
	group := []job{first}
	for len(group) < largestGroup {
		select {
		case j := <-s.jobs:
			group = append(group, j)
		default:
			return group
		}
	}
	return group
}

// writeGroup answers every job. Where the group fails, each job gets a try of
// its own, so that a change that fails or panics does so alone.
func (s *Store) writeGroup(ctx context.Context, group []job) error {
	s.writing.take()
	defer s.writing.end()
	ctx, cancel := context.WithTimeout(ctx, writeTimeout)
	defer cancel()
	err := s.commit(ctx, group)
	alone := len(group) > 1 && errors.As(err, new(changeError))
	for _, j := range group {
		if alone {
			err = s.commit(ctx, []job{j})
		}
		j.done <- err
	}
	return err
}

// A changeError is a failure before the commit, which leaves nothing stored.
type changeError struct{ error }

func (e changeError) Unwrap() error { return e.error }

func (s *Store) commit(ctx context.Context, group []job) error {
	conn, err := s.engine.claim(ctx)
	if err != nil || len(group) == 0 {
		return err
	}
	tx, err := conn.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	for _, j := range group {
		if err := fault.Catch(func() error { return j.change(ctx, tx) }); err != nil {
			// A failed rollback only says that the engine has already done it.
			_ = tx.Rollback()
			return changeError{err}
		}
	}
	time.Sleep(s.commitDelay)
	return tx.Commit()
}
