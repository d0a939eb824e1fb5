package format

import (
	"bufio"
	"errors"
	"io"
	"iter"
	"os"
	"strings"
)

// Read decodes what r holds, and stops reading as soon as that is over its limit.
func Read(name string, r io.Reader) (File, error) {
	data, err := readWhole(r)
	if err != nil {
		return File{}, InFile(name, err)
	}
	return Decode(name, data)
}

// readWhole returns one byte more than a file of its kind may have, if there are more.
func readWhole(r io.Reader) ([]byte, error) {
	buffered, limit := bufio.NewReader(r), int64(MaxSize)
	if IsPicture(buffered) {
		limit = maxPictureSize
	}
	return io.ReadAll(io.LimitReader(buffered, limit+1))
}

// ReadAll is Read for a caller that wants every game of a session. It decodes one
// at a time, and goes on past a bad one. A picture holds no game, so it is left
// unread: its File has only a Format and a Kind.
func ReadAll(name string, r io.Reader) iter.Seq2[File, error] {
	return func(yield func(File, error) bool) {
		buffered := bufio.NewReader(r)
		if IsPicture(buffered) {
			yield(File{Format: Screenshot, Kind: Position}, nil)
			return
		}
		data, err := readWhole(buffered)
		if err != nil {
			yield(File{}, InFile(name, err))
			return
		}
		games, _ := split(data) // Decode reports why there are none
		if games == nil {
			yield(Decode(name, data))
		}
		for i := range games {
			if file, err := decodeGame(games, i+1); !yield(file, named(name, err)) {
				return
			}
		}
	}
}

// Positions yields each position in r as soon as its last row is read, and ends
// at the first error.
func Positions(name string, r io.Reader) iter.Seq2[File, error] {
	return func(yield func(File, error) bool) {
		buffered := bufio.NewReader(r)
		if IsPicture(buffered) {
			yield(Read(name, buffered))
			return
		}
		text := textReader{lines: newLineReader(buffered), endAtBlank: true}
		for {
			file, err := text.next()
			if errors.Is(err, io.EOF) {
				return
			}
			if err == nil {
				file, err = file.AsPosition()
			}
			if !yield(file, named(name, err)) || err != nil {
				return
			}
		}
	}
}

// Open reads a command's argument: a path, - for stdin, a share code or a link.
func Open(argument string, stdin io.Reader) (File, error) {
	r, err := Source(argument, stdin)
	if err != nil {
		return File{}, err
	}
	defer r.Close()
	return Read(argument, r)
}

// Source opens an argument as Open does, for Positions to stream.
func Source(argument string, stdin io.Reader) (io.ReadCloser, error) {
	if argument == "-" {
		return io.NopCloser(stdin), nil
	}
	file, err := os.Open(argument)
	switch {
	case err == nil:
		return file, nil
	case isPasted(argument):
		return io.NopCloser(strings.NewReader(argument)), nil
	}
	return nil, InFile(argument, err)
}
