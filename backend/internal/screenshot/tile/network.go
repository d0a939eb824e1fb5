package tile

import (
	_ "embed" // for the weights
	"math"
	"sync"

	"minesweeper/backend/internal/board"
)

//go:generate go run ./train weights.bin

// Odds are the chances of what a mark is, by board.State. Zero stands for no mark at all,
// only noise or shading, and Mine for anything that is no digit, flag or question mark.
type Odds [board.Mine + 1]float32

// The size of the network.
const (
	Inputs = shapeSide*shapeSide + 8
	Units  = 128
)

// WeightStep is the weight that 1 stands for in the file, which has a signed byte for each.
const WeightStep = 1.0 / 64

// A Network names marks. It has one hidden layer.
type Network struct {
	Hidden [Units][Inputs]float32
	Output [Units]Odds
}

//go:embed weights.bin
var weights string

var trained = sync.OnceValue(func() *Network {
	var n Network
	for i, weight := range n.Weights() {
		*weight = float32(int8(weights[i])) * WeightStep
	}
	return &n
})

// Odds returns what the mark may be, by its shape alone.
func (m *Mark) Odds() Odds {
	odds, _ := trained().Run(m.Input())
	return odds
}

// Input returns the mark as the network sees it. The ones at the end serve as biases.
func (m *Mark) Input() *[Inputs]float32 {
	var in [Inputs]float32
	for i, ink := range m.Shape {
		in[i] = ink - 0.4
	}
	copy(in[len(m.Shape):], []float32{
		6*m.Width - 3, 6*m.Height - 3, 3*min(m.Width/m.Height, 1.5) - 2, max(0, 12*m.Height-9),
		2 - min(m.Contrast, 60)/30, 4 * m.TwoTone, 1, 1,
	})
	return &in
}

// Weights lists the weights in the order of the file.
func (n *Network) Weights() []*float32 {
	var all []*float32
	for unit := range Units {
		for i := range n.Hidden[unit] {
			all = append(all, &n.Hidden[unit][i])
		}
		for i := range n.Output[unit] {
			all = append(all, &n.Output[unit][i])
		}
	}
	return all
}

// Run returns the odds, and how active each hidden unit was.
func (n *Network) Run(in *[Inputs]float32) (odds Odds, active [Units]float32) {
	for unit := range Units {
		active[unit] = max(0, dot(&n.Hidden[unit], in))
		for state, weight := range &n.Output[unit] {
			odds[state] += weight * active[unit]
		}
	}
	var total float32
	top := odds[odds.Best()]
	for state, score := range odds {
		odds[state] = float32(math.Exp(float64(score - top)))
		total += odds[state]
	}
	for state := range odds {
		odds[state] /= total
	}
	return odds, active
}

// dot keeps four sums, which the processor can add at once.
func dot(a, b *[Inputs]float32) float32 {
	var s0, s1, s2, s3 float32
	for i := 0; i < Inputs-3; i += 4 {
		s0, s1, s2, s3 = s0+a[i]*b[i], s1+a[i+1]*b[i+1], s2+a[i+2]*b[i+2], s3+a[i+3]*b[i+3]
	}
	return s0 + s1 + s2 + s3
}

// Best returns the likeliest state.
func (o *Odds) Best() (best board.State) {
	for state, chance := range o {
		if chance > o[best] {
			best = board.State(state)
		}
	}
	return best
}
