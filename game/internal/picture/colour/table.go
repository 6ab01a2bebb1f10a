package colour

import "github.com/kovidgoyal/imaging/prism/meta/icc"

// A table samples a profile on a regular grid, since running the profile on every pixel takes seconds.
type table struct {
	channels, side int
	nodes          [][3]uint8 // the first channel varies fastest
}

func fromTables(profile *icc.Profile, channels, side int) (Converter, bool) {
	pipeline, err := profile.CreateTransformerToSRGB(icc.PerceptualRenderingIntent, true, channels, true, false, true)
	if err != nil {
		return nil, false
	}
	count := 1
	for range channels {
		count *= side
	}
	t := table{channels, side, make([][3]uint8, count)}
	var in, out [4]float64
	for i := range t.nodes {
		for channel, rest := 0, i; channel < channels; channel, rest = channel+1, rest/side {
			in[channel] = float64(rest%side) / float64(side-1)
		}
		pipeline.TransformGeneral(out[:], in[:])
		for c := range t.nodes[i] {
			t.nodes[i][c] = uint8(unit(out[c])*255 + 0.5)
		}
	}
	return t.convert, true
}

// convert interpolates within a simplex: it walks from the cell's lowest corner
// to its highest, along the axis with the largest fraction first.
func (t table) convert(pix []byte) {
	type axis struct{ fraction, stride int }
	for ; len(pix) >= 4; pix = pix[4:] {
		var axes [5]axis
		node, stride := 0, 1
		for channel, v := range pix[:t.channels] {
			scaled := int(v) * (t.side - 1)
			cell := min(scaled/255, t.side-2)
			next, at := axis{scaled - cell*255, stride}, channel
			for ; at > 0 && axes[at-1].fraction < next.fraction; at-- {
				axes[at] = axes[at-1]
			}
			axes[at] = next
			node += cell * stride
			stride *= t.side
		}
		r, g, b, left := 127, 127, 127, 255
		for _, a := range axes[:t.channels+1] {
			weight, corner := left-a.fraction, t.nodes[node]
			r, g, b = r+weight*int(corner[0]), g+weight*int(corner[1]), b+weight*int(corner[2])
			node, left = node+a.stride, a.fraction
		}
		pix[0], pix[1], pix[2], pix[3] = uint8(r/255), uint8(g/255), uint8(b/255), 255
	}
}
