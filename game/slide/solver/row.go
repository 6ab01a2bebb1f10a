package solver

// A rowGuide leads to a board whose top row is home. It ranks by all the tiles,
// so that the gap improves the rest of the board on its errands for that row.
type rowGuide struct {
	all  *distanceGuide
	cols uint8
}

// These weights, and those of the tiles, were tuned on random boards of 10×10 and 12×12.
const (
	conflictWeight       = 30
	topRowConflictWeight = 38

	// Without a pull on the gap, it would browse among easy gains far from the row's last tiles.
	targetPull = 9
	upwardPull = 3
)

// urgency is greater for a tile the sooner its row or column will be peeled.
func urgency(row, col int) float64 { return 0.8 + 5.3/float64(1+row) + 1.5/float64(1+col) }

type rowNotes struct {
	cells  [maxSide]uint8 // of the row's tiles
	target uint8          // the cell of the row's stray tile that is nearest the gap
	pull   int16          // the gap's part in the node's rank
}

func newRowGuide(s shape) *rowGuide {
	all := newDistanceGuide(s, func(tile, cell int) int {
		return int(urgency(tile/s.cols, tile%s.cols) * float64(s.distance(tile, cell)+s.squaredDistance(tile, cell)))
	}, conflictWeight)
	all.conflictRank[0][0] = topRowConflictWeight
	return &rowGuide{all, uint8(s.cols)}
}

func (g *rowGuide) start(b board) (n rowNotes, v verdict) {
	for tile := range b.cols {
		cell := b.find(tile)
		n.cells[tile] = uint8(cell)
		v.bound += int32(b.distance(tile, cell))
	}
	n.target = g.nearest(&n, uint8(b.gap()))
	return n, v
}

// judge keeps the old target unless one of the row's tiles moves, which is rare.
func (g *rowGuide) judge(n *node[rowNotes], tiles []uint8, move exit) verdict {
	v := verdict{n.rank - int32(n.notes.pull) + g.all.rankChange(tiles, n.gap, move), n.bound}
	target := n.notes.target
	if tile := tiles[move.to]; tile < g.cols {
		v.bound += g.all.distance.change(tile, n.gap, move)
		after := n.notes
		after.cells[tile] = n.gap
		target = g.nearest(&after, move.to)
	}
	v.rank += g.pull(move.to, target)
	return v
}

func (g *rowGuide) update(n *rowNotes, tile, gap uint8, move exit) {
	if tile < g.cols {
		n.cells[tile] = gap
		n.target = g.nearest(n, move.to)
	}
	n.pull = int16(g.pull(move.to, n.target)) // as it was judged
	n.target = g.nearest(n, move.to)
}

func (g *rowGuide) pull(gap, target uint8) int32 {
	return targetPull*int32(g.all.distance[gap][target]) + upwardPull*int32(g.all.lineOf[0][gap])
}

// nearest finds the cell of the row's nearest stray, or gives the gap's if there is none.
func (g *rowGuide) nearest(n *rowNotes, gap uint8) uint8 {
	// A distance above a cell makes one number, so that the loop needs no branch.
	distance, none := &g.all.distance[gap], 255<<8|int(gap)
	best := none
	for tile, cell := range n.cells[:g.cols] {
		packed := int(distance[cell])<<8 | int(cell)
		if int(cell) == tile {
			packed = none
		}
		best = min(best, packed)
	}
	return uint8(best)
}
