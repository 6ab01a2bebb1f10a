package solver

import (
	"math/bits"
	"slices"
)

// A router finds everywhere that one box can be taken while the others stay.
// Searching over such whole-box moves makes a solution tens of moves deep, not hundreds.
type router struct {
	cuts
	seen  []sides
	stops []stop
}

// A stop is a place for the box together with a region for the keeper.
type stop struct {
	at       cell
	previous int32 // the stop before, on a route of the fewest steps
	steps    int32
	room     int32 // the size of the keeper's region
	side     uint8 // where the keeper arrives
	joined   sides // where the keeper can walk to
}

func newRouter(p *position) *router {
	return &router{cuts: newCuts(p), seen: make([]sides, p.size())}
}

// routes lists the stops of a box, nearest first, on live cells only. The first is where
// it stands, and there are none if it cannot move. The keeper's region must be labelled.
// The result holds until the next call.
func (r *router) routes(d direction, box cell, live set) []stop {
	var joined sides
	movable := false
	for side := range uint8(4) {
		if r.reaches(r.next[box][side]) {
			joined |= 1 << side
			to, keeper := r.step(d, box, side)
			movable = movable || r.free(to) && live.has(to) && (keeper == box || r.free(keeper))
		}
	}
	r.stops = r.stops[:0]
	if !movable {
		return nil
	}
	r.lift(box)
	r.surveyRegion(box)
	clear(r.seen)
	r.arrive(box, uint8(bits.TrailingZeros8(joined)), -1, 0)
	r.extend(d, live)
	r.drop(box)
	return r.stops
}

// spread lists the stops of one more box that starts on any of the sources, with
// the keeper on any side. It needs surveyAll.
func (r *router) spread(d direction, sources ...cell) []stop {
	clear(r.seen)
	r.stops = r.stops[:0]
	for _, c := range sources {
		if r.visits[c].open == 0 {
			r.stops = append(r.stops, stop{at: c, previous: -1})
		}
		for side := range uint8(4) {
			if (r.visits[c].open&^r.seen[c])>>side&1 != 0 {
				r.arrive(c, side, -1, 0)
			}
		}
	}
	r.extend(d, nil)
	return r.stops
}

func (r *router) arrive(at cell, side uint8, previous, steps int32) {
	joined, room := r.piece(at, side)
	r.seen[at] |= joined
	r.stops = append(r.stops, stop{at, previous, steps, room, side, joined})
}

func (r *router) extend(d direction, live set) {
	// The list is its own queue, and grows on the way.
	for i := int32(0); int(i) < len(r.stops); i++ {
		from := r.stops[i]
		for rest := from.joined; rest != 0; rest &= rest - 1 {
			side := uint8(bits.TrailingZeros8(rest))
			to, _ := r.step(d, from.at, side)
			if (r.visits[to].open&^r.seen[to])>>side&1 != 0 && (live == nil || live.has(to)) {
				r.arrive(to, side, i, from.steps+1)
			}
		}
	}
	r.work += 2 * len(r.stops)
}

// trace spells a move out as the fewest single steps. It fails if the position does not allow the move.
func (r *router) trace(d direction, m move, live set) ([]move, bool) {
	if !r.boxes.has(m.from) {
		return nil, false
	}
	r.identify()
	stops := r.routes(d, m.from, live)
	last := slices.IndexFunc(stops, func(s stop) bool { return s.at == m.to && s.joined>>m.side&1 != 0 })
	if last < 0 {
		return nil, false
	}
	steps := make([]move, stops[last].steps)
	for s := stops[last]; s.previous >= 0; s = stops[s.previous] {
		steps[s.steps-1] = move{stops[s.previous].at, s.at, s.side}
	}
	return steps, true
}
