package picture

import (
	"context"
	"image"
	"image/color"
	"image/draw"
	"math"
	"math/rand/v2"

	"pintu/game/internal/picture/raster"
)

// The preview is a mosaic of rounded tiles, in the shape that chat apps expect.
const (
	previewWidth, previewHeight = 1200, 630
	previewQuality              = 82

	mosaicCols, mosaicRows = 24, 12
	mosaicPitch            = 48
	mosaicTile             = 44
	mosaicCorner           = 7
)

// Scramble makes a 1200×630 JPEG for link previews, which shows a picture's colours
// but not its subject. The same picture and seed give the same bytes.
func (s *Studio) Scramble(ctx context.Context, stored []byte, seed uint64) ([]byte, error) {
	var preview []byte
	err := s.stored.open(ctx, inMemory(stored), func(src source) (err error) {
		size := src.Orientation.Size(image.Pt(mosaicCols, mosaicRows).Mul(mosaicTile))
		img := src.render(middle(src.View, size), size, src.Orientation)
		preview, err = encodeJPEG(mosaic(img, rand.New(rand.NewPCG(seed, 0))), previewQuality)
		return err
	})
	return preview, err
}

// middle is the largest centred part of view with the proportions of shape.
func middle(view image.Rectangle, shape image.Point) image.Rectangle {
	size := image.Pt(min(view.Dx(), max(view.Dy()*shape.X/shape.Y, 1)), min(view.Dy(), max(view.Dx()*shape.Y/shape.X, 1)))
	return image.Rectangle{Max: size}.Add(view.Min).Add(view.Size().Sub(size).Div(2))
}

// mosaic moves every tile of img and turns it at random, so that even chance neighbours seldom join up.
func mosaic(img *image.RGBA, random *rand.Rand) *image.RGBA {
	canvas := image.NewRGBA(image.Rect(0, 0, previewWidth, previewHeight))
	draw.Draw(canvas, canvas.Rect, image.NewUniform(backdrop(img)), image.Point{}, draw.Src)
	const gap = mosaicPitch - mosaicTile
	margin := image.Pt(previewWidth-mosaicCols*mosaicPitch+gap, previewHeight-mosaicRows*mosaicPitch+gap).Div(2)
	cell := func(i int) image.Point { return image.Pt(i%mosaicCols, i/mosaicCols) }

	mask := roundedSquare()
	tile := image.NewRGBA(mask.Rect)
	// Each tile takes the place of the next in one random cycle, which leaves none at home.
	cycle := random.Perm(mosaicCols * mosaicRows)
	for i, from := range cycle {
		draw.Draw(tile, tile.Rect, img, cell(from).Mul(mosaicTile), draw.Src)
		turned := raster.Orientation{}.Turned(random.IntN(4)).Apply(tile)
		to := cell(cycle[(i+1)%len(cycle)]).Mul(mosaicPitch).Add(margin)
		draw.DrawMask(canvas, tile.Rect.Add(to), turned, image.Point{}, mask, image.Point{}, draw.Over)
	}
	return canvas
}

// backdrop is a deep shade of the picture's mean colour, or a pale one if the picture is dark.
func backdrop(img *image.RGBA) color.RGBA {
	mean := raster.Scale(img, img.Rect, image.Pt(1, 1), nil).RGBAAt(0, 0)
	shade := func(v uint8) uint8 { return 12 + v/6 }
	if color.GrayModel.Convert(mean).(color.Gray).Y < 64 {
		shade = func(v uint8) uint8 { return 212 + v/6 }
	}
	return color.RGBA{R: shade(mean.R), G: shade(mean.G), B: shade(mean.B), A: 255}
}

func roundedSquare() *image.Alpha {
	mask := image.NewAlpha(image.Rect(0, 0, mosaicTile, mosaicTile))
	intoCorner := func(v int) float64 {
		return max(math.Abs(float64(v)+0.5-mosaicTile/2)-(mosaicTile/2-mosaicCorner), 0)
	}
	for i := range mask.Pix {
		inside := mosaicCorner + 0.5 - math.Hypot(intoCorner(i%mosaicTile), intoCorner(i/mosaicTile))
		mask.Pix[i] = uint8(255 * min(max(inside, 0), 1))
	}
	return mask
}
