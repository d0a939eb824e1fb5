package format

import (
	"bytes"
	"unicode/utf8"

	"minesweeper/backend/internal/i18n"
)

// EVFS is Metasweeper's session: a version, the length of a checksum, and then
// a name, a whole EVF file and a checksum for each game.

const sessionExtension = ".evfs"

// maxSessionGames is more than a restart every two seconds for a whole day.
const maxSessionGames = 50_000

// splitSession returns the EVF files in data, or none if it is not a session. A
// game that was cut short comes last, and is empty.
func splitSession(data []byte) (games [][]byte, err error) {
	c := cursor{rest: data}
	if version := c.uint(1); version != 0 {
		return nil, nil
	}
	checksumSize := c.uint(2)
	for len(c.rest) > 0 {
		name, size := c.str(), c.uint(4)
		// An EVF 0.0 file starts with a zero too, but never goes on like this.
		if len(games) == 0 && (!isFileName(name) || size == 0 || size > MaxSize || !resemblesWholeEVF(c.rest)) {
			return nil, nil
		}
		if len(games) == maxSessionGames {
			return nil, i18n.New("format.manyGames", "max", maxSessionGames)
		}
		games = append(games, c.bytes(size))
		c.skip(checksumSize)
	}
	return games, nil
}

func isFileName(name []byte) bool { return utf8.Valid(name) && !bytes.ContainsFunc(name, isBinary) }

// decodeGame reads the game of a session with that number, from 1.
func decodeGame(games [][]byte, number int) (File, error) {
	file, err := checked(decodeEVF(games[number-1]))
	file.Format, file.Game, file.Games = EVFS, number, len(games)
	if err != nil {
		err = i18n.New("format.inGame", "game", number, "cause", err)
	}
	return file, err
}

// lastGame returns the latest game of a session that can be played, or else the
// fault of the first.
func lastGame(games [][]byte) (file File, err error) {
	for number := len(games); number > 0; number-- {
		if file, err = decodeGame(games, number); err == nil {
			break
		}
	}
	return file, err
}
