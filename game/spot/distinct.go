package spot

import (
	"math/rand/v2"
	"slices"

	"pintu/game"
)

// pairs is a set of pairs of tiles: for a > b, bit a(a-1)/2+b, low bits first.
type pairs []byte

func pairBytes(tiles int) int { return (pairBit(tiles, 0) + 7) / 8 }

func pairBit(a, b int) int { return a*(a-1)/2 + b }

func (p pairs) has(a, b int) bool {
	bit := pairBit(max(a, b), min(a, b))
	return a != b && p[bit/8]>>(bit%8)&1 == 1
}

// compare finds the pairs that look clearly different.
func compare(tiles game.Tiles, count int) pairs {
	distinct := make(pairs, pairBytes(count))
	for a := range count {
		for b := range a {
			if bit := pairBit(a, b); tiles.Distinct(a, b) {
				distinct[bit/8] |= 1 << (bit % 8)
			}
		}
	}
	return distinct
}

// distinctSet picks wanted tiles that are all distinct, or as many as it can find.
//
// That is the clique problem, so this is a bounded local search. It adds random
// tiles while any fits, which is all that an ordinary picture needs. Then it
// trades one tile for another in the hope of making room for a third.
func distinctSet(distinct pairs, count, wanted int, rng *rand.Rand) []int {
	const (
		rounds    = 20_000
		jumpEvery = 200 // rounds between forced entries, which leave a dead end
		rest      = 7   // rounds for which a tile that was traded away stays out
	)
	set := newSelection(distinct, count)
	restsUntil := make([]int, count)
	var best, fitting, trading []int
	for round := 0; round < rounds && len(best) < wanted; round++ {
		fitting, trading = fitting[:0], trading[:0]
		for tile, clashes := range set.clashes {
			switch {
			case clashes == 0:
				fitting = append(fitting, tile)
			case clashes == 1 && !set.holds[tile] && restsUntil[tile] <= round:
				trading = append(trading, tile)
			}
		}
		tile := rng.IntN(count)
		if len(fitting) > 0 {
			tile = fitting[rng.IntN(len(fitting))]
		} else if len(trading) > 0 && round%jumpEvery != 0 {
			tile = trading[rng.IntN(len(trading))]
		}
		for _, other := range set.alike[tile] {
			if set.holds[other] {
				set.remove(other)
				restsUntil[other] = round + rest + rng.IntN(rest)
			}
		}
		set.add(tile)
		if len(set.tiles) > len(best) {
			best = slices.Clone(set.tiles)
		}
	}
	return best
}

// A selection is a set of tiles that knows how many of them each tile looks like.
type selection struct {
	alike   [][]int // every tile is among its own look-alikes
	tiles   []int
	holds   []bool
	clashes []int
}

func newSelection(distinct pairs, count int) *selection {
	s := &selection{alike: make([][]int, count), holds: make([]bool, count), clashes: make([]int, count)}
	for a := range count {
		for b := range count {
			if !distinct.has(a, b) {
				s.alike[a] = append(s.alike[a], b)
			}
		}
	}
	return s
}

func (s *selection) add(tile int) {
	s.tiles, s.holds[tile] = append(s.tiles, tile), true
	for _, other := range s.alike[tile] {
		s.clashes[other]++
	}
}

func (s *selection) remove(tile int) {
	at := slices.Index(s.tiles, tile)
	s.tiles, s.holds[tile] = slices.Delete(s.tiles, at, at+1), false
	for _, other := range s.alike[tile] {
		s.clashes[other]--
	}
}
