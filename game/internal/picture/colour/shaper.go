package colour

import (
	"math"
	"sync"

	"github.com/kovidgoyal/imaging/prism/meta/icc"
)

type (
	vector [3]float64
	matrix [3]vector
)

func (m matrix) apply(v vector) (out vector) {
	for i, row := range m {
		out[i] = row[0]*v[0] + row[1]*v[1] + row[2]*v[2]
	}
	return out
}

// fromD50 takes the XYZ of ICC profiles to linear sRGB.
var fromD50 = matrix{
	{3.1338561, -1.6168667, -0.4906146},
	{-0.9787684, 1.9161415, 0.0334540},
	{0.0719453, -0.2289914, 1.4052427},
}

const linearWhite = 1<<14 - 1

// encoded takes linear light to an sRGB byte.
var encoded = sync.OnceValue(func() *[linearWhite + 1]uint8 {
	var table [linearWhite + 1]uint8
	for i := range table {
		v := float64(i) / linearWhite
		if v <= 0.0031308 {
			v *= 12.92
		} else {
			v = 1.055*math.Pow(v, 1/2.4) - 0.055
		}
		table[i] = uint8(v*255 + 0.5)
	}
	return &table
})

// A shaper holds the linear sRGB light that each level of each channel adds.
// Unlike an interpolated table, it stays exact at the edge of the gamut.
type shaper [3][256][3]int32

// shape builds the converter of an additive space, or nil if that space is sRGB.
func shape(light func(channel int, level float64) vector) Converter {
	var s shaper
	for channel := range s {
		for level := range s[channel] {
			for i, v := range light(channel, float64(level)/255) {
				s[channel][level][i] = int32(math.Round(v * linearWhite))
			}
		}
	}
	if s.isSRGB() {
		return nil
	}
	return s.convert
}

// isSRGB allows for the rounding by which the many sRGB profiles differ.
func (s *shaper) isSRGB() bool {
	table := encoded()
	for channel := range s {
		for level, light := range s[channel] {
			own := int(table[min(max(light[channel], 0), linearWhite)])
			a, b := light[(channel+1)%3], light[(channel+2)%3]
			if max(own-level, level-own) > 1 || max(a, -a, b, -b) > linearWhite/500 {
				return false
			}
		}
	}
	return true
}

func (s *shaper) convert(pix []byte) {
	table := encoded()
	for ; len(pix) >= 4; pix = pix[4:] {
		r, g, b := &s[0][pix[0]], &s[1][pix[1]], &s[2][pix[2]]
		pix[0] = table[min(max(r[0]+g[0]+b[0], 0), linearWhite)]
		pix[1] = table[min(max(r[1]+g[1]+b[1], 0), linearWhite)]
		pix[2] = table[min(max(r[2]+g[2]+b[2], 0), linearWhite)]
	}
}

// fromCurves converts from a profile of three curves and a matrix, as nearly all cameras write.
func fromCurves(profile *icc.Profile) (Converter, bool) {
	pipeline, err := profile.CreateTransformerToPCS(icc.RelativeColorimetricRenderingIntent, 3, true)
	if err != nil {
		return nil, false
	}
	light := func(device vector) vector {
		x, y, z := pipeline.Transform(device[0], device[1], device[2])
		return fromD50.apply(vector{x, y, z})
	}
	// A profile that does not make white of white is damaged, and would tint or blacken the picture.
	for _, v := range light(vector{1, 1, 1}) {
		if !(v > 0.5 && v < 1.5) {
			return nil, false
		}
	}
	black := light(vector{})
	return shape(func(channel int, level float64) vector {
		var device vector
		device[channel] = level
		v := light(device)
		return vector{v[0] - black[0], v[1] - black[1], v[2] - black[2]}
	}), true
}
