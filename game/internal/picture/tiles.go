package picture

import (
	"cmp"
	"slices"
)

// Thresholds, in levels of 255.
const (
	// sameShade is the most that look-alikes differ in any part of them.
	sameShade = 6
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
	return sum >= clearlyDifferent*clearlyDifferent*patches*patches || grainDiffers(&t.tiles[a], &t.tiles[b], 2*clearlyDifferent)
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

// A group is tiles that all look alike, with the range of their shades.
type group struct {
	members     []int
	least, most shades
}

// groupAlike bounds each group's whole range, so a gradient cannot chain into one. The bound
// is relaxed in steps, so that the closest tiles are together before any border is drawn.
func groupAlike(tiles []tile) []*group {
	groups := make([]*group, len(tiles))
	for i := range tiles {
		groups[i] = &group{[]int{i}, tiles[i].shades, tiles[i].shades}
	}
	// In order of one shade, only a group's near predecessors can be within the bound.
	slices.SortStableFunc(groups, func(a, b *group) int { return cmp.Compare(a.least[0], b.least[0]) })
	for _, bound := range []float32{0.25, 1.5, 3, sameShade} {
		var kept []*group
		near := 0
		for _, g := range groups {
			for near < len(kept) && kept[near].least[0] < g.least[0]-bound {
				near++
			}
			at := slices.IndexFunc(kept[near:], func(k *group) bool {
				return k.within(g, bound) && sameDetail(&tiles[k.members[0]], &tiles[g.members[0]])
			})
			if at < 0 {
				kept = append(kept, g)
			} else {
				kept[near+at].absorb(g)
			}
		}
		groups = kept
	}
	return groups
}

func (g *group) within(other *group, bound float32) bool {
	for i := range g.least {
		if g.most[i]-other.least[i] > bound || other.most[i]-g.least[i] > bound {
			return false
		}
	}
	return true
}

func (g *group) absorb(other *group) {
	g.members = append(g.members, other.members...)
	for i := range g.least {
		g.least[i], g.most[i] = min(g.least[i], other.least[i]), max(g.most[i], other.most[i])
	}
}
