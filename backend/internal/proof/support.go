package proof

import (
	"cmp"
	"slices"
)

const (
	// longProof is the length beyond which proofs are no longer compared step by
	// step, which would take quadratic time on a frontier that is one long chain.
	longProof = 24
	// supportTries bounds the choices of reasons tried for one deduction.
	supportTries = 200
)

// A cost is the size of a set of deductions.
type cost struct {
	length int // steps
	effort int // numbers read in them, which breaks ties
}

func (c cost) plus(other cost) cost { return cost{c.length + other.length, c.effort + other.effort} }

func (c cost) compare(other cost) int {
	return cmp.Or(cmp.Compare(c.length, other.length), cmp.Compare(c.effort, other.effort))
}

// support chooses the deductions that prove what d is given, and so its length.
func (s *search) support(d *deduction) {
	var longest cost
	for _, c := range d.given {
		if first := s.factAt[c.cell].reasons[0]; first.length > longest.length {
			longest = first.cost
		}
	}
	total := longest
	if longest.length > longProof || len(d.given) > longProof {
		for _, c := range d.given {
			d.needs = append(d.needs, s.factAt[c.cell].reasons[0])
		}
	} else if len(d.given) > 0 {
		d.needs, total = s.cheapestNeeds(d.given)
	}
	d.cost = total.plus(d.ownCost())
}

// cheapestNeeds picks a reason for each claim by branch and bound. A step that
// several of them rest on counts once.
func (s *search) cheapestNeeds(given []claim) (best []*deduction, least cost) {
	chosen := s.memory.reasons.room(len(given))
	tries := 0
	var choose func(rest []claim, spent cost)
	choose = func(rest []claim, spent cost) {
		if best != nil && spent.compare(least) >= 0 {
			return
		}
		for len(rest) > 0 && slices.ContainsFunc(s.factAt[rest[0].cell].reasons, inUse) {
			rest = rest[1:]
		}
		if len(rest) == 0 {
			best, least = append(best[:0], chosen...), spent
			return
		}
		for _, reason := range s.factAt[rest[0].cell].reasons {
			if tries++; best != nil && tries > supportTries {
				return
			}
			chosen = append(chosen, reason)
			choose(rest[1:], spent.plus(reason.use()))
			reason.release()
			chosen = chosen[:len(chosen)-1]
		}
	}
	choose(given, cost{})
	return best, least
}

func inUse(d *deduction) bool { return d.users > 0 }

// use returns the cost of d and of what it rests on, leaving out what is in use already.
func (d *deduction) use() (added cost) {
	if d.users++; d.users > 1 {
		return cost{}
	}
	for _, need := range d.needs {
		added = added.plus(need.use())
	}
	return added.plus(d.ownCost())
}

// release undoes use.
func (d *deduction) release() {
	if d.users--; d.users == 0 {
		for _, need := range d.needs {
			need.release()
		}
	}
}
