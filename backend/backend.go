// Package backend puts the features together for the window, on one store. It
// holds what spans several of them, such as opening a file, and knows no Wails.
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
	b.speak(cmp.Or(language, game.Settings().Language))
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
	return i18n.For(language)
}

func (b *Backend) speak(language string) {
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
		b.speak(after)
	}
}

// Import adds files and folders to the history. An export brings its settings.
func (b *Backend) Import(ctx context.Context, paths []string, progress func(done, total int)) (history.Report, error) {
	if !b.store.Saving() {
		return history.Report{}, b.store.Trouble()
	}
	report, err := history.Import(ctx, b.store, paths, progress)
	if errors.Is(err, context.Canceled) {
		err = nil // what the report counts is stored
	}
	if report.Restored {
		b.changeSettings(func() { err = cmp.Or(err, b.Game.Reload()) })
	}
	return report.In(b.Words()), err
}

// Export writes everything that is stored to a zip file.
func (b *Backend) Export(ctx context.Context, path string, progress func(done, total int)) error {
	return history.Export(ctx, b.store, path, progress)
}

// Window is the size of the window, as the player left it.
type Window struct {
	Width     int  `json:"width"`
	Height    int  `json:"height"`
	Maximised bool `json:"maximised"`
}

const windowKey = "window"

// Window returns the remembered window, or else one that suits Beginner.
func (b *Backend) Window() Window {
	var window Window
	if found, err := b.store.Setting(windowKey, &window); err != nil || !found {
		return Window{Width: 780, Height: 620}
	}
	return window
}

// RememberWindow keeps the window's size for the next start.
func (b *Backend) RememberWindow(window Window) error { return b.store.SetSetting(windowKey, window) }
