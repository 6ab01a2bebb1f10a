package raster

import "math"

// Seven bits of weight leave room for a sum in 16.
const (
	weightBits = 7
	weightOne  = 1 << weightBits
)

// A tap says which samples of a line make up one sample of the scaled line.
type tap struct {
	first   int
	weights []int32 // they sum to weightOne
}

// taps spreads a Catmull-Rom filter, which is sharp and rings little, from one length to another.
func taps(from, to int) []tap {
	ratio := float64(from) / float64(to)
	stretch := max(ratio, 1)
	all := make([]tap, to)
	var exact []float64
	for i := range all {
		if from == to {
			all[i] = tap{i, []int32{weightOne}}
			continue
		}
		centre := (float64(i)+0.5)*ratio - 0.5
		first := max(int(math.Ceil(centre-2*stretch)), 0)
		last := min(int(centre+2*stretch), from-1)
		exact = exact[:0]
		for at := first; at <= last; at++ {
			exact = append(exact, catmullRom(math.Abs(float64(at)-centre)/stretch))
		}
		all[i] = tap{first, quantise(exact)}
	}
	return all
}

func catmullRom(x float64) float64 {
	if x < 1 {
		return (1.5*x-2.5)*x*x + 1
	}
	return ((-0.5*x+2.5)*x-4)*x + 2
}

// quantise rounds the running total, so that no error builds up and flat colour stays exact.
func quantise(exact []float64) []int32 {
	var total, running float64
	for _, w := range exact {
		total += w
	}
	weights := make([]int32, len(exact))
	var given int32
	for i, w := range exact {
		running += w
		weights[i] = int32(math.Round(running/total*weightOne)) - given
		given += weights[i]
	}
	return weights
}

func clamp(v int32) uint8 {
	if uint32(v) > 255 {
		return uint8(^(v >> 31))
	}
	return uint8(v)
}
