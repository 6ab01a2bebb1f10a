package jigsaw

import (
	"slices"

	"pintu/game"
)

// drop finds where a player's drop, placing or turn comes to rest, and what it joins.
func (p *Position) drop(o order) (game.Step, error) {
	piece := o.pieces[0]
	c, err := p.lift(piece, o.quarters)
	if err != nil {
		return game.Step{}, err
	}
	c.hidden = o.hidden
	switch s := p.stateOf(piece); {
	case o.verb == turning && (s.waiting() || s.tray != 0):
		return p.spin(piece, o.quarters)
	case o.verb == turning:
		o.at = p.At(piece)
	case o.verb == placing && o.number >= p.count():
		return game.Step{}, game.OffBoard()
	case o.verb == placing:
		o.at = p.home(o.number)
	}
	origin := p.table.confine(c.box, o.at.sub(p.spot(piece, c.turn)))
	// A piece that is put on a cell stays on it, and its neighbours come to it.
	if o.verb != placing {
		origin = c.anchor(origin)
	}
	step := c.commit(piece, c.settle(origin))
	if o.verb == placing || step.Next.(*Position).Locked(piece) {
		step = unstack(step, piece)
	}
	return makeWay(step, o.hidden), nil
}

// land repeats a logged drop. It checks that the table stays consistent but
// measures no snap, so that a change to snapping cannot damage a saved game.
func (p *Position) land(l landing) (game.Step, error) {
	c, err := p.lift(l.piece, l.quarters)
	if err != nil {
		return game.Step{}, err
	}
	for _, piece := range l.joins {
		if piece >= p.count() || !c.mayJoin(piece) || !c.touches(p.GroupOf(piece)) {
			return game.Step{}, misfit()
		}
		c.add(p.GroupOf(piece))
	}
	origin := l.at.sub(p.spot(l.piece, c.turn))
	if p.table.confine(c.box, origin) != origin || c.isWhole() && origin != (Point{}) {
		return game.Step{}, misfit()
	}
	return c.commit(l.piece, origin), nil
}

func misfit() error {
	return game.Refuse(game.Illegal, "That move does not fit the pieces on the table.")
}

func (p *Position) checkMovable(piece int) error {
	if piece >= p.count() {
		return game.Refuse(game.Illegal, "There is no such piece.")
	}
	if p.Locked(piece) {
		return game.Refuse(game.Illegal, "That piece is already in its place.")
	}
	return nil
}

// lift begins a cluster with a piece's group, turned by so many quarters.
func (p *Position) lift(piece, quarters int) (*cluster, error) {
	err := p.checkMovable(piece)
	if err == nil && quarters != 0 {
		err = p.checkTurn(quarters)
	}
	if err != nil {
		return nil, err
	}
	c := p.newCluster()
	c.turn, c.quarters = (p.Turn(piece)+quarters)%4, quarters
	c.add(p.GroupOf(piece))
	return c, nil
}

// commit makes the cluster one group at an origin. The piece is the one that the player held.
func (c *cluster) commit(piece int, origin Point) game.Step {
	logged := landing{piece, c.quarters, c.spot(piece, c.turn).add(origin), c.ids[1:]}.move()
	// A group that only receives the drop is not touched, so that two players can build on it at once.
	touched := slices.DeleteFunc(slices.Clone(c.pieces), func(other int) bool {
		return c.groupOf[other] != c.groupOf[piece] && c.stateOf(other).origin() == origin
	})
	slices.Sort(touched)

	next := c.draft()
	next.drops++
	next.placed += len(c.ids) - 1
	if origin == (Point{}) && c.turn == 0 {
		c.addLocked()
		next.placed++
	}
	keeper := c.largest()
	for _, id := range c.ids {
		next.states.set(c.states, id, state{})
	}
	next.states.set(c.states, keeper, newState(origin, len(c.pieces), next.drops, c.turn))
	if len(c.ids) > 1 {
		next.groupOf = slices.Clone(c.groupOf)
		for _, member := range c.pieces {
			next.groupOf[member] = uint16(keeper)
		}
	}
	return game.Step{Next: next, Logged: logged, Count: 1, Touched: touched}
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
