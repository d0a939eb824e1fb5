package history

import (
	"archive/zip"
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/store"
)

// An export is a zip of a manifest and one file for each game, so that damage to
// a part of it costs only that part.
const (
	manifestName  = "minesweeper.json"
	gameName      = "games/%d.msrc" // by the game's id; the stored form of its record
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
		return i18n.New("history.cannotExport", "file", path, "cause", errOwnFile)
	}
	err := replaceFile(path, func(w io.Writer) error { return writeExport(ctx, s, w, progress) })
	if err == nil || ctx.Err() != nil {
		return err
	}
	return i18n.New("history.cannotExport", "file", path, "cause", inWords(err))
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

// replaceFile writes beside path, then renames, so path is never half written.
func replaceFile(path string, write func(io.Writer) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return errNotFile
	}
	file, err := os.CreateTemp(filepath.Dir(path), ".minesweeper-export-*")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	defer file.Close()
	buffer := bufio.NewWriterSize(file, 1<<16)
	if err := write(buffer); err != nil {
		return err
	}
	for _, step := range []func() error{buffer.Flush, file.Sync, file.Close} {
		if err := step(); err != nil {
			return err
		}
	}
	return os.Rename(file.Name(), path)
}

var errNotFile = i18n.New("history.notFile")

// inWords gives the usual failures of files a message, and strips the others of
// their path, which the caller names.
func inWords(err error) error {
	if _, worded := errors.AsType[i18n.Message](err); worded {
		return err
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return i18n.New("history.missing")
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return i18n.New("history.forbidden")
	case errors.Is(err, syscall.ENOSPC):
		return i18n.New("history.diskFull")
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}
	return err
}
