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
	beside, above := 244, 112
	if screen.Gentle {
		beside, above = 104, 72
	} else if screen.Small {
		above = 164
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

// pitchFor is the room for one laid-out piece, whichever way it may face. It is even.
func pitchFor(cellAspect float64, turns bool) int {
	if !turns {
		return slotPitch
	}
	lying := lyingSize(cellAspect)
	return max(lying.X, lying.Y) * slotPitch / Unit &^ 1
}

func slotsOn(area Rect) int { return (area.Size().X / slotPitch) * (area.Size().Y / slotPitch) }

// clothAround gives the table's bounds: about a square on the screen, so that a window of any shape finds free
// room round what was dealt. Logged moves must stay on it, so it may never shrink.
func clothAround(area Rect, cellAspect float64) Rect {
	size, lying := area.Size(), lyingSize(cellAspect)
	square := Point{max(size.X, size.Y*lying.X/Unit), max(size.Y, size.X*lying.Y/Unit)}
	margin := Point{min(square.X*17/10, 4*size.X) - size.X, min(square.Y*17/10, 4*size.Y) - size.Y}
	margin = Point{margin.X / 2, margin.Y / 2}
	return Rect{area.Min.sub(margin), area.Max.add(margin)}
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
