// Package colour converts pixels to sRGB from the colour space that their file declares.
package colour

import (
	"bytes"
	"image/color"

	"github.com/kovidgoyal/imaging/prism/meta/icc"
)

// A Space is what a file says of its colours. The zero value is sRGB.
type Space struct {
	// ICC is an embedded profile. If it is usable, it counts and the codes do not.
	ICC []byte
	// Primaries and Transfer are code points of ITU-T H.273.
	Primaries, Transfer int
}

// A Converter changes pixels of four bytes to opaque sRGB, in place.
type Converter = func(pix []byte)

// FromRGB returns the converter for RGB or grey pixels, or nil if they need none.
func (s Space) FromRGB() Converter {
	if convert, ok := fromProfile(s.ICC, false); ok {
		return convert
	}
	return fromCodes(s.Primaries, s.Transfer)
}

// FromCMYK returns the converter for inks.
func (s Space) FromCMYK() Converter {
	if convert, ok := fromProfile(s.ICC, true); ok {
		return convert
	}
	return func(pix []byte) {
		for ; len(pix) >= 4; pix = pix[4:] {
			pix[0], pix[1], pix[2] = color.CMYKToRGB(pix[0], pix[1], pix[2], pix[3])
			pix[3] = 255
		}
	}
}

// fromProfile reports false for a profile that is missing, damaged or meant for other pixels.
// Browsers ignore those too.
func fromProfile(data []byte, inks bool) (convert Converter, ok bool) {
	defer func() {
		if recover() != nil {
			convert, ok = nil, false
		}
	}()
	if !isModest(data) {
		return nil, false
	}
	profile, err := icc.DecodeProfile(bytes.NewReader(data))
	if err != nil {
		return nil, false
	}
	switch space := profile.Header.DataColorSpace; {
	case inks && space == icc.ColorSpaceCMYK:
		return fromTables(profile, 4, 17)
	case inks:
		return nil, false
	case space == icc.ColorSpaceGray:
		return fromGrey(profile)
	case space != icc.ColorSpaceRGB:
		return nil, false
	case profile.TagTable.Has(icc.AToB0TagSignature):
		return fromTables(profile, 3, 33)
	default:
		return fromCurves(profile)
	}
}

func fromGrey(profile *icc.Profile) (Converter, bool) {
	pipeline, err := profile.CreateTransformerToSRGB(icc.RelativeColorimetricRenderingIntent, false, 1, true, false, true)
	if err != nil {
		return nil, false
	}
	var levels [256]uint8
	for v := range levels {
		var out [4]float64
		pipeline.TransformGeneral(out[:], []float64{float64(v) / 255, 0, 0, 0})
		levels[v] = uint8(unit(out[1])*255 + 0.5)
	}
	return func(pix []byte) {
		for ; len(pix) >= 4; pix = pix[4:] {
			pix[0], pix[1], pix[2] = levels[pix[0]], levels[pix[1]], levels[pix[2]]
		}
	}, true
}

// unit clamps to 0..1, and NaN to 0.
func unit(v float64) float64 {
	if v > 0 {
		return min(v, 1)
	}
	return 0
}
