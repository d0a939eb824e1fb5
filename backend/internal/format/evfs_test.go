package format_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"minesweeper/backend/internal/format"
)

func buildSession(games ...[]byte) []byte {
	data := join(0, u16(2))
	for _, game := range games {
		data = join(data, "局\x00", 0, u24(len(game)), game, "ck")
	}
	return data
}

// summarise gives a line for each thing that ReadAll yields.
func summarise(data []byte) (lines []string) {
	for file, err := range format.ReadAll("s", bytes.NewReader(data)) {
		if err != nil {
			lines = append(lines, err.Error())
			continue
		}
		end := file.Record.Play()
		lines = append(lines, fmt.Sprintf("%s %d/%d %s %d", file.Format, file.Game, file.Games, end.Game.Result(), end.Elapsed()))
	}
	return lines
}

func TestEveryGameOfASessionIsRead(t *testing.T) {
	won := buildEVF4(0xa0, 0)
	two := buildSession(won, buildOldEVF(3))
	for _, c := range []struct {
		data []byte
		want []string
	}{
		{edited(t, "two-games.evfs"), []string{"evfs 1/2 won 1000", "evfs 2/2 lost 1500"}},
		{buildOldEVF(0), []string{"evf 0/0 won 1250"}},
		{buildSession(won, join("nonsense"), won), []string{"evfs 1/3 won 1250", "s: game 2: ", "evfs 3/3 won 1250"}},
		{buildSession(buildEVF4(0, 0), won), []string{"s: game 1: the file says", "evfs 2/2 won 1250"}},
		{two[:len(two)-10], []string{"evfs 1/2 won 1250", "s: game 2: the file is truncated"}},
		{two[:40], []string{"s: game 1: the file is truncated"}},
		{join(two, bytes.Repeat(zeros(7), 50_000)), []string{"s: the session has more than the limit of 50000 games"}},
		{nil, []string{"s: it is empty"}},
	} {
		if got := summarise(c.data); !slices.EqualFunc(got, c.want, strings.HasPrefix) {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestASessionOpensAtItsLastGameThatPlays(t *testing.T) {
	won := buildEVF4(0xa0, 0)
	if file := decode(t, buildSession(won, won, won[:30])); file.Game != 2 || file.Games != 3 {
		t.Errorf("it opens at game %d of %d", file.Game, file.Games)
	}
}

func FuzzEVFS(f *testing.F) {
	f.Add(edited(f, "two-games.evfs"))
	f.Add(buildSession(buildOldEVF(0), buildEVF4(0xa0, 65535)))
	f.Fuzz(func(t *testing.T, data []byte) {
		for file, err := range format.ReadAll("file", bytes.NewReader(data)) {
			if err == nil && file.Format == format.EVFS {
				wantSound(t, file)
			}
		}
	})
}
