package jigsaw

import (
	"math"

	"pintu/game"
)

// lyingSize is the size of a cell that lies on its side. It is no square, because a drawing stretches the table.
func lyingSize(cellAspect float64) Point {
	aspect := min(max(cellAspect, 0.5), 2)
	return Point{int(math.Round(Unit / aspect)), int(math.Round(Unit * aspect))}
}

// spot is where a piece lies, seen from the origin of a group that is turned by so many quarters.
// Two groups that face the same way fit together where their origins are the same.
func (p *puzzle) spot(piece, turn int) Point {
	col, row := piece%p.cols, piece/p.cols
	switch turn {
	case 1:
		return Point{-row * p.lying.X, col * p.lying.Y}
	case 2:
		return Point{-col * Unit, -row * Unit}
	case 3:
		return Point{row * p.lying.X, -col * p.lying.Y}
	}
	return Point{col * Unit, row * Unit}
}

// boxOf is [boxAt] for a piece that may be turned about its middle.
func (p *puzzle) boxOf(corner Point, turn int) Rect {
	if turn%2 == 0 {
		return boxAt(corner)
	}
	middle, half := corner.add(Point{Unit / 2, Unit / 2}), Point{p.lying.X * 3 / 4, p.lying.Y * 3 / 4}
	return Rect{middle.sub(half), middle.add(half)}
}

// Turns reports whether the pieces of this puzzle can be turned.
func (p *Position) Turns() bool { return p.turns }

// Turn is by how many quarters a piece is turned clockwise.
func (p *Position) Turn(piece int) int { return int(p.stateOf(piece).turn) }

// LyingSize is the width and the height of a cell that is turned by one quarter or three.
func (p *Position) LyingSize() Point { return p.lying }

func (p *Position) checkTurn(quarters int) error {
	if !p.turns {
		return game.Refuse(game.Illegal, "The pieces of this puzzle do not turn.")
	}
	if quarters < 1 || quarters > 3 {
		return game.Refuse(game.Illegal, "A piece turns by 1, 2 or 3 quarters.")
	}
	return nil
}

// spin turns a group that is waiting, or in a tray. It stays so, and joins nothing.
func (p *Position) spin(piece, quarters int) (game.Step, error) {
	c, err := p.lift(piece, quarters)
	if err != nil {
		return game.Step{}, err
	}
	s := p.stateOf(piece).at(p.table.confine(c.box, p.At(piece).sub(p.spot(piece, c.turn))))
	if s.turn = uint8(c.turn); s.locked() {
		return game.Step{}, misfit()
	}
	next := p.draft()
	next.states.set(p.states, c.ids[0], s)
	return game.Step{Next: next, Logged: record(spun, []int{piece, quarters}), Count: 1, Touched: c.pieces}, nil
}
