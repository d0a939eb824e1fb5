package history

import (
	"archive/zip"
	"bytes"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/format"
	"minesweeper/backend/internal/game"
	"minesweeper/backend/internal/input"
	"minesweeper/backend/internal/record"
)

const (
	cappedPath = "MINESWEEPER_CAPPED_IMPORT"
	memoryCap  = 512 << 20
	filesCap   = 32
)

// BenchmarkImportUnderACap runs each import in a process of its own, which dies
// if it asks for more memory than the cap, and reports its peak.
func BenchmarkImportUnderACap(b *testing.B) {
	if !strings.Contains(flag.Lookup("test.bench").Value.String(), "UnderACap") {
		b.Skip("it takes minutes, and runs only with -bench UnderACap")
	}
	if path := os.Getenv(cappedPath); path != "" {
		check(b, syscall.Setrlimit(syscall.RLIMIT_DATA, &syscall.Rlimit{Cur: memoryCap, Max: memoryCap}))
		check(b, syscall.Setrlimit(syscall.RLIMIT_NOFILE, &syscall.Rlimit{Cur: filesCap, Max: filesCap}))
		report := must(Import(b.Context(), openStore(b, b.TempDir()), []string{path}, nil))
		fmt.Printf("%d imported, %d failed\n%s", report.Imported, len(report.Failed), must(os.ReadFile("/proc/self/status")))
		return
	}
	for _, c := range []struct {
		name, want string
		fill       func(b *testing.B, dir string)
	}{
		{"manifest bomb", "0 imported, 1 failed", func(b *testing.B, dir string) { writeBadRows(b, dir, 200<<20) }},
		{"bad rows within the limit", "0 imported, 1 failed", func(b *testing.B, dir string) { writeBadRows(b, dir, freeSize-100) }},
		{"export of 100000 reviewed games", "100000 imported, 0 failed", writeLongHistory},
		{"50 huge replays packed tightly", "0 imported, 1 failed", func(b *testing.B, dir string) { writeHugeReplays(b, dir, 1) }},
		{"50 huge replays", "50 imported, 0 failed", func(b *testing.B, dir string) { writeHugeReplays(b, dir, input.CellSize) }},
		{"1200 zips", "1200 imported, 0 failed", func(b *testing.B, dir string) {
			for i := range 1200 {
				writeFile(b, fmt.Sprintf("%s/%d.zip", dir, i), zipOf(map[string][]byte{"a.evf": encoded(format.EVF, beginnerWin(i))}))
			}
		}},
	} {
		b.Run(c.name, func(b *testing.B) {
			dir := b.TempDir()
			c.fill(b, dir)
			for b.Loop() {
				child := exec.Command(os.Args[0], "-test.run=^$", "-test.bench=UnderACap", "-test.benchtime=1x")
				child.Env = append(os.Environ(), cappedPath+"="+dir)
				out, err := child.CombinedOutput()
				if err != nil || !bytes.Contains(out, []byte(c.want)) {
					b.Fatalf("%v: %.2000s", err, out)
				}
				peak := regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(out)[1]
				b.ReportMetric(must(strconv.ParseFloat(string(peak), 64))/1024, "peak-MiB")
				b.ReportMetric((child.ProcessState.UserTime() + child.ProcessState.SystemTime()).Seconds(), "cpu-s")
			}
		})
	}
}

func writeBadRows(b *testing.B, dir string, size int) {
	const row = `{"a":1},`
	manifest := `{"version":1,"tables":{"drills":[` + strings.Repeat(row, size/len(row)) + `{}]}}`
	writeFile(b, filepath.Join(dir, "x.zip"), zipOf(map[string][]byte{manifestName: []byte(manifest)}))
}

func writeLongHistory(b *testing.B, dir string) {
	files, rows := map[string][]byte{}, []string{}
	for id := range 100_000 {
		files[fmt.Sprintf("games/%d.msrc", id)] = must(played(board.Beginner, id, game.Lost, 100, 1).MarshalBinary())
		for pattern := range 5 {
			rows = append(rows, fmt.Sprintf(`{"game_id":%d,"met":3,"missed":0,"pattern":"%d","thinking_ms":%d}`, id, pattern, id%997))
		}
	}
	files[manifestName] = []byte(`{"version":1,"games":100000,"tables":{"pattern_tallies":[` + strings.Join(rows, ",") + `]}}`)
	writeFile(b, filepath.Join(dir, "x.zip"), zipOf(files))
}

// writeHugeReplays fills each with as many events as a record holds. A pointer
// that never shakes packs a thousand to one.
func writeHugeReplays(b *testing.B, dir string, shake int) {
	data := must(os.Create(filepath.Join(dir, "x.zip")))
	archive, random := zip.NewWriter(data), rand.New(rand.NewPCG(1, 1))
	moves := make([]input.Event, record.MaxEvents-200)
	for i := 0; i < len(moves); i += 20 {
		moves[i].X = random.IntN(shake)
	}
	for seed := range 50 {
		r := beginnerWin(seed)
		r.Events = slices.Concat(moves, r.Events)
		must(must(archive.Create(fmt.Sprintf("%d.evf", seed))).Write(encoded(format.EVF, r)))
	}
	check(b, archive.Close())
	check(b, data.Close())
}

func TestAFolderThatCannotBeOpenedIsNotBlamedForBeingOne(t *testing.T) {
	dir, s := t.TempDir(), openStore(t, t.TempDir())
	var limit syscall.Rlimit
	check(t, syscall.Getrlimit(syscall.RLIMIT_NOFILE, &limit))
	check(t, syscall.Setrlimit(syscall.RLIMIT_NOFILE, &syscall.Rlimit{Max: limit.Max}))
	defer func() { check(t, syscall.Setrlimit(syscall.RLIMIT_NOFILE, &limit)) }()
	wantImport(t, s, []string{dir}, 0, 0, map[string]string{filepath.Base(dir): "too many open files"})
}
