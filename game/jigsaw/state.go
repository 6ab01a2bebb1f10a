package jigsaw

import "slices"

// A state is where a group lies. It is zero for an id that no group has.
type state struct {
	x, y int32
	// stamp is the number of the drop that last moved the group.
	stamp, size int32
}

func newState(offset Point, size, stamp int) state {
	return state{int32(offset.X), int32(offset.Y), int32(stamp), int32(size)}
}

func (s state) offset() Point { return Point{int(s.x), int(s.y)} }

// locked needs no flag, because nothing lies at home without locking.
func (s state) locked() bool { return s.size > 0 && s.x == 0 && s.y == 0 }

// z ranks by size and then by stamp, so that no other group's z depends on this
// one's. A stamp has room for more drops than a game may have, and the whole
// fits the 32 bits of a CSS z-index.
func (s state) z() int {
	const stamps = 1 << 20
	if s.locked() {
		return 0
	}
	return (mostPieces+1-int(s.size))*stamps + min(int(s.stamp), stamps-1)
}

const pageSize = 32

// pages hold a state for each group id. Positions share the pages on which they agree.
type pages []*[pageSize]state

func newPages(states []state) pages {
	var all pages
	for chunk := range slices.Chunk(states, pageSize) {
		page := new([pageSize]state)
		copy(page[:], chunk)
		all = append(all, page)
	}
	return all
}

func (p pages) at(id int) state { return p[id/pageSize][id%pageSize] }

// set writes to a clone of base, copying a page that the two still share.
func (p pages) set(base pages, id int, s state) {
	i := id / pageSize
	if p[i] == base[i] {
		p[i] = new(*base[i])
	}
	p[i][id%pageSize] = s
}
