//go:build unix

package store

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
)

// inChild runs the test again in a process of its own, where it returns true.
func inChild(t *testing.T) bool {
	if os.Getenv("STORE_TEST_CHILD") != "" {
		return true
	}
	child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), "STORE_TEST_CHILD=1")
	if output, err := child.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return false
}

// leaveRoot is needed because root may write to anything.
func leaveRoot(t *testing.T) {
	if os.Geteuid() == 0 {
		const nobody = 65534
		check(t, syscall.Setuid(nobody))
	}
}

func wantCopyInMemory(t *testing.T, dir, cause string) {
	t.Helper()
	path := filepath.Join(dir, FileName)
	before := must(os.ReadFile(path))
	s := Open(dir)
	wantCause(t, s.Trouble(), cause)
	wantPlayable(t, s, 1)
	check(t, s.Close())
	if s.Saving() || !s.Loaded() || !bytes.Equal(must(os.ReadFile(path)), before) {
		t.Error("the store is not a copy in memory")
	}
}

func TestAReadOnlyFileOrFolderStillPlaysAndShowsItsGames(t *testing.T) {
	if !inChild(t) {
		return
	}
	leaveRoot(t)
	dir, path := usedDir(t)
	check(t, os.Chmod(dir, 0o500))
	wantCopyInMemory(t, dir, "store.readOnly")
	check(t, os.Chmod(dir, 0o700))

	check(t, os.Chmod(path, 0o400))
	wantCopyInMemory(t, dir, "store.readOnly")
	check(t, os.Chmod(path, 0o600))
	s := open(t, dir)
	check(t, s.Trouble())
	wantPlayable(t, s, 1)
}

func TestADamagedFileInAReadOnlyFolderStillShowsItsGames(t *testing.T) {
	if !inChild(t) {
		return
	}
	leaveRoot(t)
	dir, path := usedDir(t)
	check(t, os.WriteFile(path, append(make([]byte, pageSize), must(os.ReadFile(path))[pageSize:]...), 0o600))
	check(t, os.Chmod(dir, 0o500))
	wantCopyInMemory(t, dir, "store.notSavingDamaged")
	check(t, os.Chmod(dir, 0o700))
}

func TestADiskThatIsFullAtTheStartStillPlaysAndShowsItsGames(t *testing.T) {
	if !inChild(t) {
		return
	}
	dir, _ := usedDir(t)
	var limit syscall.Rlimit
	check(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit))
	check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Max: limit.Max})) // no file may grow
	wantCopyInMemory(t, dir, "store.diskFailed")
	check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit))
}
