package jigsaw

import "pintu/game"

var _ game.Grouper = (*Position)(nil)

// LiesAs reports whether a piece has the same place, turn and tray in another position of the same start.
func (p *Position) LiesAs(other game.Position, piece int) bool {
	q, ok := other.(*Position)
	return ok && p.At(piece) == q.At(piece) && p.Turn(piece) == q.Turn(piece) && p.Tray(piece) == q.Tray(piece)
}
