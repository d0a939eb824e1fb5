package controller

import (
	"cmp"
	"sync"

	"minesweeper/backend/internal/record"
	"minesweeper/backend/internal/store"
)

// A saver writes to the store under a lock of its own, so that a slow disk holds
// up no click but the one that ends a game.
type saver struct {
	store         *store.Store
	keepsProgress bool

	mu       sync.Mutex
	round    int             // the latest round that was written
	events   int             // how many of its events are saved
	finished bool            // whether it is in the history
	unsaved  []record.Record // games that have ended, and that the store has refused so far
	failing  bool            // whether the player has been told that saving fails
}

// A snapshot is a round at one moment. A record only grows, so it needs no copy.
type snapshot struct {
	round     int
	record    record.Record
	elapsedMs int
	underway  bool
}

func (c *Controller) snapshot() snapshot {
	r := c.round
	return snapshot{r.number, r.record, r.elapsed(c.options.Now()), r.phase() == Playing || r.paused}
}

// resumed notes that the store already has a round as its game in progress.
func (s *saver) resumed(round, events int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.round, s.events, s.finished = round, events, false
}

// progress saves what is new in the game in progress, and reports a failure only
// when it begins.
func (s *saver) progress(now snapshot) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	_, retryErr := s.flush()
	err := cmp.Or(retryErr, s.append(now))
	told := s.failing
	if s.failing = err != nil; told {
		return nil
	}
	return err
}

// write is progress for a caller that cannot pass a failure on.
func (s *saver) write(now snapshot) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.append(now)
}

// append drops a snapshot that was overtaken on its way here.
func (s *saver) append(now snapshot) error {
	if !s.keepsProgress || !now.underway || now.round < s.round {
		return nil
	}
	if now.round > s.round {
		s.round, s.events, s.finished = now.round, 0, false
	}
	if s.finished || len(now.record.Events) < s.events {
		return nil
	}
	err := s.store.SaveProgress(now.record, s.events, now.elapsedMs)
	if s.events = len(now.record.Events); err != nil {
		s.events = 0 // start again from a whole record
	}
	return err
}

// finish moves a round into the history, once.
func (s *saver) finish(r *round) (store.Added, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.round == r.number && s.finished {
		return store.Added{}, nil
	}
	s.round, s.finished = r.number, true
	s.unsaved = append(s.unsaved, r.record)
	return s.flush()
}

// flush stores the games that have ended, oldest first, and returns what adding
// the last one did. One that fails waits for the next save.
func (s *saver) flush() (added store.Added, err error) {
	for ; len(s.unsaved) > 0; s.unsaved = s.unsaved[1:] {
		if added, err = s.store.AddGame(s.unsaved[0], s.keepsProgress); err != nil {
			return store.Added{}, err
		}
		s.events = 0 // that cleared the game in progress
	}
	s.unsaved = nil
	return added, nil
}

func (s *saver) settings(settings Settings) error {
	if !s.keepsProgress {
		return nil
	}
	return s.store.SetSetting(settingsKey, settings)
}
