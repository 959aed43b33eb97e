package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"golang.org/x/sync/semaphore"

	sqlite3 "modernc.org/sqlite/lib"

	"puzzlebot/internal/chat"
)

const (
	// pagesAtOnce bounds both the wait of other writes and the growth of the log.
	pagesAtOnce = 64
	scrubPause  = 5 * time.Millisecond
	// scrubTries outlasts a command's reading, but not a backup's.
	scrubTries = 50
)

var errLogInUse = errors.New("a reader is using the log")

// Scrub clears the database's files of whatever has been erased, in short steps
// between other writes. It gives way to a backup, and leaves the work to a later call.
func (s *Store) Scrub(ctx context.Context) error {
	if err := s.engine.scrub(ctx, s.writing); err != nil {
		return fmt.Errorf("clearing erased data from the files: %w", err)
	}
	return nil
}

// oweScrub counts erasures in user_version, which outlasts a restart.
func (s *sqlite) oweScrub(q *queries) {
	q.exec(fmt.Sprint(`PRAGMA user_version = `, scrubsOwed(q)%1e9+1))
}

func scrubsOwed(q *queries) int { return value[int](q, `PRAGMA user_version`) }

func (s *sqlite) scrub(ctx context.Context, writing *semaphore.Weighted) error {
	q := on(ctx, s.db)
	owed := scrubsOwed(q)
	if owed == 0 {
		return q.err
	}
	if err := s.checkpoint(ctx); err != nil {
		return err
	}
	pass, err := newScrubber(s.path, writing)
	if err != nil {
		return err
	}
	defer pass.close()
	err = pass.survey(ctx)
	if err == nil {
		err = pass.clearAll(ctx, owed)
	}
	if inUse(err) {
		return nil
	}
	return err
}

func inUse(err error) bool {
	return errors.Is(err, errLogInUse) || sqliteCode(err) == sqlite3.SQLITE_BUSY
}

// A scrubber zeroes the unused bytes of a SQLite file. secure_delete overwrites
// a row where it is, but not the copies that it left when it moved between pages.
//
// Meanwhile a write may give a page another number, with all its stray bytes. So
// each page that reaches the log is looked at too, before the log is emptied.
type scrubber struct {
	db      *sql.DB
	writing *semaphore.Weighted
	// snapshot is open between steps, so that nobody else's checkpoint drops a page from the log unseen.
	snapshot *sql.Tx
	file     sqliteFile

	todo  map[uint32]bool
	tails map[uint32]tail
	// missed says that a tail's page has changed, which leaves it to another pass.
	missed bool
	// blocked says that the log could not be emptied, so it must not be made longer.
	blocked bool
}

// A tail is the unused end of an overflow page or a free page. Such a page
// doesn't tell where that starts, so the survey's word holds only while the page is unchanged.
type tail struct {
	start int
	page  [sha256.Size]byte
}

func newScrubber(path string, writing *semaphore.Weighted) (*scrubber, error) {
	// With no busy timeout it never waits for a lock, and so never makes a write wait with it.
	db, err := connectSQLite(path, "?_txlock=immediate&_pragma=synchronous(NORMAL)")
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	return &scrubber{db: db, writing: writing, todo: map[uint32]bool{}, tails: map[uint32]tail{}}, nil
}

func (s *scrubber) close() {
	s.dropSnapshot()
	_ = s.db.Close()
}

// clearAll clears what the survey found, and so pays what was owed before it.
func (s *scrubber) clearAll(ctx context.Context, owed int) error {
	for more := true; more; more = len(s.todo) > 0 {
		if err := s.step(ctx, s.clearSome); err != nil {
			return err
		}
	}
	if s.missed {
		return nil
	}
	return s.step(ctx, func(ctx context.Context) error {
		return s.change(ctx, func(q *queries) {
			// More may have been erased since the pass began.
			if scrubsOwed(q) == owed {
				q.exec(`PRAGMA user_version = 0`)
			}
		})
	})
}

// step does some work between two writes, and again later if the database is in use.
func (s *scrubber) step(ctx context.Context, work func(context.Context) error) (err error) {
	try := func() error {
		if err := s.writing.Acquire(ctx, 1); err != nil {
			return err
		}
		defer s.writing.Release(1)
		s.dropSnapshot()
		err := work(ctx)
		if failed := s.takeSnapshot(ctx); failed != nil {
			return failed
		}
		return err
	}
	for tries := range scrubTries {
		if err := chat.Sleep(ctx, scrubPause+time.Duration(tries)*time.Millisecond); err != nil {
			return err
		}
		err = try()
		if !inUse(err) {
			break
		}
	}
	return err
}

func (s *scrubber) takeSnapshot(ctx context.Context) (err error) {
	s.snapshot, err = s.db.BeginTx(ctx, &sql.TxOptions{ReadOnly: true})
	if err == nil {
		s.file, err = describeFile(on(ctx, s.snapshot))
	}
	return err
}

func (s *scrubber) dropSnapshot() {
	if s.snapshot != nil {
		_ = s.snapshot.Rollback()
	}
}

func (s *scrubber) change(ctx context.Context, work func(*queries)) error {
	tx, err := s.db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	q := on(ctx, tx)
	work(q)
	if q.err != nil {
		return q.err
	}
	return tx.Commit()
}

func (s *scrubber) emptyLog(ctx context.Context) error {
	err := s.db.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&s.blocked, new(int), new(int))
	if s.blocked {
		return errLogInUse
	}
	return err
}

// survey finds the pages that have stray bytes. Its reading holds up no write.
func (s *scrubber) survey(ctx context.Context) error {
	if err := s.step(ctx, s.emptyLog); err != nil {
		return err
	}
	q := on(ctx, s.snapshot)
	starts := s.file.tailStarts(q)
	for number := uint32(1); number <= s.file.pages; number++ {
		page := readPage(q, number)
		if page == nil {
			break
		}
		start, hasTail := starts[number]
		switch {
		case hasTail && !allZero(page[start:]):
			s.todo[number] = true
			s.tails[number] = tail{start, sha256.Sum256(page)}
		case !hasTail && clearTreePage(number, page):
			s.todo[number] = true
		}
	}
	return q.err
}

func (s *scrubber) clearSome(ctx context.Context) error {
	err := s.change(ctx, func(q *queries) {
		logged, err := s.file.loggedPages()
		q.check("reading the log", err)
		for _, number := range logged {
			s.todo[number] = true
			if _, hasTail := s.tails[number]; hasTail {
				s.missed = true
				delete(s.tails, number)
			}
		}
		done := 0
		for number := range s.todo {
			if done == pagesAtOnce || s.blocked || !s.clearPage(q, number) {
				break
			}
			delete(s.todo, number)
			delete(s.tails, number)
			done++
		}
	})
	if err != nil {
		return err
	}
	return s.emptyLog(ctx)
}

// clearPage reports whether it got to the end.
func (s *scrubber) clearPage(q *queries, number uint32) bool {
	const write = `UPDATE sqlite_dbpage SET data = $2 WHERE pgno = $1`
	page := readPage(q, number)
	tail, hasTail := s.tails[number]
	switch {
	case page == nil:
		// The log can name a page of a write that was rolled back.
	case hasTail && tail.page == sha256.Sum256(page):
		clear(page[tail.start:])
		q.exec(write, number, page)
	case hasTail:
		s.missed = true
	case clearTreePage(number, page):
		q.exec(write, number, page)
	}
	return q.err == nil
}
