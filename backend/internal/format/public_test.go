package format_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"minesweeper/backend/internal/board/boardtest"
	"minesweeper/backend/internal/format"
	"minesweeper/backend/internal/metrics"
)

// figures are what the outside readers report of a file.
type figures struct {
	Format     string
	Layout     []string
	Result     string
	TimeMs     int `json:"time_ms"`
	BBBV       int
	BBBVSolved int `json:"bbbv_solved"`

	Openings, Islands, ZiNi int
	Left, Right, Double     int
}

func figuresOf(file format.File) figures {
	m := metrics.Of(file.Record)
	if file.Kind == format.Board {
		m.Result = ""
	}
	return figures{
		file.Format, file.Record.Layout.Rows(), string(m.Result), m.TimeMs, m.BBBV, m.BBBVSolved,
		m.Openings, m.Islands, metrics.ZiNi(file.Record.Layout), m.Left, m.Right, m.Double,
	}
}

func publicFiles(t testing.TB) (folder string, expected map[string]figures) {
	folder = boardtest.PublicData(t, "replays")
	var content struct{ Files map[string]figures }
	if err := json.Unmarshal(readFile(t, folder, "expected.json"), &content); err != nil || len(content.Files) == 0 {
		t.Fatalf("no expected figures: %v", err)
	}
	return folder, content.Files
}

func readFile(t testing.TB, path ...string) []byte {
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestPublicFilesAgreeWithOutsideReaders(t *testing.T) {
	folder, expected := publicFiles(t)
	for name, want := range expected {
		t.Run(name, func(t *testing.T) {
			file := decode(t, readFile(t, folder, name))
			if got := figuresOf(file); !reflect.DeepEqual(got, want) {
				t.Errorf("got  %+v\nwant %+v", got, want)
			}
			if file.Kind != format.Replay {
				return
			}
			if name == "beginner-02.avf" || name == "intermediate-02.rawvf" {
				want.Right-- // the click that clears a question mark has no plain form
			}
			for _, want.Format = range []string{format.EVF, format.RAWVF} {
				if got := figuresOf(decode(t, encode(t, want.Format, file))); !reflect.DeepEqual(got, want) {
					t.Errorf("converted, got %+v\nwant %+v", got, want)
				}
			}
		})
	}
}

func TestPublicNamesAreReadable(t *testing.T) {
	folder, _ := publicFiles(t)
	for name, want := range map[string]string{
		"custom-01.avf": "王嘉宁", "expert-01.avf": "Guo Jin Yang", "expert-01.mvf": "Oliver Scheer @ pwnage",
		"intermediate-01.rawvf": "双击设置姓名", "intermediate-01.rmv": "Thomas Kolar", "expert-02.evf": "Pu Tian Yi(Hu Bei)",
	} {
		if got := decode(t, readFile(t, folder, name)).Record.Origin.Player; got != want {
			t.Errorf("%s: the player is %q, want %q", name, got, want)
		}
	}
}

func BenchmarkDecodeExpertReplay(b *testing.B) {
	folder, _ := publicFiles(b)
	files := map[string][]byte{}
	for _, name := range []string{format.AVF, format.EVF, format.MVF, format.RMV} {
		files[name] = readFile(b, folder, "expert-01."+name)
	}
	files[format.RAWVF] = encode(b, format.RAWVF, decode(b, files[format.EVF]))
	for name, data := range files {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				decode(b, data)
			}
		})
	}
}

func decode(t boardtest.T, data []byte) format.File {
	t.Helper()
	file, err := format.Decode("file", data)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return file
}

func encode(t boardtest.T, name string, file format.File) []byte {
	t.Helper()
	data, err := format.Encode(name, file)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return data
}
