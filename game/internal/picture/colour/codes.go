package colour

import "math"

// Code points of ITU-T H.273.
const (
	primariesBT2020    = 9
	primariesCinemaP3  = 11
	primariesDisplayP3 = 12

	transferGamma22 = 4
	transferGamma28 = 5
	transferLinear  = 8
	transferPQ      = 16
	transferHLG     = 18
)

// fromCodes converts from the spaces that HEIF, AVIF and PNG can name without a profile.
// As in browsers, video's ordinary curves count as sRGB's, and so does whatever is unknown.
func fromCodes(primaries, transfer int) Converter {
	if primaries == 0 && transfer == 0 {
		return nil
	}
	toSRGB := matrix{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}
	switch primaries {
	case primariesBT2020:
		toSRGB = matrix{{1.660491, -0.587641, -0.072850}, {-0.124550, 1.132900, -0.008349}, {-0.018151, -0.100579, 1.118730}}
	case primariesCinemaP3, primariesDisplayP3:
		toSRGB = matrix{{1.224940, -0.224940, 0}, {-0.042057, 1.042057, 0}, {-0.019638, -0.078636, 1.098274}}
	}
	return shape(func(channel int, level float64) vector {
		var light vector
		light[channel] = linear(transfer, level)
		return toSRGB.apply(light)
	})
}

func linear(transfer int, v float64) float64 {
	switch transfer {
	case transferGamma22:
		return math.Pow(v, 2.2)
	case transferGamma28:
		return math.Pow(v, 2.8)
	case transferLinear:
		return v
	case transferPQ:
		p := math.Pow(v, 1/78.84375)
		return toneMap(10000 * math.Pow(max(p-0.8359375, 0)/(18.8515625-18.6875*p), 1/0.1593017578125))
	case transferHLG:
		scene := v * v / 3
		if v > 0.5 {
			scene = (math.Exp((v-0.55991073)/0.17883277) + 0.28466892) / 12
		}
		return toneMap(1000 * math.Pow(scene, 1.2))
	}
	if v <= 0.04045 {
		return v / 12.92
	}
	return math.Pow((v+0.055)/1.055, 2.4)
}

// toneMap keeps HDR's shadows and mid-tones, and rolls its highlights off towards white.
func toneMap(nits float64) float64 {
	const paperWhite, knee = 203, 0.5
	v := nits / paperWhite
	if v <= knee {
		return v
	}
	return knee + (1-knee)*(v-knee)/(v-knee+1-knee)
}
