package i18n

import (
	"os"
	"slices"
	"strings"

	"golang.org/x/text/language"
)

// A Language is the BCP 47 tag of one catalogue.
type Language string

// The languages that have a catalogue.
const (
	English     Language = "en"
	Simplified  Language = "zh-Hans"
	Traditional Language = "zh-Hant"
)

// Languages lists every language, the fallback first.
func Languages() []Language { return []Language{English, Simplified, Traditional} }

// ParseLanguage reads a tag that a person typed, such as "zh-Hant" or "zh_TW".
func ParseLanguage(tag string) (Language, error) {
	if lang, ok := match(tag); ok {
		return lang, nil
	}
	return English, New("language.unknown", "language", tag)
}

// SystemLanguage returns the best language for the person's own preferences.
func SystemLanguage() Language {
	// The POSIX variables count on every system, because terminals set them.
	preferred := strings.Split(os.Getenv("LANGUAGE"), ":")
	for _, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		preferred = append(preferred, os.Getenv(name))
	}
	preferred = slices.DeleteFunc(preferred, func(tag string) bool { return tag == "" })
	if len(preferred) == 0 {
		preferred, _ = displayLanguages() // with no answer, English it is
	}
	for _, tag := range preferred {
		if lang, ok := match(tag); ok {
			return lang
		}
		if name, _, _ := strings.Cut(tag, "."); name == "C" || name == "POSIX" {
			break
		}
	}
	return English
}

func match(tag string) (Language, bool) {
	tag, _, _ = strings.Cut(tag, ".") // zh_TW.UTF-8
	parsed, err := language.Parse(tag)
	if err != nil {
		return English, false
	}
	base, _, _ := parsed.Raw()
	switch script, _ := parsed.Script(); {
	case base.String() == "zh" && script.String() == "Hant":
		return Traditional, true
	case base.String() == "zh":
		return Simplified, true
	default:
		return English, base.String() == "en"
	}
}
