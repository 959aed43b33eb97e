// Package fault turns a panic into an error, so that a bug costs only the
// request, the night or the write that met it.
package fault

import (
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
)

// ErrPanic marks the error of work that panicked. Another try would panic too.
var ErrPanic = errors.New("panic")

// Catch returns the error of some work, or else its panic with the stack.
func Catch(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%w: %v\n%s", ErrPanic, cause, debug.Stack())
		}
	}()
	return work()
}

// Run is Catch for work that returns no error of its own.
func Run(work func()) error {
	return Catch(func() error {
		work()
		return nil
	})
}

// Unless returns an error, or nil if it is one of some that do no harm.
func Unless(err error, harmless ...error) error {
	if slices.ContainsFunc(harmless, func(one error) bool { return errors.Is(err, one) }) {
		return nil
	}
	return err
}
