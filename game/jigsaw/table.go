package jigsaw

import (
	"cmp"
	"math"
	"slices"

	"pintu/game"
)

const (
	// slotPitch is the room for one laid-out piece: its tabs and a little air.
	slotPitch = Unit + 2*Reach + 4
	// rim is the bare strip round the frame, and round all that is dealt.
	rim = 8
	// mostSlots bounds the work of a tidy on a stored table.
	mostSlots = 32 * mostPieces

	wideTable    = 1.6
	uprightTable = 5.0 / 8
)

// shapeOf is the width over the height of what a screen has left beside its controls.
func shapeOf(screen game.Screen) float64 {
	const lowWindow, thinnest = 480, 2.6
	width, height := screen.Width, screen.Height
	beside, above := 160, 112
	if screen.Gentle {
		beside, above = 104, 72
	}
	if height <= lowWindow && width > height {
		width -= beside
	} else {
		height -= above
	}
	switch {
	case min(width, height) > 0:
		return min(max(float64(width)/float64(height), 1/thinnest), thinnest)
	case screen.Upright:
		return uprightTable
	}
	return wideTable
}

// holeFor counts the slots that the frame takes.
func holeFor(g grid, pitch int) Point {
	size := g.frame().Size().add(Point{rim, rim})
	return Point{(size.X + pitch - 1) / pitch, (size.Y + pitch - 1) / pitch}
}

// spread sets places for the pieces round the frame, so that a screen of this shape, measured in cells,
// shows them all at the largest size. It gives the area that they take, and the places.
func spread(g grid, pitch int, shape float64) (area Rect, corners []Point) {
	hole := holeFor(g, pitch)
	needed := hole.X*hole.Y + g.count()
	var slots Point
	height := math.Inf(1)
	for across := hole.X; across <= needed; across++ {
		down := max(hole.Y, (needed+across-1)/across)
		// A frame in the middle is worth a little size.
		lopsided := 0.02 * float64((across-hole.X)%2+(down-hole.Y)%2)
		if span := max(float64(across)/shape, float64(down)) + lopsided; span < height {
			slots, height = Point{across, down}, span
		}
	}
	// The slots move apart to fill the screen.
	step := Point{
		min(int(height*shape*float64(pitch))/slots.X, pitch*3/2),
		min(int(height*float64(pitch))/slots.Y, pitch*3/2),
	}
	before := Point{(slots.X - hole.X) / 2, (slots.Y - hole.Y) / 2}
	frame := g.frame()
	area.Min = Point{(frame.Max.X-hole.X*step.X)/2 - before.X*step.X, (frame.Max.Y-hole.Y*step.Y)/2 - before.Y*step.Y}
	area.Max = area.Min.add(Point{slots.X * step.X, slots.Y * step.Y})
	for row := range slots.Y {
		for col := range slots.X {
			if col < before.X || col >= before.X+hole.X || row < before.Y || row >= before.Y+hole.Y {
				corners = append(corners, area.Min.add(Point{col*step.X + (step.X-Unit)/2, row*step.Y + (step.Y-Unit)/2}))
			}
		}
	}
	// The spare places are those furthest from the frame.
	slices.SortStableFunc(corners, func(a, b Point) int { return cmp.Compare(frame.distance(boxAt(a)), frame.distance(boxAt(b))) })
	return area.union(frame.grow(Reach)).grow(rim), corners[:g.count()]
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
