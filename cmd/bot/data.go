package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/term"

	"puzzlebot/internal/store"
	"puzzlebot/words"
)

// backup writes the database, of either engine, as a SQLite file.
func (p program) backup(ctx context.Context, args []string) error {
	if len(args) != 1 || strings.Contains(args[0], "://") {
		return errors.New("backup takes the name of one new file, or - for standard output: puzzlebot backup backup.db")
	}
	path := args[0]
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s exists already, and a backup replaces nothing. Choose another name", path)
	}
	if f, ok := p.stdout.(*os.File); ok && path == "-" && term.IsTerminal(int(f.Fd())) {
		return errors.New("a terminal would spoil the backup. Send it to a file: puzzlebot backup - > backup.db")
	}
	s, err := p.settings()
	if err != nil {
		return err
	}

	// It is made beside its name, since the image has no folder for temporary files.
	backup, err := store.NewBackup(ctx, s.DatabaseURL, filepath.Dir(path))
	if err != nil {
		return fmt.Errorf("can't back up DATABASE_URL: %w", err)
	}
	defer backup.Close()
	if path == "-" {
		_, err = backup.WriteTo(p.stdout)
	} else {
		err = backup.Save(path)
	}
	if err != nil {
		return fmt.Errorf("can't write the backup: %w", err)
	}
	fmt.Fprintf(p.stderr, "Backed up and checked %s.\n", rowCount(backup.Rows))
	return nil
}

func (p program) restore(ctx context.Context, args []string) error {
	if len(args) != 1 {
		return errors.New("restore takes the name of one backup: puzzlebot restore backup.db")
	}
	s, err := p.settings()
	if err != nil {
		return err
	}
	rows, err := store.Restore(ctx, args[0], s.DatabaseURL)
	if err != nil {
		return fmt.Errorf("DATABASE_URL was not restored: %w", err)
	}
	fmt.Fprintf(p.stderr, "Checked and restored %s.\n", rowCount(rows))
	return nil
}

func (p program) copy(ctx context.Context, args []string) error {
	if len(args) != 2 {
		return errors.New("copy takes a source and a target: " +
			"puzzlebot copy puzzlebot.db postgres://user:password@host/database")
	}
	rows, err := store.Copy(ctx, args[0], args[1])
	if err == nil {
		fmt.Fprintf(p.stderr, "Copied and checked %s.\n", rowCount(rows))
	}
	return err
}

func rowCount(rows int64) string {
	if rows == 1 {
		return "1 row"
	}
	return words.Number(rows) + " rows"
}
