package picture

import (
	"image"
	"slices"
)

// Thresholds, in levels of 255.
const (
	// sameShade is the most that look-alikes differ in any part of them.
	sameShade = 6
	// mostLenient is how many times sameShade the busiest look-alikes may differ.
	mostLenient = 2
	// markContrast is where a detail stands out from grain and compression noise.
	markContrast = 24
	// clearlyDifferent is the root-mean-square difference that shows even in small tiles.
	clearlyDifferent = 16
)

// Tiles says how the tiles of one cut look to a person. They are numbered in reading order.
type Tiles struct {
	tiles   []tile
	classes []int
}

// Cut divides the picture into equal tiles, up to 40 on a side.
func (l *Look) Cut(rows, cols int) *Tiles {
	const mostKeptTiles = 400
	grid := image.Pt(cols, rows)
	t, known := l.cuts.Get(grid)
	if !known {
		if t = l.measure(rows, cols); rows*cols <= mostKeptTiles {
			l.cuts.Add(grid, t)
		}
	}
	return t
}

func (l *Look) measure(rows, cols int) *Tiles {
	t := &Tiles{tiles: make([]tile, rows*cols), classes: make([]int, rows*cols)}
	for i := range t.tiles {
		t.tiles[i].measure(l, i/cols, i%cols, rows, cols)
	}
	for _, g := range groupAlike(t.tiles) {
		lowest := slices.Min(g.members)
		for _, member := range g.members {
			t.classes[member] = lowest
		}
	}
	return t
}

// Classes gives each tile the lowest-numbered tile of the class that it cannot be told from.
func (t *Tiles) Classes() []int { return slices.Clone(t.classes) }

// Distinct reports whether two tiles look clearly different, even at a small size.
func (t *Tiles) Distinct(a, b int) bool {
	if t.classes[a] == t.classes[b] {
		return false
	}
	var sum float32
	for i, shade := range t.tiles[a].shades {
		d := shade - t.tiles[b].shades[i]
		sum += d * d
	}
	return sum >= clearlyDifferent*clearlyDifferent*patches*patches || grainDiffers(&t.tiles[a], &t.tiles[b], clearlyDifferent)
}

// Blank is the share of tiles that have a look-alike.
func (t *Tiles) Blank() float64 {
	sizes := make([]int, len(t.classes))
	for _, class := range t.classes {
		sizes[class]++
	}
	alike := 0
	for _, size := range sizes {
		if size > 1 {
			alike += size
		}
	}
	return float64(alike) / float64(len(t.classes))
}
