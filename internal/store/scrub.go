package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"errors"
	"fmt"
	"time"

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
func (s *sqlite) oweScrub(ctx context.Context, tx *sql.Tx) error {
	owed, err := scrubsOwed(ctx, tx)
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, fmt.Sprintf(`PRAGMA user_version = %d`, owed%1e9+1))
	return err
}

func scrubsOwed(ctx context.Context, r reader) (owed int, err error) {
	err = r.QueryRowContext(ctx, `PRAGMA user_version`).Scan(&owed)
	return owed, err
}

func (s *sqlite) scrub(ctx context.Context, writing turn) error {
	owed, err := scrubsOwed(ctx, s.db)
	if err != nil || owed == 0 {
		return err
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
	writing turn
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

func newScrubber(path string, writing turn) (*scrubber, error) {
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
		return s.change(ctx, func(tx *sql.Tx) error { return settle(ctx, tx, owed) })
	})
}

// settle ends the debt, unless more has been erased since the pass began.
func settle(ctx context.Context, tx *sql.Tx, paid int) error {
	owed, err := scrubsOwed(ctx, tx)
	if err == nil && owed == paid {
		_, err = tx.ExecContext(ctx, `PRAGMA user_version = 0`)
	}
	return err
}

// step does some work between two writes, and again later if the database is in use.
func (s *scrubber) step(ctx context.Context, work func(context.Context) error) (err error) {
	try := func() error {
		s.writing.take()
		defer s.writing.end()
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
		s.file, err = describeFile(ctx, s.snapshot)
	}
	return err
}

func (s *scrubber) dropSnapshot() {
	if s.snapshot != nil {
		_ = s.snapshot.Rollback()
	}
}

func (s *scrubber) change(ctx context.Context, work func(*sql.Tx) error) error {
	tx, err := s.db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	if err := work(tx); err != nil {
		return err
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
	starts, err := s.file.tailStarts(ctx, s.snapshot)
	if err != nil {
		return err
	}
	for number := uint32(1); number <= s.file.pages; number++ {
		page, err := readPage(ctx, s.snapshot, number)
		if err != nil {
			return err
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
	return nil
}

func (s *scrubber) clearSome(ctx context.Context) error {
	err := s.change(ctx, func(tx *sql.Tx) error {
		logged, err := s.file.loggedPages()
		if err != nil {
			return err
		}
		for _, number := range logged {
			s.todo[number] = true
			if _, hasTail := s.tails[number]; hasTail {
				s.missed = true
				delete(s.tails, number)
			}
		}
		done := 0
		for number := range s.todo {
			if done == pagesAtOnce || s.blocked {
				break
			}
			if err := s.clearPage(ctx, tx, number); err != nil {
				return err
			}
			delete(s.todo, number)
			delete(s.tails, number)
			done++
		}
		return nil
	})
	if err != nil {
		return err
	}
	return s.emptyLog(ctx)
}

func (s *scrubber) clearPage(ctx context.Context, tx *sql.Tx, number uint32) error {
	page, err := readPage(ctx, tx, number)
	if errors.Is(err, sql.ErrNoRows) {
		// The log can name a page of a write that was rolled back.
		return nil
	}
	if err != nil {
		return err
	}
	tail, hasTail := s.tails[number]
	switch {
	case hasTail && tail.page == sha256.Sum256(page):
		clear(page[tail.start:])
	case hasTail:
		s.missed = true
		return nil
	case !clearTreePage(number, page):
		return nil
	}
	_, err = tx.ExecContext(ctx, `UPDATE sqlite_dbpage SET data = $2 WHERE pgno = $1`, number, page)
	return err
}
