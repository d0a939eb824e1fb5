package history

import (
	"archive/zip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"minesweeper/backend/internal/format"
	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/store"
)

// An export is a zip of a manifest and one file for each game, so that damage to
// a part of it costs only that part.
const (
	manifestName  = "minesweeper.json"
	gamesFolder   = "games"
	gameName      = gamesFolder + "/%d.msrc" // by the game's id; the stored form of its record
	exportVersion = 1
)

type manifest struct {
	Version int `json:"version"`
	store.Backup
}

// Export writes all that s holds to a zip file, which Import restores. The file
// at path is replaced only once the new one is whole. progress may be nil.
func Export(ctx context.Context, s *store.Store, path string, progress func(done, total int)) error {
	if s.Holds(path) {
		return format.InFile(path, errOwnFile)
	}
	return format.Replace(path, func(w io.Writer) error { return writeExport(ctx, s, w, progress) })
}

var errOwnFile = i18n.New("history.ownFile")

func writeExport(ctx context.Context, s *store.Store, w io.Writer, progress func(done, total int)) error {
	archive, now := zip.NewWriter(w), time.Now()
	add := func(name string, data []byte) error {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: now})
		if err == nil {
			_, err = entry.Write(data)
		}
		return errors.Join(err, ctx.Err())
	}
	var done, total int
	err := s.Dump(func(backup store.Backup) error {
		total = backup.Games
		data, err := json.Marshal(manifest{exportVersion, backup})
		if err != nil {
			return err
		}
		return add(manifestName, data)
	}, func(id int, data []byte) error {
		if done++; progress != nil {
			progress(done, total)
		}
		return add(fmt.Sprintf(gameName, id), data)
	})
	if err != nil {
		return err
	}
	return archive.Close()
}
