package solver

import "math/bits"

// A set holds small numbers, mostly cells, a bit for each.
type set []uint64

func newSet(size int) set { return make(set, (size+63)/64) }

func (s set) has(c cell) bool { return s[c>>6]>>(c&63)&1 != 0 }
func (s set) add(c cell)      { s[c>>6] |= 1 << (c & 63) }
func (s set) remove(c cell)   { s[c>>6] &^= 1 << (c & 63) }

// all yields the members in rising order.
func (s set) all(yield func(cell) bool) {
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			if !yield(cell(i<<6 + bits.TrailingZeros64(word))) {
				return
			}
		}
	}
}

func (s set) count() int { return s.shared(s) }

// shared counts the members that are in t too.
func (s set) shared(t set) int {
	n := 0
	for i, word := range s {
		n += bits.OnesCount64(word & t[i])
	}
	return n
}

func (s set) within(t set) bool {
	for i, word := range s {
		if word&^t[i] != 0 {
			return false
		}
	}
	return true
}

// sets is a table of equally large sets in one allocation.
type sets struct {
	words int
	bits  []uint64
}

func newSets(count, size int) sets {
	words := (size + 63) / 64
	return sets{words, make([]uint64, count*words)}
}

func (t *sets) at(i int32) set { return t.bits[int(i)*t.words:][:t.words] }
func (t *sets) append(s set)   { t.bits = append(t.bits, s...) }
