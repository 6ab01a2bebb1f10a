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
	// box is the room that the pieces take, seen from their origin.
	box Rect
	// turn is the way that they face, and quarters how far this drop has turned them.
	turn, quarters int
	hidden         hiding
}

func (p *Position) newCluster() *cluster {
	return &cluster{Position: p, members: p.members(), has: make([]bool, p.count())}
}

func (c *cluster) add(id int) {
	from := len(c.pieces)
	c.ids, c.pieces, c.has[id] = append(c.ids, id), c.members.appendTo(c.pieces, id), true
	if from == 0 {
		c.box = c.boxOf(c.spot(id, c.turn), c.turn)
	}
	for _, piece := range c.pieces[from:] {
		c.box = c.box.union(c.boxOf(c.spot(piece, c.turn), c.turn))
	}
}

// mayJoin reports whether a piece is loose, faces the cluster's way and is not in it yet.
func (c *cluster) mayJoin(piece int) bool {
	s := c.stateOf(piece)
	return !c.holds(piece) && s.loose() && int(s.turn) == c.turn
}

// nearHome reports whether the cluster, with its origin there, would lock.
func (c *cluster) nearHome(origin Point) bool {
	return c.turn == 0 && origin.gap(Point{}) <= c.SnapRange()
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

// attracts reports whether the cluster, with its origin there, would snap to a neighbouring piece.
func (c *cluster) attracts(neighbour int, origin Point) bool {
	return c.mayJoin(neighbour) && !c.hides(c.hidden, neighbour) && c.stateOf(neighbour).origin().gap(origin) <= c.SnapRange()
}

// anchor gives the origin to which a drop snaps: home, or else that of the
// largest group in range, so that a piece goes to the work and not the work to it.
func (c *cluster) anchor(origin Point) Point {
	if c.nearHome(origin) {
		return Point{}
	}
	best := state{}.at(origin)
	for _, piece := range c.pieces {
		for neighbour := range c.neighbours(piece) {
			s := c.stateOf(neighbour)
			better := s.size > best.size || s.size == best.size && s.origin().gap(origin) < best.origin().gap(origin)
			if better && c.attracts(neighbour, origin) {
				best = s
			}
		}
	}
	return best.origin()
}

// gather adds the groups that snap to pieces[from:] at an origin, and those that snap to them in turn.
func (c *cluster) gather(from int, origin Point) {
	for i := from; i < len(c.pieces); i++ {
		for neighbour := range c.neighbours(c.pieces[i]) {
			if c.attracts(neighbour, origin) {
				c.add(c.GroupOf(neighbour))
			}
		}
	}
}

// settle gathers until the cluster rests, and says where. It goes round again
// when a join has pushed the cluster back onto the table, or brought it home.
func (c *cluster) settle(origin Point) Point {
	for {
		c.gather(0, origin)
		rest := c.table.confine(c.box, origin)
		if c.nearHome(rest) || c.isWhole() {
			rest = Point{}
		}
		if rest == origin {
			return rest
		}
		origin = rest
	}
}

// isWhole reports whether the cluster is the upright picture, which goes home by itself.
func (c *cluster) isWhole() bool { return len(c.pieces) == c.count() && c.turn == 0 }
