package chat

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"slices"

	"puzzlebot/internal/fault"
	"puzzlebot/internal/gate"
)

// A File is made only when it is about to be uploaded.
type File struct {
	Name, Alt string
	Make      func(context.Context) ([]byte, error)
	// Small says that it takes a few milliseconds to make, and is quick to upload.
	Small bool
}

// Bytes makes the file. A fault in drawing, even a panic, costs only the
// message's files: the error is an ErrRefused, since another try would fail too.
func (f File) Bytes(ctx context.Context) (data []byte, err error) {
	err = fault.Catch(func() (err error) {
		data, err = f.Make(ctx)
		return err
	})
	if err != nil && ctx.Err() == nil {
		err = fmt.Errorf("%w: making %s: %s", ErrRefused, f.Name, err.Error())
	}
	return data, err
}

// Drawn returns the message with its files made, in their turn at the gate, so
// that no retry draws them again. Call release once it has been sent.
func (m Message) Drawn(ctx context.Context, pass *gate.Pass) (drawn Message, release func(), err error) {
	if len(m.Files) == 0 {
		return m, func() {}, nil
	}
	lane := gate.Short
	if slices.ContainsFunc(m.Files, func(f File) bool { return !f.Small }) {
		lane = gate.Long
	}
	m.Files = slices.Clone(m.Files)
	release, err = pass.Make(ctx, lane, func() (size int64, err error) {
		for i, file := range m.Files {
			data, err := file.Bytes(ctx)
			if err != nil {
				return 0, err
			}
			m.Files[i].Make = func(context.Context) ([]byte, error) { return data, nil }
			size += int64(len(data))
		}
		return size, nil
	})
	return m, release, err
}

// largestUpload is Discord's limit for a file.
const largestUpload = 10 << 20

// TextFile makes a file of text, gzipped if Discord would else refuse it.
func TextFile(name, alt string, text []byte) File {
	if len(text) <= largestUpload {
		return File{Name: name, Alt: alt, Make: func(context.Context) ([]byte, error) { return text, nil }}
	}
	return File{Name: name + ".gz", Alt: alt, Make: func(context.Context) ([]byte, error) {
		var packed bytes.Buffer
		zip := gzip.NewWriter(&packed)
		_, err := zip.Write(text)
		err = errors.Join(err, zip.Close())
		return packed.Bytes(), err
	}}
}
