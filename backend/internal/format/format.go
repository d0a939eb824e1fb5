// Package format reads and writes the boards, positions and replays of this and
// other Minesweeper programs. A file is told by its content, never by its name.
//
// Whatever it returns is valid and within the limits on input: a replay's events
// are in sixteenths of a cell, and their times never decrease. Every error from
// reading names the file and the cause. A replay that does not end as its file
// says is an error too.
package format

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/game"
	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/record"
	"minesweeper/backend/internal/screenshot"
)

// MaxSize is the most bytes that a board or replay file may have.
const MaxSize = 32 << 20

// Kind says what a File holds.
type Kind string

// The kinds of file.
const (
	Board    Kind = "board"
	Position Kind = "position"
	Replay   Kind = "replay"
)

// The names of the formats.
const (
	AVF    = "avf"
	EVF    = "evf"
	EVFS   = "evfs"
	MBF    = "mbf"
	MVF    = "mvf"
	RAWVF  = "rawvf"
	RMV    = "rmv"
	Tatham = "tatham"
	Text   = "text"

	Link        = "link"
	Metasweeper = "metasweeper"
	Screenshot  = "screenshot"
)

// A File is the content of a board, position or replay file.
type File struct {
	Format   string
	Kind     Kind
	Record   record.Record  // of a replay; a board has only the Layout
	Position board.Position // of a position, and of a board that comes with one
	Start    *board.Cell    // a board's first click, if it names one

	// MinesUnknown says that a position gives no mine count. Its Mines are then 0.
	MinesUnknown bool

	// Picture is the bytes of a screenshot. They come beside screenshot.ErrNoGrid
	// too, with no Reading.
	Picture []byte
	Reading *screenshot.Reading

	// Game is the number, from 1, of a replay among the Games of its session.
	// Both are 0 for any other file.
	Game, Games int
	// Stated is the result that the file claims, if its events give another.
	// Such a File comes beside an error: its board is sound, but not its game.
	Stated Claim
}

func boardFile(format string, layout board.Layout) File {
	return File{Format: format, Kind: Board, Record: record.Record{Rules: record.Rules{Mode: board.Classic}, Layout: layout}}
}

// AsPosition returns the position that f is, or that its board comes with. A
// board that names its first click stands for the position after it.
func (f File) AsPosition() (File, error) {
	switch {
	case f.Position.Cells != nil:
	case f.Start != nil:
		g := game.On(f.Record.Layout)
		g.Reveal(*f.Start)
		f.Position = g.Position()
	default:
		return File{}, i18n.New("format.notPosition")
	}
	f.Kind, f.Record, f.Start = Position, record.Record{}, nil
	return f, nil
}

// A codec is one family of files.
type codec struct {
	name       string
	extensions []string
	resembles  func(data []byte) bool // a cheap look at the first bytes
	decode     func(data []byte) (File, error)
	encode     func(File) ([]byte, error) // nil if the format is only read
}

// codecs lists the formats that are easiest to recognise first.
var codecs = []codec{
	{RMV, []string{".rmv"}, resemblesRMV, decodeRMV, nil},
	{MVF, []string{".mvf"}, resemblesMVF, decodeMVF, nil},
	{RAWVF, []string{".rawvf"}, resemblesRAWVF, decodeRAWVF, encodeRAWVF},
	{AVF, []string{".avf"}, resemblesAVF, decodeAVF, nil},
	{EVF, []string{".evf"}, resemblesEVF, decodeEVF, encodeEVF},
	{Text, []string{".txt"}, resemblesText, decodeText, encodeText},
	{MBF, []string{".mbf", ".abf"}, resemblesMBF, decodeMBF, encodeMBF},
	{MVF, []string{".mvf"}, resemblesOldMVF, decodeOldMVF, nil},
}

// Decode reads data in any format, and of a session the last game that can be
// played. The name is used only in errors.
func Decode(name string, data []byte) (File, error) {
	var file File
	games, err := split(data)
	switch {
	case screenshot.IsPicture(data):
		file, err = decodePicture(data)
	case err != nil:
	case games != nil:
		file, err = lastGame(games)
	default:
		file, err = checked(decode(data, extension(name)))
	}
	return file, named(name, err)
}

// split checks the size of data, and returns its games if it is a session.
func split(data []byte) (games [][]byte, err error) {
	switch {
	case len(data) == 0:
		return nil, errEmpty
	case len(data) > MaxSize:
		return nil, errTooLarge
	}
	return splitSession(data)
}

func named(name string, err error) error {
	if err == nil {
		return nil
	}
	return InFile(name, err)
}

// decode tries every format that data resembles, since several have no magic
// number. If all fail, the extension only picks whose complaint to pass on.
func decode(data []byte, extension string) (File, error) {
	var complaint error
	for _, c := range codecs {
		if !c.resembles(data) {
			continue
		}
		file, err := c.decode(data)
		if err == nil {
			return file, nil
		}
		if complaint == nil || slices.Contains(c.extensions, extension) {
			complaint = err
		}
	}
	if complaint == nil {
		complaint = errUnknown
	}
	return File{}, complaint
}

var (
	errEmpty    = i18n.New("format.empty")
	errTooLarge = i18n.New("format.tooLarge", "max", MaxSize>>20)
	errUnknown  = i18n.New("format.unknown")
	errFolder   = i18n.New("format.folder")
)

// Encode writes file in a format that ForName returned. A board format takes
// the layout of a replay.
func Encode(format string, file File) ([]byte, error) {
	i := slices.IndexFunc(codecs, func(c codec) bool { return c.name == format && c.encode != nil })
	switch {
	case i < 0:
		return nil, notWritable(format)
	case file.Kind == Position && format != Text:
		return nil, i18n.New("format.positionOnlyText")
	case file.Kind != Position && file.Record.Layout.IsZero():
		return nil, i18n.New("format.noLayout")
	}
	// No format can say why a game sets no record, and the levelled times would look real.
	if origin := &file.Record.Origin; origin.BadClock {
		origin.Assisted = true
	}
	return codecs[i].encode(file)
}

// ForName returns the format to write to a path, by its extension.
func ForName(path string) (string, error) {
	for _, c := range codecs {
		if c.encode != nil && slices.Contains(c.extensions, extension(path)) {
			return c.name, nil
		}
	}
	return "", notWritable(path)
}

// ReadableExtensions lists the usual extensions of what Decode reads, such as ".avf".
func ReadableExtensions() []string {
	return extensions(func(codec) bool { return true }, append([]string{sessionExtension, ".board", ".sav"}, pictureExtensions...)...)
}

// WritableExtensions lists the extensions that ForName accepts.
func WritableExtensions() []string { return extensions(func(c codec) bool { return c.encode != nil }) }

// IsReplayName reports whether a path has the usual extension of a replay or a session.
func IsReplayName(path string) bool {
	isReplay := func(c codec) bool { return c.name != Text && c.name != MBF }
	return slices.Contains(extensions(isReplay, sessionExtension), extension(path))
}

func extensions(keep func(codec) bool, list ...string) []string {
	for _, c := range codecs {
		if keep(c) {
			list = append(list, c.extensions...)
		}
	}
	slices.Sort(list)
	return slices.Compact(list)
}

func extension(path string) string { return strings.ToLower(filepath.Ext(path)) }

func notWritable(name string) error {
	return i18n.New("format.notWritable", "file", name, "extensions", strings.Join(WritableExtensions(), " "))
}

// InFile names the file in an error, and puts the system's usual ones into words.
func InFile(name string, cause error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](cause); ok {
		cause = pathErr.Err
		if info, err := os.Stat(pathErr.Path); err == nil && info.IsDir() {
			cause = errFolder
		}
	}
	switch {
	case errors.Is(cause, fs.ErrNotExist):
		cause = i18n.New("format.missing")
	case errors.Is(cause, fs.ErrPermission), errors.Is(cause, syscall.EROFS):
		cause = i18n.New("format.forbidden")
	case errors.Is(cause, syscall.ENOSPC):
		cause = i18n.New("format.diskFull")
	}
	if name == "-" {
		return i18n.New("format.inFile", "file", i18n.New("format.stdin"), "cause", cause)
	}
	return i18n.New("format.inFile", "file", name, "cause", cause)
}
