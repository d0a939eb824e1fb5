package format

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"minesweeper/backend/internal/i18n"
)

// Save writes file to path, in the format of its extension. If that fails, what
// was at path before is untouched.
func Save(path string, file File) error {
	format, err := ForName(path)
	if err != nil {
		return err
	}
	data, err := Encode(format, file)
	if err == nil {
		err = replaceFile(path, data)
	}
	if errors.Is(err, fs.ErrNotExist) {
		err = i18n.New("format.missingFolder")
	}
	if err != nil {
		return inFile(path, err)
	}
	return nil
}

func replaceFile(path string, data []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	mode := fs.FileMode(0o666)
	if old, err := os.Stat(path); err == nil && old.IsDir() {
		return errFolder
	} else if err == nil {
		mode = old.Mode().Perm()
	}
	draft, err := os.OpenFile(filepath.Join(filepath.Dir(path), "."+rand.Text()+".tmp"), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = draft.Write(data)
	if err := cmp.Or(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}
