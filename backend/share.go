package backend

import (
	"minesweeper/backend/controller"
	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/format"
	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/record"
	"minesweeper/backend/replay"
)

// CopyGame copies the game's "position", "board" or share "code".
func (d *Desktop) CopyGame(what string) error { return d.copy(d.backend.GameText(what)) }

// CopyReplayOf is CopyGame for a moment of an open replay.
func (d *Desktop) CopyReplayOf(handle int, what string, moment int) error {
	film, err := replay.FilmOf(d.backend.Viewer, handle)
	if err != nil {
		return err
	}
	return d.copy(recordText(what, film.Record(), moment))
}

func (d *Desktop) copy(text string, err error) error {
	if err != nil {
		return err
	}
	return d.Native.Copy(text)
}

// GameText returns the game's "position" as text or, once it is over, its
// "board" or share "code".
func (b *Backend) GameText(what string) (string, error) {
	r, err := b.finished()
	switch {
	case err == nil:
		return recordText(what, r, len(r.Events))
	case what == "position" && b.Game.View().Phase == controller.Paused:
		return "", i18n.New("play.resumeFirst")
	case what == "position":
		return encodeText(format.File{Kind: format.Position, Position: b.Game.Position()})
	}
	return "", err
}

func recordText(what string, r record.Record, moment int) (string, error) {
	switch what {
	case "board":
		return encodeText(format.File{Kind: format.Board, Record: r})
	case "position":
		return encodeText(format.File{Kind: format.Position, Position: seenAt(r, moment)})
	case "code":
		start, found := r.FirstClick()
		if !found {
			return "", i18n.New("app.noShareCode")
		}
		return format.ShareCode(r.Layout, start), nil
	}
	return "", board.OneOf(what, "board", "position", "code")
}

// seenAt returns the position at a moment. A finished game's last is the one before its deciding move.
func seenAt(r record.Record, moment int) board.Position {
	return r.PlayTo(min(max(moment, 0), r.Undecided())).Game.Position()
}

func encodeText(file format.File) (string, error) {
	text, err := format.Encode(format.Text, file)
	return string(text), err
}
