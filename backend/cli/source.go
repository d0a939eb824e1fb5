package cli

import (
	"context"
	"errors"
	"io"
	"io/fs"

	"minesweeper/backend/internal/format"
	"minesweeper/backend/internal/i18n"
)

// open returns the bytes that a FILE argument stands for: those of a file, of
// standard input for "-", or of the argument itself if it is a game ID.
func (s *session) open(ctx context.Context, name string) (io.ReadCloser, error) {
	if name == "-" {
		return interruptible(ctx, s.Stdin), nil
	}
	source, err := format.Source(name, nil)
	if err != nil {
		return nil, err
	}
	context.AfterFunc(ctx, func() { _ = source.Close() }) // ends a read from a named pipe
	return source, nil
}

// decode reads the board, position or replay that a FILE argument stands for.
func (s *session) decode(ctx context.Context, name string) (format.File, error) {
	source, err := s.open(ctx, name)
	if err != nil {
		return format.File{}, err
	}
	defer source.Close()
	return format.Read(name, source)
}

// interruptible returns a reader whose Read ends with ctx, even while r is
// waiting for someone to type.
func interruptible(ctx context.Context, r io.Reader) io.ReadCloser {
	reader, writer := io.Pipe()
	stop := context.AfterFunc(ctx, func() { writer.CloseWithError(ctx.Err()) })
	go func() {
		defer stop()
		_, err := io.Copy(writer, r)
		writer.CloseWithError(err)
	}()
	return reader
}

// fileError puts what the system said about a file into the reader's language.
func fileError(name string, err error) error {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return i18n.New("cli.file.missing", "file", name, "cause", err)
	case errors.Is(err, fs.ErrPermission):
		return i18n.New("cli.file.denied", "file", name, "cause", err)
	}
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	return i18n.New("cli.file.failed", "file", name, "cause", err)
}
