package solver

import "slices"

// Solving as a person does, tile by tile, gives long plans, but it needs no
// search and cannot fail. It is the plan of last resort.

// construct solves any solvable board.
func construct(b board) path {
	switch {
	case b.rows < b.cols:
		return construct(b.transposed()).transposed()
	case b.rows == 2:
		return circle(b)
	}
	top := constructTop(b)
	return top.then(construct(b.after(top).belowTop()))
}

// circle solves 2×2, whose twelve positions form one ring, by the shorter way round.
func circle(b board) path {
	var best path
	for _, wayFrom := range [][4]direction{{right, down, up, left}, {down, left, right, up}} {
		var p path
		for at := b; !at.solved(); at = b.after(p) {
			p = append(p, wayFrom[at.gap()])
		}
		if best == nil || len(p) < len(best) {
			best = p
		}
	}
	return best
}

// tuckIn brings the last tile of a row home from just below it, starting with
// the gap on that tile's left. It borrows the tile before and puts it back.
var tuckIn = path{down, right, up, up, left, down, right, down, left, up, up, right, down}

// constructTop brings the top row home on a board of three rows or more.
func constructTop(b board) path {
	m := mover{board: b, exits: b.exits(), fixed: make([]bool, b.size())}
	last := b.cols - 1
	for tile := range last {
		m.carry(tile, tile)
		m.fixed[tile] = true
	}
	if m.gap() == last {
		m.play(path{down})
	}
	if m.find(last) != last {
		below := last + b.cols
		m.fixed[last] = true
		m.carry(last, below)
		m.fixed[below] = true
		m.play(m.route(m.gap(), below-1))
		m.play(tuckIn)
	}
	return m.played
}

// A mover makes moves that leave the fixed cells alone.
type mover struct {
	board
	exits  [][]exit
	fixed  []bool
	played path
}

func (m *mover) play(p path) { m.board, m.played = m.after(p), m.played.then(p) }

// carry takes a tile to a cell. The gap can always get round in front of it,
// because no single cell cuts the free ones in two.
func (m *mover) carry(tile, to int) {
	at := m.find(tile)
	for _, d := range m.route(at, to) {
		ahead := at + m.offset(d)
		m.fixed[at] = true
		m.play(append(m.route(m.gap(), ahead), d.opposite()))
		m.fixed[at] = false
		at = ahead
	}
}

// route finds a shortest way through free cells, breadth first from its end.
func (m *mover) route(from, to int) path {
	onward := slices.Repeat(path{nowhere}, m.size())
	for queue := []int{to}; from != to && onward[from] == nowhere; queue = queue[1:] {
		for _, e := range m.exits[queue[0]] {
			if !m.fixed[e.to] && onward[e.to] == nowhere {
				onward[e.to] = e.way.opposite()
				queue = append(queue, int(e.to))
			}
		}
	}
	var p path
	for at := from; at != to; at += m.offset(onward[at]) {
		p = append(p, onward[at])
	}
	return p
}
