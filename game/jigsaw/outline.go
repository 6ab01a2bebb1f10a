package jigsaw

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"sync"
)

// A cut gives every inner edge of a grid a shape of its own.
type cut struct {
	aspect float64
	seed   uint32
	// shapes numbers the edge above piece n at 2n, and the one to its left at 2n+1. Only drawing needs it.
	shapes func() []uint16
}

func newCut(aspect float64, seed uint32) *cut {
	return &cut{aspect, seed, sync.OnceValue(func() []uint16 { return dealShapes(seed) })}
}

// dealShapes shuffles by itself, because PCG's output is fixed and that of rand.Shuffle is not promised.
func dealShapes(seed uint32) []uint16 {
	source := rand.NewPCG(uint64(seed), 0)
	shapes := make([]uint16, edgeShapes)
	for i := range shapes {
		j := source.Uint64() % uint64(i+1)
		shapes[i], shapes[j] = shapes[j], uint16(i)
	}
	return shapes
}

// stretch is the cell's width in thousandths of its height, as far as tabs make up for it.
func (c *cut) stretch() int {
	return int(1000 * min(max(c.aspect, 1/mostStretch), mostStretch))
}

// scales keep tabs round on a cell that will be drawn stretched.
func (c *cut) scales() (x, y float64) {
	aspect := float64(c.stretch()) / 1000
	return min(1, 1/aspect), min(1, aspect)
}

// above is the edge above a piece, from left to right.
func (c *cut) above(piece int) edge {
	x, y := c.scales()
	return newEdge(int(c.shapes()[2*piece]), x, y)
}

// leftOf is the edge to the left of a piece, from top to bottom.
func (c *cut) leftOf(piece int) edge {
	x, y := c.scales()
	e := newEdge(int(c.shapes()[2*piece+1]), y, x)
	for i, point := range e {
		e[i] = Point{point.Y, point.X}
	}
	return e
}

// CutKey names the outlines: positions with equal keys have the same ones. It is safe in a URL.
func (p *Position) CutKey() string {
	return fmt.Sprintf("%dx%d-%d-%x", p.rows, p.cols, p.cut.stretch(), p.cut.seed)
}

// Outline is a piece's closed SVG path, in whole numbers. It is drawn in a box
// of Unit+2*Reach each way, in which the piece's cell begins at Reach,Reach.
func (p *Position) Outline(piece int) string {
	row, col := piece/p.cols, piece%p.cols
	path := fmt.Appendf(make([]byte, 0, 320), "M%d %d", Reach, Reach)
	if row == 0 {
		path = appendCommand(path, 'h', Unit)
	} else {
		path = appendEdge(path, p.cut.above(piece))
	}
	if col == p.cols-1 {
		path = appendCommand(path, 'v', Unit)
	} else {
		path = appendEdge(path, p.cut.leftOf(piece+1))
	}
	if row == p.rows-1 {
		path = appendCommand(path, 'h', -Unit)
	} else {
		path = appendEdge(path, reversed(p.cut.above(piece+p.cols)))
	}
	if col > 0 {
		path = appendEdge(path, reversed(p.cut.leftOf(piece)))
	}
	return string(append(path, 'z'))
}

// Seams is one SVG path of all the lines between pieces, measured from the frame's corner.
func (p *Position) Seams() string {
	var path []byte
	for row := 1; row < p.rows; row++ {
		path = appendCommand(path, 'M', 0, row*Unit)
		for col := range p.cols {
			path = appendEdge(path, p.cut.above(row*p.cols+col))
		}
	}
	for col := 1; col < p.cols; col++ {
		path = appendCommand(path, 'M', col*Unit, 0)
		for row := range p.rows {
			path = appendEdge(path, p.cut.leftOf(row*p.cols+col))
		}
	}
	return string(path)
}

func reversed(e edge) edge {
	slices.Reverse(e[:])
	return e
}

// appendEdge writes relative curves, so that a feature reads the same wherever it occurs.
func appendEdge(path []byte, e edge) []byte {
	for i := 0; i+3 < len(e); i += 3 {
		first, second, end := e[i+1].sub(e[i]), e[i+2].sub(e[i]), e[i+3].sub(e[i])
		path = appendCommand(path, 'c', first.X, first.Y, second.X, second.Y, end.X, end.Y)
	}
	return path
}

func appendCommand(path []byte, command byte, numbers ...int) []byte {
	path = append(path, command)
	for i, n := range numbers {
		if i > 0 && n >= 0 {
			path = append(path, ' ')
		}
		path = strconv.AppendInt(path, int64(n), 10)
	}
	return path
}
