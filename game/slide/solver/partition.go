package solver

import "slices"

const (
	provableCells    = 16 // up to here, a proof is tried for as long as there is time
	maxTableCells    = 24
	mostPatternTiles = 5
	mostPatterns     = 6
)

// hasTables is true where tables make proofs quick, and on narrow boards, where
// tiles block each other in ways that distance misses. On others they guide a
// beam no better than conflicts do. The shape has no more columns than rows.
func (s shape) hasTables() bool {
	return s.size() <= provableCells || s.cols <= 3 && s.size() <= maxTableCells
}

// partition divides the tiles into patterns. Tiles get in the way of their
// neighbours most, so compact groups bound best.
func partition(s shape) [][]int {
	if s == (shape{4, 4}) {
		// The best of those tried on random boards. It differs much from its own mirror image:
		//
		//	a a a b
		//	c a a b
		//	c c b b
		//	c c b
		return [][]int{{0, 1, 2, 5, 6}, {3, 7, 10, 11, 14}, {4, 8, 9, 12, 13}}
	}
	// Any other board is narrow, and is cut along a line that snakes down it.
	var snake []int
	for cell := range s.size() {
		row, col := cell/s.cols, cell%s.cols
		if row%2 == 1 {
			col = s.cols - 1 - col
		}
		if tile := row*s.cols + col; tile != s.size()-1 {
			snake = append(snake, tile)
		}
	}
	if s.size() > provableCells {
		// Patterns of full size would not fit in memory.
		return slices.Collect(slices.Chunk(snake, mostPatternTiles-1))
	}
	return slices.Collect(slices.Chunk(snake, mostPatternTiles))
}
