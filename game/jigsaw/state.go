package jigsaw

import "slices"

// A state is where a group lies. It is zero for an id that no group has.
type state struct {
	// x and y are the origin from which [puzzle.spot] measures: for an upright group, its offset from home.
	x, y int32
	// stamp is the number of the drop that last moved the group, or zero while it lies as it was dealt or tidied.
	stamp      int32
	size       int16
	turn, tray uint8
}

func newState(origin Point, size, stamp, turn int) state {
	return state{stamp: int32(stamp), size: int16(size), turn: uint8(turn)}.at(origin)
}

func (s state) origin() Point { return Point{int(s.x), int(s.y)} }

func (s state) at(origin Point) state {
	s.x, s.y = int32(origin.X), int32(origin.Y)
	return s
}

// locked needs no flag, because nothing lies upright at home without locking.
func (s state) locked() bool { return s.size > 0 && s.x == 0 && s.y == 0 && s.turn == 0 && s.tray == 0 }

// loose groups lie on the cloth, and can move.
func (s state) loose() bool { return s.size > 0 && s.tray == 0 && !s.locked() }

// waiting pieces lie where no hand has put them.
func (s state) waiting() bool { return s.loose() && s.size == 1 && s.stamp == 0 }

// z ranks by size and then by stamp, so that no other group's z depends on this
// one's. A stamp has room for more drops than a game may have, and large sizes
// share ranks, so that the whole fits the 32 bits of a CSS z-index.
func (s state) z() int {
	const stamps, exact, ranks = 1 << 20, 1000, 1100
	if s.locked() {
		return 0
	}
	size := int(s.size)
	rank := min(size, exact) + max(size-exact, 0)*(ranks-exact)/(mostPieces-exact)
	return (ranks+1-rank)*stamps + min(int(s.stamp), stamps-1)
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
