package jigsaw

// SnapRange is how far out a piece may be, along each axis, and still snap.
func (p *Position) SnapRange() int {
	if p.gentle {
		return Unit / 2
	}
	return Unit / 4
}

// A cluster is the groups of a position that one drop brings together.
type cluster struct {
	*Position
	members members
	// ids are the groups in the order of their joining, and pieces are theirs.
	ids, pieces []int
	has         []bool
	// box is the room that the pieces take at home.
	box Rect
}

func (p *Position) newCluster() *cluster {
	return &cluster{Position: p, members: p.members(), has: make([]bool, p.count())}
}

func (c *cluster) add(id int) {
	if len(c.ids) == 0 {
		c.box = boxAt(c.home(id))
	}
	from := len(c.pieces)
	c.ids, c.pieces, c.has[id] = append(c.ids, id), c.members.appendTo(c.pieces, id), true
	for _, piece := range c.pieces[from:] {
		c.box = c.box.union(boxAt(c.home(piece)))
	}
}

func (c *cluster) holds(piece int) bool { return c.has[c.groupOf[piece]] }

// touches reports whether a group interlocks with the cluster.
func (c *cluster) touches(id int) bool {
	for _, piece := range c.members.appendTo(nil, id) {
		for neighbour := range c.neighbours(piece) {
			if c.holds(neighbour) {
				return true
			}
		}
	}
	return false
}

// attracts reports whether the cluster, lying at offset, would snap to a neighbouring piece.
func (c *cluster) attracts(neighbour int, offset Point) bool {
	s := c.stateOf(neighbour)
	return !c.holds(neighbour) && !s.locked() && s.offset().gap(offset) <= c.SnapRange()
}

// anchor gives the offset to which a drop snaps: home, or else that of the
// largest group in range, so that a piece goes to the work and not the work to it.
func (c *cluster) anchor(offset Point) Point {
	if offset.gap(Point{}) <= c.SnapRange() {
		return Point{}
	}
	best := newState(offset, 0, 0)
	for _, piece := range c.pieces {
		for neighbour := range c.neighbours(piece) {
			s := c.stateOf(neighbour)
			better := s.size > best.size || s.size == best.size && s.offset().gap(offset) < best.offset().gap(offset)
			if better && c.attracts(neighbour, offset) {
				best = s
			}
		}
	}
	return best.offset()
}

// gather adds the groups that snap to pieces[from:] at offset, and those that snap to them in turn.
func (c *cluster) gather(from int, offset Point) {
	for i := from; i < len(c.pieces); i++ {
		for neighbour := range c.neighbours(c.pieces[i]) {
			if c.attracts(neighbour, offset) {
				c.add(c.GroupOf(neighbour))
			}
		}
	}
}

// settle gathers until the cluster rests, and says where. It goes round again
// when a join has pushed the cluster back onto the table, or brought it home.
func (c *cluster) settle(offset Point) Point {
	for {
		c.gather(0, offset)
		rest := c.table.confine(c.box, offset)
		if rest.gap(Point{}) <= c.SnapRange() || len(c.pieces) == c.count() {
			rest = Point{}
		}
		if rest == offset {
			return rest
		}
		offset = rest
	}
}
