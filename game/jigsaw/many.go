package jigsaw

import (
	"math"
	"slices"

	"pintu/game"
)

// onePerGroup checks that pieces can move, and keeps the first of each group.
func (p *Position) onePerGroup(pieces []int) (kept []int, err error) {
	seen := make([]bool, p.count())
	for _, piece := range pieces {
		if err := p.checkMovable(piece); err != nil {
			return nil, err
		}
		if id := p.GroupOf(piece); !seen[id] {
			kept, seen[id] = append(kept, piece), true
		}
	}
	return kept, nil
}

// roomOf is the room that a piece's group takes, seen from that piece's corner.
func (p *Position) roomOf(piece int, members members) Rect {
	turn := p.Turn(piece)
	room := p.boxOf(Point{}, turn)
	for _, other := range members.appendTo(nil, p.GroupOf(piece)) {
		room = room.union(p.boxOf(p.spot(other, turn).sub(p.spot(piece, turn)), turn))
	}
	return room
}

// putDown puts groups at these corners, all moved alike as far as keeps them on the table. They do not snap, which would disturb their order.
func (p *Position) putDown(pieces []int, corners []Point, by Point) (game.Step, error) {
	members := p.members()
	box := Rect{corners[0], corners[0]}
	for i, piece := range pieces {
		room := p.roomOf(piece, members)
		box = box.union(Rect{room.Min.add(corners[i]), room.Max.add(corners[i])})
	}
	by = p.table.confine(box, by)
	var shifts []int
	for i, piece := range pieces {
		shifts = append(shifts, piece, corners[i].X+by.X, corners[i].Y+by.Y)
	}
	return p.shift(put, shifts)
}

// carry drops several groups as they lie.
func (p *Position) carry(o order) (game.Step, error) {
	step, err := p.putDown(o.pieces, p.cornersOf(o.pieces), o.at.sub(p.At(o.pieces[0])))
	if err != nil {
		return step, err
	}
	return makeWay(step, o.hidden), nil
}

// gather packs groups in rows, in the order given, as a block a little wider than high.
func (p *Position) gather(o order) (game.Step, error) {
	members, pitch := p.members(), pitchFor(p.cut.aspect, p.turns)
	rooms, area := make([]Rect, len(o.pieces)), 0
	for i, piece := range o.pieces {
		rooms[i] = p.roomOf(piece, members)
		size := rooms[i].Size()
		spare := Point{max(pitch-size.X, 4), max(pitch-size.Y, 4)}
		rooms[i].Min = rooms[i].Min.sub(Point{spare.X / 2, spare.Y / 2})
		rooms[i].Max = rooms[i].Min.add(size).add(spare)
		area += rooms[i].Size().X * rooms[i].Size().Y
	}
	width := int(math.Sqrt(float64(area)))
	corners := make([]Point, len(o.pieces))
	var next Point
	bottom := 0
	for i, room := range rooms {
		if next.X >= width {
			next = Point{0, bottom}
		}
		corners[i] = next.sub(room.Min)
		next.X, bottom = next.X+room.Size().X, max(bottom, next.Y+room.Size().Y)
	}
	step, err := p.putDown(o.pieces, corners, o.at.sub(corners[0]))
	if err != nil {
		return step, err
	}
	o.hidden.waiting = true
	return makeWay(step, o.hidden), nil
}

// shift moves groups, out of any tray, to the places that a record lists. Only one that lands exactly at home locks.
func (p *Position) shift(what deed, shifts []int) (game.Step, error) {
	step := game.Step{Logged: record(what, shifts)}
	next, members, moved := p.draft(), p.members(), make([]bool, p.count())
	if what != putAside {
		step.Count = 1
		next.drops++
	}
	var locking []int
	for shift := range slices.Chunk(shifts, 3) {
		piece, at := shift[0], Point{shift[1], shift[2]}
		if err := p.checkMovable(piece); err != nil {
			return game.Step{}, err
		}
		id, s := p.GroupOf(piece), p.stateOf(piece)
		if moved[id] || p.table.confine(p.roomOf(piece, members), at) != at {
			return game.Step{}, misfit()
		}
		moved[id], step.Touched = true, members.appendTo(step.Touched, id)
		s = s.at(at.sub(p.spot(piece, int(s.turn))))
		s.tray = 0
		if what == putBack && s.size == 1 {
			s.stamp = 0
		} else if what != putAside {
			s.stamp = int32(next.drops)
		}
		if s.locked() {
			locking = append(locking, piece)
		} else {
			next.states.set(p.states, id, s)
		}
	}
	for _, piece := range locking {
		c, _ := next.lift(piece, 0) // it was checked above
		next = c.commit(piece, Point{}).Next.(*Position)
	}
	slices.Sort(step.Touched)
	step.Next = next
	return step, nil
}
