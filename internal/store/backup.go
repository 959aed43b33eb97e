package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
)

// A Backup is a checked copy of a database, as a SQLite file. It has no name
// until it is saved, so nothing is left of it however the process ends.
type Backup struct {
	Rows int64
	file *os.File
}

// NewBackup copies a database of either engine, using space in a folder.
func NewBackup(ctx context.Context, from, folder string) (*Backup, error) {
	file, err := os.CreateTemp(folder, "unfinished-*.db")
	if err != nil {
		return nil, fmt.Errorf("can't write in %s: %w", folder, err)
	}
	b := &Backup{file: file}
	b.Rows, err = copyInto(ctx, from, func() (database, error) { return connectNameless(ctx, file.Name()) })
	if err != nil {
		b.Close()
		return nil, err
	}
	return b, nil
}

// connectNameless opens a file for good, with no journal beside it, and takes its name away.
func connectNameless(ctx context.Context, path string) (database, error) {
	db, err := sqliteDatabase(path, "?mode=rw&_pragma=journal_mode(MEMORY)")
	if err != nil {
		return db, err
	}
	db.SetMaxOpenConns(1)
	if err := db.PingContext(ctx); err != nil {
		return db, errors.Join(err, db.Close())
	}
	// Windows refuses this, and there the name lasts until Close.
	_ = os.Remove(path)
	return db, nil
}

// Close frees the backup's space.
func (b *Backup) Close() {
	_ = b.file.Close()
	_ = os.Remove(b.file.Name())
}

// WriteTo writes the whole file.
func (b *Backup) WriteTo(w io.Writer) (int64, error) { return io.Copy(w, b.file) }

// Save moves the backup to a new file, which gets its name only when it is whole.
func (b *Backup) Save(path string) error {
	file, name, err := createNameless(filepath.Dir(path))
	if err != nil {
		file, name, err = createUnfinished(filepath.Dir(path))
		if err != nil {
			return err
		}
		defer os.Remove(file.Name())
	}
	defer file.Close()
	if err := move(b.file, file); err != nil {
		return err
	}
	return name(path)
}

// createUnfinished stands in for createNameless where the system has no such files.
func createUnfinished(folder string) (file *os.File, name func(path string) error, err error) {
	file, err = os.CreateTemp(folder, "unfinished-*.db")
	return file, func(path string) error {
		if err := file.Close(); err != nil {
			return err
		}
		return os.Rename(file.Name(), path)
	}, err
}

// move starts at the end and shortens the source as it goes, so the disk need not hold both.
func move(from, to *os.File) error {
	const piece = 1 << 20
	size, err := from.Seek(0, io.SeekEnd)
	if err != nil {
		return err
	}
	for size > 0 {
		size = max(0, size-piece)
		if _, err := io.Copy(io.NewOffsetWriter(to, size), io.NewSectionReader(from, size, piece)); err != nil {
			return err
		}
		if err := from.Truncate(size); err != nil {
			return err
		}
	}
	return to.Sync()
}

// Restore replaces a SQLite database with a backup, but only once all of that
// has been read and checked. It counts the rows.
func Restore(ctx context.Context, from, path string) (rows int64, err error) {
	if isPostgres(path) {
		return 0, errors.New("it is PostgreSQL. Fill a new database there with: puzzlebot copy FILE ADDRESS")
	}
	if err := checkPath(path); err != nil {
		return 0, err
	}
	release, err := holdShards(path)
	if err != nil {
		return 0, err
	}
	defer release()
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	backup, err := NewBackup(ctx, from, filepath.Dir(path))
	if err != nil {
		return 0, err
	}
	defer backup.Close()

	ready := path + ".restored"
	if err := removeAny(ready); err != nil {
		return 0, err
	}
	if err := backup.Save(ready); err != nil {
		return 0, err
	}
	// SQLite would apply the old log or journal to the new file.
	if err := removeAny(path+"-wal", path+"-shm", path+"-journal"); err != nil {
		return 0, err
	}
	return backup.Rows, os.Rename(ready, path)
}

// holdShards takes the lock of every shard that a SQLite database has had. A bot that starts then stands by.
func holdShards(path string) (release func(), err error) {
	folder, name := filepath.Dir(path), filepath.Base(path)
	files, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	locks := []*flock.Flock{shardLock(path, 0)}
	for _, file := range files {
		var shard int
		suffix, beside := strings.CutPrefix(file.Name(), name)
		if _, err := fmt.Sscanf(suffix, shardLockSuffix, &shard); beside && err == nil && shard != 0 {
			locks = append(locks, shardLock(path, shard))
		}
	}
	release = func() {
		for _, lock := range locks {
			_ = lock.Close()
		}
	}
	for _, lock := range locks {
		locked, err := lock.TryLock()
		if err == nil && !locked {
			err = errors.New("a bot is using it. Stop every process first")
		}
		if err != nil {
			release()
			return nil, err
		}
	}
	return release, nil
}

func removeAny(paths ...string) error {
	for _, path := range paths {
		if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
