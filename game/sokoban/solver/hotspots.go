package solver

// hotspots knows where a box is in the way, even with no other box near.
type hotspots struct {
	// clashes holds, for each cell, the cells where a second box cannot get
	// to any target past the first, or the first past the second.
	clashes sets
	// doors are the cells where a box blocks a passage.
	doors set
}

// maxHotspotCells bounds a table that grows with the square of the board.
const maxHotspotCells = 1200

func newHotspots(c *course) *hotspots {
	h := &hotspots{doors: newSet(c.size())}
	for at := range c.live.all {
		if !c.targets.has(at) && c.isDoor(at) {
			h.doors.add(at)
		}
	}
	if c.size() > maxHotspotCells {
		return h
	}
	h.clashes = newSets(c.size(), c.size())
	r := newRouter(newPosition(c.board))
	for blocker := range c.live.all {
		if c.targets.has(blocker) || c.cancelled() {
			continue
		}
		r.drop(blocker)
		r.surveyAll()
		r.spread(c.direction.reversed(), c.targetCells...)
		for at := range c.live.all {
			if r.seen[at] == 0 && at != blocker && !c.targets.has(at) {
				h.clashes.at(blocker).add(at)
				h.clashes.at(at).add(blocker)
			}
		}
		r.lift(blocker)
	}
	return h
}

// clashesWith counts the boxes that clash with one on the given cell.
func (h *hotspots) clashesWith(at cell, boxes set) int { return h.clashes.at(at).shared(boxes) }

// isDoor reports whether the cell's neighbours fall apart when the keeper may only use the eight cells around it.
func (b *board) isDoor(c cell) bool {
	groups := 0
	for side, n := range b.next[c] {
		turn := (side + 1) % 4
		if n != wall && (b.next[c][turn] == wall || b.next[n][turn] == wall) {
			groups++
		}
	}
	return groups > 1
}
