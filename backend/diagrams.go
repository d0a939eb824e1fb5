package backend

import (
	"encoding/base64"

	"minesweeper/backend/internal/diagram"
	"minesweeper/backend/internal/format"
	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/replay"
)

// Analyst has the calls of the Analyse tab. App embeds it, so every exported method is bound.
type Analyst struct {
	*diagram.Analyst
	backend *Backend
}

// DiagramOfGame returns what the player sees of the game, even during a pause.
// A game in progress becomes assisted.
func (a *Analyst) DiagramOfGame() (diagram.Diagram, error) {
	r, started := a.backend.Game.Record()
	if !started {
		return diagram.Diagram{}, i18n.New("analyse.noGame")
	}
	p := seenAt(r, len(r.Events))
	a.backend.Game.Studied(p)
	return diagram.Of(p, false), nil
}

// DiagramOfReplay returns what the player saw at a moment of an open replay.
func (a *Analyst) DiagramOfReplay(handle, moment int) (diagram.Diagram, error) {
	film, err := replay.FilmOf(a.backend.Viewer, handle)
	if err != nil {
		return diagram.Diagram{}, err
	}
	return diagram.Of(seenAt(film.Record(), moment), false), nil
}

// CopyDiagram copies a diagram as a position.
func (d *Desktop) CopyDiagram(from diagram.Diagram) error {
	p, err := from.Position()
	if err != nil {
		return err
	}
	return d.copy(encodeText(format.File{Kind: format.Position, Position: from.Premises().Uncut(p), MinesUnknown: from.MinesGuessed || !from.Premises().Counted()}))
}

// sourceOf returns what the Analyse tab makes of a position, or of a picture with or without a grid.
func sourceOf(file format.File) *diagram.Source {
	source := &diagram.Source{Picture: base64.StdEncoding.EncodeToString(file.Picture)}
	switch {
	case file.Reading != nil:
		source.Diagram, source.Grid = new(diagram.OfReading(*file.Reading)), diagram.BoxOf(file.Reading.Bounds)
	case file.Position.Cells != nil:
		source.Diagram = new(diagram.Of(file.Position, file.MinesUnknown))
	}
	return source
}
