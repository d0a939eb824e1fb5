package history

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/store"
)

// A manifest is the head of an export's JSON, whose "tables" follow with the rows
// of each. Those grow with the history, so they are written and read one by one.
type manifest struct {
	Version   int    `json:"version"`
	Games     int    `json:"games"`
	Progress  []byte `json:"progress,omitempty"` // the stored form of the game in progress
	ElapsedMs int    `json:"elapsed_ms,omitempty"`
}

// The most bytes of a manifest, of any field in its head, and of a row.
const (
	maxManifest = 1 << 30
	maxField    = 32 << 20
	maxRow      = 1 << 20
)

// rowBatchBytes is the JSON of the rows that share a transaction.
const rowBatchBytes = 256 << 10

var errNewerExport = i18n.New("history.newerExport")

func writeManifest(w io.Writer, all store.Snapshot) error {
	head, err := json.Marshal(manifest{exportVersion, all.Games, all.Progress, all.ElapsedMs})
	if err != nil {
		return err
	}
	// Each write starts with the punctuation that the one before it left open.
	pending := string(head[:len(head)-1]) + `,"tables":{`
	for i, table := range all.Tables {
		if i > 0 {
			pending += ","
		}
		pending += fmt.Sprintf("%q:[", table)
		comma := ""
		err := all.Rows(table, func(row store.Row) error {
			data, err := json.Marshal(row)
			if err == nil {
				_, err = fmt.Fprintf(w, "%s%s%s", pending, comma, data)
			}
			pending, comma = "", ","
			return err
		})
		if err != nil {
			return err
		}
		pending += "]"
	}
	_, err = io.WriteString(w, pending+"}}")
	return err
}

// readManifest hands the rows to each in batches, at least one for each table. A
// game in progress that is no base64 comes out empty.
func readManifest(f file, each func(table string, rows []json.RawMessage) error) (m manifest, err error) {
	if f.size > maxManifest {
		return m, i18n.New("history.largeManifest", "max", maxManifest>>20)
	}
	content, err := openPart(f)
	if err != nil {
		return m, err
	}
	defer content.Close()
	j := newJSONStream(content)
	err = j.object(func(key string) error {
		if m.Version > exportVersion {
			return errNewerExport
		}
		if key != "tables" {
			return j.field(key, &m)
		}
		return j.object(func(table string) error {
			return j.rows(func(rows []json.RawMessage) error { return each(table, rows) })
		})
	})
	if m.Version > exportVersion {
		return m, errNewerExport
	}
	if _, end := j.token(); err == nil && !errors.Is(end, io.EOF) { // where a zip checks its sum
		err = errBadPart
	}
	return m, err
}

// openPart opens a file of an export.
func openPart(f file) (io.ReadCloser, error) {
	if f.err != nil {
		return nil, f.err
	}
	content, err := f.open()
	if err != nil && !os.IsPermission(err) {
		err = errBadPart
	}
	return content, err
}

// A jsonStream reads a value at a time, each within an allowance of bytes.
type jsonStream struct {
	decoder   *json.Decoder
	source    io.Reader
	allowance int
}

func newJSONStream(source io.Reader) *jsonStream {
	j := &jsonStream{source: source}
	j.decoder = json.NewDecoder(j)
	return j
}

// Read gives the decoder little at a time, so that it is never far into the next value.
func (j *jsonStream) Read(p []byte) (int, error) {
	if j.allowance <= 0 {
		return 0, errBadPart
	}
	n, err := j.source.Read(p[:min(len(p), 32<<10)])
	j.allowance -= n
	return n, err
}

func (j *jsonStream) token() (json.Token, error) {
	j.allowance = maxRow
	return j.decoder.Token()
}

// within calls next for each thing between an opening bracket and its match.
func (j *jsonStream) within(bracket json.Delim, next func() error) error {
	if token, _ := j.token(); token != bracket {
		return errBadPart
	}
	for j.decoder.More() {
		if err := next(); err != nil {
			return err
		}
	}
	if _, err := j.token(); err != nil {
		return errBadPart
	}
	return nil
}

func (j *jsonStream) object(value func(key string) error) error {
	return j.within('{', func() error {
		token, _ := j.token()
		if key, ok := token.(string); ok {
			return value(key)
		}
		return errBadPart
	})
}

func (j *jsonStream) field(key string, m *manifest) error {
	var value json.RawMessage
	if j.allowance = maxField; j.decoder.Decode(&value) != nil {
		return errBadPart
	}
	if key == "progress" && json.Unmarshal(value, &m.Progress) != nil {
		m.Progress = []byte{}
	}
	if number := map[string]*int{"version": &m.Version, "games": &m.Games, "elapsed_ms": &m.ElapsedMs}[key]; number != nil && json.Unmarshal(value, number) != nil {
		return errBadPart
	}
	return nil
}

func (j *jsonStream) rows(each func([]json.RawMessage) error) error {
	var batch []json.RawMessage
	start := j.decoder.InputOffset()
	err := j.within('[', func() error {
		var row json.RawMessage
		if j.allowance = maxRow; j.decoder.Decode(&row) != nil {
			return errBadPart
		}
		if batch = append(batch, row); j.decoder.InputOffset()-start < rowBatchBytes {
			return nil
		}
		full := batch
		batch, start = nil, j.decoder.InputOffset()
		return each(full)
	})
	if err != nil {
		return err
	}
	return each(batch)
}
