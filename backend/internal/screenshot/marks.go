package screenshot

import (
	"context"
	"image"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/screenshot/tile"
)

const (
	sure      = 0.9 // the chance above which a name is trusted
	smudge    = 40  // a mark with less contrast counts only if it has a known shape
	mostLooks = 200 // that a mark is compared with
)

// A sheet is a grid's cells, while they are being read.
type sheet struct {
	board.Position
	bounds image.Rectangle
	tiles  []tile.Tile
	odds   []tile.Odds
	looks  []*look
	unsure []bool
}

// A look is cells whose marks are alike, and so must mean the same.
type look struct {
	cells []board.Cell
	odds  tile.Odds // the mean of the cells'
}

func isDigit(s board.State) bool { return s.IsClue() && s > 0 }

// cut looks at each cell by itself.
func cut(ctx context.Context, p *tile.Picture, g grid) *sheet {
	n := g.size().Area()
	s := &sheet{
		Position: board.HiddenPosition(board.Level{Size: g.size()}), bounds: g.bounds(),
		tiles: make([]tile.Tile, n), odds: make([]tile.Odds, n), unsure: make([]bool, n),
	}
	for c := 0; c < n && ctx.Err() == nil; c++ {
		s.tiles[c] = p.Cut(g.box(s.RowCol(board.Cell(c))))
		s.odds[c] = oddsOf(s.tiles[c].Mark)
	}
	return s
}

func oddsOf(mark *tile.Mark) tile.Odds {
	if mark == nil {
		return tile.Odds{0: 1}
	}
	odds := mark.Odds()
	if best := odds.Best(); mark.Contrast < smudge && (!isDigit(best) || odds[best] < 0.5) && odds[best] < sure {
		return tile.Odds{0: max(0.5, odds[0])}
	}
	return odds
}

// nameMarks groups the marks, and gives each group its likeliest name. Bare cells stay hidden.
func (s *sheet) nameMarks() {
	for c := range board.Cell(s.Area()) {
		if s.odds[c].Best() == 0 {
			s.unsure[c] = s.odds[c][0] < 0.7
			continue
		}
		l := s.lookOf(c)
		l.cells = append(l.cells, c)
		for state, chance := range s.odds[c] {
			l.odds[state] += (chance - l.odds[state]) / float32(len(l.cells))
		}
	}
	for _, l := range s.looks {
		s.name(l, l.odds.Best())
	}
}

// lookOf returns the look that a cell's mark is nearest to, or a new one.
func (s *sheet) lookOf(c board.Cell) *look {
	var nearest *look
	least := float32(1)
	for _, l := range s.looks[:min(len(s.looks), mostLooks)] {
		if d := s.unlikeness(c, l.cells[0]); d < least {
			nearest, least = l, d
		}
	}
	if nearest == nil {
		nearest = &look{}
		s.looks = append(s.looks, nearest)
	}
	return nearest
}

// unlikeness is below 1 for two cells of one look. Marks that get the same name may differ more.
func (s *sheet) unlikeness(a, b board.Cell) float32 {
	x, y := s.tiles[a].Mark, s.tiles[b].Mark
	d := x.Distance(y)/0.17 + x.Ink.Distance(y.Ink)/100
	if s.odds[a].Best() == s.odds[b].Best() {
		return d / 1.7
	}
	return d
}

// name says what a look is. A mark of no known shape is most likely that program's flag.
func (s *sheet) name(l *look, state board.State) {
	shown := state
	if state == board.Mine {
		shown = board.Flag
	}
	for _, c := range l.cells {
		s.Cells[c] = shown
		s.unsure[c] = state == board.Mine || l.odds[state] < sure || s.odds[c][state] < 0.5
	}
}
