// Package fault turns a panic into an error, so that a bug costs only the
// request, the night or the write that met it.
package fault

import (
	"errors"
	"fmt"
	"runtime/debug"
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
