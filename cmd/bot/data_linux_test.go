package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"puzzlebot/internal/store/storetest"
)

func TestAPlainCopyIsRestoredFromAReadOnlyPlace(t *testing.T) {
	program := binary(t)
	for name, logged := range map[string]bool{"of a stopped bot": false, "of a killed bot": true} {
		t.Run(name, func(t *testing.T) {
			place, data := t.TempDir(), t.TempDir()
			backup := filepath.Join(place, "backup.db")
			hash := crashed(t, backup, "kept")
			if !logged {
				// Whoever closes a database last moves its log into it.
				must(t, exec.Command(program, "copy", backup, storetest.SQLite(t)).Run())
			}
			if _, err := os.Stat(backup + "-wal"); (err == nil) != logged {
				t.Fatalf("the log: %v", err)
			}
			must(t, errors.Join(os.Chmod(place, 0o555), os.Chmod(backup, 0o444), os.Chmod(data, 0o777)))
			defer func() { must(t, os.Chmod(place, 0o700)) }()

			for _, args := range [][]string{{"restore", backup}, {"copy", backup, "copy.db"}} {
				cmd := exec.Command(program, args...)
				cmd.Dir, cmd.Env = data, []string{}
				// Permissions don't bind root.
				if os.Getuid() == 0 {
					must(t, errors.Join(os.Chmod(filepath.Dir(program), 0o755), os.Chmod(filepath.Dir(place), 0o755)))
					cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65532, Gid: 65532}}
				}
				if out, err := cmd.CombinedOutput(); err != nil {
					t.Fatalf("%v: %s", err, out)
				}
			}
			for _, file := range []string{"puzzlebot.db", "copy.db"} {
				if got, err := storetest.Open(t, filepath.Join(data, file)).Puzzle(t.Context(), hash); got != "kept" {
					t.Errorf("%s has %q, %v", file, got, err)
				}
			}
		})
	}
}

// holdsData reports whether a process has written a megabyte to some file in a folder.
func holdsData(pid int, folder string) bool {
	open, _ := filepath.Glob(fmt.Sprintf("/proc/%d/fd/*", pid))
	for _, link := range open {
		target, _ := os.Readlink(link)
		file, err := os.Stat(link)
		if err == nil && strings.HasPrefix(target, folder) && file.Size() > 1<<20 {
			return true
		}
	}
	return false
}

func TestAnInterruptedBackupLeavesNothing(t *testing.T) {
	program, path := binary(t), storetest.ReadySQLite(t)
	s := storetest.Open(t, path)
	for i := range 200 {
		savePuzzle(t, s, fmt.Sprint(i, strings.Repeat("#", 100_000)))
	}
	signals := []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGKILL, syscall.SIGPIPE}
	// A child would ignore what this process was told to, as under nohup.
	signals = slices.DeleteFunc(signals, func(s syscall.Signal) bool { return signal.Ignored(s) })
	for _, sent := range signals {
		cmd := exec.Command(program, "backup", "backup.db")
		cmd.Dir, cmd.Env = t.TempDir(), []string{"DATABASE_URL=" + path}
		if sent == syscall.SIGPIPE {
			cmd.Args[2] = "-"
		}
		out, err := cmd.StdoutPipe()
		must(t, errors.Join(err, cmd.Start(), out.Close()))
		if sent != syscall.SIGPIPE {
			for began := time.Now(); !holdsData(cmd.Process.Pid, cmd.Dir) && time.Since(began) < time.Minute; {
				time.Sleep(time.Millisecond)
			}
			must(t, cmd.Process.Signal(sent))
		}
		ended := cmd.Wait()
		if left, err := os.ReadDir(cmd.Dir); ended == nil || err != nil || len(left) > 0 {
			t.Errorf("%v: it ended with %v, and left %v, %v", sent, ended, left, err)
		}
	}
}
