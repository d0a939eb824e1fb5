package i18n

import (
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func placeholders(template string) []string {
	found := regexp.MustCompile(`{{.*?}}`).FindAllString(template, -1)
	slices.Sort(found)
	return slices.Compact(found)
}

func TestEveryLanguageHasTheSameKeysAndPlaceholders(t *testing.T) {
	english := For(English).Catalogue()
	maps.DeleteFunc(english, func(key, _ string) bool { return strings.HasSuffix(key, "#one") })
	for _, lang := range []Language{Simplified, Traditional} {
		catalogue := For(lang).Catalogue()
		for key, template := range english {
			if catalogue[key] == "" {
				t.Errorf("%s lacks %s", lang, key)
			} else if got, want := placeholders(catalogue[key]), placeholders(template); !slices.Equal(got, want) {
				t.Errorf("%s %s has the placeholders %v, want %v", lang, key, got, want)
			}
		}
		for key := range catalogue {
			if english[key] == "" {
				t.Errorf("%s has %s, which English lacks", lang, key)
			}
		}
	}
}

func TestPlaceholdersAreOnlyNamesSoTheFrontendCanFillThem(t *testing.T) {
	name := regexp.MustCompile(`^{{\.\w+}}$`)
	for key, template := range For(English).Catalogue() {
		for _, placeholder := range placeholders(template) {
			if !name.MatchString(placeholder) {
				t.Errorf("%s has the placeholder %s", key, placeholder)
			}
		}
	}
}

// keysInSource returns the file of each string literal that is given as a key.
func keysInSource(t *testing.T) map[string]string {
	t.Helper()
	use := regexp.MustCompile(`(?:i18n\.New|\.T|\bt)\(\s*"(\w+\.[\w.-]*\w)"\s*[,)]`)
	keys := map[string]string{}
	err := filepath.WalkDir("../../..", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && slices.Contains([]string{"node_modules", ".git", "dist"}, entry.Name()):
			return fs.SkipDir
		case strings.Contains(path, "test.") || !slices.Contains([]string{".go", ".ts", ".tsx"}, filepath.Ext(path)):
			return nil
		}
		source, err := os.ReadFile(path)
		for _, found := range use.FindAllSubmatch(source, -1) {
			keys[string(found[1])] = path
		}
		return err
	})
	if err != nil || len(keys) == 0 {
		t.Fatalf("found %d keys: %v", len(keys), err)
	}
	return keys
}

func TestEveryKeyInTheSourceHasWords(t *testing.T) {
	english := For(English).Catalogue()
	for key, path := range keysInSource(t) {
		if english[key] == "" {
			t.Errorf("%s uses %s, which no catalogue has", path, key)
		}
	}
}

func TestMessagesNestAndKeepTheirCause(t *testing.T) {
	err := New("language.unknown", "language", New("level.expert"), "cause", io.EOF)
	if got := For(Simplified).Explain(err); !strings.Contains(got, "高级") {
		t.Errorf("the inner message was not translated: %q", got)
	}
	if !errors.Is(err, io.EOF) || !errors.Is(err, New("language.unknown")) || errors.Is(err, New("level.expert")) {
		t.Error("errors.Is must match the key and the cause, and nothing else")
	}
}

func TestSystemLanguageFollowsTheLocale(t *testing.T) {
	for locale, want := range map[string]Language{
		"zh_CN.UTF-8": Simplified, "zh_SG": Simplified, "zh": Simplified,
		"zh_TW.UTF-8": Traditional, "zh_HK": Traditional, "zh-Hant-CN": Traditional,
		"en_GB.UTF-8": English, "de_DE.UTF-8": English, "C.UTF-8": English,
	} {
		t.Setenv("LANGUAGE", "")
		t.Setenv("LC_ALL", "")
		t.Setenv("LC_MESSAGES", "")
		t.Setenv("LANG", locale)
		if got := SystemLanguage(); got != want {
			t.Errorf("LANG=%s gives %s, want %s", locale, got, want)
		}
	}
}

func TestAnUnknownLanguageIsAnError(t *testing.T) {
	for _, tag := range []string{"fr", "", "und", "not a tag"} {
		if _, err := ParseLanguage(tag); !errors.Is(err, New("language.unknown")) {
			t.Errorf("ParseLanguage(%q) = %v", tag, err)
		}
	}
}

func TestOnlyACertaintyReadsAsOne(t *testing.T) {
	for chance, want := range map[float64]string{0: "0%", 0.00002: "<1%", 0.004: "<1%", 0.0999: "10%", 0.125: "13%", 0.125 - 1e-15: "13%", 1.0 / 3: "33%", 0.99: "99%", 0.996: ">99%", 1: "100%"} {
		if got := Percent(chance); got != want {
			t.Errorf("%v reads %s, want %s", chance, got, want)
		}
	}
}
