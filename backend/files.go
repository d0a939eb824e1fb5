package backend

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"minesweeper/backend/controller"
	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/format"
	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/proof"
	"minesweeper/backend/internal/record"
	"minesweeper/backend/replay"
)

// Opened says what a file held.
type Opened struct {
	// Kind is "board", now being played; "replay", now in the Viewer as game 0;
	// or "position", which is in Study.
	Kind  string `json:"kind"`
	Study *Study `json:"study,omitempty"`
}

// A Study is a position with all that the solver can say of it.
type Study struct {
	Level board.Level       `json:"level"`
	Cells string            `json:"cells"`
	Odds  controller.Odds   `json:"odds"`
	Hint  proof.Explanation `json:"hint"`
}

// OpenFile opens a path or a Tatham game ID. An error that comes with a Kind
// did not stop the opening.
func (b *Backend) OpenFile(ctx context.Context, argument string) (Opened, error) {
	file, err := format.Open(argument, strings.NewReader(""))
	if err != nil {
		return Opened{}, err
	}
	return b.open(ctx, file)
}

// An offer is a file that waits for the window.
type offer struct {
	file format.File
	err  error
}

// Offer reads a path or a game ID at once, since a temporary file may not last,
// and keeps it for OpenOffered.
func (b *Backend) Offer(argument string) {
	if argument != "" {
		file, err := format.Open(argument, strings.NewReader(""))
		b.offered.Store(&offer{file, err})
	}
}

// OpenOffered opens the latest offer, once.
func (b *Backend) OpenOffered(ctx context.Context) (Opened, error) {
	switch offered := b.offered.Swap(nil); {
	case offered == nil:
		return Opened{}, nil
	case offered.err != nil:
		return Opened{}, offered.err
	default:
		return b.open(ctx, offered.file)
	}
}

// OpenText opens pasted text: a board, a position, a share code, a RAWVF replay,
// or the path of a file.
func (b *Backend) OpenText(ctx context.Context, text string) (Opened, error) {
	if path := strings.TrimSpace(text); filepath.IsAbs(path) {
		return b.OpenFile(ctx, path)
	}
	file, err := format.Decode(b.Words().T("app.clipboard"), []byte(text))
	if err != nil {
		return Opened{}, err
	}
	return b.open(ctx, file)
}

func (b *Backend) open(ctx context.Context, file format.File) (Opened, error) {
	opened := Opened{Kind: string(file.Kind)}
	switch file.Kind {
	case format.Board:
		_, err := b.Game.PlayLayout(file.Record.Layout, file.Start)
		return opened, err
	case format.Position:
		odds, oddsErr := controller.OddsOf(ctx, file.Position)
		hint, hintErr := proof.Advise(ctx, file.Position)
		if err := cmp.Or(oddsErr, hintErr); err != nil {
			return Opened{}, err
		}
		b.Game.Studied(file.Position)
		opened.Study = &Study{file.Position.Level, file.Position.String(), odds, hint.In(b.Words())}
	case format.Replay:
		replay.Show(b.Viewer, file.Record)
	}
	return opened, nil
}

// ReadablePatterns lists the file names that OpenFile usually reads, as "*.avf;*.evf".
func ReadablePatterns() string { return "*" + strings.Join(format.ReadableExtensions(), ";*") }

// finished returns the game that just ended. Until then its mines are secret.
func (b *Backend) finished() (record.Record, error) {
	r, over := b.Game.Finished()
	if !over {
		return r, i18n.New("play.notOver")
	}
	return r, nil
}

// WatchGame puts the game that just ended into the Viewer, as game 0.
func (b *Backend) WatchGame() error {
	r, err := b.finished()
	if err == nil {
		replay.Show(b.Viewer, r)
	}
	return err
}

// TryAgain plays on from a moment of the replay in the Viewer.
func (b *Backend) TryAgain(moment int) (controller.View, error) {
	r, found := replay.Current(b.Viewer)
	if !found {
		return b.Game.View(), replay.ErrNothingOpen
	}
	return b.Game.PlayFrom(r, moment)
}

// ReplayDate returns when the replay in the Viewer was played, or now if that is unknown.
func (b *Backend) ReplayDate() time.Time {
	if r, _ := replay.Current(b.Viewer); !r.Origin.Started.IsZero() {
		return r.Origin.Started.Local()
	}
	return time.Now()
}

// SaveReplay writes the replay in the Viewer, in the format of path's extension.
func (b *Backend) SaveReplay(path string) error {
	r, found := replay.Current(b.Viewer)
	if !found {
		return replay.ErrNothingOpen
	}
	return format.Save(path, format.File{Kind: format.Replay, Record: r})
}

// UnusedPath adds an extension to a path, and a number too if that file exists:
// a save dialog has asked about overwriting only the name as it was typed.
func UnusedPath(path, extension string) string {
	unused := path + extension
	for n := 2; ; n++ {
		if _, err := os.Lstat(unused); err != nil {
			return unused
		}
		unused = fmt.Sprintf("%s-%d%s", path, n, extension)
	}
}

// IsCollection reports whether a path is a folder or a zip file, which can be
// imported but not opened.
func IsCollection(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir() || strings.EqualFold(filepath.Ext(path), ".zip")
}
