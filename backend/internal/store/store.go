// Package store keeps the settings, the games and the game in progress in one
// SQLite file, which several processes may use at once.
//
// Every change is one transaction, and those that play makes are queued, so that
// it never waits for them. A file that is known to be damaged is never written
// to: what it still holds is carried into a new one, and the player is told.
package store

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/adrg/xdg"
	"github.com/gofrs/flock"
)

// FileName is the name of the database in its folder.
const FileName = "minesweeper.db"

// fileSuffixes make the names of the database itself, SQLite's log and its index.
var fileSuffixes = []string{"", "-wal", "-shm"}

// A Store is the player's data. It is safe for concurrent use.
type Store struct {
	path string
	// share is held by every process that has the file open, and by one alone
	// while that replaces it. using is the same among this process's calls.
	share    *flock.Flock
	using    sync.RWMutex
	database atomic.Pointer[database]

	queue queue
	news  news
}

// DefaultDir returns MINESWEEPER_DATA_DIR, or else our folder in the system's
// place for application data.
func DefaultDir() string {
	if dir := os.Getenv("MINESWEEPER_DATA_DIR"); dir != "" {
		return dir
	}
	return filepath.Join(xdg.DataHome, "minesweeper")
}

// Open returns the store in dir, which it creates if need be. The store always
// works: if the file cannot be used it lives in memory, and Trouble says why.
func Open(dir string) *Store {
	path := filepath.Join(dir, FileName)
	s := &Store{path: path, share: flock.New(path + lockSuffix)}
	if s.database.Store(s.open(false)); s.Saving() {
		s.takeUpLeftovers()
		s.watch(nil, 0)
	}
	return s
}

// Trouble returns what the player must be told about opening the store, or nil.
func (s *Store) Trouble() error { return s.database.Load().trouble }

// Saving reports whether changes reach the disk.
func (s *Store) Saving() bool { return s.database.Load().saving }

// Loaded reports whether the store has the file's games. A store that is not
// Saving still does if it could copy them.
func (s *Store) Loaded() bool { return s.database.Load().loaded }

// Holds reports whether path is one of the store's own files. Nothing else in
// the process may open those: on Unix, closing one would drop SQLite's locks.
func (s *Store) Holds(path string) bool {
	file, err := os.Stat(path)
	return err == nil && slices.ContainsFunc(fileSuffixes, func(suffix string) bool {
		ours, err := os.Stat(s.path + suffix)
		return err == nil && os.SameFile(file, ours)
	})
}

// Close does a last Flush, and releases the file.
func (s *Store) Close() error {
	unsaved := s.closeQueue()
	s.using.Lock()
	defer s.using.Unlock()
	d := *s.database.Load()
	d.closed = true
	s.database.Store(&d)
	return s.explain(cmp.Or(unsaved, d.close(), s.share.Unlock()))
}
