package store

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"minesweeper/backend/internal/format"
	"minesweeper/backend/internal/i18n"
)

// Changes that the database will not take are kept in unsaved-TIME-PID.json. Its
// process holds a lock beside it, so a file whose lock is free is anyone's to store.
const (
	leftoverPrefix = "unsaved-"
	leftoverSuffix = ".json"
)

func leftoverOf(lock *flock.Flock) string { return strings.TrimSuffix(lock.Path(), lockSuffix) }

// leave makes this process's file of leftovers hold batch.
func (s *Store) leave(batch []*change) error {
	q := &s.queue
	if !slices.ContainsFunc(batch, func(c *change) bool { return !c.leftover }) {
		return nil
	}
	if len(q.leftovers) == 0 {
		name := fmt.Sprintf("%s%d-%d%s", leftoverPrefix, time.Now().UnixNano(), os.Getpid(), leftoverSuffix)
		lock := flock.New(filepath.Join(filepath.Dir(s.path), name+lockSuffix))
		if err := lock.Lock(); err != nil {
			return err
		}
		q.leftovers = append(q.leftovers, lock)
	}
	if err := format.Replace(leftoverOf(q.leftovers[0]), func(w io.Writer) error { return json.NewEncoder(w).Encode(batch) }); err != nil {
		return err
	}
	for _, c := range batch {
		c.leftover = true
	}
	s.dropLeftovers(1)
	return nil
}

// dropLeftovers deletes this process's files but the first keep. One that stays
// by mistake does no harm, since a game that is stored is not stored again.
func (s *Store) dropLeftovers(keep int) {
	q := &s.queue
	for _, lock := range q.leftovers[keep:] {
		_, _, _ = os.Remove(leftoverOf(lock)), lock.Unlock(), os.Remove(lock.Path())
	}
	q.leftovers = q.leftovers[:keep]
}

// takeUpLeftovers queues what processes that have ended could not store.
func (s *Store) takeUpLeftovers() {
	q, dir := &s.queue, filepath.Dir(s.path)
	q.flushing.Lock()
	defer q.flushing.Unlock()
	entries, _ := os.ReadDir(dir) // the database in it has just been opened
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), leftoverPrefix) || !strings.HasSuffix(entry.Name(), leftoverSuffix) {
			continue
		}
		lock := flock.New(filepath.Join(dir, entry.Name()+lockSuffix))
		if free, _ := lock.TryLock(); !free {
			continue
		}
		changes, err := readLeftovers(leftoverOf(lock))
		if ignoreMissing(err) != nil {
			s.news.tell(Notice{Trouble: i18n.New("store.badLeftovers", "path", leftoverOf(lock), "cause", err)})
			_ = lock.Unlock() // the file stays, for a later release or for the player
			continue
		}
		q.leftovers = append(q.leftovers, lock)
		for _, c := range changes {
			s.enqueue(c)
		}
	}
}

func readLeftovers(path string) (changes []*change, err error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var read []change
	if err := json.Unmarshal(text, &read); err != nil {
		return nil, err
	}
	for _, c := range read {
		if c.leftover = true; c.Ended != nil {
			if c.entry, err = NewEntry(c.Ended.Record); err != nil {
				return nil, err
			}
		}
		changes = append(changes, &c)
	}
	return changes, nil
}
