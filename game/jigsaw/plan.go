package jigsaw

import (
	"context"
	"slices"

	"pintu/game"
)

// Plan puts one group home with each move: first round the border, onward from
// what is placed, and then row by row. It needs no search, so it never gives up.
func (p *Position) Plan(context.Context) (game.Plan, error) {
	var plan game.Plan
	placed := p.newCluster()
	placed.addLocked()
	for _, piece := range p.hintOrder() {
		if placed.holds(piece) {
			continue
		}
		from := len(placed.pieces)
		placed.add(p.GroupOf(piece))
		// The drop also locks neighbours that lie nearly at home, and moving them again would be illegal.
		placed.gather(from, Point{})
		plan.Moves = append(plan.Moves, Place(piece, piece))
	}
	plan.Count = len(plan.Moves)
	return plan, nil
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
