package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"math"
	"testing"

	"pintu/game/internal/picture/sample"
)

func TestFrameTurnsAndThenCrops(t *testing.T) {
	for _, stored := range [][]byte{sample.PNG(quarters), sample.JPEG(quarters)} {
		for _, c := range []struct {
			framing       Framing
			width, height int
			corners       sample.Corners
		}{
			{Framing{0, 0, 0, 1, 1}, 128, 64, upright},
			{Framing{1, 0, 0, 1, 1}, 64, 128, sample.Corners{blue, red, cream, green}},
			{Framing{-1, 0, 0, 1.001, 1}, 64, 128, sample.Corners{green, cream, red, blue}},
			{Framing{0, 0.5, 0, 0.5, 1}, 64, 64, sample.Corners{green, green, cream, cream}},
			{Framing{1, 0, 0.5, 1, 0.5}, 64, 64, sample.Corners{cream, green, cream, green}},
			{Framing{6, 0, 0, 0.5, 0.5}, 64, 32, sample.Corners{cream, cream, cream, cream}},
			{Framing{0, 0.9999, 0.9999, 1e-9, 1e-9}, 1, 1, sample.Corners{cream, cream, cream, cream}},
		} {
			p := sample.Must(NewStudio().Frame(t.Context(), stored, c.framing))
			if got := sample.CornersOf(storedImage(t, p)); p.Width != c.width || p.Height != c.height || !got.Near(c.corners) {
				t.Errorf("%+v: got %d×%d %v", c.framing, p.Width, p.Height, got)
			}
		}
	}
}

func TestNothingCroppedOutRemains(t *testing.T) {
	p := sample.Must(NewStudio().Frame(t.Context(), sample.PNG(quarters), Framing{Width: 0.5, Height: 0.5}))
	want := sample.Paint(64, 32, func(int, int) color.RGBA { return red })
	if clean := imported(t, sample.PNG(want)); !bytes.Equal(p.Data, clean.Data) || !bytes.Equal(p.Thumb, clean.Thumb) {
		t.Error("the crop differs from a picture that never had the rest")
	}
}

func TestFrameRefusesImpossibleCrops(t *testing.T) {
	nan, inf := math.NaN(), math.Inf(1)
	for _, f := range []Framing{
		{}, {0, nan, 0, 1, 1}, {0, 0, nan, 1, 1}, {0, 0, 0, nan, 1}, {0, 0, 0, 1, nan}, {0, -inf, 0, inf, 1},
		{0, -0.1, 0, 1, 1}, {0, 0.5, 0, 0.6, 1}, {0, 0, 0.5, 1, -0.2}, {0, 1, 0, 0.001, 1},
	} {
		_, err := NewStudio().Frame(t.Context(), sample.PNG(quarters), f)
		refusal(t, err, "crop")
	}
}

func TestScrambleKeepsColoursAndHidesTheLayout(t *testing.T) {
	scramble := func(img image.Image, seed uint64) []byte {
		return sample.Must(NewStudio().Scramble(t.Context(), sample.PNG(img), seed))
	}
	preview := scramble(quarters, 1)
	if !bytes.Equal(preview, scramble(quarters, 1)) || bytes.Equal(preview, scramble(quarters, 2)) {
		t.Error("the seed does not decide the preview")
	}
	img := sample.Must(jpeg.Decode(bytes.NewReader(preview)))
	cells, whole := cellColours(img, 2, 2), cellColours(img, 1, 1)
	if spread := meanDifference(cells, bytes.Repeat(whole, 4)); spread > 12 {
		t.Errorf("the quarters still differ by %.0f", spread)
	}
	if off := meanDifference(whole, cellColours(quarters, 1, 1)); off > 30 {
		t.Errorf("the colours are off by %.0f", off)
	}
	for _, img := range []image.Image{quarters, sample.Quarters(1, 1), sample.Quarters(2048, 1), sample.Quarters(2, 2048)} {
		if config := sample.Must(jpeg.DecodeConfig(bytes.NewReader(scramble(img, 1)))); config.Width != 1200 || config.Height != 630 {
			t.Errorf("%v gave %d×%d", img.Bounds(), config.Width, config.Height)
		}
	}
}
