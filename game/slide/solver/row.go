package solver

import "math"

// A rowGuide leads to a board whose top row is home. It ranks by all the tiles,
// so that the gap improves the rest of the board on its errands for that row.
type rowGuide struct {
	cols           uint8
	rank, distance costs
	gapRank        [256]int16
	near, conflict int32
}

const maxSide = 12

type rowNotes struct {
	rank      int32
	distance  int16 // of the row's tiles
	target    uint8 // the cell of the row's stray tile that is nearest the gap
	conflicts uint8
	cells     [maxSide]uint8 // of the row's tiles
}

var P = []float64{4, 3, 1.6, .8, 1, 7, 1, 2.5, 9, 0, 0, 0}

func newRowGuide(s shape) *rowGuide {
	g := &rowGuide{cols: uint8(s.cols), distance: newCosts(s, s.distance), near: int32(P[5] + .5), conflict: int32(P[8] + .5)}
	g.rank = newCosts(s, func(t, c int) int {
		d, sq := float64(g.distance[t][c]), float64(s.squaredDistance(t, c))
		if t < s.cols {
			return int(math.Round((P[0]*d + P[1]*sq) * (1 + P[9]*.2*(.5-float64(t)/float64(s.cols-1)))))
		}
		v := P[2]*d + P[3]*sq
		if t/s.cols == 1 {
			v *= 1 + P[6]*.1
		}
		if t%s.cols == 0 {
			v *= 1 + P[7]*.1
		}
		v *= 1 + P[10]*.2*(.5-float64(t/s.cols)/float64(s.rows)) + P[11]*.2*(.5-float64(t%s.cols)/float64(s.cols))
		return int(math.Round(v))
	})
	for cell := range s.size() {
		g.gapRank[cell] = int16(P[4] * float64(cell/s.cols))
	}
	return g
}

func (g *rowGuide) start(b board) (rowNotes, verdict) {
	n := rowNotes{rank: g.rank.sum(b, b.size()-1), distance: int16(g.distance.sum(b, b.cols))}
	for tile := range b.cols {
		n.cells[tile] = uint8(b.find(tile))
	}
	gap := uint8(b.gap())
	n.conflicts, n.target = g.conflicts(&n), g.nearest(&n, gap)
	return n, g.verdict(&n, gap)
}

func (g *rowGuide) verdict(n *rowNotes, gap uint8) verdict {
	errand := g.near*int32(g.distance[gap][n.target]) + int32(g.gapRank[gap])
	return verdict{n.rank + errand + g.conflict*int32(n.conflicts), int32(n.distance)}
}

// judge keeps the old target unless one of the row's tiles moves, which is rare.
func (g *rowGuide) judge(n *rowNotes, tile, gap uint8, move exit) verdict {
	if tile < g.cols {
		after := *n
		g.update(&after, tile, gap, move)
		return g.verdict(&after, move.to)
	}
	v := g.verdict(n, move.to)
	v.rank += g.rank.change(tile, gap, move)
	return v
}

func (g *rowGuide) update(n *rowNotes, tile, gap uint8, move exit) {
	n.rank += g.rank.change(tile, gap, move)
	if tile < g.cols {
		n.distance += int16(g.distance.change(tile, gap, move))
		n.cells[tile] = gap
		if min(gap, move.to) < g.cols {
			n.conflicts = g.conflicts(n)
		}
	}
	n.target = g.nearest(n, move.to)
}

// conflicts counts the tiles that are in their row, but on the wrong side of an earlier one.
func (g *rowGuide) conflicts(n *rowNotes) (count uint8) {
	var earlier uint16
	for _, cell := range n.cells[:g.cols] {
		if cell < g.cols {
			if earlier>>cell != 0 {
				count++
			}
			earlier |= 1 << cell
		}
	}
	return count
}

// nearest finds the cell of the row's nearest stray, or gives the gap's if there is none.
func (g *rowGuide) nearest(n *rowNotes, gap uint8) uint8 {
	const far = 255 << 8
	distance, best := &g.distance[gap], far|int(gap)
	for tile, cell := range n.cells[:g.cols] {
		packed := int(distance[cell])<<8 | int(cell)
		if int(cell) == tile {
			packed = best
		}
		best = min(best, packed)
	}
	return uint8(best)
}
