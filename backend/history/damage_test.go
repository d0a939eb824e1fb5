package history

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/store"
)

func TestNoBackupShrinksWhicheverPageIsDamagedOrWhereverTheFileIsCut(t *testing.T) {
	const pageSize = 4096
	storeOf := func(t *testing.T, database []byte) *store.Store {
		s := store.Open(filepath.Dir(writeFile(t, filepath.Join(t.TempDir(), store.FileName), database)))
		t.Cleanup(func() { check(t, s.Close()) })
		return s
	}
	restored := func(t *testing.T, backup string) *store.Store {
		s := openStore(t, t.TempDir())
		must(Import(t.Context(), s, []string{backup}, nil))
		return s
	}
	sound, path := must(os.ReadFile("../internal/store/testdata/schema-2.db")), filepath.Join(t.TempDir(), "backup.zip")
	check(t, Export(t.Context(), storeOf(t, sound), path, nil))
	good, want := must(os.ReadFile(path)), contentsOf(t, restored(t, path))

	harmed, random := map[string][]byte{"cut to nothing": {}}, rand.New(rand.NewPCG(1, 2))
	for at := 0; at < len(sound); at += pageSize {
		wiped := bytes.Clone(sound)
		clear(wiped[at:][:pageSize])
		harmed[fmt.Sprint("page ", at/pageSize+1)] = wiped
	}
	for range 15 {
		length := random.IntN(len(sound))
		harmed[fmt.Sprint("cut to ", length)] = sound[:length]
	}
	for name, database := range harmed {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, backup := storeOf(t, database), writeFile(t, filepath.Join(t.TempDir(), "backup.zip"), good)
			for range 2 {
				if err := Export(t.Context(), s, backup, nil); !errors.Is(err, i18n.New("history.export.kept")) {
					check(t, err)
				}
			}
			if !bytes.Equal(must(os.ReadFile(backup)), good) {
				wantContents(t, restored(t, backup), want)
			}
		})
	}
}
