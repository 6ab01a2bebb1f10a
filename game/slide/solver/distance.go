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

// A distanceGuide leads to the solved board without pattern tables. In their
// place it counts conflicts: two tiles in their own row or column but in the
// wrong order, so that one must step aside.
type distanceGuide struct {
	shape
	rank, distance costs
	// The rest are by axis: rows first, then columns.
	lineOf       [2][256]uint8
	conflictRank [2][maxSide]int32
}

// newDistanceGuide takes the weights of a tile's place and of a conflict.
func newDistanceGuide(s shape, rank func(tile, cell int) int, conflict int32) *distanceGuide {
	g := &distanceGuide{shape: s, rank: newCosts(s, rank), distance: newCosts(s, s.distance)}
	for cell := range s.size() {
		g.lineOf[0][cell], g.lineOf[1][cell] = uint8(cell/s.cols), uint8(cell%s.cols)
	}
	for line := range maxSide {
		g.conflictRank[0][line], g.conflictRank[1][line] = conflict, conflict
	}
	return g
}

// wholeBoardGuide treats all tiles alike. Its weights were tuned on random boards of 5×5 and 6×6.
func wholeBoardGuide(s shape) *distanceGuide {
	return newDistanceGuide(s, func(tile, cell int) int { return s.distance(tile, cell) + 2*s.squaredDistance(tile, cell) }, 9)
}

// start gives a rank of zero, as will do for any guide: only differences matter.
func (g *distanceGuide) start(b board) (struct{}, verdict) {
	return struct{}{}, verdict{bound: int32(b.manhattan())}
}

func (g *distanceGuide) judge(n *node[struct{}], tiles []uint8, move exit) verdict {
	return verdict{n.rank + g.rankChange(tiles, n.gap, move), n.bound + g.distance.change(tiles[move.to], n.gap, move)}
}

func (g *distanceGuide) update(*struct{}, uint8, uint8, exit) {}

// rankChange counts conflicts only when the tile enters or leaves its own line, since no other move changes them.
func (g *distanceGuide) rankChange(tiles []uint8, gap uint8, move exit) int32 {
	tile, axis := tiles[move.to], move.way&1
	change := g.rank.change(tile, gap, move)
	switch line := &g.lineOf[axis]; line[tile] {
	case line[gap]:
		change += g.conflicts(tiles, tile, gap, axis)
	case line[move.to]:
		change -= g.conflicts(tiles, tile, move.to, axis)
	}
	return change
}

// conflicts weighs those of a tile that is at a cell of its own line.
func (g *distanceGuide) conflicts(tiles []uint8, tile, at uint8, axis direction) int32 {
	lineOf := &g.lineOf[axis&1]
	line := lineOf[tile]
	cell, stride, end := int(line)*g.cols, 1, int(line+1)*g.cols
	if axis == 1 {
		cell, stride, end = int(line), g.cols, g.size()
	}
	var count int32
	for ; cell < end; cell += stride {
		other := tiles[cell]
		sameLine := isNegative(int32(lineOf[other]^line) - 1)
		count += sameLine & isNegative((int32(other)-int32(tile))*(int32(cell)-int32(at)))
	}
	return count * g.conflictRank[axis&1][line]
}
