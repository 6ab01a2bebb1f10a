package raster

import (
	"encoding/binary"
	"image"
)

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
	across, down := taps(g.size.X, size.X), taps(g.size.Y, size.Y)
	reach := 0
	for _, t := range down {
		reach = max(reach, len(t.weights))
	}
	ring, spares := make([][]byte, reach), make([][]byte, reach)
	blended := make([]byte, g.size.X*g.depth)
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
		line := window[0]
		if len(window) > 1 {
			line = blended
			blendRows(line, window, t.weights)
		}
		switch dst := out[y*stride:][:stride]; {
		case g.size.X == size.X:
			copy(dst, line)
		case g.depth == 1:
			squeezeSamples(dst, line, across)
		default:
			squeezePixels(dst, line, across)
		}
	}
	return out
}

// Two sums share each 64-bit multiplication, one in each half. The bias keeps
// the low half positive under negative weights, so that it never borrows.
const (
	laneMask = 0x000000ff_000000ff
	laneBias = 256
	laneZero = (laneBias<<weightBits + weightOne/2) * (1<<32 + 1)
)

func lowLane(sum uint64) uint8  { return clamp(int32(uint32(sum)>>weightBits) - laneBias) }
func highLane(sum uint64) uint8 { return clamp(int32(sum>>(32+weightBits)) - laneBias) }

func blendRows(dst []byte, rows [][]byte, weights []int32) {
	weights = weights[:len(rows)]
	x := 0
	for ; x+8 <= len(dst); x += 8 {
		var a, b, c, d uint64 = laneZero, laneZero, laneZero, laneZero
		for i, row := range rows {
			v, w := binary.LittleEndian.Uint64(row[x:x+8]), uint64(weights[i])
			a += (v & laneMask) * w
			b += (v >> 8 & laneMask) * w
			c += (v >> 16 & laneMask) * w
			d += (v >> 24 & laneMask) * w
		}
		o := dst[x : x+8]
		o[0], o[1], o[2], o[3] = lowLane(a), lowLane(b), lowLane(c), lowLane(d)
		o[4], o[5], o[6], o[7] = highLane(a), highLane(b), highLane(c), highLane(d)
	}
	for ; x < len(dst); x++ {
		sum := int32(weightOne / 2)
		for i, row := range rows {
			sum += int32(row[x]) * weights[i]
		}
		dst[x] = clamp(sum >> weightBits)
	}
}

func squeezeSamples(dst, src []byte, across []tap) {
	for x, t := range across {
		sum := int32(weightOne / 2)
		for i, v := range src[t.first:][:len(t.weights)] {
			sum += int32(v) * t.weights[i]
		}
		dst[x] = clamp(sum >> weightBits)
	}
}

func squeezePixels(dst, src []byte, across []tap) {
	for x, t := range across {
		var even, odd uint64 = laneZero, laneZero
		for i, w := range t.weights {
			at := 4 * (t.first + i)
			v := uint64(binary.LittleEndian.Uint32(src[at : at+4]))
			v |= v << 16 &^ 0xffffffff
			even += (v & laneMask) * uint64(w)
			odd += (v >> 8 & laneMask) * uint64(w)
		}
		o := dst[4*x : 4*x+4]
		o[0], o[1], o[2], o[3] = lowLane(even), lowLane(odd), highLane(even), highLane(odd)
	}
}
