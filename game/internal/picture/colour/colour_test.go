package colour

import (
	"bytes"
	"slices"
	"testing"

	"pintu/game/internal/picture/sample"
)

func TestSRGBNeedsNoConverter(t *testing.T) {
	for _, s := range []Space{{}, {ICC: sample.RGBProfile(sample.SRGB)}, {Primaries: 1, Transfer: 13}, {Primaries: 2, Transfer: 2}, {ICC: []byte("junk")}} {
		if s.FromRGB() != nil {
			t.Errorf("%+v has a converter", s)
		}
	}
}

func TestKnownColours(t *testing.T) {
	for name, c := range map[string]struct {
		convert  Converter
		from, to []byte
	}{
		"sRGB's red in P3":      {Space{ICC: sample.RGBProfile(sample.DisplayP3)}.FromRGB(), []byte{234, 51, 35, 255}, []byte{255, 0, 0, 255}},
		"white in P3":           {Space{ICC: sample.RGBProfile(sample.DisplayP3)}.FromRGB(), []byte{255, 255, 255, 255}, []byte{255, 255, 255, 255}},
		"grey in BT.2020":       {Space{Primaries: primariesBT2020, Transfer: 13}.FromRGB(), []byte{90, 90, 90, 255}, []byte{90, 90, 90, 255}},
		"PQ's 18% grey":         {Space{Transfer: transferPQ}.FromRGB(), []byte{105, 105, 105, 255}, []byte{118, 118, 118, 255}},
		"PQ's brightest":        {Space{Transfer: transferPQ}.FromRGB(), []byte{255, 255, 255, 255}, []byte{255, 255, 255, 255}},
		"HLG at 38% is 26 nits": {Space{Transfer: transferHLG}.FromRGB(), []byte{97, 97, 97, 255}, []byte{100, 100, 100, 255}},
		"inks with no profile":  {Space{}.FromCMYK(), []byte{255, 0, 55, 0}, []byte{0, 255, 200, 255}},
		"inks with a profile":   {Space{ICC: sample.GreyInkProfile()}.FromCMYK(), []byte{128, 30, 200, 77}, []byte{118, 118, 118, 255}},
	} {
		got := slices.Clone(c.from)
		c.convert(got)
		if !slices.EqualFunc(got, c.to, func(a, b byte) bool { return max(a, b)-min(a, b) <= 3 }) {
			t.Errorf("%s: got %v, want %v", name, got, c.to)
		}
	}
}

func TestProfilesThatClaimHugeTablesAreNotRead(t *testing.T) {
	good := sample.LinearGreyProfile()
	if !isModest(good) {
		t.Fatal("refused a good profile")
	}
	for name, at := range map[string]int{"tags": 128, "tag size": 140, "curve points": len(good) - 4} {
		bad := slices.Clone(good)
		if bad[at] = 0x7f; isModest(bad) {
			t.Errorf("accepted a huge claim of %s", name)
		}
	}
}

func FuzzProfile(f *testing.F) {
	f.Add(sample.RGBProfile(sample.DisplayP3))
	f.Add(sample.LinearGreyProfile())
	f.Add(sample.GreyInkProfile())
	f.Fuzz(func(t *testing.T, profile []byte) {
		for _, convert := range []Converter{Space{ICC: profile}.FromRGB(), Space{ICC: profile}.FromCMYK()} {
			if pix := bytes.Repeat([]byte{0, 128, 255, 255}, 2); convert != nil {
				if convert(pix); pix[3] != 255 {
					t.Error("not opaque")
				}
			}
		}
	})
}
