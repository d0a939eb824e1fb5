// Package pages reads the rows of a SQLite file straight from its pages, as
// https://sqlite.org/fileformat2.html lays them out. SQLite gives up at the first
// damaged page, and its own recovery extension is not in the Go driver.
//
// Damage costs only the rows that it touches, and the file is never written to.
package pages

import (
	"bytes"
	"encoding/binary"
	"io"
	"maps"
	"os"
	"slices"
)

// Magic is how a SQLite file starts.
const Magic = "SQLite format 3\x00"

const (
	headerSize  = 100
	defaultSize = 4096
)

// A File is a database, with what its write-ahead log has committed.
type File struct {
	main, log *os.File
	logged    map[uint32]int64 // where the log has the latest copy of a page
	pageSize  int
	size      int64
	header    []byte // all zero if it is damaged

	roots       map[string]uint32 // of the tables and indexes, by name
	schema      []string
	schemaWhole bool
	strays      []uint32 // found when first needed
}

// Open opens the file at path. On Unix, closing it drops the locks of any SQLite
// connection that this process has to the same file.
func Open(path string) (*File, error) {
	main, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	f := &File{main: main, pageSize: defaultSize}
	if f.readHeader(); isPageSize(f.statedSize()) {
		f.pageSize = f.statedSize()
	}
	if log, err := os.Open(path + "-wal"); err == nil {
		f.log = log
		f.readLog()
		f.readHeader()
	}
	f.size, _ = main.Seek(0, io.SeekEnd) // what cannot be read has no pages

	// The size that is stated may be what is damaged.
	for _, size := range slices.Compact([]int{f.pageSize, defaultSize, f.pageSize}) {
		f.pageSize = size
		if f.readSchema(); f.schemaWhole {
			break
		}
	}
	return f, nil
}

// Close releases the file.
func (f *File) Close() {
	_, _ = f.main.Close(), f.log.Close() // they were only read
}

// Version returns the file's user_version, or 0 if that is lost.
func (f *File) Version() int { return int(int32(word(f.header, 60))) }

func (f *File) readHeader() {
	if f.header = f.page(1); len(f.header) < headerSize || !bytes.HasPrefix(f.header, []byte(Magic)) {
		f.header = make([]byte, headerSize)
	}
}

// statedSize reads the page size, whose 65536 is stored as 1.
func (f *File) statedSize() int { return int(f.header[16])<<8 | int(f.header[17])<<16 }

func isPageSize(n int) bool { return 512 <= n && n <= 65536 && n&(n-1) == 0 }

// page returns as much of a page as can be read. They count from 1.
func (f *File) page(number uint32) []byte {
	from, offset := f.main, (int64(number)-1)*int64(f.pageSize)
	if at, logged := f.logged[number]; logged {
		from, offset = f.log, at
	}
	data := make([]byte, f.pageSize)
	n, _ := from.ReadAt(data, offset) // a bad sector is damage like any other
	return data[:n]
}

// readLog notes the pages of each whole transaction, until a checksum fails.
func (f *File) readLog() {
	const logHeader, frameHeader, logMagic = 32, 24, 0x377f0682
	head := make([]byte, logHeader)
	if _, err := f.log.ReadAt(head, 0); err != nil || word(head, 0)&^1 != logMagic || !isPageSize(int(word(head, 8))) {
		return
	}
	order := [...]binary.ByteOrder{binary.LittleEndian, binary.BigEndian}[head[3]&1]
	var a, b uint32
	sum := func(data []byte) {
		for ; len(data) > 0; data = data[8:] {
			a += order.Uint32(data) + b
			b += order.Uint32(data[4:]) + a
		}
	}
	sum(head[:24])
	f.logged = map[uint32]int64{}
	frame, uncommitted := make([]byte, frameHeader+word(head, 8)), map[uint32]int64{}
	for at := int64(logHeader); ; at += int64(len(frame)) {
		_, err := f.log.ReadAt(frame, at)
		sum(frame[:8])
		sum(frame[frameHeader:])
		if err != nil || a != word(frame, 16) || b != word(frame, 20) {
			return
		}
		uncommitted[word(frame, 0)] = at + frameHeader
		if commits := word(frame, 4) != 0; commits {
			f.pageSize = len(frame) - frameHeader
			maps.Copy(f.logged, uncommitted)
			clear(uncommitted)
		}
	}
}

// word reads a 32-bit number, or 0 past the end of data.
func word(data []byte, at int) uint32 {
	if at+4 > len(data) {
		return 0
	}
	return binary.BigEndian.Uint32(data[at:])
}
