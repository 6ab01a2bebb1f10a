package jigsaw

import (
	"cmp"
	"slices"

	"pintu/game"
)

// tidy finds slots for the loose single pieces.
func (p *Position) tidy() (game.Step, error) {
	l := latticeOn(p.table)
	covered := map[int]bool{}
	singles := 0
	for piece := range p.groupOf {
		if p.isSingle(piece) {
			singles++
		} else {
			l.cover(covered, p.At(piece))
		}
	}
	return p.layOut(layout{l, l.choose(singles, p.frame(), covered)})
}

// layOut puts the loose single pieces in a layout's slots.
func (p *Position) layOut(l layout) (game.Step, error) {
	singles := p.singles()
	if len(singles) != len(l.slots) || l.lattice.pitch < Unit+2*Reach {
		return game.Step{}, misfit()
	}
	next := *p
	next.states = slices.Clone(p.states)
	var touched []int
	for i, piece := range singles {
		corner := l.lattice.corner(l.slots[i])
		if !p.canLieLoose(piece, corner) {
			return game.Step{}, misfit()
		}
		if corner != p.At(piece) {
			next.states.set(p.states, piece, newState(corner.sub(p.home(piece)), 1, int(p.states.at(piece).stamp)))
			touched = append(touched, piece)
		}
	}
	if len(touched) == 0 {
		return game.Step{}, game.Refuse(game.Illegal, "The loose pieces are already tidy.")
	}
	slices.Sort(touched)
	// Nobody chose these places, and a drop says where a piece goes wherever it lay.
	return game.Step{Next: &next, Logged: l.move(), Touched: touched, Yields: true}, nil
}

func (p *Position) isSingle(piece int) bool {
	s := p.stateOf(piece)
	return s.size == 1 && !s.locked()
}

// singles lists the loose single pieces: edge pieces first, as people sort them,
// and otherwise as they lie, which gives nothing away. Logged layouts rely on this order.
func (p *Position) singles() []int {
	type single struct {
		piece int
		at    Point
	}
	var lying []single
	for piece := range p.groupOf {
		if p.isSingle(piece) {
			lying = append(lying, single{piece, p.At(piece)})
		}
	}
	slices.SortFunc(lying, func(a, b single) int {
		return cmp.Or(a.at.Y-b.at.Y, a.at.X-b.at.X, a.piece-b.piece)
	})
	var edges, inner []int
	for _, s := range lying {
		if p.isEdge(s.piece) {
			edges = append(edges, s.piece)
		} else {
			inner = append(inner, s.piece)
		}
	}
	return append(edges, inner...)
}
