package backend

import (
	"context"
	"path/filepath"
	"strings"

	"minesweeper/backend/controller"
	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/format"
	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/replay"
)

// Opened says what a file held.
type Opened struct {
	Kind   string         `json:"kind"` // "board", "position" or "replay"
	Study  *Study         `json:"study,omitempty"`
	Replay *replay.Replay `json:"replay,omitempty"`
	Notice string         `json:"notice,omitempty"` // words for the player about the file
}

// Read reads a "file" by its path or share code, pasted "text", or the "offer" that
// waits, if any. It leaves the game alone: a board waits for PlayBoard.
func (b *Backend) Read(ctx context.Context, source, text string) (Opened, error) {
	switch source {
	case "file":
		file, err := readFile(text)
		return b.take(ctx, offer{file, err})
	case "text":
		if path := strings.TrimSpace(text); filepath.IsAbs(path) {
			return b.Read(ctx, "file", path)
		}
		file, err := format.Decode(b.Words().T("app.clipboard"), []byte(text))
		return b.take(ctx, offer{file, err})
	case "offer":
		if offered := b.offered.Swap(nil); offered != nil {
			return b.take(ctx, *offered)
		}
		return Opened{}, nil
	}
	return Opened{}, board.OneOf(source, "file", "text", "offer")
}

// PlayBoard starts a game on the board that was read last.
func (b *Backend) PlayBoard() (controller.View, error) {
	file := b.waiting.Load()
	if file == nil {
		return b.Game.View(), i18n.New("play.noBoard")
	}
	return b.Game.PlayLayout(file.Record.Layout, file.Start)
}

// An offer is a file that was read, or the reason why it could not be.
type offer struct {
	file format.File
	err  error
}

// Offer reads a path or a game ID at once, since a temporary file may not last,
// and keeps it for the window.
func (b *Backend) Offer(argument string) {
	if argument != "" {
		file, err := readFile(argument)
		b.offered.Store(&offer{file, err})
	}
}

func readFile(argument string) (format.File, error) {
	return format.Open(argument, strings.NewReader(""))
}

func (b *Backend) take(ctx context.Context, o offer) (opened Opened, err error) {
	if o.err != nil {
		return Opened{}, o.err
	}
	switch opened.Kind = string(o.file.Kind); o.file.Kind {
	case format.Board:
		b.waiting.Store(&o.file)
	case format.Position:
		if opened.Study, err = b.study(ctx, o.file.Position); err != nil {
			return Opened{}, err
		}
	case format.Replay:
		opened.Replay = new(replay.Open(b.Viewer, o.file.Record))
	}
	for _, notice := range o.file.Notices() {
		opened.Notice += b.Words().Text(notice)
	}
	return opened, nil
}

// OpenFile is Read for a file, and plays a board at once. An error that comes
// with a Kind did not stop the opening.
func (b *Backend) OpenFile(ctx context.Context, argument string) (Opened, error) {
	return b.playAtOnce(b.Read(ctx, "file", argument))
}

// OpenText is OpenFile for pasted text.
func (b *Backend) OpenText(ctx context.Context, text string) (Opened, error) {
	return b.playAtOnce(b.Read(ctx, "text", text))
}

// OpenOffered is OpenFile for the latest offer, once.
func (b *Backend) OpenOffered(ctx context.Context) (Opened, error) {
	return b.playAtOnce(b.Read(ctx, "offer", ""))
}

func (b *Backend) playAtOnce(opened Opened, err error) (Opened, error) {
	if opened.Kind == string(format.Board) {
		_, err = b.PlayBoard()
	}
	return opened, err
}
