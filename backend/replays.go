package backend

import (
	"time"

	"minesweeper/backend/controller"
	"minesweeper/backend/internal/format"
	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/record"
	"minesweeper/backend/replay"
)

// finished returns the game that just ended. Until then its mines are secret.
func (b *Backend) finished() (record.Record, error) {
	r, over := b.Game.Finished()
	if !over {
		return r, i18n.New("play.notOver")
	}
	return r, nil
}

// ReplayOfGame opens the game that just ended, whether or not it could be stored.
func (b *Backend) ReplayOfGame() (replay.Replay, error) {
	r, err := b.finished()
	if err != nil {
		return replay.Replay{}, err
	}
	opened := replay.Open(b.Viewer, r)
	if outcome := b.Game.View().Outcome; outcome != nil {
		opened.GameID = outcome.GameID
	}
	return opened, nil
}

// PlayFrom plays on from a moment of an open replay.
func (b *Backend) PlayFrom(handle, moment int) (controller.View, error) {
	film, err := replay.FilmOf(b.Viewer, handle)
	if err != nil {
		return b.Game.View(), err
	}
	return b.Game.PlayFrom(film.Record(), moment)
}

// SaveReplayOf saves an open replay, and returns where, or "". The extension,
// such as ".evf", suggests the format.
func (d *Desktop) SaveReplayOf(handle int, extension string) (string, error) {
	film, err := replay.FilmOf(d.backend.Viewer, handle)
	if err != nil {
		return "", err
	}
	return d.saveReplay(film.Record(), extension)
}

func (d *Desktop) saveReplay(r record.Record, extension string) (string, error) {
	path, err := d.askWhereToSave(d.backend.Words().T("app.saveReplay"), extension, dateOf(r))
	if path == "" || err != nil {
		return "", err
	}
	return path, format.Save(path, format.File{Kind: format.Replay, Record: r})
}

// dateOf returns when a game was played, or now if that is unknown.
func dateOf(r record.Record) time.Time {
	if r.Origin.Started.IsZero() {
		return time.Now()
	}
	return r.Origin.Started.Local()
}
