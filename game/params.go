package game

import "math"

// Params are what a game is dealt from.
type Params struct {
	Fields Fields
	// Picture is nil for a [Collector].
	Picture Picture
	// Level is set for a [Collector], unless the field "start" holds a typed one.
	Level  *Level
	Screen Screen
}

// A Screen is the one that a game is dealt for. The zero value is large and wide.
type Screen struct {
	Small, Upright bool
	// Width and Height are the window's, in CSS pixels, or zero where it was not measured.
	Width, Height int
	// Gentle is for the recipient of a gift, who may never have played.
	Gentle bool
}

// A Picture is what the rules may know of one.
type Picture interface {
	Size() (width, height int)
	Cut(rows, cols int) Tiles
}

// Tiles says how the tiles of one cut look to a person.
type Tiles interface {
	// Classes gives each tile the lowest-numbered tile of the class that it cannot be told from.
	Classes() []int
	// Distinct reports whether two tiles look clearly different, even at a small size.
	Distinct(a, b int) bool
}

// FitGrid cuts a picture into about count near-square tiles, with 2 to maxSide on each side.
func FitGrid(count, width, height, maxSide int) (rows, cols int) {
	bestCost := math.Inf(1)
	for r := 2; r <= maxSide; r++ {
		for _, c := range []int{count / r, count/r + 1} {
			c = min(max(c, 2), maxSide)
			stretch := math.Log(float64(width*r) / float64(height*c))
			miscount := math.Log(float64(r*c) / float64(count))
			if cost := stretch*stretch + 2*miscount*miscount; cost < bestCost {
				rows, cols, bestCost = r, c, cost
			}
		}
	}
	return rows, cols
}
