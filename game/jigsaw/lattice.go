package jigsaw

import (
	"cmp"
	"math"
	"slices"
)

// A lattice is rows of slots, numbered in reading order, in which pieces cannot touch.
type lattice struct {
	// origin is the corner of the cell of a piece in slot 0.
	origin              Point
	pitch, across, down int
}

// lattice covers the cloth, with slots close round the frame.
func (p *puzzle) lattice() lattice {
	pitch := pitchFor(p.cut.aspect, p.turns)
	hole, frame := holeFor(p.grid, pitch), p.frame()
	first := Point{(frame.Max.X - hole.X*pitch) / 2, (frame.Max.Y - hole.Y*pitch) / 2}
	first = p.table.Min.add(Point{(first.X - p.table.Min.X + pitch) % pitch, (first.Y - p.table.Min.Y + pitch) % pitch})
	origin, room := first.add(Point{(pitch - Unit) / 2, (pitch - Unit) / 2}), p.table.Max.sub(first)
	// With an even pitch, an odd origin keeps every slot off the frame's cells.
	origin.X |= 1
	return lattice{origin, pitch, room.X / pitch, room.Y / pitch}
}

func (l lattice) count() int { return l.across * l.down }

func (l lattice) corner(slot int) Point {
	return l.origin.add(Point{slot % l.across * l.pitch, slot / l.across * l.pitch})
}

// cover marks the slots that are nearer than reach to the piece whose cell's corner is there.
func (l lattice) cover(covered []bool, corner Point, reach int) {
	from := corner.sub(l.origin)
	for row := max(0, (from.Y-reach)/l.pitch); row <= min((from.Y+reach)/l.pitch, l.down-1); row++ {
		for col := max(0, (from.X-reach)/l.pitch); col <= min((from.X+reach)/l.pitch, l.across-1); col++ {
			if slot := row*l.across + col; l.corner(slot).gap(corner) < reach {
				covered[slot] = true
			}
		}
	}
}

// choose picks count slots, in reading order. It fills a rectangle of this shape round the frame
// from the inside, then takes the slots on the frame, and covered ones last.
func (l lattice) choose(count int, frame Rect, shape float64, covered []bool) []int {
	const onFrame, onPiece = 1e7, 1e8
	type candidate struct {
		slot int
		cost float64
	}
	middle := Point{(frame.Max.X - Unit) / 2, (frame.Max.Y - Unit) / 2}
	candidates := make([]candidate, l.count())
	for slot := range candidates {
		from := l.corner(slot).sub(middle)
		x, y := math.Abs(float64(from.X))/shape, math.Abs(float64(from.Y))
		// A slight pull to the middle centres a row that is only partly filled.
		cost := max(x, y) + min(x, y)/1000
		if frame.meets(boxAt(l.corner(slot))) {
			cost += onFrame
		}
		if covered[slot] {
			cost += onPiece
		}
		candidates[slot] = candidate{slot, cost}
	}
	slices.SortFunc(candidates, func(a, b candidate) int {
		if a.cost == b.cost {
			return a.slot - b.slot
		}
		return cmp.Compare(a.cost, b.cost)
	})
	slots := make([]int, min(count, len(candidates)))
	for i := range slots {
		slots[i] = candidates[i].slot
	}
	slices.Sort(slots)
	return slots
}

// freeSlots finds room for some single pieces, clear of all others. The shape is a screen's, or zero for the deal's.
func (p *Position) freeSlots(pieces []int, shape float64) layout {
	l := p.lattice()
	covered, moving := make([]bool, l.count()), make([]bool, p.count())
	for _, piece := range pieces {
		moving[piece] = true
	}
	for piece := range p.groupOf {
		switch s := p.stateOf(piece); {
		case moving[piece], !s.loose():
		case s.waiting():
			l.cover(covered, p.At(piece), l.pitch-4)
		default:
			// A strip of bare cloth keeps a sorted pile apart from the rest.
			l.cover(covered, p.At(piece), l.pitch+Unit/2)
		}
	}
	if shape /= p.cut.aspect; shape == 0 {
		shape = float64(p.area.Size().X) / float64(p.area.Size().Y)
	}
	return layout{lattice: l, slots: l.choose(len(pieces), p.frame(), shape, covered)}
}
