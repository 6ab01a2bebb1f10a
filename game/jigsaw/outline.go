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

func newCut(g grid, aspect float64, seed uint32) *cut {
	return &cut{aspect, seed, sync.OnceValue(func() []uint16 { return dealShapes(seed, 2*g.count()) })}
}

// dealShapes shuffles by itself, because PCG's output is fixed and that of rand.Shuffle is not promised.
// A puzzle with more edges than there are shapes gets several packs.
func dealShapes(seed uint32, count int) (shapes []uint16) {
	source := rand.NewPCG(uint64(seed), 0)
	for len(shapes) < count {
		pack := make([]uint16, edgeShapes)
		for i := range pack {
			j := source.Uint64() % uint64(i+1)
			pack[i], pack[j] = pack[j], uint16(i)
		}
		shapes = append(shapes, pack...)
	}
	return shapes[:count]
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

// Cut describes all outlines in a few bytes, for a script that builds them as edge.go does: the scales of
// the tabs, and two digits in base 64 for the edge above each piece and two for the edge to its left.
func (p *Position) Cut() (scaleX, scaleY float64, shapes string) {
	const digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
	text := make([]byte, 0, 4*p.count())
	for _, shape := range p.cut.shapes() {
		text = append(text, digits[shape/64], digits[shape%64])
	}
	scaleX, scaleY = p.cut.scales()
	return scaleX, scaleY, string(text)
}

// Polygon follows a piece's outline with straight lines, in the box of [Position.Outline]. Each curve takes so many of them.
func (p *Position) Polygon(piece, steps int) (corners [][2]float64) {
	for i, side := range p.sides(piece) {
		from := [...]Point{{}, {Unit, 0}, {0, Unit}, {}}[i].add(Point{Reach, Reach})
		if side == nil {
			start := [...]Point{{}, {Unit, 0}, {Unit, Unit}, {0, Unit}}[i]
			corners = append(corners, [2]float64{float64(start.X + Reach), float64(start.Y + Reach)})
			continue
		}
		for step := range 4 * steps {
			t := float64(step%steps) / float64(steps)
			at := [2]float64{float64(from.X), float64(from.Y)}
			for j, weight := range [...]float64{(1 - t) * (1 - t) * (1 - t), 3 * t * (1 - t) * (1 - t), 3 * t * t * (1 - t), t * t * t} {
				at[0] += weight * float64(side[step/steps*3+j].X)
				at[1] += weight * float64(side[step/steps*3+j].Y)
			}
			corners = append(corners, at)
		}
	}
	return corners
}

// sides go clockwise from the top. A straight one is nil.
func (p *Position) sides(piece int) (sides [4]*edge) {
	row, col := piece/p.cols, piece%p.cols
	if row > 0 {
		sides[0] = new(p.cut.above(piece))
	}
	if col < p.cols-1 {
		sides[1] = new(p.cut.leftOf(piece + 1))
	}
	if row < p.rows-1 {
		sides[2] = new(reversed(p.cut.above(piece + p.cols)))
	}
	if col > 0 {
		sides[3] = new(reversed(p.cut.leftOf(piece)))
	}
	return sides
}

// Outline is a piece's closed SVG path, in whole numbers. It is drawn in a box
// of Unit+2*Reach each way, in which the piece's cell begins at Reach,Reach.
func (p *Position) Outline(piece int) string {
	path := fmt.Appendf(make([]byte, 0, 320), "M%d %d", Reach, Reach)
	for i, side := range p.sides(piece) {
		if side == nil {
			path = append(path, [...]string{"h100", "v100", "h-100", ""}[i]...)
		} else {
			path = appendEdge(path, *side)
		}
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
