package solver

// mark is a tile's share of a board's hash, which is the exclusive or of all
// tiles' shares, so that a move updates it in two steps. The gap has none.
func mark(tile, cell uint8) uint64 {
	x := (uint64(tile)<<8 | uint64(cell) + 1) * 0x9e3779b97f4a7c15
	x = (x ^ x>>32) * 0xd6e8feb86659fd93
	return x ^ x>>32
}

func (b board) hash() (hash uint64) {
	for cell, tile := range b.tiles {
		if int(tile) != b.size()-1 {
			hash ^= mark(tile, uint8(cell))
		}
	}
	return hash
}
