package history

import (
	"fmt"
	"os"
	"testing"

	"minesweeper/backend/internal/format"
)

func TestAZipThatUnpacksBeyondAllReasonIsRefusedWithOrWithoutItsEnd(t *testing.T) {
	data := zipOf(map[string][]byte{"a.evf": encoded(format.EVF, beginnerWin(1)), manifestName: make([]byte, freeSize)})
	for _, length := range []int{len(data), len(data) - 30} {
		path := writeFile(t, t.TempDir()+"/x.zip", data[:length])
		wantImport(t, openStore(t, t.TempDir()), []string{path}, 0, 0, map[string]string{"x.zip": "100 times"})
	}
}

func TestOnlyOneZipIsOpenAtATime(t *testing.T) {
	const descriptors = "/proc/self/fd"
	if _, err := os.Stat(descriptors); err != nil {
		t.Skip("this system does not list open files")
	}
	dir, s := t.TempDir(), openStore(t, t.TempDir())
	for i := range 30 {
		writeFile(t, fmt.Sprintf("%s/%d.zip", dir, i), zipOf(map[string][]byte{"a.evf": encoded(format.EVF, beginnerWin(i))}))
	}
	before, steps := len(must(os.ReadDir(descriptors))), 0
	must(Import(t.Context(), s, []string{dir}, func(done, total int) {
		steps++
		if more := len(must(os.ReadDir(descriptors))) - before; more > 10 || done != steps || total != 30 {
			t.Errorf("at %d of %d, %d more files are open", done, total, more)
		}
	}))
	if steps != 30 {
		t.Errorf("%d zips were read", steps)
	}
}

func FuzzImportOfADamagedZip(f *testing.F) {
	whole := must(os.ReadFile("testdata/export-1.zip"))
	f.Add(whole[:len(whole)-30])
	s := openStore(f, f.TempDir())
	f.Fuzz(func(t *testing.T, data []byte) {
		report := must(ImportAsking(t.Context(), s, []string{writeFile(t, t.TempDir()+"/x.zip", data)}, nil, nil))
		if report.Restored || must(s.HasChoices()) {
			t.Errorf("something was restored unasked: %+v", report)
		}
	})
}
