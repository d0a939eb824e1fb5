package controller

import (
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
	round    int  // the latest round that was written
	events   int  // how many of its events are saved
	finished bool // whether it is in the history
	failing  bool // whether the player has been told that saving fails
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

func (s *saver) resumed(r *round, events int) { s.round, s.events = r.number, events }

// progress saves what is new in the game in progress. A snapshot that was
// overtaken on its way here is dropped.
func (s *saver) progress(now snapshot) error {
	s.mu.Lock()
	defer s.mu.Unlock()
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
	told := s.failing
	if s.failing = err != nil; told {
		return nil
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
	return s.store.AddGame(r.record, s.keepsProgress)
}

func (s *saver) settings(settings Settings) error {
	if !s.keepsProgress {
		return nil
	}
	return s.store.SetSetting(settingsKey, settings)
}
