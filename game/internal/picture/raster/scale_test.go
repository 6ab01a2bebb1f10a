package raster

import (
	"image"
	"math/rand/v2"
	"testing"

	"golang.org/x/image/draw"
)

// Black and white noise is the worst case for overshoot, and so for the packed arithmetic.
func TestScaleAgreesWithTheReferenceFilter(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		bounds := image.Rect(3, 5, 4+random.IntN(90), 6+random.IntN(90))
		grey, colour := image.NewGray(bounds), image.NewRGBA(bounds)
		for _, pix := range [][]byte{grey.Pix, colour.Pix} {
			for i := range pix {
				pix[i] = uint8(random.IntN(2) * 255)
			}
		}
		for i := 3; i < len(colour.Pix); i += 4 {
			colour.Pix[i] = 255
		}
		// One axis at a time, since the reference does not clamp between its passes.
		size := image.Pt(bounds.Dx(), 1+random.IntN(120))
		if random.IntN(2) == 0 {
			size = image.Pt(1+random.IntN(120), bounds.Dy())
		}
		for _, src := range []image.Image{grey, colour} {
			got, want := Scale(src, bounds, size, nil), image.NewRGBA(image.Rectangle{Max: size})
			draw.CatmullRom.Scale(want, want.Rect, src, bounds, draw.Src, nil)
			total, worst := 0, 0
			for i, v := range got.Pix {
				d := int(max(v, want.Pix[i]) - min(v, want.Pix[i]))
				total, worst = total+d, max(worst, d)
			}
			if total > 4*len(got.Pix) || worst > 16 {
				t.Fatalf("%T from %v to %v: off by %d in all, and %d at worst", src, bounds.Size(), size, total, worst)
			}
		}
	}
}

func TestOrientationsCompose(t *testing.T) {
	src := image.NewRGBA(image.Rect(0, 0, 70, 3))
	for i := range src.Pix {
		src.Pix[i] = uint8(i / 4)
	}
	for value := 1; value <= 8; value++ {
		o := FromEXIF(value)
		stepwise := Orientation{turns: 1}.Apply(Orientation{mirror: true}.Apply(o.Apply(src)))
		if string(o.Mirrored().Turned(1).Apply(src).Pix) != string(stepwise.Pix) {
			t.Errorf("orientation %d", value)
		}
	}
}
