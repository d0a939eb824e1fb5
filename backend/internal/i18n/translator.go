package i18n

import (
	"embed"
	"errors"
	"io/fs"
	"strings"
	"sync"

	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

//go:embed catalogues/*.json
var files embed.FS

// A Translator makes words in one language.
type Translator struct {
	Language   Language
	localizer  *goi18n.Localizer
	entries    []*goi18n.Message
	firstIndex int
	fromOne    *Translator
}

// Each catalogue is parsed when it is first needed, to keep start-up short.
var translators = map[Language]func() *Translator{
	English:     sync.OnceValue(func() *Translator { return load(English) }),
	Simplified:  sync.OnceValue(func() *Translator { return load(Simplified) }),
	Traditional: sync.OnceValue(func() *Translator { return load(Traditional) }),
}

// For returns the Translator of lang, or the English one if lang has none.
func For(lang Language) *Translator {
	if translator, ok := translators[lang]; ok {
		return translator()
	}
	return translators[English]()
}

func load(lang Language) *Translator {
	bundle := goi18n.NewBundle(language.Make(string(lang)))
	t := &Translator{Language: lang, localizer: goi18n.NewLocalizer(bundle, string(lang))}
	paths, _ := fs.Glob(files, "catalogues/*."+string(lang)+".json")
	for _, path := range paths {
		file, err := bundle.LoadMessageFileFS(files, path)
		if err != nil {
			panic(path + ": " + err.Error()) // the catalogues are embedded, and tested
		}
		t.entries = append(t.entries, file.Messages...)
	}
	t.fromOne = &Translator{Language: lang, localizer: t.localizer, entries: t.entries, firstIndex: 1}
	t.fromOne.fromOne = t.fromOne
	return t
}

// CountingFromOne returns the Translator of the same language that shows Index 0 as 1.
func (t *Translator) CountingFromOne() *Translator { return t.fromOne }

// T is short for t.Text(New(key, namesAndValues...)).
func (t *Translator) T(key string, namesAndValues ...any) string {
	return t.Text(New(key, namesAndValues...))
}

// Text returns m in words.
func (t *Translator) Text(m Message) string {
	args := make(map[string]any, len(m.Args))
	for name, value := range m.Args {
		args[name] = t.argument(value)
	}
	// Localize falls back to the "other" form by itself, and says so in its error.
	text, _ := t.localizer.Localize(&goi18n.LocalizeConfig{
		MessageID: m.Key, TemplateData: args, PluralCount: m.Args["count"],
	})
	if text == "" {
		return m.Key
	}
	return text
}

func (t *Translator) argument(value any) any {
	switch value := value.(type) {
	case error:
		return t.Explain(value)
	case Index:
		return int(value) + t.firstIndex
	case []Message:
		texts := make([]string, len(value))
		for i, m := range value {
			texts[i] = t.Text(m)
		}
		return strings.Join(texts, ", ")
	}
	return value
}

// Explain returns any error in words: ours translated, the system's as they are.
func (t *Translator) Explain(err error) string {
	if m, ok := errors.AsType[Message](err); ok {
		return t.Text(m)
	}
	return err.Error()
}

// Catalogue returns every template by key, for the frontend. A singular form
// stands under its key plus "#one".
func (t *Translator) Catalogue() map[string]string {
	catalogue := make(map[string]string, len(t.entries))
	for _, entry := range t.entries {
		catalogue[entry.ID] = entry.Other
		if entry.One != "" {
			catalogue[entry.ID+"#one"] = entry.One
		}
	}
	return catalogue
}
