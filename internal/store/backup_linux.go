package store

import (
	"fmt"
	"os"

	"golang.org/x/sys/unix"
)

// createNameless makes a file that is in no folder's list until name is called.
func createNameless(folder string) (file *os.File, name func(path string) error, err error) {
	if _, err := os.Stat("/proc/self/fd"); err != nil {
		return nil, nil, err
	}
	file, err = os.OpenFile(folder, os.O_WRONLY|unix.O_TMPFILE, 0o600)
	return file, func(path string) error {
		open := fmt.Sprint("/proc/self/fd/", file.Fd())
		return unix.Linkat(unix.AT_FDCWD, open, unix.AT_FDCWD, path, unix.AT_SYMLINK_FOLLOW)
	}, err
}
