package backend

import (
	"errors"
	"slices"
	"sync"

	"minesweeper/backend/internal/store"
)

// troubles are kept as well as told, since the window may not be listening yet.
type troubles struct {
	mu       sync.Mutex
	standing []error
	tell     func(words string, over bool)
}

// Troubles returns, in words, what has gone wrong with the data folder and is not over.
func (b *Backend) Troubles() []string {
	b.troubles.mu.Lock()
	defer b.troubles.mu.Unlock()
	texts := []string{}
	for _, err := range b.troubles.standing {
		if err != nil {
			texts = append(texts, b.Words().Explain(err))
		}
	}
	return texts
}

// Saving reports whether what is played reaches the disk.
func (b *Backend) Saving() bool { return b.store.Saving() }

// OnTrouble has tell called when trouble with the data folder begins, and again,
// with the same words, if it comes to an end.
func (b *Backend) OnTrouble(tell func(words string, over bool)) {
	b.troubles.mu.Lock()
	defer b.troubles.mu.Unlock()
	b.troubles.tell = tell
}

func (b *Backend) hear(notice store.Notice) {
	t := &b.troubles
	t.mu.Lock()
	defer t.mu.Unlock()
	t.standing = slices.DeleteFunc(t.standing, func(old error) bool { return errors.Is(old, notice.Trouble) })
	if !notice.Over {
		t.standing = append(t.standing, notice.Trouble)
	}
	if t.tell != nil {
		t.tell(b.Words().Explain(notice.Trouble), notice.Over)
	}
}
