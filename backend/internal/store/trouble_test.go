package store

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"minesweeper/backend/internal/i18n"
)

// usedDir returns a data folder with one game in it, and its database.
func usedDir(t *testing.T) (dir, path string) {
	dir = t.TempDir()
	s := Open(dir)
	must(s.AddGame(win(t, 900), false))
	check(t, s.Close())
	return dir, filepath.Join(dir, FileName)
}

func execute(t *testing.T, path, statement string) {
	db := must(sql.Open("sqlite", path))
	must(db.Exec(statement))
	check(t, db.Close())
}

func wantCause(t *testing.T, err error, key string) {
	t.Helper()
	if !errors.Is(err, i18n.Message{Key: key}) {
		t.Fatalf("the error is %v, want %s", err, key)
	}
}

// wantPlayable checks that games can be added, and that want were there before.
func wantPlayable(t *testing.T, s *Store, want int) {
	t.Helper()
	must(s.AddGame(win(t, 800), true))
	if all, _, err := s.Tallies(); err != nil || all.Games != want+1 {
		t.Fatalf("%d games (%v), want %d", all.Games, err, want+1)
	}
}

func TestADamagedFileIsSetAsideAndNeverOverwritten(t *testing.T) {
	dir, path := usedDir(t)
	sound := must(os.ReadFile(path))
	foreign := filepath.Join(t.TempDir(), "other.db")
	execute(t, foreign, "CREATE TABLE recipes (name)")
	kept := map[string][]byte{}
	for name, damaged := range map[string][]byte{
		"empty":            {},
		"one byte":         {'x'},
		"text":             bytes.Repeat([]byte("not a database "), 500),
		"truncated":        sound[:5000],
		"all but the head": append(bytes.Clone(sound[:8192]), bytes.Repeat([]byte{0xff}, len(sound)-8192)...),
		"foreign":          must(os.ReadFile(foreign)),
	} {
		check(t, os.WriteFile(path, damaged, 0o600))
		s := Open(dir)
		told, _ := errors.AsType[i18n.Message](s.Trouble())
		if told.Key != "store.setAside" || !s.Saving() {
			t.Fatalf("%s: the trouble is %v", name, s.Trouble())
		}
		kept[fmt.Sprint(told.Args["name"])] = damaged
		wantPlayable(t, s, 0)
		check(t, s.Close())
	}
	for aside, want := range kept {
		if len(kept) != 6 || !bytes.Equal(must(os.ReadFile(aside)), want) {
			t.Errorf("%s changed, or a name was used twice", aside)
		}
	}
}

func TestANewerFileIsLeftUntouched(t *testing.T) {
	dir, path := usedDir(t)
	execute(t, path, "PRAGMA journal_mode = DELETE; PRAGMA user_version = 999")
	before := must(os.ReadFile(path))
	s := Open(dir)
	wantCause(t, s.Trouble(), "store.newer")
	wantPlayable(t, s, 0)
	check(t, s.Close())
	if s.Saving() || s.Loaded() || !bytes.Equal(must(os.ReadFile(path)), before) || len(asides(dir)) > 0 {
		t.Error("the newer file was used")
	}
}

func TestAFileInPlaceOfTheFolderStillPlays(t *testing.T) {
	_, path := usedDir(t)
	s := open(t, path)
	wantCause(t, s.Trouble(), "store.notSaving")
	wantPlayable(t, s, 0)
}

func TestADiskThatFillsUpLosesNothingAndRecovers(t *testing.T) {
	dir, _ := usedDir(t)
	s, long := open(t, dir), imported(win(t, 5), strings.Repeat("x", 50_000))
	s.SaveProgress(win(t, 5), 7)
	check(t, s.Flush())
	must(s.database.Load().writer.Exec("PRAGMA max_page_count = 1"))
	_, err := s.AddGame(long, true)
	wantCause(t, err, "store.full")
	wantProgress(t, s, win(t, 5), 7)
	must(s.database.Load().writer.Exec("PRAGMA max_page_count = 100000"))
	wantPlayable(t, s, 1)
}

func TestADumpWaitsForTheGamesThatALockHoldsUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir, path := usedDir(t)
		s, other := open(t, dir), must(sql.Open("sqlite", path))
		must(other.Exec("BEGIN IMMEDIATE"))
		s.EndGame(win(t, 700), must(NewEntry(win(t, 700))), func(int) {})
		time.AfterFunc(10*moment, func() { must(0, other.Close()) })
		check(t, s.Dump(func(all Snapshot) error {
			if all.Games != 2 {
				t.Errorf("it has %d games", all.Games)
			}
			return nil
		}))
	})
}

func TestStoresThatCreateTheFileTogetherAllSave(t *testing.T) {
	dir := t.TempDir()
	var stores sync.WaitGroup
	for range 6 {
		stores.Go(func() {
			s := Open(dir)
			_, err := s.AddGame(win(t, 900), false)
			if err := errors.Join(s.Trouble(), err, s.Close()); err != nil {
				t.Error(err)
			}
		})
	}
	stores.Wait()
	wantPlayable(t, open(t, dir), 6)
}

func TestEveryOlderSchemaIsMigratedWithItsData(t *testing.T) {
	names, script := migrationNames(), ""
	for i, name := range names {
		if !strings.HasPrefix(name, fmt.Sprintf("migrations/%03d_", i+1)) {
			t.Fatalf("migration %d is named %s", i+1, name)
		}
		dir := t.TempDir()
		script += string(must(migrations.ReadFile(name)))
		execute(t, filepath.Join(dir, FileName), fmt.Sprintf("BEGIN; %s; INSERT INTO settings VALUES ('zoom', '2'); PRAGMA user_version = %d; COMMIT", script, i+1))
		s := open(t, dir)
		check(t, s.Trouble())
		if !must(s.Setting("zoom", new(int))) || len(must(pendingMigrations(s.database.Load().readers))) != 0 {
			t.Errorf("version %d was not migrated", i+1)
		}
	}
}
