package solver

import "strings"

const (
	// maxTableCells is the largest board that has tables. Those of all shapes fit in 64 MiB together.
	maxTableCells    = 25
	mostPatternTiles = 5
	mostPatterns     = 6
)

// layouts give each tile's pattern a letter. Tiles get in the way of their
// neighbours most, so compact groups bound best.
var layouts = map[shape]string{
	{4, 4}: "aaab caab ccbb ccb",
	{5, 4}: "aabb aabb ccdd ccdd eee",
	{6, 4}: "aabb aabb ccdd ccdd eeff eef",
	{5, 5}: "aabbb aacbd eccdd ecffd eeff",
}

// partition divides the tiles into patterns. A narrow board is cut along a line that snakes down it.
func partition(s shape) [][]int {
	layout := strings.ReplaceAll(layouts[s], " ", "")
	perPattern := mostPatternTiles
	if s.size() > 16 {
		perPattern--
	}
	groups := make([][]int, (s.size()-2)/perPattern+1)
	placed := 0
	for cell := range s.size() {
		tile, group := cell, placed/perPattern
		if row := cell / s.cols; row%2 == 1 {
			tile = row*s.cols + s.cols - 1 - cell%s.cols
		}
		if tile == s.size()-1 {
			continue
		}
		if layout != "" {
			group = int(layout[tile] - 'a')
		}
		groups[group] = append(groups[group], tile)
		placed++
	}
	return groups
}
