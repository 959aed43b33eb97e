package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"
	driver "modernc.org/sqlite"
)

// Without _txlock=immediate, a transaction that reads and then writes fails at
// once when another connection is writing, whatever the busy timeout. The size limit
// gives back the space that the log takes during a backup.
const sqliteOptions = "?_txlock=immediate&_pragma=busy_timeout(5000)&_pragma=journal_mode(WAL)" +
	"&_pragma=synchronous(FULL)&_pragma=foreign_keys(ON)&_pragma=secure_delete(ON)&_pragma=journal_size_limit(8388608)"

// sqlite holds a shard by a file lock, which ends with the process.
type sqlite struct {
	db   *sql.DB
	path string
	lock *flock.Flock
	conn *sql.Conn
}

func connectSQLite(path, options string) (*sql.DB, error) {
	file := url.URL{Path: filepath.ToSlash(path)}
	return sql.Open("sqlite", "file:"+file.EscapedPath()+options)
}

func openSQLite(cfg Config) (*sql.DB, engine, error) {
	db, err := connectSQLite(cfg.URL, sqliteOptions)
	if err != nil {
		return nil, nil, err
	}
	const connections = 5
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db, &sqlite{db: db, path: cfg.URL, lock: shardLock(cfg.URL, cfg.Shard)}, nil
}

const shardLockSuffix = ".shard%d.lock"

func shardLock(path string, shard int) *flock.Flock {
	return flock.New(path + fmt.Sprintf(shardLockSuffix, shard))
}

// sqliteCode is SQLite's number for an error, or zero.
func sqliteCode(err error) int {
	if failure, ok := errors.AsType[*driver.Error](err); ok {
		return failure.Code()
	}
	return 0
}

func (s *sqlite) claim(ctx context.Context) (*sql.Conn, error) {
	if s.conn != nil {
		if s.conn.PingContext(ctx) == nil {
			return s.conn, nil
		}
		_ = s.conn.Close()
	}
	locked, err := s.lock.TryLock()
	if err != nil {
		return nil, err
	}
	if !locked {
		return nil, errTaken
	}
	s.conn, err = s.db.Conn(ctx)
	return s.conn, err
}

func (s *sqlite) release() {
	if s.conn != nil {
		_ = s.conn.Close()
	}
	_ = s.lock.Close()
}

func (s *sqlite) rowID() string { return "rowid" }

func (s *sqlite) checkpoint(ctx context.Context) error {
	_, err := s.db.ExecContext(ctx, `PRAGMA wal_checkpoint(PASSIVE)`)
	return err
}

func (s *sqlite) migrate(ctx context.Context) error {
	lock := flock.New(s.path + ".tables.lock")
	if _, err := lock.TryLockContext(ctx, 50*time.Millisecond); err != nil {
		return err
	}
	defer lock.Close()
	// Where this fails and it matters, the first write says why.
	_ = s.trimLog(ctx)
	return migrateUp(ctx, goose.DialectSQLite3, s.db)
}

// trimLog cuts off what a failed write has left at the log's end. If that has filled
// the disk, SQLite can't empty the log, since it has no room to move the rest into the file.
func (s *sqlite) trimLog(ctx context.Context) error {
	// The transaction keeps other processes from adding to the log.
	tx, err := s.db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	file, err := describeFile(on(ctx, tx))
	if err != nil {
		return err
	}
	var busy bool
	var frames int64
	err = s.db.QueryRowContext(ctx, `PRAGMA wal_checkpoint(NOOP)`).Scan(&busy, &frames, new(int))
	if err != nil || busy || frames < 0 {
		return err
	}
	log, err := os.Stat(file.logPath())
	if err != nil || log.Size() <= file.frameStart(frames) {
		return err
	}
	return os.Truncate(file.logPath(), file.frameStart(frames))
}
