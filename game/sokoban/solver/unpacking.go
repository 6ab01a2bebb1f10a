package solver

import (
	"cmp"
	"slices"
)

// How many moves of each box the packer considers. Unlike a search for a solution, it need not be complete.
const (
	exitChoices    = 3
	parkingChoices = 16
)

// visit adds the position that a candidate has led to, unless it is known or lost, and queues its moves.
func (k *packer) visit(c candidate, exits set) bool {
	p := k.router.position
	key := p.identify()
	if _, known := k.index[key]; known || c.node != none && k.lost(c.move, exits) {
		return false
	}
	id := k.add(key, p, c.node, c.move)
	k.exits.append(exits)
	regions := p.labelRest()
	kind := rank(k.left(exits)).then(regions, 8)
	if k.direction == pull {
		// In a full goal room, getting boxes off the goals is progress even if none gets out.
		kind = kind.then(p.boxes.shared(k.origins), 16)
	}
	for box := range p.boxes.all {
		if !k.cancelled() {
			k.offer(id, box, kind, int32(c.priority>>rankBits), regions)
		}
	}
	return true
}

func (k *packer) lost(last move, exits set) bool {
	p := k.router.position
	return k.freezer.stuck(p.boxes) ||
		k.packing == ownExits && !k.matcher.matches(p, k.noFrozen, exits) ||
		last.side < vanishes && k.corrals.dead(p, last.to)
}

// offer queues one box's moves. Its furthest exit is free, since forwards the furthest boxes tend to come last.
func (k *packer) offer(id int32, box cell, kind rank, weight int32, regions int) {
	stops, exits := k.router.routes(k.direction, box, k.live), k.exits.at(id)
	if len(stops) == 0 {
		return
	}
	regions -= k.router.regionsAround(box)
	// A box that is on an exit may well stay there, so its leaving is not free.
	offered := int32(count(k.isExit(box, exits)))
	k.parking = k.parking[:0]
	for _, s := range slices.Backward(stops[1:]) {
		c := candidate{node: id, move: move{box, s.at, s.side}}
		if k.isExit(s.at, exits) && offered < exitChoices {
			c.move.side |= vanishes
			c.priority = priority(weight+offered, rank(0).then(regions+1, 8).then(k.depth[box], 32))
			k.frontier.push(kind, c)
			offered++
			continue
		}
		c.priority = rank(1).then(regions+k.router.pieces(s.at), 8).then(count(k.origins.has(s.at)), 1).
			then(1<<15-int(s.steps), 16).then(k.random.IntN(1<<15), 15)
		k.parking = append(k.parking, c)
	}
	slices.SortFunc(k.parking, func(a, b candidate) int { return cmp.Compare(a.priority, b.priority) })
	for i, c := range k.parking[:min(len(k.parking), parkingChoices)] {
		c.priority = priority(weight+1+int32(min(i, 1)), c.priority)
		k.frontier.push(kind, c)
	}
	k.work += 6 * len(stops)
}
