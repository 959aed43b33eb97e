// Package store keeps everything that must outlive the process, in SQLite or
// PostgreSQL, with one set of queries for both.
package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"puzzlebot/internal/ids"
	"puzzlebot/internal/recent"

	"github.com/pressly/goose/v3"
)

//go:embed migrations/*.sql
var migrations embed.FS

// ErrNotFound is returned for what was never stored, or has expired.
var ErrNotFound = errors.New("not stored")

// Config says which database to open, and for whom.
type Config struct {
	// URL is a SQLite file's path, or postgres://….
	URL   string
	Shard int
	// Standby is called once if another process serves the shard.
	Standby func()
	// CommitDelay stands in for a slow disk in benchmarks.
	CommitDelay time.Duration
}

// A Store is an open database, held by this process for one shard.
type Store struct {
	// db is for reading. Every change goes through write.
	db     *sql.DB
	engine engine
	shard  int

	settings *recent.Cache[ids.ID, Settings]
	// changingSettings keeps the cache in the order of the commits.
	changingSettings *semaphore.Weighted

	choreAsked atomic.Bool

	jobs        chan job
	writing     *semaphore.Weighted
	commitDelay time.Duration
	stop        context.CancelFunc
	stopped     chan struct{}
	deposed     chan struct{}
}

// An engine is all that differs between SQLite and PostgreSQL.
type engine interface {
	// claim returns the connection to write on, taking the shard's lock if need
	// be. It fails with errTaken while another process has the lock.
	claim(context.Context) (*sql.Conn, error)
	// release gives up the connection and the lock.
	release()
	migrate(context.Context) error
	// rowID names the hidden column that finds a row of any table.
	rowID() string
	// checkpoint moves the log into the database while others write, which spares the writer that work.
	checkpoint(context.Context) error
	// oweScrub notes that a transaction has erased rows, and scrub clears them from the engine's files.
	oweScrub(*queries)
	scrub(ctx context.Context, writing *semaphore.Weighted) error
}

var errTaken = errors.New("another process serves this shard")

// Open waits as a standby until no other process serves the shard, and then
// brings the database's tables up to date.
func Open(ctx context.Context, cfg Config) (*Store, error) {
	open := openSQLite
	if isPostgres(cfg.URL) {
		open = openPostgres
	} else if err := checkPath(cfg.URL); err != nil {
		return nil, err
	}
	db, engine, err := open(cfg)
	if err != nil {
		return nil, err
	}

	writing, stop := context.WithCancel(context.WithoutCancel(ctx))
	s := &Store{
		db: db, engine: engine, shard: cfg.Shard, jobs: make(chan job), commitDelay: cfg.CommitDelay,
		settings: recent.New[ids.ID, Settings](cachedSettings),
		writing:  semaphore.NewWeighted(1), changingSettings: semaphore.NewWeighted(1),
		stop: stop, stopped: make(chan struct{}), deposed: make(chan struct{}),
	}
	if err := s.standBy(ctx, cfg.Standby); err != nil {
		stop()
		engine.release()
		return nil, errors.Join(err, db.Close())
	}
	go s.writeAll(writing)

	if err := engine.migrate(ctx); err != nil {
		return nil, errors.Join(fmt.Errorf("updating the tables: %w", err), s.Close())
	}
	if err := s.Ping(ctx); err != nil {
		return nil, errors.Join(fmt.Errorf("it takes no writes (a SQLite file must be writable, "+
			"and so must its -wal and -shm files and its folder): %w", err), s.Close())
	}
	return s, nil
}

func isPostgres(address string) bool {
	return strings.HasPrefix(address, "postgres://") || strings.HasPrefix(address, "postgresql://")
}

// checkPath refuses a server's address, which as a path would put its password
// in a file's name or the log.
func checkPath(path string) error {
	if path == "" || regexp.MustCompile(`://|:[^/\\]*@|\b(host|password)=`).MatchString(path) {
		return errors.New("it must be a file's path or start with postgres://")
	}
	return nil
}

// standBy returns once this process has the shard. Only the first try may fail
// for good: a standby has to outlast a restart of the database.
func (s *Store) standBy(ctx context.Context, waiting func()) error {
	_, err := s.engine.claim(ctx)
	if !errors.Is(err, errTaken) {
		return err
	}
	if waiting != nil {
		waiting()
	}
	for err != nil {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(250 * time.Millisecond):
			_, err = s.engine.claim(ctx)
		}
	}
	return nil
}

func newMigrator(dialect goose.Dialect, db *sql.DB, options ...goose.ProviderOption) (*goose.Provider, error) {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return nil, err
	}
	return goose.NewProvider(dialect, db, files, append(options, goose.WithDisableGlobalRegistry(true))...)
}

func migrateUp(ctx context.Context, dialect goose.Dialect, db *sql.DB, options ...goose.ProviderOption) error {
	provider, err := newMigrator(dialect, db, options...)
	if err != nil {
		return err
	}
	if _, err := provider.Up(ctx); err != nil {
		return err
	}
	stored, known, err := provider.GetVersions(ctx)
	if err == nil && stored > known {
		return fmt.Errorf("they are of format %d, from a newer release; this one knows %d", stored, known)
	}
	return err
}

// Deposed is closed when another process has taken the shard, which a standby
// can do while this one is cut off from the database. No write succeeds after that.
func (s *Store) Deposed() <-chan struct{} { return s.deposed }

// Close finishes the write in hand and lets a standby take over.
func (s *Store) Close() error {
	s.stop()
	<-s.stopped
	s.engine.release()
	return s.db.Close()
}
