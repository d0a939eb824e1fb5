package solver

import "context"

// A budget counts work in steps, each about one multiplication, so that an
// answer never depends on the speed of the machine.
type budget struct {
	ctx       context.Context
	meter     *meter
	left      int
	nextCheck int // the context is consulted when left falls to this
}

const (
	solveSteps = 400_000_000
	checkEvery = 200_000

	// What is stored costs more than its time, so that steps bound memory too.
	stepsPerCount = 24
	stepsPerNode  = 500
)

func newBudget(ctx context.Context, steps int) *budget {
	return &budget{ctx: ctx, meter: meterOf(ctx), left: steps, nextCheck: steps}
}

// spend reports whether the work may go on.
func (b *budget) spend(steps int) bool {
	if b.left -= steps; !b.meter.spend(steps) {
		b.left = -1
	}
	if b.left <= b.nextCheck {
		b.nextCheck = b.left - checkEvery
		if b.ctx.Err() != nil {
			b.left = -1
		}
	}
	return b.left >= 0
}

func (b *budget) spent() bool { return b.left < 0 }
