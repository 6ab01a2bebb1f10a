package picture

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/jpeg"
	"io"
	"math"

	"pintu/game/internal/picture/format"
	"pintu/game/internal/picture/raster"
)

// largeQuality is lower than the usual, because the copy is seldom seen pixel for pixel.
const largeQuality = 82

// large is nil where the view would be no larger than the usual size, or there is no room to make it.
func (src source) large(view image.Rectangle, turn raster.Orientation) (*Picture, error) {
	if src.LargeMemory() == 0 || max(view.Dx(), view.Dy()) <= storedSide {
		return nil, nil
	}
	large, err := encode(src.render(view, raster.Fit(view.Size(), format.LargeSide), turn), src.Lossless, largeQuality)
	return &large, err
}

// Enlarge makes the large copy of the picture that has this thumbnail, from a file that came later.
// It is nil where the file is no larger than the usual size.
func (s *Studio) Enlarge(ctx context.Context, r io.Reader, thumb []byte) (large *Picture, err error) {
	known, err := jpeg.Decode(bytes.NewReader(thumb))
	if err != nil {
		return nil, fmt.Errorf("decode thumbnail: %w", err)
	}
	file, discard, err := spool(ctx, r)
	if err != nil {
		return nil, err
	}
	defer discard()
	err = s.uploads.enlarging().open(ctx, file, func(src source) (err error) {
		// Guests have seen the small one, and must not find something else when they zoom in.
		if !resembles(src.render(src.View, raster.Fit(src.View.Size(), thumbSide), src.Orientation), known) {
			return refuse("That is not a larger copy of this picture. Upload it as a new one.")
		}
		large, err = src.large(src.View, src.Orientation)
		return err
	})
	return large, err
}

// resembles compares two thumbnails, and forgives what scaling and compressing do.
func resembles(a, b image.Image) bool {
	const mostMeanDifference = 6
	if gap := a.Bounds().Size().Sub(b.Bounds().Size()); abs(gap.X) > 1 || abs(gap.Y) > 1 {
		return false
	}
	size := raster.Fit(b.Bounds().Size(), 32)
	p, q := raster.Scale(a, a.Bounds(), size, nil).Pix, raster.Scale(b, b.Bounds(), size, nil).Pix
	sum := 0.0
	for i := range p {
		sum += math.Abs(float64(p[i]) - float64(q[i]))
	}
	return sum <= mostMeanDifference*float64(len(p))
}
