// Package instance keeps to one window a data folder, since two would save over
// each other's game. A second start hands its file to the first, and ends.
//
// It stands in for Wails' SingleInstanceLock, which on Linux does nothing without
// a D-Bus session, and ends the second process with a failure status.
package instance

import (
	"crypto/sha256"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const (
	longestRequest = 64 << 10
	patience       = 10 * time.Second
	separator      = "\x00" // between a request's file and its token; no argument can hold it
)

// Claim makes this process the window of dataDir, and returns the requests of
// later starts. If there is a window already, it is handed file, which may be
// empty, and first is false.
func Claim(dataDir, file string) (requests *Requests, first bool) {
	for _, path := range socketPaths(dataDir) {
		listener, err := net.Listen("unix", path)
		if err != nil && handOver(path, file) {
			return nil, false
		}
		if err != nil && os.Remove(path) == nil { // left by a window that was killed
			listener, err = net.Listen("unix", path)
		}
		if err == nil {
			return &Requests{listener: listener}, true
		}
	}
	return &Requests{}, true // better a second window than none
}

// socketPaths returns a place in the data folder, then one for when that path
// is too long for a socket, or its disk can hold none.
func socketPaths(dataDir string) []string {
	_ = os.MkdirAll(dataDir, 0o700) // the store says so if this fails
	path, _ := filepath.Abs(filepath.Join(dataDir, "window.sock"))
	return []string{path, filepath.Join(os.TempDir(), fmt.Sprintf("minesweeper-%.8x.sock", sha256.Sum256([]byte(path))))}
}

// handOver returns once the window has read the file, which may then be deleted.
func handOver(path, file string) bool {
	conn, err := net.DialUnix("unix", nil, &net.UnixAddr{Net: "unix", Name: path})
	if err != nil {
		return false
	}
	defer conn.Close()
	if _, err := os.Stat(file); err == nil { // and not a game ID
		file, _ = filepath.Abs(file) // the window has another working folder
	}
	_ = conn.SetDeadline(time.Now().Add(patience))
	_, _ = io.WriteString(conn, file+separator+passFocus())
	_ = conn.CloseWrite()
	_, _ = io.Copy(io.Discard, conn)
	return true
}

// Requests are the later starts of the program.
type Requests struct {
	listener net.Listener
	token    string
}

// Serve calls open with the file of each request, until Close.
func (r *Requests) Serve(open func(file string)) {
	for r.listener != nil {
		conn, err := r.listener.Accept()
		if err != nil {
			return
		}
		_ = conn.SetDeadline(time.Now().Add(patience))
		if request, err := io.ReadAll(io.LimitReader(conn, longestRequest)); err == nil {
			var file string
			file, r.token, _ = strings.Cut(string(request), separator)
			open(file)
		}
		_ = conn.Close()
	}
}

// Token returns, to Serve's open, what the launcher gave that start as leave to
// take the focus. It may be empty.
func (r *Requests) Token() string { return r.token }

// Close gives the claim up.
func (r *Requests) Close() {
	if r.listener != nil {
		_ = r.listener.Close()
	}
}
