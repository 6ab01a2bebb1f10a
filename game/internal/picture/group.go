package picture

import (
	"cmp"
	"slices"
)

// A group is tiles that all look alike, with the range and mean of their shades.
type group struct {
	members           []int
	first             *tile
	leniency          float32
	least, mean, most shades
}

// groupAlike bounds each group's whole range, so a gradient cannot chain into one. Groups merge
// in steps of growing distance, so that the closest tiles are together before any border is drawn.
func groupAlike(tiles []tile) []*group {
	groups := make([]*group, len(tiles))
	for i := range tiles {
		t := &tiles[i]
		groups[i] = &group{[]int{i}, t, t.leniency(), t.shades, t.shades, t.shades}
	}
	for _, distance := range []float32{0.25, 1, 1.5, 2, 3, sameShade} {
		groups = merge(groups, distance)
	}
	return adoptStrays(groups)
}

// merge joins groups whose means are within distance. In order of their first shade, only near predecessors can be.
func merge(groups []*group, distance float32) (kept []*group) {
	slices.SortStableFunc(groups, func(a, b *group) int { return cmp.Compare(a.mean[0], b.mean[0]) })
	near := 0
	for _, g := range groups {
		for near < len(kept) && kept[near].mean[0] < g.mean[0]-distance*mostLenient {
			near++
		}
		at := slices.IndexFunc(kept[near:], func(k *group) bool {
			leniency := min(k.leniency, g.leniency)
			return k.within(g, distance*leniency, sameShade*leniency) && sameDetail(k.first, g.first)
		})
		if at < 0 {
			kept = append(kept, g)
		} else {
			kept[near+at].absorb(g)
		}
	}
	return kept
}

// adoptStrays lets a small group join a larger one whose range it only just misses, as noise makes some do.
// The range is not widened, so this cannot chain either.
func adoptStrays(groups []*group) (kept []*group) {
	slices.SortStableFunc(groups, func(a, b *group) int { return len(b.members) - len(a.members) })
	crowds := 0
	for _, stray := range groups {
		at := slices.IndexFunc(kept[:crowds], func(g *group) bool {
			return g.covers(stray, sameShade/4.0) && sameDetail(g.first, stray.first)
		})
		if at >= 0 {
			kept[at].members = append(kept[at].members, stray.members...)
		} else if kept = append(kept, stray); len(stray.members) > 1 {
			crowds++
		}
	}
	return kept
}

// within reports whether the means of two groups are within distance, and their joint range within bound.
func (g *group) within(other *group, distance, bound float32) bool {
	for i := range g.least {
		if d := g.mean[i] - other.mean[i]; d > distance || -d > distance || g.most[i]-other.least[i] > bound || other.most[i]-g.least[i] > bound {
			return false
		}
	}
	return true
}

func (g *group) covers(other *group, margin float32) bool {
	for i := range g.least {
		if other.least[i] < g.least[i]-margin || other.most[i] > g.most[i]+margin {
			return false
		}
	}
	return true
}

func (g *group) absorb(other *group) {
	g.members = append(g.members, other.members...)
	weight := float32(len(other.members)) / float32(len(g.members))
	for i := range g.least {
		g.mean[i] += (other.mean[i] - g.mean[i]) * weight
		g.least[i], g.most[i] = min(g.least[i], other.least[i]), max(g.most[i], other.most[i])
	}
}
