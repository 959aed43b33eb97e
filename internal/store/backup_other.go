//go:build !linux

package store

import (
	"errors"
	"os"
)

func createNameless(string) (*os.File, func(path string) error, error) {
	return nil, nil, errors.ErrUnsupported
}
