package raster

import "image"

// A grid is rows of pixels of one or four bytes, which may be made on demand.
type grid struct {
	size  image.Point
	depth int
	// row returns row y, either in place or written to spare().
	row func(y int, spare func() []byte) []byte
}

// inPlace is a grid over pixels that already lie in memory.
func inPlace(pix []byte, stride int, size image.Point, depth int) grid {
	return grid{size, depth, func(y int, _ func() []byte) []byte {
		return pix[y*stride:][:size.X*depth]
	}}
}

// resample scales the grid to size. It holds only the few source rows under the filter.
func (g grid) resample(size image.Point) []byte {
	squeeze, down := newSqueezer(g.size.X, size.X, g.depth), taps(g.size.Y, size.Y)
	reach := 0
	for _, t := range down {
		reach = max(reach, len(t.weights))
	}
	ring, spares := make([][]byte, reach), make([][]byte, reach)
	blended := make([]byte, g.size.X*g.depth, g.size.X*g.depth+run)
	next := 0
	spare := func() []byte {
		if spares[next%reach] == nil {
			spares[next%reach] = make([]byte, len(blended))
		}
		return spares[next%reach]
	}

	stride := size.X * g.depth
	out := make([]byte, stride*size.Y)
	window := make([][]byte, 0, reach)
	for y, t := range down {
		for ; next < t.first+len(t.weights); next++ {
			ring[next%reach] = g.row(next, spare)
		}
		window = window[:0]
		for i := range t.weights {
			window = append(window, ring[(t.first+i)%reach])
		}
		blendRows(blended, window, t.weights)
		squeeze(out[y*stride:][:stride], blended)
	}
	return out
}

// newSqueezer returns the function that scales one row. Rows must have a spare capacity of one run.
func newSqueezer(from, to, depth int) func(dst, src []byte) {
	if from == to {
		return func(dst, src []byte) { copy(dst, src) }
	}
	across := taps(from, to)
	if depth == 4 {
		return func(dst, src []byte) { squeezePixels(dst, src, across) }
	}
	runs := inRuns(across)
	return func(dst, src []byte) { squeezeSamples(dst, src[:cap(src)], runs) }
}
