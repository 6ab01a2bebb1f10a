package swap

import (
	"context"
	"slices"

	"pintu/game"
)

// A stray is a tile that is not home.
type stray struct {
	cell  int
	class int // of the tile
	needs int // the class that belongs in its cell
}

// Plan brings a tile home with every move, and two where it can. Each move
// names the cell of that tile first and its home second.
//
// Where no tiles look alike this is optimal: an exchange adds at most one
// cycle to the permutation, and each of these does.
func (p *Position) Plan(context.Context) (game.Plan, error) {
	var strays []stray
	for cell, tile := range game.Invert(p.cells) {
		if !p.IsHome(tile) {
			strays = append(strays, stray{cell: cell, class: p.classes[tile], needs: p.classes[cell]})
		}
	}
	var moves []game.Move
	for len(strays) > 0 {
		i, j := bestExchange(strays)
		from, to := &strays[i], &strays[j]
		moves = append(moves, writeMove(from.cell, to.cell))
		from.class, to.class = to.class, from.class
		strays = slices.DeleteFunc(strays, func(s stray) bool { return s.class == s.needs })
	}
	return game.Plan{Moves: moves, Count: len(moves), Optimal: !anyAlike(p.classes)}, nil
}

// bestExchange finds two strays that each belong where the other is. Failing
// that it fills the first wrong cell, so that the picture grows in reading order.
func bestExchange(strays []stray) (from, to int) {
	seen := make(map[[2]int]int, len(strays))
	for i, s := range strays {
		if partner, ok := seen[[2]int{s.needs, s.class}]; ok {
			return i, partner
		}
		seen[[2]int{s.class, s.needs}] = i
	}
	return slices.IndexFunc(strays, func(s stray) bool { return s.class == strays[0].needs }), 0
}
