package jigsaw

import (
	"slices"

	"pintu/game"
)

// A hiding says which single pieces a player's screen does not show on the cloth.
// Nothing snaps to those, and they move from under what is dropped.
type hiding struct {
	// inner is for "Edges only", and waiting for the drawer.
	inner, waiting bool
}

func (p *Position) hides(h hiding, piece int) bool {
	s := p.stateOf(piece)
	return h.waiting && s.waiting() || h.inner && s.size == 1 && s.loose() && !p.isEdge(piece)
}

func (p *Position) cornersOf(pieces []int) []Point {
	corners := make([]Point, len(pieces))
	for i, piece := range pieces {
		corners[i] = p.At(piece)
	}
	return corners
}

func anyWithin(corners []Point, of Point, reach int) bool {
	return slices.ContainsFunc(corners, func(corner Point) bool { return corner.gap(of) <= reach })
}

// withAside adds to a step the shifts that clear room for it. Like a tidy's, they stand in nobody's way, so they touch nothing.
func withAside(step game.Step, shifts []int) (game.Step, error) {
	aside, err := step.Next.(*Position).shift(putAside, shifts)
	if err == nil {
		step.Next, step.Logged = aside.Next, step.Logged+";"+aside.Logged
	}
	return step, err
}

// makeWay moves the hidden pieces from under what a step has put down, to free slots.
func makeWay(step game.Step, h hiding) game.Step {
	if h == (hiding{}) {
		return step
	}
	p := step.Next.(*Position)
	landed := p.cornersOf(step.Touched)
	var covered, shifts []int
	for piece := range p.groupOf {
		if _, moved := slices.BinarySearch(step.Touched, piece); !moved && p.hides(h, piece) && anyWithin(landed, p.At(piece), Unit+Reach) {
			covered = append(covered, piece)
		}
	}
	if len(covered) == 0 {
		return step
	}
	// The order in which they lay gives nothing away, and that of their numbers would.
	slices.SortFunc(covered, func(a, b int) int { return readingOrder(p.At(a), p.At(b)) })
	l := p.freeSlots(covered, 0)
	for i, slot := range l.slots {
		shifts = append(shifts, covered[i], l.lattice.corner(slot).X, l.lattice.corner(slot).Y)
	}
	step, _ = withAside(step, shifts) // without room, they stay
	return step
}

// stacked is the distance within which one piece all but hides another.
const stacked = 20

// unstack nudges the groups that lie exactly on or under what a step has put down. If that lies on a locked piece, it gives way itself.
func unstack(step game.Step, held int) game.Step {
	p := step.Next.(*Position)
	landed := p.cornersOf(step.Touched)
	var ids []int
	for piece := range p.groupOf {
		id, s := p.GroupOf(piece), p.stateOf(piece)
		if id == p.GroupOf(held) || s.tray != 0 || !anyWithin(landed, p.At(piece), stacked) {
			continue
		}
		if s.locked() {
			id = p.GroupOf(held)
		}
		ids = append(ids, id)
	}
	slices.Sort(ids)
	for _, id := range slices.Compact(ids) {
		if at, ok := step.Next.(*Position).nudged(id); ok {
			step, _ = withAside(step, []int{id, at.X, at.Y}) // nudged has checked the place
		}
	}
	return step
}

// nudged finds the nearest place along the diagonals where no piece of a group is stacked.
func (p *Position) nudged(id int) (at Point, ok bool) {
	const stride, tries = 60, 40
	c, _ := p.lift(id, 0) // only loose groups are nudged
	var others []Point
	for piece := range p.groupOf {
		if !c.holds(piece) && p.stateOf(piece).tray == 0 {
			others = append(others, p.At(piece))
		}
	}
	for try := range tries {
		far := stride * (1 + try/4)
		by := Point{far * (1 - try%2*2), far * (1 - try/2%2*2)}
		origin := p.states.at(id).origin().add(by)
		isStacked := func(piece int) bool { return anyWithin(others, p.At(piece).add(by), stacked) }
		if p.table.confine(c.box, origin) == origin && !c.nearHome(origin) && !slices.ContainsFunc(c.pieces, isStacked) {
			return p.At(id).add(by), true
		}
	}
	return at, false
}
