package jigsaw

import (
	"image/color"
	"math"

	"pintu/game"
)

// A colourful picture can say what colour each piece is.
type colourful interface {
	Colours(rows, cols int) []color.YCbCr
}

// shadesOf gives each piece a letter, in the order in which Tidy lays colours out. The shades are
// few, because an exact order of colours would line up the pieces of a sky as they belong.
func shadesOf(picture game.Picture, g grid) string {
	source, ok := picture.(colourful)
	if !ok {
		return ""
	}
	const hues, leastChroma = 10, 7
	shades := make([]byte, g.count())
	for piece, c := range source.Colours(g.rows, g.cols) {
		blue, red := float64(c.Cb)-128, float64(c.Cr)-128
		hue := hues
		if math.Hypot(blue, red) >= leastChroma {
			hue = int((math.Atan2(-red, -blue)/math.Pi+1)*hues/2) % hues
		}
		shades[piece] = byte('A' + 3*hue + int(c.Y)/86)
	}
	return string(shades)
}

// KnowsColours reports whether Tidy can order the pieces by colour.
func (p *Position) KnowsColours() bool { return p.shades != "" }
