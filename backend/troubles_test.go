package backend

import (
	"database/sql"
	"errors"
	"path/filepath"
	"slices"
	"testing"
	"testing/synctest"

	"minesweeper/backend/controller"
	"minesweeper/backend/internal/store"
)

func TestADelayIsATroubleUntilItIsOver(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir, told := t.TempDir(), make(chan string, 2)
		b := Open(t.Context(), dir, "en", controller.Options{})
		defer b.Close()
		b.OnTrouble(func(words string, _ bool) { told <- words })
		other, err := sql.Open("sqlite", filepath.Join(dir, store.FileName))
		if err == nil {
			_, err = other.Exec("BEGIN IMMEDIATE")
		}
		if err := errors.Join(err, b.RememberWindow(Window{Width: 900})); err != nil {
			t.Fatal(err)
		}
		delayed := <-told
		if !slices.Equal(b.Troubles(), []string{delayed}) || b.Window().Width != 900 {
			t.Errorf("the troubles are %q, and the window %+v", b.Troubles(), b.Window())
		}
		if err := other.Close(); err != nil || <-told != delayed || len(b.Troubles()) > 0 {
			t.Errorf("afterwards the troubles are %q (%v)", b.Troubles(), err)
		}
	})
}

func TestTheLanguageFollowsSettingsThatAnotherProcessStored(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir, changed := t.TempDir(), make(chan bool, 1)
		b := Open(t.Context(), dir, "en", controller.Options{Changed: func() { changed <- true }})
		defer b.Close()
		other := store.Open(dir)
		if err := errors.Join(other.SetSetting("settings", map[string]string{"language": "zh-Hans"}), other.Close()); err != nil {
			t.Fatal(err)
		}
		if <-changed; b.Words().Language != "zh-Hans" {
			t.Errorf("the language is %s", b.Words().Language)
		}
	})
}
