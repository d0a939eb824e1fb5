// Train teaches the network of package tile on cells drawn by package sketch, and writes
// its weights to the file that is named. It sees no real program's pictures.
package main

import (
	"bytes"
	"image"
	"image/jpeg"
	"log"
	"math"
	"math/rand/v2"
	"os"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/screenshot/sketch"
	"minesweeper/backend/internal/screenshot/tile"
)

const (
	firstLook = 1_000_000 // the tests use the seeds below
	looks     = 14_000
	epochs    = 12
	firstRate = 0.01
	decay     = 1e-4  // pulls weights towards 0
	smoothing = 0.005 // the share of each answer that is spread over the wrong ones
)

type example struct {
	in    *[tile.Inputs]float32
	state board.State
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: train FILE")
	}
	rng := rand.New(rand.NewPCG(1, 1))
	var examples []example
	for seed := range uint64(looks) {
		examples = append(examples, examplesOf(sketch.Random(firstLook+seed), rng)...)
	}
	var file []byte
	for _, weight := range train(examples, rng).Weights() {
		file = append(file, byte(int8(min(127, max(-127, math.Round(float64(*weight/tile.WeightStep)))))))
	}
	if err := os.WriteFile(os.Args[1], file, 0o644); err != nil {
		log.Fatal(err)
	}
}

// examplesOf draws every state in a look, and cuts the cells out a little off their true places.
func examplesOf(look sketch.Look, rng *rand.Rand) (examples []example) {
	p := board.HiddenPosition(board.Level{Size: board.Size{Width: 4, Height: 4}})
	copy(p.Cells, []board.State{0, 0, 1, 2, 3, 4, 5, 6, 7, 8, board.Flag, board.Flag, board.Question, board.Mine})
	rng.Shuffle(len(p.Cells), func(i, j int) { p.Cells[i], p.Cells[j] = p.Cells[j], p.Cells[i] })
	picture := tile.NewPicture(spoil(look.Draw(p), rng))
	side := float64(picture.Width) / 4
	for c, state := range p.Cells {
		x, y := float64(c%4)+0.03*rng.NormFloat64(), float64(c/4)+0.03*rng.NormFloat64()
		if state == board.Hidden {
			state = 0
		}
		if mark := picture.Cut(tile.Box{X: x * side, Y: y * side, Width: side, Height: side}).Mark; mark != nil {
			examples = append(examples, example{mark.Input(), state})
		}
	}
	return append(examples, miscuts(picture, side, rng)...)
}

// miscuts are boxes that straddle cells, as those of a wrong grid do. They show no digit.
func miscuts(picture *tile.Picture, side float64, rng *rand.Rand) (examples []example) {
	for range 2 {
		x, y := float64(rng.IntN(3))+0.4+0.2*rng.Float64(), 3*rng.Float64()
		if rng.IntN(3) == 0 {
			x, y = y, x
		}
		if mark := picture.Cut(tile.Box{X: x * side, Y: y * side, Width: side, Height: side}).Mark; mark != nil {
			examples = append(examples, example{mark.Input(), board.Mine})
		}
	}
	return examples
}

// spoil does what sharing does to a picture.
func spoil(img image.Image, rng *rand.Rand) image.Image {
	if rng.IntN(3) > 0 {
		img = sketch.Scale(img, 0.7+0.5*rng.Float64())
	}
	if rng.IntN(2) == 0 {
		return img
	}
	img, err := jpeg.Decode(bytes.NewReader(sketch.JPEG(img, 50+rng.IntN(45))))
	if err != nil {
		log.Fatal(err)
	}
	return img
}

// train is stochastic gradient descent, at a rate that falls to 0.
func train(examples []example, rng *rand.Rand) *tile.Network {
	var n tile.Network
	for _, weight := range n.Weights() {
		*weight = float32(0.08 * rng.NormFloat64())
	}
	for epoch := range epochs {
		right := 0
		for step, i := range rng.Perm(len(examples)) {
			progress := (float32(epoch) + float32(step)/float32(len(examples))) / epochs
			if learn(&n, examples[i], firstRate*(1-progress)) {
				right++
			}
		}
		log.Printf("epoch %d: %d of %d right", epoch+1, right, len(examples))
	}
	return &n
}

// learn moves the weights towards an example, and reports whether it was named rightly before.
func learn(n *tile.Network, e example, rate float32) bool {
	miss, active := n.Run(e.in)
	right := miss.Best() == e.state
	miss[e.state] -= 1 - smoothing
	for state := range miss {
		miss[state] -= smoothing / float32(len(miss))
	}
	for unit, activity := range active {
		if activity == 0 {
			continue
		}
		var blame float32
		for state, weight := range n.Output[unit] {
			blame += miss[state] * weight
			n.Output[unit][state] -= rate * (miss[state]*activity + decay*weight)
		}
		weights, keep, push := &n.Hidden[unit], 1-rate*decay, rate*blame
		for i, in := range e.in {
			weights[i] = weights[i]*keep - push*in
		}
	}
	return right
}
