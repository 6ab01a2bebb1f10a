package solver

import "math/bits"

// A matcher checks that every box can have a target of its own. Frozen boxes count
// as walls, which catches a goal room that was filled in the wrong order.
type matcher struct {
	*course
	router *router
	// layouts are cached by the hash of their frozen boxes.
	layouts map[uint64]*layout
	// Targets go by their index in targetCells here.
	every, vacant, untried set
	owner                  []cell
}

// A layout is the board with some boxes turned into walls.
type layout struct {
	reach  sets // by cell: the targets that a lone box can get to
	region []uint16
}

const layoutCacheBytes = 6 << 20

func newMatcher(c *course) *matcher {
	count := len(c.targetCells)
	m := &matcher{
		course: c, router: newRouter(newPosition(c.board)), layouts: map[uint64]*layout{},
		every: newSet(count), vacant: newSet(count), untried: newSet(count), owner: make([]cell, count),
	}
	for target := range int32(count) {
		m.every.add(target)
	}
	return m
}

func (m *matcher) layout(frozen set) *layout {
	key := m.hash(frozen)
	if l, ok := m.layouts[key]; ok {
		return l
	}
	if len(m.layouts)*(m.size()*(8*len(m.every)+2)+100) > layoutCacheBytes {
		clear(m.layouts)
	}
	r := m.router
	r.load(frozen, wall)
	copy(r.region, r.ground)
	r.labelRest()
	r.surveyAll()
	l := &layout{newSets(m.size(), len(m.targetCells)), append([]uint16(nil), r.region...)}
	for target, at := range m.targetCells {
		for _, s := range r.spread(m.direction.reversed(), at) {
			l.reach.at(s.at).add(int32(target))
		}
	}
	m.layouts[key] = l
	return l
}

// matches reports whether the boxes can be shared out among the given targets.
func (m *matcher) matches(p *position, frozen, targets set) bool {
	l := m.layout(frozen)
	copy(m.vacant, targets)
	for box := range p.boxes.all {
		if l.region[box] != l.region[p.keeper] && !m.targets.has(box) {
			return false
		}
		copy(m.untried, targets)
		if !m.assign(l, box) {
			return false
		}
	}
	return true
}

// assign finds a target for a box, passing other boxes on to new ones where it must.
func (m *matcher) assign(l *layout, box cell) bool {
	m.work++
	reach := l.reach.at(box)
	for i, word := range reach {
		if word &= m.vacant[i]; word != 0 {
			target := int32(i<<6 + bits.TrailingZeros64(word))
			m.vacant.remove(target)
			m.owner[target] = box
			return true
		}
	}
	for i, word := range reach {
		for word&m.untried[i] != 0 {
			target := int32(i<<6 + bits.TrailingZeros64(word&m.untried[i]))
			m.untried.remove(target)
			if m.assign(l, m.owner[target]) {
				m.owner[target] = box
				return true
			}
		}
	}
	return false
}
