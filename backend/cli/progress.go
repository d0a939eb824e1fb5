package cli

import (
	"fmt"
	"io"
	"sync"
	"time"

	"minesweeper/backend/terminal"
)

const (
	progressDelay    = 300 * time.Millisecond // quick work shows no bar at all
	progressInterval = 100 * time.Millisecond
	eraseLine        = "\r\x1b[K"
)

// A progressLine shows how far long work has come, on standard error, and only
// if that is a terminal. It is safe for concurrent use.
type progressLine struct {
	mu       sync.Mutex
	out      io.Writer
	label    string
	nextDraw time.Time
	drawn    bool
}

// progress starts a progress line. Clear it before printing anything else.
func (s *session) progress(label string) *progressLine {
	line := &progressLine{out: io.Discard, label: label, nextDraw: time.Now().Add(progressDelay)}
	if isTerminal(s.Stderr) {
		line.out = s.Stderr
	}
	return line
}

// set says that a share of the work, from 0 to 1, is done.
func (p *progressLine) set(done float64) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if time.Now().Before(p.nextDraw) {
		return
	}
	p.nextDraw, p.drawn = time.Now().Add(progressInterval), true
	_, _ = fmt.Fprint(p.out, eraseLine, p.label, " ", terminal.ProgressBar(done))
}

// clear erases the line. A later set draws it again.
func (p *progressLine) clear() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.drawn {
		_, _ = io.WriteString(p.out, eraseLine)
		p.drawn = false
	}
}
