package solver

import "math/bits"

// A pattern table knows how many moves a few tiles need to get home when all
// other tiles slide for free. Tables of disjoint tiles count disjoint moves, so
// their sum is a lower bound (Korf and Felner, 2002).
//
// The gap's cell is part of the key. That tightens the bound, and it means that
// moving one of the tiles changes the count by exactly one. Manhattan distance
// does so too, so an entry needs just one bit, which flips when the two change
// in opposite directions. Small tables stay in the processor's cache.
type pattern []uint64

// digitWeight is the worth of a digit in a key, which is a number in base size:
// lowest the gap's cell, and then each tile's.
func digitWeight(s shape, digit int) int {
	weight := 1
	for range digit {
		weight *= s.size()
	}
	return weight
}

// patternWords has one to spare, since set writes two at a time.
func patternWords(s shape, tiles int) int { return digitWeight(s, tiles+1)/64 + 2 }

func (table pattern) set(first int, gaps cellSet) {
	table[first/64] |= uint64(gaps) << (first % 64)
	table[first/64+1] |= uint64(gaps) >> (64 - first%64)
}

// A placement is where a pattern's tiles are, with all the cells that the gap can reach for free.
type placement struct {
	index int32 // the key, less its lowest digit
	reach cellSet
	cells [mostPatternTiles]uint8
	bit   bool
}

// A filler searches breadth first from the goal. It treats a whole region of
// gap cells as one state, so that free moves cost nothing here either.
type filler struct {
	flooder
	table   pattern
	size    int
	weights []int32
	nearer  [mostPatternTiles][32]cellSet // the cells that are nearer the tile's home
	seen    []cellSet
	// next is the coming depth, in buckets by index. Working through
	// those in order keeps the look-ups in seen close together.
	next [][]placement
}

const bucketBits = 12

func (table pattern) fill(s shape, tiles []int) {
	f := filler{flooder: newFlooder(s), table: table, size: s.size(), seen: make([]cellSet, digitWeight(s, len(tiles)))}
	var goal placement
	for i, tile := range tiles {
		f.weights = append(f.weights, int32(digitWeight(s, i)))
		goal.cells[i], goal.index = uint8(tile), goal.index+int32(tile)*f.weights[i]
		for from := range f.size {
			for to := range f.size {
				if s.distance(to, tile) < s.distance(from, tile) {
					f.nearer[i][from] |= 1 << to
				}
			}
		}
	}
	goal.reach = f.flood(1<<(f.size-1), f.occupied(&goal))
	f.seen[goal.index] = goal.reach

	now := make([][]placement, len(f.seen)>>bucketBits+1)
	now[0], f.next = []placement{goal}, make([][]placement, len(now))
	for more := true; more; now, f.next = f.next, now {
		more = false
		for b, bucket := range now {
			for i := range bucket {
				f.expand(&bucket[i])
			}
			now[b], more = bucket[:0], more || len(bucket) > 0
		}
	}
}

func (f *filler) occupied(p *placement) (cells cellSet) {
	for _, cell := range p.cells[:len(f.weights)] {
		cells |= 1 << (cell & 31)
	}
	return cells
}

func (f *filler) expand(p *placement) {
	occupied := f.occupied(p)
	for i, weight := range f.weights {
		from := p.cells[i] & 31
		for targets := f.neighbours[from] & p.reach; targets != 0; targets &= targets - 1 {
			to := uint8(bits.TrailingZeros32(uint32(targets))) & 31
			index := p.index + (int32(to)-int32(from))*weight
			if f.seen[index]>>from&1 == 1 {
				continue
			}
			reach := f.flood(1<<from, occupied^1<<from^1<<to)
			f.seen[index] |= reach
			// Every new placement is one move further away, so the bit flips when the tile came nearer.
			bit := p.bit != (f.nearer[i][from]>>to&1 == 1)
			if bit {
				f.table.set(int(index)*f.size, reach)
			}
			bucket := &f.next[index>>bucketBits]
			*bucket = append(*bucket, placement{index, reach, p.cells, bit})
			(*bucket)[len(*bucket)-1].cells[i] = to
		}
	}
}
