package picture

import "image/color"

// Colours gives the mean colour of each tile of a cut, in reading order.
func (l *Look) Colours(rows, cols int) []color.YCbCr {
	const probes = 6
	colours := make([]color.YCbCr, rows*cols)
	for tile := range colours {
		var means [3]uint8
		for i, p := range l.planes {
			sum := 0
			for probe := range probes * probes {
				x := (2*(tile%cols*probes+probe%probes) + 1) * p.side / (2 * cols * probes)
				y := (2*(tile/cols*probes+probe/probes) + 1) * p.side / (2 * rows * probes)
				sum += int(p.samples[y*p.side+x])
			}
			means[i] = uint8(sum / (probes * probes))
		}
		colours[tile] = color.YCbCr{Y: means[0], Cb: means[1], Cr: means[2]}
	}
	return colours
}
