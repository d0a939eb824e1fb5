package cli

import (
	"bufio"
	"context"
	"errors"
	"io"
	"io/fs"
	"iter"

	"github.com/spf13/cobra"

	"minesweeper/backend/internal/format"
	"minesweeper/backend/internal/i18n"
)

// open returns the bytes that a FILE argument stands for: those of a file, of
// standard input for "-", or of the argument itself if it is a share code or a link.
func (s *session) open(ctx context.Context, name string) (io.ReadCloser, error) {
	source, err := await(ctx, func() (io.ReadCloser, error) { return format.Source(name, s.Stdin) })
	if err != nil {
		return nil, err
	}
	return struct {
		io.Reader
		io.Closer
	}{interruptible{ctx, source}, source}, nil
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

// notify tells on standard error what a reader should know of a file.
func (s *session) notify(name string, notices []i18n.Message) {
	for _, notice := range notices {
		s.warn(format.InFile(name, notice))
	}
}

// everyGame is the value of --game when it is not given.
const everyGame = 0

// gameFlag gives cmd the --game flag, which picks one game of a session.
func (s *session) gameFlag(cmd *cobra.Command) *int {
	game := new(everyGame)
	valueFlag(cmd, game, "game", "N", s.tr.T("inspect.flag.game"), func(text string) (int, error) {
		if n, err := parseNumber(text); err == nil && n > 0 {
			return n, nil
		}
		return 0, i18n.New("inspect.badGame")
	})
	return game
}

// decodeGames is decode for a command that takes sessions. It yields the chosen
// game, or every one, and at least an error.
func (s *session) decodeGames(ctx context.Context, name string, game int) iter.Seq2[format.File, error] {
	return func(yield func(format.File, error) bool) {
		source, err := s.open(ctx, name)
		if err != nil {
			yield(format.File{}, err)
			return
		}
		defer source.Close()
		for file, err := range readAll(name, source) {
			switch games := max(file.Games, 1); {
			case game == everyGame:
				if !yield(file, err) {
					return
				}
			case game == file.Game, file.Games == 0 && (game == 1 || err != nil):
				yield(file, err)
				return
			case game > games:
				yield(format.File{}, format.InFile(name, i18n.New("inspect.noSuchGame", "game", game, "count", games)))
				return
			}
		}
	}
}

// readAll is format.ReadAll, but reads a picture too.
func readAll(name string, source io.Reader) iter.Seq2[format.File, error] {
	buffered := bufio.NewReader(source)
	if format.IsPicture(buffered) {
		return func(yield func(format.File, error) bool) { yield(format.Read(name, buffered)) }
	}
	return format.ReadAll(name, buffered)
}

// await returns when work does or when ctx ends. It is for what may wait for ever
// and cannot be cancelled, such as a keyboard or a named pipe with no writer.
func await[T any](ctx context.Context, work func() (T, error)) (T, error) {
	var result, nothing T
	done := make(chan error, 1)
	go func() {
		var err error
		result, err = work()
		done <- err
	}()
	select {
	case err := <-done:
		return result, err
	case <-ctx.Done():
		return nothing, ctx.Err()
	}
}

// An interruptible is a reader whose Read ends with ctx.
type interruptible struct {
	ctx    context.Context
	source io.Reader
}

func (r interruptible) Read(p []byte) (int, error) {
	if err := r.ctx.Err(); err != nil {
		return 0, err // an earlier read may still be waiting
	}
	buffer := make([]byte, min(len(p), 64<<10)) // an abandoned read must not write to p
	n, err := await(r.ctx, func() (int, error) { return r.source.Read(buffer) })
	return copy(p, buffer[:n]), err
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
