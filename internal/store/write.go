package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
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

// A job is one caller's part of a transaction.
type job struct {
	// change may run a second time, if another job spoils the first, so it must
	// do nothing but run its queries and set its results.
	change  func(*queries)
	refusal error
	done    chan error
}

// write makes a change atomically, and returns once it is on disk. This
// process's changes run one at a time, so each sees all before it. Those that
// arrive during one commit share the next: a commit each would take 10 s for
// 2,000 answers on a 5 ms disk.
func (s *Store) write(ctx context.Context, change func(*queries)) error {
	j := job{change: change, done: make(chan error, 1)}
	select {
	case s.jobs <- j:
		return <-j.done
	case <-s.stopped:
		return errClosed
	case <-ctx.Done():
		return ctx.Err()
	}
}

// exec writes one statement.
func (s *Store) exec(ctx context.Context, statement string, args ...any) error {
	return s.write(ctx, func(q *queries) { q.exec(statement, args...) })
}

// Ping reports whether the database takes writes and this process still has the shard.
func (s *Store) Ping(ctx context.Context) error {
	return s.exec(ctx, `
		INSERT INTO pings (shard, count) VALUES ($1, 1) ON CONFLICT (shard) DO UPDATE SET count = pings.count + 1`,
		s.shard)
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
	if err := s.writing.Acquire(ctx, 1); err != nil {
		return err
	}
	defer s.writing.Release(1)
	ctx, cancel := context.WithTimeout(ctx, writeTimeout)
	defer cancel()
	err := s.commit(ctx, group)
	alone := len(group) > 1 && errors.As(err, new(changeError))
	for i := range group {
		if alone {
			err = s.commit(ctx, group[i:i+1])
		}
		group[i].done <- cmp.Or(err, group[i].refusal)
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
		return fmt.Errorf("beginning a write: %w", err)
	}
	for i, j := range group {
		q := on(ctx, tx)
		bug := fault.Run(func() { j.change(q) })
		if err := cmp.Or(q.err, bug); err != nil && !q.refused {
			// A failed rollback only says that the engine has already done it.
			_ = tx.Rollback()
			return changeError{err}
		}
		group[i].refusal = q.err
		if q.madeDue {
			// Only once it is committed can it be found.
			defer s.choreAsked.Store(true)
		}
	}
	time.Sleep(s.commitDelay)
	if err := tx.Commit(); err != nil {
		return fmt.Errorf("committing a write: %w", err)
	}
	return nil
}
