package cli

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"regexp"
	"strings"

	"minesweeper/backend/internal/i18n"
)

// gameID matches the start of a Tatham game ID, such as "9x9:4,4,m00b7...".
var gameID = regexp.MustCompile(`^\d+x\d+\w*[:#]`)

// open returns the bytes that a FILE argument stands for: those of a file, of
// standard input for "-", or of the argument itself if it is a game ID.
func (s *session) open(ctx context.Context, name string) (io.ReadCloser, error) {
	if name == "-" {
		return interruptible(ctx, s.Stdin), nil
	}
	info, err := os.Stat(name)
	switch {
	case err != nil && gameID.MatchString(name):
		return io.NopCloser(strings.NewReader(name)), nil
	case err == nil && info.IsDir():
		return nil, i18n.New("cli.file.isFolder", "file", name)
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, fileError(name, err)
	}
	context.AfterFunc(ctx, func() { _ = file.Close() }) // ends a read from a named pipe
	return file, nil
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
