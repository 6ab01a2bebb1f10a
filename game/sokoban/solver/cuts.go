package solver

import "math/bits"

// sides has a bit for each side of a cell.
type sides = uint8

// cuts knows, for every free cell at once, how a box there would split the floor.
// One depth-first walk finds that (the cells are the graph's articulation
// points), where a flood for each place of the box would cost a hundred times more.
type cuts struct {
	*position
	visits []visit
	clock  int32
}

// A visit is a cell's place in the walk.
type visit struct {
	// first to last are the times of the cell's subtree.
	first, last int32
	open        sides
	// severed are the children that reach the rest only through this cell.
	severed sides
}

func newCuts(p *position) cuts { return cuts{position: p, visits: make([]visit, p.size())} }

// surveyRegion covers the region around one cell.
func (k *cuts) surveyRegion(root cell) {
	clear(k.visits)
	k.clock = 0
	k.walk(root)
	k.work += 2 * int(k.clock)
}

// surveyAll covers every region. The sizes that piece reports then mean nothing.
func (k *cuts) surveyAll() {
	clear(k.visits)
	k.clock = 0
	for c := range cell(k.size()) {
		if k.free(c) && k.visits[c].first == 0 {
			k.walk(c)
		}
	}
	k.work += 2 * int(k.clock)
}

// walk returns the earliest time that the subtree of c touches.
func (k *cuts) walk(c cell) int32 {
	visits, ground := k.visits, k.ground
	k.clock++
	first, earliest := k.clock, k.clock
	visits[c].first = first
	var open, severed sides
	for side, n := range &k.next[c] {
		if ground[n] == solid {
			continue
		}
		open |= 1 << side
		touched := visits[n].first
		if touched == 0 {
			touched = k.walk(n)
			severed |= sides(count(touched >= first)) << side
		}
		earliest = min(earliest, touched)
	}
	visits[c] = visit{first, k.clock, open, severed}
	return earliest
}

// piece gives the sides of a box on c that the keeper can walk to from one side, and the size of that region.
func (k *cuts) piece(c cell, side uint8) (joined sides, size int32) {
	v := &k.visits[c]
	joined, size = v.open, k.clock-1
	for rest := v.severed; rest != 0; rest &= rest - 1 {
		child := &k.visits[k.next[c][bits.TrailingZeros8(rest)&3]]
		var below sides
		for s, n := range &k.next[c] {
			if at := k.visits[n].first; child.first <= at && at <= child.last {
				below |= 1 << s
			}
		}
		if below>>side&1 != 0 {
			return below, child.last - child.first + 1
		}
		joined &^= below
		size -= child.last - child.first + 1
	}
	return joined, size
}

// pieces counts the parts into which a box on c splits the region of surveyRegion.
func (k *cuts) pieces(c cell) int {
	count := bits.OnesCount8(k.visits[c].severed)
	if k.visits[c].first > 1 {
		count++ // the part that holds the root
	}
	return count
}
