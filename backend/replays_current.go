package backend

import (
	"time"

	"minesweeper/backend/controller"
	"minesweeper/backend/internal/format"
	"minesweeper/backend/replay"
)

// These are the calls of release 1.0.0, which act on the replay that was opened last.

// WatchGame is ReplayOfGame, for a caller that then opens game 0.
func (b *Backend) WatchGame() error {
	_, err := b.ReplayOfGame()
	return err
}

// TryAgain is PlayFrom for the current replay.
func (b *Backend) TryAgain(moment int) (controller.View, error) {
	r, found := replay.Current(b.Viewer)
	if !found {
		return b.Game.View(), replay.ErrNothingOpen
	}
	return b.Game.PlayFrom(r, moment)
}

// ReplayDate returns when the current replay was played, or now if that is unknown.
func (b *Backend) ReplayDate() time.Time {
	r, _ := replay.Current(b.Viewer)
	return dateOf(r)
}

// SaveReplay writes the current replay, in the format of path's extension.
func (b *Backend) SaveReplay(path string) error {
	r, found := replay.Current(b.Viewer)
	if !found {
		return replay.ErrNothingOpen
	}
	return format.Save(path, format.File{Kind: format.Replay, Record: r})
}

// SaveReplay is SaveReplayOf for the current replay.
func (d *Desktop) SaveReplay(extension string) (string, error) {
	r, found := replay.Current(d.backend.Viewer)
	if !found {
		return "", replay.ErrNothingOpen
	}
	return d.saveReplay(r, extension)
}

// ReplayText is GameText for a moment of the current replay.
func (b *Backend) ReplayText(what string, moment int) (string, error) {
	r, found := replay.Current(b.Viewer)
	if !found {
		return "", replay.ErrNothingOpen
	}
	return recordText(what, r, moment)
}

// CopyReplay is CopyReplayOf for the current replay.
func (d *Desktop) CopyReplay(what string, moment int) error {
	return d.copy(d.backend.ReplayText(what, moment))
}
