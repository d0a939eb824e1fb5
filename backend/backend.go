// Package backend puts the features together for the window, on one store. It
// holds what spans several of them, such as opening a file.
package backend

import (
	"cmp"
	"context"
	"errors"
	"sync/atomic"
	"time"

	"minesweeper/backend/coach"
	"minesweeper/backend/controller"
	"minesweeper/backend/history"
	"minesweeper/backend/internal/format"
	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/store"
	"minesweeper/backend/replay"
)

// A Backend is everything behind the window.
type Backend struct {
	Game     *controller.Controller
	History  *history.History
	Viewer   *replay.Viewer
	Reviewer *coach.Reviewer
	Trainer  *coach.Trainer

	store    *store.Store
	troubles []error
	language atomic.Value // an i18n.Language
	offered  atomic.Pointer[offer]
	waiting  atomic.Pointer[format.File] // the board that was read last
}

// Open opens the data folder. It cannot fail: whatever goes wrong is in
// Troubles, and the game plays all the same. A language, if given, stands in
// for the setting until the player changes that.
func Open(ctx context.Context, dataDir, language string, options controller.Options) *Backend {
	b := &Backend{store: store.Open(dataDir)}
	options.Store = b.store
	game, err := controller.New(options)
	b.Game, b.troubles = game, []error{b.store.Trouble(), err}
	b.History = history.New(b.store)
	b.Viewer = replay.New(b.store)
	b.Reviewer = coach.NewReviewer(ctx, b.Viewer, b.Words)
	b.Trainer = coach.NewTrainer(ctx, b.store, time.Now, b.Words)
	b.useLanguage(cmp.Or(language, game.Settings().Language))
	return b
}

// Close saves the game in progress, and closes the store.
func (b *Backend) Close() error { return errors.Join(b.Game.Close(), b.store.Close()) }

// Troubles returns, in words, what went wrong in opening the data folder.
func (b *Backend) Troubles() []string {
	texts := []string{}
	for _, err := range b.troubles {
		if err != nil {
			texts = append(texts, b.Words().Explain(err))
		}
	}
	return texts
}

// Words returns the translator of the language in use.
func (b *Backend) Words() *i18n.Translator {
	language, _ := b.language.Load().(i18n.Language)
	return i18n.For(language).CountingFromOne()
}

func (b *Backend) useLanguage(language string) {
	if language == "" {
		b.language.Store(i18n.SystemLanguage())
		return
	}
	b.language.Store(i18n.Language(language))
}

// Configure changes the settings, the language among them.
func (b *Backend) Configure(settings controller.Settings) (view controller.View, err error) {
	b.changeSettings(func() { view, err = b.Game.Configure(settings) })
	return view, err
}

func (b *Backend) changeSettings(change func()) {
	before := b.Game.Settings().Language
	change()
	if after := b.Game.Settings().Language; after != before {
		b.useLanguage(after)
	}
}
