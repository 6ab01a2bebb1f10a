package spot

import (
	"math/rand/v2"
	"slices"
)

// A penalty is what a hard game needs to punish a miss without the picture.
// Saved games replay through victims, so its choices are part of the stored format.
type penalty struct {
	Seed     uint32 `json:"seed"`
	Distinct pairs  `json:"distinct"`
}

const mostVictims = 3

// victims gives the clicked tile and up to two more that are home.
//
// They become a cycle of their own, and a click only ever moves a tile within
// its cycle. So every fault stays visible if they differ from each other. Tiles
// that also differ from all those already astray are taken first.
func (p *penalty) victims(cells []int, clicked, misses int) []int {
	var home, astray []int
	for tile, cell := range cells {
		if tile == cell {
			home = append(home, tile)
		} else {
			astray = append(astray, tile)
		}
	}
	chance := rand.NewPCG(uint64(p.Seed), uint64(misses))
	victims := []int{clicked}
	for len(victims) < mostVictims {
		candidates := p.unlike(home, victims)
		if len(candidates) == 0 {
			break
		}
		if clearest := p.unlike(candidates, astray); len(clearest) > 0 {
			candidates = clearest
		}
		victims = append(victims, candidates[chance.Uint64()%uint64(len(candidates))])
	}
	return victims
}

// unlike keeps the tiles that are distinct from all the others.
func (p *penalty) unlike(tiles, others []int) []int {
	return slices.DeleteFunc(slices.Clone(tiles), func(tile int) bool {
		return slices.ContainsFunc(others, func(other int) bool { return !p.Distinct.has(tile, other) })
	})
}
