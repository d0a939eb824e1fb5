package proof

import (
	"cmp"
	"slices"
)

// A link is a deduction in the chain of one proof.
type link struct {
	*deduction
	// Which of its conclusions the rest of the proof needs.
	forSafe, forMines bool
}

// chainTo lists the deductions that prove target, each after those it rests on.
func chainTo(last *deduction, target claim) []*link {
	all := gather(last)
	firstProof := map[claim]*deduction{}
	for _, d := range slices.Backward(all) {
		for _, c := range d.proves {
			firstProof[c] = d
		}
	}
	// Walking back, a deduction is kept only as the last chance to prove something wanted.
	wanted := map[claim]bool{target: true}
	var chain []*link
	for _, d := range slices.Backward(all) {
		if !slices.ContainsFunc(d.proves, func(c claim) bool { return wanted[c] && firstProof[c] == d }) {
			continue
		}
		l := &link{deduction: d}
		for _, c := range d.proves {
			l.forMines = l.forMines || wanted[c] && c.mine
			l.forSafe = l.forSafe || wanted[c] && !c.mine
			delete(wanted, c)
		}
		for _, c := range d.given {
			wanted[c] = true
		}
		chain = append(chain, l)
	}
	slices.Reverse(chain)
	return chain
}

// gather returns last and all that it rests on, shortest proofs first.
func gather(last *deduction) []*deduction {
	all, seen := []*deduction{last}, map[*deduction]bool{}
	for i := 0; i < len(all); i++ {
		for _, need := range all[i].needs {
			if !seen[need] {
				seen[need] = true
				all = append(all, need)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b *deduction) int {
		return cmp.Or(cmp.Compare(a.length, b.length), cmp.Compare(a.effort, b.effort))
	})
	return all
}
