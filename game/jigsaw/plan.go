package jigsaw

import (
	"context"
	"slices"

	"pintu/game"
)

// Plan turns one group upright and puts it home, and then the next: first round the border, onward
// from what is placed, and then row by row. It needs no search, so it never gives up.
func (p *Position) Plan(context.Context) (game.Plan, error) {
	var plan game.Plan
	// Playing the moves out is slow, and needed only while one may take along a group that it does not name.
	tangled := p.tangled()
	planned := make([]bool, p.count())
	for _, piece := range p.hintOrder() {
		moves := []game.Move{Place(piece, piece)}
		if turn := p.Turn(piece); turn != 0 {
			moves = slices.Insert(moves, 0, Rotate(piece, 4-turn))
		}
		for _, move := range moves {
			if p.Locked(piece) || planned[p.GroupOf(piece)] {
				break
			}
			plan.Moves = append(plan.Moves, move)
			if len(tangled) > 0 {
				step, err := p.Apply(move)
				if err != nil {
					return game.Plan{}, err
				}
				p = step.Next.(*Position)
			}
		}
		planned[p.GroupOf(piece)] = !p.Locked(piece)
		tangled = slices.DeleteFunc(tangled, p.Locked)
	}
	plan.Count = len(plan.Moves)
	return plan, nil
}

// tangled lists the groups that lie nearly at home, and so lock with a neighbour, and those that may join one as they turn.
func (p *Position) tangled() (ids []int) {
	for id := range p.groupOf {
		s := p.states.at(id)
		if s.loose() && (s.turn != 0 && !s.waiting() || p.Offset(id).gap(Point{}) <= p.SnapRange()) {
			ids = append(ids, id)
		}
	}
	return ids
}

// hintOrder names every piece at least once.
func (p *Position) hintOrder() []int {
	border := p.border()
	first := max(0, slices.IndexFunc(border, p.Locked))
	order := slices.Concat(border[first:], border[:first])
	for piece := range p.groupOf {
		order = append(order, piece)
	}
	return order
}
