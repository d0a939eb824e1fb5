package solver

// A box is the unknown cells that touch exactly the same clues. They are
// interchangeable, so only the number of mines in a box matters.
type box struct {
	cells  few[place]
	clues  few[int32]
	placed bool // in the order of the sweep
	odds
}

// odds is what counting has found out about each of some interchangeable cells.
type odds struct {
	risk                 float64
	maybeMine, maybeSafe bool
}

// A clue is a number that touches unknown cells.
type clue struct {
	at      place
	need    int8
	boxes   few[int32]
	reached bool // by the search for regions

	// These change as the order is chosen, and again as the sweep follows it.
	waiting int8 // boxes
	room    int8 // the cells in those boxes
	shared  int8 // those boxes that the clue being weighed would place too
	shift   int8 // where the sweep keeps what the clue is owed
	started bool
}

// few is a list of up to eight values that needs no allocation.
type few[T comparable] struct {
	items [8]T
	n     int32
}

func (l *few[T]) add(item T) { l.items[l.n] = item; l.n++ }
func (l *few[T]) all() []T   { return l.items[:l.n] }

// A frontier is the clues of a field and the boxes that they touch.
type frontier struct {
	clues    []clue
	boxes    []box
	index    []int32 // by place: a clue's index, or 1 + the index of an unknown cell's box
	interior int     // the unknown cells that touch no clue
}

// survey merges the unknown cells beside f's clues into boxes.
func (fr *frontier) survey(f *field) {
	fr.index = zeroed(fr.index, len(f.spots))
	fr.clues, fr.boxes, fr.interior = zeroed(fr.clues, len(f.clues)), fr.boxes[:0], f.unknown
	for i, at := range f.clues {
		fr.clues[i].at, fr.clues[i].need = at, f.spots[at].need
		fr.index[at] = int32(i)
	}
	for _, at := range f.clues {
		// The cells of a box are all found from its first clue.
		firstNew := len(fr.boxes)
		for _, step := range &f.around {
			if f.spots[at+step].status == unknown && fr.index[at+step] == 0 {
				fr.addCell(f, at+step, firstNew)
			}
		}
	}
}

func (fr *frontier) addCell(f *field, at place, firstNew int) {
	var clues few[int32]
	for _, step := range &f.around {
		if f.spots[at+step].isClue {
			clues.add(fr.index[at+step])
		}
	}
	b := firstNew
	for b < len(fr.boxes) && fr.boxes[b].clues != clues {
		b++
	}
	if b == len(fr.boxes) {
		fr.boxes = append(fr.boxes, box{clues: clues})
		for _, c := range clues.all() {
			fr.clues[c].boxes.add(int32(b))
		}
	}
	fr.boxes[b].cells.add(at)
	fr.index[at] = int32(b + 1)
	fr.interior--
}

// gather appends the clues of the region around a clue, nearest first. No box is
// shared between regions, so only the mine count ties them together.
func (fr *frontier) gather(region []int32, start int32) []int32 {
	fr.clues[start].reached = true
	region = append(region, start)
	for i := 0; i < len(region); i++ {
		for _, b := range fr.clues[region[i]].boxes.all() {
			for _, c := range fr.boxes[b].clues.all() {
				if !fr.clues[c].reached {
					fr.clues[c].reached = true
					region = append(region, c)
				}
			}
		}
	}
	return region
}
