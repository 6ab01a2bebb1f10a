package raster

import (
	"encoding/binary"
	"slices"
)

// Four sums share each 64-bit multiplication, in lanes of 16 bits. The bias keeps
// them positive under negative weights, so that none borrows from the next.
const (
	eachLane = 0x0001_0001_0001_0001
	laneMask = 0xff * eachLane
	laneBias = 128
	laneZero = (laneBias<<weightBits + weightOne/2) * eachLane
)

// laneBytes gives the four sums as bytes, in their lanes.
func laneBytes(sum uint64) uint64 {
	// With 512 added, bit 9 is clear in a negative value, and bit 8 is set in one over 255.
	v := sum>>weightBits&(0x1ff*eachLane) + (512-laneBias)*eachLane
	return (v | v>>8&eachLane*0xff) & (v >> 9 & eachLane * 0xff)
}

func blendRows(dst []byte, rows [][]byte, weights []int32) {
	if len(rows) == 1 {
		copy(dst, rows[0])
		return
	}
	weights = weights[:len(rows)]
	x := 0
	for ; x+8 <= len(dst); x += 8 {
		binary.LittleEndian.PutUint64(dst[x:x+8], blendEight(rows, weights, x))
	}
	for ; x < len(dst); x++ {
		sum := int32(weightOne / 2)
		for i, row := range rows {
			sum += int32(row[x]) * weights[i]
		}
		dst[x] = clamp(sum >> weightBits)
	}
}

// blendEight stays a function of its own so that its loop fits the registers.
//
//go:noinline
func blendEight(rows [][]byte, weights []int32, x int) uint64 {
	var even, odd uint64 = laneZero, laneZero
	weights = weights[:len(rows)]
	for i, row := range rows {
		v, w := binary.LittleEndian.Uint64(row[x:x+8]), uint64(weights[i])
		even += (v & laneMask) * w
		odd += (v >> 8 & laneMask) * w
	}
	return laneBytes(even) | laneBytes(odd)<<8
}

// run is the number of weights that squeezeSamples applies without a loop.
const run = 8

// A tapRun is part of a tap, padded with zeros.
type tapRun struct {
	weights [run]int32
	first   int32
	last    bool
}

func inRuns(across []tap) (runs []tapRun) {
	for _, t := range across {
		first := int32(t.first)
		for weights := range slices.Chunk(t.weights, run) {
			r := tapRun{first: first}
			copy(r.weights[:], weights)
			runs, first = append(runs, r), first+run
		}
		runs[len(runs)-1].last = true
	}
	return runs
}

func squeezeSamples(dst, src []byte, runs []tapRun) {
	x, sum := 0, int32(weightOne/2)
	for i := range runs {
		r := &runs[i]
		v, w := (*[run]byte)(src[r.first:r.first+run]), &r.weights
		sum += int32(v[0])*w[0] + int32(v[1])*w[1] + int32(v[2])*w[2] + int32(v[3])*w[3] +
			int32(v[4])*w[4] + int32(v[5])*w[5] + int32(v[6])*w[6] + int32(v[7])*w[7]
		if r.last {
			dst[x] = clamp(sum >> weightBits)
			x, sum = x+1, weightOne/2
		}
	}
}

func squeezePixels(dst, src []byte, across []tap) {
	for x, t := range across {
		var sum uint64 = laneZero
		for i, w := range t.weights {
			at := 4 * (t.first + i)
			v := uint64(binary.LittleEndian.Uint32(src[at : at+4]))
			sum += (v&0x00ff00ff | v&0xff00ff00<<24) * uint64(w) // lanes: red, blue, green, alpha
		}
		v := laneBytes(sum)
		binary.LittleEndian.PutUint32(dst[4*x:4*x+4], uint32(v|v>>24))
	}
}
