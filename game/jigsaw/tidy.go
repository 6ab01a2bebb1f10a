package jigsaw

import (
	"cmp"
	"slices"

	"pintu/game"
)

// A tidying says which single pieces to lay out besides the waiting ones, and how.
type tidying struct {
	placed, trays, colour bool
	// shape is that of the sender's screen, or zero.
	shape float64
}

// tidy finds slots for the single pieces.
func (p *Position) tidy(how tidying) (game.Step, error) {
	if how.colour && !p.KnowsColours() {
		return game.Step{}, game.Refuse(game.Illegal, "This game was dealt without its colours. A new one can be tidied by colour.")
	}
	l := p.freeSlots(p.singles(how), how.shape)
	l.how = how
	return p.layOut(l)
}

// layOut puts single pieces in a layout's slots, where they wait.
func (p *Position) layOut(l layout) (game.Step, error) {
	singles := p.singles(l.how)
	if len(singles) != len(l.slots) || l.lattice.pitch < Unit+2*Reach {
		return game.Step{}, misfit()
	}
	next := p.draft()
	var touched []int
	for i, piece := range singles {
		corner, turn := l.lattice.corner(l.slots[i]), p.Turn(piece)
		if !p.canLieLoose(piece, corner) {
			return game.Step{}, misfit()
		}
		if s := newState(corner.sub(p.spot(piece, turn)), 1, 0, turn); s != p.states.at(piece) {
			next.states.set(p.states, piece, s)
			touched = append(touched, piece)
		}
	}
	if len(touched) == 0 {
		return game.Step{}, game.Refuse(game.Illegal, "The loose pieces are already tidy.")
	}
	slices.Sort(touched)
	// Nobody chose these places, and a drop says where a piece goes wherever it lay.
	return game.Step{Next: next, Logged: l.move(), Touched: touched, Yields: true}, nil
}

// singles lists the pieces that a tidy moves: edge pieces first, as people sort them, then by colour if
// that is asked for, and otherwise as they lie, which gives nothing away. Logged layouts rely on this order.
func (p *Position) singles(how tidying) []int {
	type single struct {
		piece, rank int
		at          Point
	}
	var lying []single
	for piece := range p.groupOf {
		s := p.stateOf(piece)
		if s.size > 1 || !s.waiting() && (!how.placed || !s.loose()) && (!how.trays || s.tray == 0) {
			continue
		}
		rank := 0
		if how.colour && p.KnowsColours() {
			rank = int(p.shades[piece])
		}
		if !p.isEdge(piece) {
			rank += 1 << 8
		}
		lying = append(lying, single{piece, rank, p.At(piece)})
	}
	slices.SortFunc(lying, func(a, b single) int {
		return cmp.Or(a.rank-b.rank, readingOrder(a.at, b.at), a.piece-b.piece)
	})
	pieces := make([]int, len(lying))
	for i, s := range lying {
		pieces[i] = s.piece
	}
	return pieces
}
