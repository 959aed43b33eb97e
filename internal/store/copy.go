package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pressly/goose/v3"
	sqlite3 "modernc.org/sqlite/lib"
)

// Copy copies a database of either engine into an empty one, and counts the
// rows. It reads one moment of the source, which may be in use, and leaves its
// format as it is. The target gets every row or none.
func Copy(ctx context.Context, from, to string) (rows int64, err error) {
	return copyInto(ctx, from, func() (database, error) { return connect(to) })
}

// copyInto opens the target only once the source has been found good.
func copyInto(ctx context.Context, from string, connectTarget func() (database, error)) (rows int64, err error) {
	source, err := connectSource(ctx, from)
	if err != nil {
		return 0, fmt.Errorf("can't open the source: %w", err)
	}
	defer source.Close()
	snapshot, err := source.BeginTx(ctx, &sql.TxOptions{ReadOnly: true, Isolation: sql.LevelRepeatableRead})
	if err != nil {
		return 0, fmt.Errorf("can't open the source: %w", err)
	}
	defer func() { _ = snapshot.Rollback() }()
	format, err := storedFormat(ctx, snapshot)
	if err != nil {
		return 0, fmt.Errorf("the source can't be read, or is not a database of this bot: %w", err)
	}

	target, err := connectTarget()
	if err != nil {
		return 0, fmt.Errorf("can't open the target: %w", err)
	}
	defer target.Close()
	if err := target.prepare(ctx, format); err != nil {
		return 0, fmt.Errorf("can't copy to the target: %w", err)
	}
	tables, err := target.tables(ctx, target)
	if err != nil {
		return 0, err
	}
	stored, err := source.tables(ctx, snapshot)
	if err != nil {
		return 0, err
	}
	for _, table := range stored {
		if !slices.Contains(tables, table) {
			return 0, fmt.Errorf("the source has a table that is not this bot's, %s, which would be left behind", table)
		}
	}

	tx, err := target.BeginTx(ctx, nil)
	if err != nil {
		return 0, err
	}
	defer func() { _ = tx.Rollback() }()
	for _, table := range tables {
		copied, err := copyTable(ctx, snapshot, tx, table)
		if err != nil {
			return 0, fmt.Errorf("copying the table %s: %w", table, err)
		}
		rows += copied
	}
	if source.changedUnlocked() {
		return 0, errors.New("the source changed while it was read. Try again")
	}
	return rows, tx.Commit()
}

// A database is open for copying: it holds no shard, and is not brought up to date.
type database struct {
	*sql.DB
	dialect goose.Dialect
	// listTables names the tables in the order in which they were made, which
	// puts each after those that it refers to.
	listTables string
	// unlocked is set for a file that is read with no lock: it is the file as it was at first.
	unlocked fs.FileInfo
	path     string
}

func connect(address string) (database, error) {
	if isPostgres(address) {
		db, err := connectPostgres(address)
		return database{DB: db, dialect: goose.DialectPostgres, listTables: `
			SELECT relname FROM pg_class
			WHERE relkind = 'r' AND relnamespace = current_schema()::regnamespace ORDER BY oid`}, err
	}
	if err := checkPath(address); err != nil {
		return database{}, err
	}
	// The journal is left as it is, so that a copy is one file that can be read anywhere.
	return sqliteDatabase(address, "?_txlock=immediate&_pragma=busy_timeout(5000)")
}

func sqliteDatabase(path, options string) (database, error) {
	db, err := connectSQLite(path, options)
	return database{DB: db, path: path, dialect: goose.DialectSQLite3, listTables: `
		SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY rowid`}, err
}

// connectSource also reads a file in a place that takes no writes. SQLite would
// there fail to make the -shm file, through which readers and writers share the log.
func connectSource(ctx context.Context, address string) (database, error) {
	source, err := connect(address)
	if err != nil || isPostgres(address) {
		return source, err
	}
	file, err := os.Stat(address)
	if err != nil {
		return database{}, errors.Join(err, source.Close())
	}
	_, err = storedFormat(ctx, source)
	if code := sqliteCode(err); code != sqlite3.SQLITE_READONLY_DIRECTORY && code != sqlite3.SQLITE_CANTOPEN {
		return source, nil
	}
	_ = source.Close()

	path, err := filepath.EvalSymlinks(address)
	if err != nil {
		return database{}, err
	}
	// An immutable file is read without its log. With these options, the log's index is kept in memory.
	options := "?mode=ro&vfs=unix-none&_pragma=locking_mode(EXCLUSIVE)"
	if _, err := os.Stat(path + "-wal"); errors.Is(err, fs.ErrNotExist) {
		options = "?immutable=1"
	}
	source, err = sqliteDatabase(path, options)
	source.unlocked = file
	return source, err
}

func (d database) changedUnlocked() bool {
	if d.unlocked == nil {
		return false
	}
	now, err := os.Stat(d.path)
	return err != nil || !now.ModTime().Equal(d.unlocked.ModTime())
}

// tables leaves out the record of migrations and the health checks, which
// belong to each database itself.
func (d database) tables(ctx context.Context, db connection) ([]string, error) {
	q := on(ctx, db)
	names := column[string](q, d.listTables)
	return slices.DeleteFunc(names, func(name string) bool {
		return name == goose.DefaultTablename || name == "pings"
	}), q.err
}

// prepare gives an empty database the tables of a format.
func (d database) prepare(ctx context.Context, format int64) error {
	tables, err := d.tables(ctx, d)
	if err != nil {
		return err
	}
	for _, table := range tables {
		var used bool
		if err := d.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM `+quoteName(table)+`)`).Scan(&used); err != nil {
			return err
		}
		if used {
			return fmt.Errorf("it already has data, in the table %s. Nothing was changed", table)
		}
	}
	provider, err := newMigrator(d.dialect, d.DB)
	if err != nil {
		return err
	}
	if _, err := provider.UpTo(ctx, format); err != nil {
		return err
	}
	switch made, err := storedFormat(ctx, d); {
	case err != nil:
		return err
	case made < format:
		return errors.New("the source is from a newer release than this one")
	case made > format:
		return errors.New("its tables are newer than the source's. Copy to a new database, " +
			"on which the bot has never run")
	}
	return nil
}

func storedFormat(ctx context.Context, db connection) (int64, error) {
	q := on(ctx, db)
	return value[int64](q, `SELECT MAX(version_id) FROM `+goose.DefaultTablename), q.done()
}

// valuesAtOnce saves trips to a server. More would slow SQLite's driver, which
// searches all of a statement's arguments for each.
const valuesAtOnce = 200

// copyTable copies a table whatever its columns, and reads it back to check it.
func copyTable(ctx context.Context, source, target *sql.Tx, table string) (rows int64, err error) {
	columns, err := columnsOf(ctx, target, table)
	if err != nil {
		return 0, err
	}
	var waiting []any
	flush := func() error {
		if len(waiting) == 0 {
			return nil
		}
		_, err := target.ExecContext(ctx, insertInto(table, columns, len(waiting)/len(columns)), waiting...)
		waiting = waiting[:0]
		return err
	}
	sent, err := readTable(ctx, source, table, columns, func(row []any) error {
		waiting = append(waiting, row...)
		if len(waiting) < valuesAtOnce {
			return nil
		}
		return flush()
	})
	if err == nil {
		err = flush()
	}
	if err != nil {
		return 0, err
	}
	arrived, err := readTable(ctx, target, table, columns, func([]any) error { return nil })
	if err == nil && arrived != sent {
		err = errors.New("what arrived differs from what was sent")
	}
	return sent.rows, err
}

// A checksum stands for a table's rows, in any order.
type checksum struct {
	rows int64
	sum  uint64
}

func readTable(ctx context.Context, tx *sql.Tx, table string, columns []*sql.ColumnType,
	each func(row []any) error) (c checksum, err error) {
	rows, err := tx.QueryContext(ctx, `SELECT `+columnNames(columns)+` FROM `+quoteName(table))
	if err != nil {
		return c, err
	}
	defer rows.Close()
	for rows.Next() {
		row := make([]any, len(columns))
		for i, one := range columns {
			row[i] = new(sql.Null[any])
			// SQLite keeps truth as a number, which PostgreSQL would refuse.
			if strings.HasPrefix(one.DatabaseTypeName(), "BOOL") {
				row[i] = new(sql.NullBool)
			}
		}
		if err := rows.Scan(row...); err != nil {
			return c, err
		}
		text, err := json.Marshal(row)
		if err != nil {
			return c, err
		}
		hash := sha256.Sum256(text)
		c.rows, c.sum = c.rows+1, c.sum+binary.BigEndian.Uint64(hash[:])
		if err := each(row); err != nil {
			return c, err
		}
	}
	return c, rows.Err()
}

func columnsOf(ctx context.Context, tx *sql.Tx, table string) ([]*sql.ColumnType, error) {
	rows, err := tx.QueryContext(ctx, `SELECT * FROM `+quoteName(table)+` LIMIT 0`)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	columns, err := rows.ColumnTypes()
	return columns, errors.Join(err, rows.Err())
}

func insertInto(table string, columns []*sql.ColumnType, rows int) string {
	values := make([]string, rows)
	for row := range values {
		places := make([]string, len(columns))
		for i := range places {
			places[i] = fmt.Sprint("$", row*len(columns)+i+1)
		}
		values[row] = "(" + strings.Join(places, ", ") + ")"
	}
	return `INSERT INTO ` + quoteName(table) + ` (` + columnNames(columns) + `) VALUES ` + strings.Join(values, ", ")
}

func columnNames(columns []*sql.ColumnType) string {
	names := make([]string, len(columns))
	for i, one := range columns {
		names[i] = quoteName(one.Name())
	}
	return strings.Join(names, ", ")
}

func quoteName(name string) string { return `"` + strings.ReplaceAll(name, `"`, `""`) + `"` }
