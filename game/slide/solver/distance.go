package solver

// Plain distance ranks boards poorly: a beam takes the easy gains and is left
// with a few tiles far from home, each of which costs about five moves a cell.
// Squared distance makes it bring those along early, when it passes them anyway.

// squaredDistance is the square of the straight line between two cells.
func (s shape) squaredDistance(a, b int) int {
	rows, cols := a/s.cols-b/s.cols, a%s.cols-b%s.cols
	return rows*rows + cols*cols
}

// costs hold a number for each tile in each cell. A row of 256 needs no check of its index.
type costs [][256]int16

func newCosts(s shape, cost func(tile, cell int) int) costs {
	c := make(costs, s.size())
	for tile := range c {
		for cell := range c {
			c[tile][cell] = int16(cost(tile, cell))
		}
	}
	return c
}

// sum adds up the costs of the tiles below count.
func (c costs) sum(b board, count int) (total int32) {
	for cell, tile := range b.tiles {
		if int(tile) < count {
			total += int32(c[tile][cell])
		}
	}
	return total
}

// change is what sliding a tile into the gap adds to the sum.
func (c costs) change(tile, gap uint8, move exit) int32 {
	return int32(c[tile][gap] - c[tile][move.to])
}

// manhattan is a lower bound, since a move takes one tile one cell.
func (b board) manhattan() (total int) {
	for cell, tile := range b.tiles {
		if int(tile) != b.size()-1 {
			total += b.distance(cell, int(tile))
		}
	}
	return total
}

// A distanceGuide leads to the solved board without pattern tables.
type distanceGuide struct{ rank, distance costs }

type distanceNotes = verdict

var D = []float64{1, 2}

func newDistanceGuide(s shape) *distanceGuide {
	return &distanceGuide{
		rank: newCosts(s, func(tile, cell int) int {
			return int(D[0])*s.distance(tile, cell) + int(D[1])*s.squaredDistance(tile, cell)
		}),
		distance: newCosts(s, s.distance),
	}
}

func (g *distanceGuide) start(b board) (distanceNotes, verdict) {
	v := verdict{g.rank.sum(b, b.size()-1), int32(b.manhattan())}
	return v, v
}

func (g *distanceGuide) judge(n *distanceNotes, tile, gap uint8, move exit) verdict {
	return verdict{n.rank + g.rank.change(tile, gap, move), n.bound + g.distance.change(tile, gap, move)}
}

func (g *distanceGuide) update(n *distanceNotes, tile, gap uint8, move exit) {
	*n = g.judge(n, tile, gap, move)
}
