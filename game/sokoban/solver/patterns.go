package solver

import "slices"

// patterns remembers the deadlocks that took a search to prove. Each holds
// only the boxes that matter, so it turns up again in many positions.
type patterns struct {
	// Pattern i is lost if its boxes are in place, whatever others there are, and the keeper is in its region.
	boxes, region sets
	byCell        [][]int32
	count         int32
}

const patternBytes = 4 << 20

func newPatterns(b *board) *patterns {
	return &patterns{boxes: newSets(0, b.size()), region: newSets(0, b.size()), byCell: make([][]int32, b.size())}
}

// learn takes a lost position, with the keeper's region labelled.
func (t *patterns) learn(p *position) {
	if int(t.count)*(16*t.boxes.words+4*p.boxes.count()) > patternBytes {
		return
	}
	t.boxes.append(p.boxes)
	t.region.append(p.keeperCells())
	for box := range p.boxes.all {
		t.byCell[box] = append(t.byCell[box], t.count)
	}
	t.count++
}

func (t *patterns) fits(i int32, p *position) bool {
	return t.boxes.at(i).within(p.boxes) && t.region.at(i).has(p.keeper)
}

// around looks for a pattern that holds the given box.
func (t *patterns) around(p *position, box cell) bool {
	p.work += len(t.byCell[box]) / 4
	return slices.ContainsFunc(t.byCell[box], func(i int32) bool { return t.fits(i, p) })
}

// since looks among the patterns that were learnt after the first few.
func (t *patterns) since(p *position, first int32) bool {
	p.work += int(t.count-first) / 4
	for i := first; i < t.count; i++ {
		if t.fits(i, p) {
			return true
		}
	}
	return false
}
