package jigsaw

import (
	"cmp"
	"iter"
	"math"
)

const (
	// mostPieces leaves room for a grid a little above [PieceLimit].
	mostPieces = 3300
	// mostStretch is how much longer than wide a piece may be and still count as near-square.
	mostStretch = 1.5
)

// A grid is the frame's cells.
type grid struct{ rows, cols int }

// fitGrid cuts a picture into about count near-square pieces. Unlike
// [game.FitGrid] it gives a panorama a single row, or more pieces than were
// asked for, rather than long strips on which no tab would look right.
func fitGrid(count, width, height int) grid {
	var best grid
	bestCost := math.Inf(1)
	most := min(mostPieces, max(2*count, width/height, height/width))
	for rows := 1; rows <= most; rows++ {
		for cols := (MinPieces + rows - 1) / rows; rows*cols <= most; cols++ {
			g := grid{rows, cols}
			stretch := math.Abs(math.Log(g.cellAspect(width, height)))
			miscount := math.Log(float64(g.count()) / float64(count))
			excess := max(0, stretch-math.Log(mostStretch))
			if cost := stretch*stretch + 4*miscount*miscount + 1000*excess; cost < bestCost {
				best, bestCost = g, cost
			}
		}
	}
	return best
}

// normalCount is the number nearest to the real count that asks for the grid
// which count gave, so that all games on one grid compete for one record.
func normalCount(g grid, count, width, height int) int {
	// Records on the grid for 1,000 were set under that number, when no more could be asked for.
	const thousand = 1000
	if g.count() > thousand && fitGrid(thousand, width, height) == g {
		return thousand
	}
	normal := min(g.count(), PieceLimit())
	for fitGrid(normal, width, height) != g {
		normal += cmp.Compare(count, normal)
	}
	return normal
}

// Fit gives the field "pieces" as a deal of about count pieces would have it, on a picture of this size.
func Fit(count, width, height int) int {
	return normalCount(fitGrid(count, width, height), count, width, height)
}

func (g grid) count() int { return g.rows * g.cols }

func (g grid) cellAspect(width, height int) float64 {
	return float64(width) * float64(g.rows) / (float64(height) * float64(g.cols))
}

func (g grid) frame() Rect { return Rect{Max: Point{g.cols * Unit, g.rows * Unit}} }

func (g grid) home(piece int) Point { return Point{piece % g.cols * Unit, piece / g.cols * Unit} }

func (g grid) isEdge(piece int) bool {
	row, col := piece/g.cols, piece%g.cols
	return row == 0 || col == 0 || row == g.rows-1 || col == g.cols-1
}

// neighbours yields the pieces that interlock with one.
func (g grid) neighbours(piece int) iter.Seq[int] {
	return func(yield func(int) bool) {
		row, col := piece/g.cols, piece%g.cols
		_ = (row == 0 || yield(piece-g.cols)) &&
			(col == 0 || yield(piece-1)) &&
			(col == g.cols-1 || yield(piece+1)) &&
			(row == g.rows-1 || yield(piece+g.cols))
	}
}

// border walks clockwise round the edge pieces. It walks a single row or column there and back.
func (g grid) border() []int {
	var walk []int
	piece := 0
	for _, side := range [][2]int{{1, g.cols}, {g.cols, g.rows}, {-1, g.cols}, {-g.cols, g.rows}} {
		stride, length := side[0], side[1]
		for range length - 1 {
			walk = append(walk, piece)
			piece += stride
		}
	}
	return walk
}
