package jigsaw

import (
	"slices"

	"pintu/game"
)

// drop finds where a player's drop comes to rest, and what it joins.
func (p *Position) drop(d drop) (game.Step, error) {
	c, err := p.lift(d.piece)
	if err != nil {
		return game.Step{}, err
	}
	if d.onCell {
		if d.cell >= p.count() {
			return game.Step{}, game.OffBoard()
		}
		d.at = p.home(d.cell)
	}
	offset := p.table.confine(c.box, d.at.sub(p.home(d.piece)))
	// A piece that is put on a cell stays on it, and its neighbours come to it.
	if !d.onCell {
		offset = c.anchor(offset)
	}
	return c.commit(d.piece, c.settle(offset)), nil
}

// land repeats a logged drop. It checks that the table stays consistent but
// measures no snap, so that a change to snapping cannot damage a saved game.
func (p *Position) land(l landing) (game.Step, error) {
	c, err := p.lift(l.piece)
	if err != nil {
		return game.Step{}, err
	}
	for _, piece := range l.joins {
		if piece >= p.count() || c.holds(piece) || p.Locked(piece) || !c.touches(p.GroupOf(piece)) {
			return game.Step{}, misfit()
		}
		c.add(p.GroupOf(piece))
	}
	offset := l.at.sub(p.home(l.piece))
	if p.table.confine(c.box, offset) != offset || len(c.pieces) == p.count() && offset != (Point{}) {
		return game.Step{}, misfit()
	}
	return c.commit(l.piece, offset), nil
}

func misfit() error {
	return game.Refuse(game.Illegal, "That move does not fit the pieces on the table.")
}

// lift begins a cluster with a piece's group.
func (p *Position) lift(piece int) (*cluster, error) {
	if piece >= p.count() {
		return nil, game.Refuse(game.Illegal, "There is no such piece.")
	}
	if p.Locked(piece) {
		return nil, game.Refuse(game.Illegal, "That piece is already in its place.")
	}
	c := p.newCluster()
	c.add(p.GroupOf(piece))
	return c, nil
}

// commit makes the cluster one group at offset. The piece is the one that the player held.
func (c *cluster) commit(piece int, offset Point) game.Step {
	logged := landing{piece, c.home(piece).add(offset), c.ids[1:]}.move()
	// A group that only receives the drop is not touched, so that two players can build on it at once.
	touched := slices.DeleteFunc(slices.Clone(c.pieces), func(other int) bool {
		return c.groupOf[other] != c.groupOf[piece] && c.stateOf(other).offset() == offset
	})
	slices.Sort(touched)

	next := *c.Position
	next.drops++
	next.placed += len(c.ids) - 1
	if offset == (Point{}) {
		c.addLocked()
		next.placed++
	}
	keeper := c.largest()
	next.states = slices.Clone(c.states)
	for _, id := range c.ids {
		next.states.set(c.states, id, state{})
	}
	next.states.set(c.states, keeper, newState(offset, len(c.pieces), next.drops))
	if len(c.ids) > 1 {
		next.groupOf = slices.Clone(c.groupOf)
		for _, member := range c.pieces {
			next.groupOf[member] = uint16(keeper)
		}
	}
	return game.Step{Next: &next, Logged: logged, Count: 1, Touched: touched}
}

func (c *cluster) addLocked() {
	for id := range c.groupOf {
		if c.states.at(id).locked() {
			c.add(id)
			return
		}
	}
}

// largest picks the group whose id lives on. The dropped group loses a tie.
func (c *cluster) largest() int {
	largest := c.ids[0]
	for _, id := range c.ids[1:] {
		if c.states.at(id).size >= c.states.at(largest).size {
			largest = id
		}
	}
	return largest
}
