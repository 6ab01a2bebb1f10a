package picture

import "math"

// patches is the number of patches along a tile's side.
const patches = 4

// shades are the mean luma of each patch, then the two mean chromas.
type shades [3 * patches * patches]float32

// A tile is measured at three scales: shades for its layout, grain for its texture, windows for its details.
type tile struct {
	shades shades
	// grain is the mean change of luma to the right, downwards and along both diagonals.
	grain   [4]float32
	windows [3]window
}

// A window is a tile's part of one plane, less a rim into which its neighbours may have bled.
type window struct {
	*plane
	left, top, width, height int
}

func (w *window) row(y int) []byte { return w.samples[(w.top+y)*w.side+w.left:][:w.width] }

func (t *tile) measure(l *Look, row, col, rows, cols int) {
	for i := range l.planes {
		p := &l.planes[i]
		x, across := windowSpan(p.side, col, cols)
		y, down := windowSpan(p.side, row, rows)
		w := window{p, x, y, len(across), len(down)}
		t.windows[i] = w
		w.shade(t.shades[i*patches*patches:], across, down)
	}
	t.grain = t.windows[0].grain()
}

// A share divides a sample between two adjacent patches. Patches overlap and fade out
// at the rim, so a tile measures the same wherever its edges fall between samples.
type share struct {
	patch     int // counted from the one beyond the rim
	own, next float32
}

// windowSpan returns where a tile's window starts along one axis, and the share of each of its samples.
// Every tile of a cut gets the same length.
func windowSpan(side, index, count int) (start int, shares []share) {
	const rim = 1
	length := float64(side) / float64(count)
	edge := float64(index) * length
	shares = make([]share, max(int(length)-2*rim, 1))
	start = min(int(math.Round(edge))+rim, side-len(shares))
	for i := range shares {
		at := (float64(start+i) + 0.5 - edge - rim) / max(length-2*rim, 1) * (patches + 1)
		at = min(max(at, 0), patches+0.999)
		shares[i] = share{int(at), float32(1 - (at - math.Floor(at))), float32(at - math.Floor(at))}
	}
	return start, shares
}

func (w *window) shade(out []float32, across, down []share) {
	const padded = patches + 2
	var sums [padded][padded]float32
	var widths, heights [padded]float32
	for _, s := range across {
		widths[s.patch] += s.own
		widths[s.patch+1] += s.next
	}
	for y, sy := range down {
		heights[sy.patch] += sy.own
		heights[sy.patch+1] += sy.next
		var line [padded]float32
		for x, v := range w.row(y) {
			s := across[x]
			line[s.patch] += s.own * float32(v)
			line[s.patch+1] += s.next * float32(v)
		}
		for x, v := range line {
			sums[sy.patch][x] += sy.own * v
			sums[sy.patch+1][x] += sy.next * v
		}
	}
	for i := range patches * patches {
		x, y := i%patches+1, i/patches+1
		out[i] = sums[y][x] / max(widths[x]*heights[y], 1e-6)
	}
}

func (w *window) grain() (mean [4]float32) {
	var right, down, falling, rising int
	for y := 1; y < w.height; y++ {
		above, below := w.row(y-1), w.row(y)
		for x := 1; x < len(above); x++ {
			a, b, c, d := int(above[x-1]), int(above[x]), int(below[x-1]), int(below[x])
			right, down, falling, rising = right+abs(a-b), down+abs(a-c), falling+abs(a-d), rising+abs(b-c)
		}
	}
	for i, sum := range [...]int{right, down, falling, rising} {
		mean[i] = float32(sum) / float32(max((w.width-1)*(w.height-1), 1))
	}
	return mean
}

func abs(v int) int { return max(v, -v) }

// leniency multiplies the bound on shades, because busy texture hides a difference that flat colour shows.
func (t *tile) leniency() float32 {
	const calm = 4 // the grain of a noisy sky
	return min(max(min(t.grain[0], t.grain[1])/calm, 1), mostLenient)
}

// grainDiffers reports whether one tile has over twice the other's texture in some direction, and by a margin.
func grainDiffers(a, b *tile, margin float32) bool {
	for i := range a.grain {
		if max(a.grain[i], b.grain[i]) > 2*min(a.grain[i], b.grain[i])+margin {
			return true
		}
	}
	return false
}

// sameDetail reports whether neither tile has a texture or a mark that the other lacks.
func sameDetail(a, b *tile) bool {
	if grainDiffers(a, b, sameShade) {
		return false
	}
	for i := range a.windows {
		if !a.windows[i].matches(&b.windows[i]) {
			return false
		}
	}
	return true
}

func (w *window) matches(other *window) bool {
	for y := range w.height {
		theirs := other.row(y)
		for x, v := range w.row(y) {
			if abs(int(v)-int(theirs[x])) > markContrast && (!other.couldShow(x, y, v) || !w.couldShow(x, y, theirs[x])) {
				return false
			}
		}
	}
	return true
}

// couldShow reports whether the window would have about this value at x, y if it were shifted by up to a sample.
// Beside an edge it allows more, since a thin line's strength depends on how it falls between samples.
func (w *window) couldShow(x, y int, value byte) bool {
	least, most := 255, 0
	x, y = w.left+x, w.top+y
	for row := max(y-1, 0); row < min(y+2, w.side); row++ {
		for _, v := range w.samples[row*w.side:][max(x-1, 0):min(x+2, w.side)] {
			least, most = min(least, int(v)), max(most, int(v))
		}
	}
	allowance := markContrast + (most-least)*3/4
	return int(value) >= least-allowance && int(value) <= most+allowance
}
