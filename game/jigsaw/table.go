package jigsaw

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
)

const (
	// slotPitch is the room for one laid-out piece: its tabs and a little air.
	slotPitch = Unit + 2*Reach + 4
	// rim is the bare strip round the table.
	rim = 8
	// A table has one spare slot for this many pieces, as working room beside the empty frame.
	piecesPerSpareSlot = 6
	// mostSlots bounds the work of a tidy on a stored table.
	mostSlots = 32 * mostPieces

	wideTable    = 4.0 / 3
	uprightTable = 5.0 / 8
)

// fitTable finds the table, with the frame in its middle, that a screen shows at the largest size.
func fitTable(g grid, cellAspect float64, upright bool) Rect {
	shape := wideTable
	if upright {
		shape = uprightTable
	}
	frame := g.frame()
	hole := Point{slotsOver(frame.Max.X + rim), slotsOver(frame.Max.Y + rim)}
	needed := hole.X*hole.Y + g.count() + g.count()/piecesPerSpareSlot
	// span is the height, in slots, of the smallest screen that shows them all.
	span := func(across, down int) float64 {
		return max(float64(across)*cellAspect/shape, float64(down))
	}

	// Slots come in pairs, one on each side of the frame.
	var slots Point
	best := math.Inf(1)
	for across := hole.X; across <= needed; across += 2 {
		down := max(hole.Y, (needed+across-1)/across)
		down += (down - hole.Y) % 2
		if span(across, down) < best {
			slots, best = Point{across, down}, span(across, down)
		}
	}
	// Whatever else fits on that screen is working room at no cost, up to what anyone could use.
	for span(slots.X+2, slots.Y) <= best && slots.X*slots.Y < 2*needed {
		slots.X += 2
	}
	for span(slots.X, slots.Y+2) <= best && slots.X*slots.Y < 2*needed {
		slots.Y += 2
	}

	margin := Point{(slots.X*slotPitch - frame.Max.X) / 2, (slots.Y*slotPitch - frame.Max.Y) / 2}
	return Rect{frame.Min.sub(margin), frame.Max.add(margin)}.union(frame.grow(Reach)).grow(rim)
}

func slotsOver(length int) int { return (length + slotPitch - 1) / slotPitch }

// spread gives each piece a random one of the slots nearest to the frame.
func spread(g grid, table Rect, random *rand.Rand) []Point {
	l := latticeOn(table)
	corners := make([]Point, g.count())
	for i, slot := range l.choose(g.count(), g.frame(), nil) {
		corners[i] = l.corner(slot)
	}
	random.Shuffle(len(corners), func(i, j int) { corners[i], corners[j] = corners[j], corners[i] })
	return corners
}

// A lattice is rows of slots, numbered in reading order, in which pieces cannot touch.
type lattice struct {
	// origin is the corner of the cell of a piece in slot 0.
	origin              Point
	pitch, across, down int
}

func latticeOn(table Rect) lattice {
	size := table.Size()
	const inset = (slotPitch - Unit) / 2
	origin := table.Min.add(Point{size.X%slotPitch/2 + inset, size.Y%slotPitch/2 + inset})
	// With an even pitch, an odd origin keeps every slot off the frame's cells.
	origin.X |= 1
	return lattice{origin, slotPitch, size.X / slotPitch, size.Y / slotPitch}
}

func (l lattice) count() int { return l.across * l.down }

func (l lattice) corner(slot int) Point {
	return l.origin.add(Point{slot % l.across * l.pitch, slot / l.across * l.pitch})
}

// cover marks the slots in which a piece would overlap the piece whose cell's corner is there.
func (l lattice) cover(covered map[int]bool, corner Point) {
	from := corner.sub(l.origin)
	for row := max(0, from.Y/l.pitch); row <= min(from.Y/l.pitch+1, l.down-1); row++ {
		for col := max(0, from.X/l.pitch); col <= min(from.X/l.pitch+1, l.across-1); col++ {
			if slot := row*l.across + col; l.corner(slot).gap(corner) < Unit+2*Reach {
				covered[slot] = true
			}
		}
	}
}

// choose picks count slots, in reading order. It prefers those around the
// frame, nearest first, then those on the frame, and takes covered ones last.
func (l lattice) choose(count int, frame Rect, covered map[int]bool) []int {
	const onFrame, onGroup = 1e7, 1e8
	type candidate struct {
		slot int
		cost float64
	}
	middle := Point{frame.Max.X / 2, frame.Max.Y / 2}
	var candidates []candidate
	for slot := range l.count() {
		box := boxAt(l.corner(slot))
		cost := frame.distance(box)
		if cost == 0 {
			cost = onFrame
		}
		// A slight pull to the middle centres a row that is only partly filled.
		cost += Rect{middle, middle}.distance(box) / 8
		if covered[slot] {
			cost += onGroup
		}
		candidates = append(candidates, candidate{slot, cost})
	}
	slices.SortFunc(candidates, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(a.cost, b.cost), cmp.Compare(a.slot, b.slot))
	})
	slots := make([]int, count)
	for i := range slots {
		slots[i] = candidates[i].slot
	}
	slices.Sort(slots)
	return slots
}
