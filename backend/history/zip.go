package history

import (
	"archive/zip"
	"bufio"
	"compress/flate"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"os"
	"path"
	"path/filepath"
	"strings"

	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/store"
)

// A zip may unpack to maxRatio times its size, and a small one to freeSize
// whatever its own. Real replays unpack to under ten times theirs.
const (
	maxRatio = 100
	freeSize = 64 << 20
)

var (
	errBadZip     = i18n.New("history.badZip")
	errBadPart    = i18n.New("history.badPart")
	errBadIndex   = i18n.New("history.badIndex")
	errOverpacked = i18n.New("history.overpacked", "ratio", maxRatio)
	errNested     = i18n.New("history.nested")
)

// The signatures of a zip's parts.
const (
	entryMark      = "PK\x03\x04"
	descriptorMark = "PK\x07\x08"
	indexMark      = "PK\x01\x02"
)

// isZip goes by the name too, since the first bytes may be damaged.
func isZip(path string) bool {
	if hasExtension(path, ".zip") {
		return true
	}
	file, err := os.Open(path)
	if err != nil {
		return false // reading it as a replay reports why
	}
	defer file.Close()
	var magic [len(entryMark)]byte
	_, err = io.ReadFull(file, magic[:])
	return err == nil && string(magic[:]) == entryMark
}

// countZip is a quick guess at how many files listZip finds.
func countZip(path string) int {
	archive, err := zip.OpenReader(path)
	if err != nil {
		return 1
	}
	defer archive.Close()
	return len(archive.File)
}

// A listing gathers the files of a zip. Nothing is unpacked to the disk, so the
// names inside it can do no harm.
type listing struct {
	name  string
	room  int64 // what is left of the size that it may unpack to
	files []file
}

// listZip returns the files that can be read. They may come with an error, which
// is errBadIndex if the damage has touched none of them.
func listZip(name string, data *os.File) ([]file, error) {
	info, err := data.Stat()
	if err != nil {
		return nil, err
	}
	l := listing{name: name, room: max(maxRatio*info.Size(), freeSize)}
	archive, err := zip.NewReader(data, info.Size())
	if err == nil {
		for _, entry := range archive.File { // package zip holds each to its size and its checksum
			l.add(entry.Name, file{size: int64(min(entry.UncompressedSize64, 1<<60)), open: entry.Open})
		}
	} else {
		err = l.scan(io.NewSectionReader(data, 0, info.Size()))
	}
	if l.room < 0 {
		return nil, errOverpacked
	}
	return l.files, err
}

func (l *listing) add(name string, f file) {
	l.room = max(l.room-f.size, -1)
	name = strings.ReplaceAll(name, `\`, "/") // as some tools on Windows write it
	if f.name = filepath.Join(l.name, path.Clean("/"+name)); hasExtension(name, ".zip") || isOurDatabase(name) {
		f.err = errNested
	}
	if !strings.HasSuffix(name, "/") && !isHidden(name) {
		l.files = append(l.files, f)
	}
}

func isOurDatabase(name string) bool {
	setAside, _ := path.Match("damaged-*.db", path.Base(name)) // only a bad pattern fails
	return setAside || path.Base(name) == store.FileName
}

// scan reads a zip from the front, as package zip cannot: that needs the index at
// the end, which a copy that is cut short loses first.
func (l *listing) scan(data *io.SectionReader) error {
	r := bufio.NewReader(data)
	for l.room >= 0 {
		mark, err := r.Peek(len(entryMark))
		switch {
		case err != nil:
			return errBadZip
		case string(mark) == indexMark:
			return errBadIndex
		case string(mark) == entryMark:
			l.scanEntry(data, r)
		default:
			_, _ = r.Discard(1) // Peek has seen it
		}
	}
	return nil
}

// An entryHeader stands before each file's name, its extra field and its bytes.
type entryHeader struct {
	_                       [6]byte
	Flags, Method           uint16
	_                       [4]byte
	CRC, PackedSize         uint32
	_                       [4]byte
	NameLength, ExtraLength uint16
}

// descriptorFlag means that the checksum and the sizes follow the file's bytes.
const descriptorFlag = 8

// scanEntry unpacks a file to find its end, and to check it.
func (l *listing) scanEntry(data *io.SectionReader, r *bufio.Reader) {
	var h entryHeader
	if binary.Read(r, binary.LittleEndian, &h) != nil {
		return
	}
	name := make([]byte, int(h.NameLength)+int(h.ExtraLength))
	if _, err := io.ReadFull(r, name); err != nil {
		return
	}
	read, _ := data.Seek(0, io.SeekCurrent) // asking cannot fail
	start := read - int64(r.Buffered())
	f := file{open: func() (io.ReadCloser, error) {
		return h.unpack(io.NewSectionReader(data, start, data.Size()-start)), nil
	}}
	sum := crc32.NewIEEE()
	var err error
	if f.size, err = io.CopyN(sum, h.unpack(r), l.room+1); !errors.Is(err, io.EOF) || sum.Sum32() != h.checksum(r) {
		f.err = errBadPart
	}
	l.add(string(name[:h.NameLength]), f)
}

// unpack reads no further than the file's end, if r is a bufio.Reader.
func (h entryHeader) unpack(r io.Reader) io.ReadCloser {
	if h.Method == zip.Deflate {
		return flate.NewReader(r)
	}
	return io.NopCloser(io.LimitReader(r, int64(h.PackedSize)))
}

// checksum takes r at the end of the file's bytes.
func (h entryHeader) checksum(r *bufio.Reader) uint32 {
	descriptor, err := r.Peek(len(descriptorMark) + 4)
	if h.Flags&descriptorFlag == 0 || err != nil {
		return h.CRC
	}
	return binary.LittleEndian.Uint32([]byte(strings.TrimPrefix(string(descriptor), descriptorMark)))
}
