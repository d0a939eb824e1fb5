package replay

import "minesweeper/backend/internal/record"

// current is the replay that was opened last. It serves the calls of release
// 1.0.0, which take no handle.
type current struct {
	film     *Film
	unstored record.Record // what game 0 stands for
}

func (c *current) replace(film *Film) {
	if c.film != nil {
		c.film.retire()
	}
	c.film = film
}

// Show opens a record that is not in the store. It becomes game 0.
func Show(v *Viewer, r record.Record) { Open(v, r) }

// Current returns the record that was opened last, if any.
func Current(v *Viewer) (record.Record, bool) {
	film, err := CurrentFilm(v)
	if err != nil {
		return record.Record{}, false
	}
	return film.record, true
}

// CurrentFilm returns the film that was opened last, or ErrNothingOpen.
func CurrentFilm(v *Viewer) (*Film, error) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.current.film == nil {
		return nil, ErrNothingOpen
	}
	return v.current.film, nil
}

// ReplaySeek returns the current replay's frame at a moment, or at its nearer end.
func (v *Viewer) ReplaySeek(moment int) (Frame, error) {
	return v.seek(func(f *Film) Frame { return f.frame(moment) })
}

// ReplaySeekTime is FrameAt for the current replay.
func (v *Viewer) ReplaySeekTime(timeMs int) (Frame, error) {
	return v.seek(func(f *Film) Frame { return f.frameBy(timeMs, f.end()) })
}

// ReplaySeekMove is FrameAfter for the current replay.
func (v *Viewer) ReplaySeekMove(n int) (Frame, error) {
	return v.seek(func(f *Film) Frame { return f.frame(f.afterMove(n)) })
}

func (v *Viewer) seek(frame func(*Film) Frame) (Frame, error) {
	film, err := CurrentFilm(v)
	if err != nil {
		return Frame{}, err
	}
	return frame(film), nil
}

func (v *Viewer) find(id int) (record.Record, error) {
	if id != 0 {
		return v.store.Game(id)
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.current.unstored.Layout.IsZero() {
		return record.Record{}, ErrNothingOpen
	}
	return v.current.unstored, nil
}
