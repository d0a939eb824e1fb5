package solver

import "context"

// A meter counts the steps of all the work that is done under one context.
type meter struct {
	spent, limit int
	cancel       context.CancelFunc
}

type meterKey struct{}

// stepsPerCell is the cost of reading a position and writing its answer. It adds up
// only over many positions, so a meter counts it and a budget does not.
const stepsPerCell = 60

// WithSteps is context.WithTimeout with steps in place of time, so that work is cut
// short at the same point on every machine. The context serves one goroutine. Call
// finish once the work is over: it returns the steps that were spent.
func WithSteps(ctx context.Context, limit int) (limited context.Context, finish func() (spent int)) {
	m := &meter{limit: limit}
	limited, m.cancel = context.WithCancel(context.WithValue(ctx, meterKey{}, m))
	return limited, func() int {
		m.cancel()
		return m.spent
	}
}

// Spend counts work that was done outside the solver against the limit of WithSteps, if ctx has one.
func Spend(ctx context.Context, steps int) { meterOf(ctx).spend(steps) }

func meterOf(ctx context.Context) *meter {
	m, _ := ctx.Value(meterKey{}).(*meter)
	return m
}

// spend reports whether the limit still holds. A nil meter has none.
func (m *meter) spend(steps int) bool {
	if m == nil {
		return true
	}
	if m.spent += steps; m.spent <= m.limit {
		return true
	}
	m.spent = m.limit // steps are paid for in advance, and these will not be taken
	m.cancel()
	return false
}
