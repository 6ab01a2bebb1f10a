package sokoban

import (
	"iter"
	"slices"
)

const pageSize = 256

// A page holds, for a run of cells, the number of each cell's box plus one.
// The keeper takes one of the at most 65,536 cells, so every number fits.
type page [pageSize]uint16

// A boxGrid says which box is in each cell. It is cut into pages so that
// positions share all but the one or two that a push changes.
type boxGrid []*page

func newBoxGrid(cells int, boxes []int) boxGrid {
	grid := make(boxGrid, (cells+pageSize-1)/pageSize)
	for i := range grid {
		grid[i] = new(page)
	}
	for number, cell := range boxes {
		grid[cell/pageSize][cell%pageSize] = uint16(number + 1)
	}
	return grid
}

func (g boxGrid) has(cell int) bool { return g[uint(cell)/pageSize][uint(cell)%pageSize] != 0 }

// all yields each box's number and cell, in reading order.
func (g boxGrid) all() iter.Seq2[int, int] {
	return func(yield func(number, cell int) bool) {
		for i, p := range g {
			for j, entry := range p {
				if entry != 0 && !yield(int(entry)-1, i*pageSize+j) {
					return
				}
			}
		}
	}
}

// moved shifts a box, first copying whatever the grid still shares with its original.
func (g boxGrid) moved(from, to int, original boxGrid) boxGrid {
	if &g[0] == &original[0] {
		g = slices.Clone(g)
	}
	for _, i := range [...]int{from / pageSize, to / pageSize} {
		if g[i] == original[i] {
			g[i] = new(*g[i])
		}
	}
	source := &g[from/pageSize][from%pageSize]
	g[to/pageSize][to%pageSize], *source = *source, 0
	return g
}
