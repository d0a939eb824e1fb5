package store

import (
	"errors"
	"sync"
	"time"
)

// watchEvery is how soon a store notices what another process has done.
const watchEvery = time.Second

// A Notice is something that the player must be told, though no call has failed.
type Notice struct {
	Trouble error
	Over    bool // it was told before, and no longer holds
}

type news struct {
	mu      sync.Mutex
	unheard []Notice
	hear    func(Notice)
	changed func()
}

// Listen has hear called with each Notice, starting with any that nobody has
// heard. It must not call the store.
func (s *Store) Listen(hear func(Notice)) {
	n := &s.news
	n.mu.Lock()
	defer n.mu.Unlock()
	for _, notice := range n.unheard {
		hear(notice)
	}
	n.hear, n.unheard = hear, nil
}

func (n *news) tell(notice Notice) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.hear == nil {
		n.unheard = append(n.unheard, notice)
		return
	}
	n.hear(notice)
}

// OnChange has changed called soon after another process may have changed the store.
func (s *Store) OnChange(changed func()) {
	s.news.mu.Lock()
	defer s.news.mu.Unlock()
	s.news.changed = changed
}

// watch looks at the file from time to time, until the store is closed. Like any
// use, a look also lets go of a file that another process has found damaged.
func (s *Store) watch(last *database, lastVersion int) {
	time.AfterFunc(watchEvery, func() {
		seen, version := last, lastVersion
		err := s.use(func(d *database) error {
			seen = d
			return d.writer.QueryRow("PRAGMA data_version").Scan(&version) // which only other connections change
		})
		if errors.Is(err, errClosed) {
			return
		}
		s.news.mu.Lock()
		changed := s.news.changed
		s.news.mu.Unlock()
		if changed != nil && (seen != last || version != lastVersion) {
			changed()
		}
		s.watch(seen, version)
	})
}
