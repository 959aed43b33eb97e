package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
)

// shardLocks is the first key of the advisory locks; the shard is the second.
const shardLocks = 0x70757a7a

// postgres holds a shard by an advisory lock on the one connection that
// writes, so a process that has lost the lock can't write.
type postgres struct {
	db    *sql.DB
	shard int
	conn  *sql.Conn
}

func connectPostgres(address string) (*sql.DB, error) {
	config, err := pgx.ParseConfig(address)
	if err != nil {
		// The driver's message can repeat the password.
		return nil, errors.New("it is not a well-formed postgres:// address")
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = 5 * time.Second
	}
	return stdlib.OpenDB(*config), nil
}

func openPostgres(cfg Config) (*sql.DB, engine, error) {
	db, err := connectPostgres(cfg.URL)
	if err != nil {
		return nil, nil, err
	}
	const connections = 8
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db, &postgres{db: db, shard: cfg.Shard}, nil
}

func (p *postgres) claim(ctx context.Context) (*sql.Conn, error) {
	if p.conn != nil {
		if p.conn.PingContext(ctx) == nil {
			return p.conn, nil
		}
		p.release()
	}
	conn, err := p.db.Conn(ctx)
	if err != nil {
		return nil, err
	}
	var locked bool
	err = conn.QueryRowContext(ctx, `SELECT pg_try_advisory_lock($1, $2)`, shardLocks, p.shard).Scan(&locked)
	if err != nil || !locked {
		_ = conn.Close()
		if err == nil {
			err = errTaken
		}
		return nil, err
	}
	p.conn = conn
	// A frozen process, or one whose machine has died, would else keep the lock for hours.
	const timeouts = `SET idle_session_timeout = '6s'; SET idle_in_transaction_session_timeout = '6s'`
	if _, err := conn.ExecContext(ctx, timeouts); err != nil {
		p.release()
		return nil, err
	}
	return conn, nil
}

// release ends the session itself: back in the pool it would keep the lock.
func (p *postgres) release() {
	if p.conn != nil {
		_ = p.conn.Raw(func(any) error { return driver.ErrBadConn })
		p.conn = nil
	}
}

func (p *postgres) rowID() string { return "ctid" }

// The server alone decides when it moves its log, and overwrites the rows that were deleted.
func (p *postgres) checkpoint(context.Context) error                 { return nil }
func (p *postgres) oweScrub(*queries)                                {}
func (p *postgres) scrub(context.Context, *semaphore.Weighted) error { return nil }

func (p *postgres) migrate(ctx context.Context) error {
	locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 300))
	if err != nil {
		return err
	}
	return migrateUp(ctx, goose.DialectPostgres, p.db, goose.WithSessionLocker(locker))
}
