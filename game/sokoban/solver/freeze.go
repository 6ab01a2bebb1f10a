package solver

// A freezer finds the boxes that can never move again, because walls, dead
// squares and other such boxes hold them. One of them off its target is a deadlock.
type freezer struct {
	*course
	frozen set
	doubt  []cell
}

func newFreezer(c *course) *freezer { return &freezer{course: c, frozen: newSet(c.size())} }

// stuck reports a box that is frozen off its target. It leaves all frozen boxes in f.frozen.
//
// It supposes every box frozen, then thaws those that could move if only the
// supposedly frozen ones stayed, until none is left to thaw.
func (f *freezer) stuck(boxes set) bool {
	copy(f.frozen, boxes)
	f.frozen.add(wall)
	for box := range boxes.all {
		f.doubt = append(f.doubt[:0], box)
		for len(f.doubt) > 0 {
			c := f.doubt[len(f.doubt)-1]
			f.doubt = f.doubt[:len(f.doubt)-1]
			if f.frozen.has(c) && f.canMove(c) {
				f.thaw(c, box)
			}
		}
		f.work += 2
	}
	f.frozen.remove(wall)
	return !f.frozen.within(f.targets)
}

// holds is stuck for a position that was not stuck before the given box moved. It leaves nothing in f.frozen.
func (f *freezer) holds(boxes set, moved cell) bool {
	copy(f.frozen, boxes)
	f.frozen.add(wall)
	return !f.canMove(moved) && f.stuck(boxes)
}

func (f *freezer) canMove(box cell) bool {
	for side := range uint8(4) {
		to, keeper := f.step(f.direction, box, side)
		if f.live.has(to) && !f.frozen.has(to) && !f.frozen.has(f.next[box][side]) && (keeper == box || !f.frozen.has(keeper)) {
			return true
		}
	}
	return false
}

// thaw frees a box, and doubts those that it may have held among the boxes up to last, which have had their turn.
func (f *freezer) thaw(box, last cell) {
	f.frozen.remove(box)
	doubt := func(c cell) {
		if c != wall && c <= last && f.frozen.has(c) {
			f.doubt = append(f.doubt, c)
		}
	}
	for side, n := range &f.next[box] {
		doubt(n)
		if f.direction == pull {
			doubt(f.next[n][side])
		}
	}
}
