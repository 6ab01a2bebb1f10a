package picture

import (
	"context"
	"image"
	"math"
)

// A Framing turns and crops a picture.
type Framing struct {
	// Turns are quarter turns clockwise, applied first.
	Turns int
	// The part to keep, in fractions of the turned picture.
	Left, Top, Width, Height float64
}

// Frame makes a new picture of part of a stored one. Nothing of the rest is in it.
func (s *Studio) Frame(ctx context.Context, stored []byte, f Framing) (Picture, error) {
	if !isSpan(f.Left, f.Width) || !isSpan(f.Top, f.Height) {
		return Picture{}, refuse("The crop must keep part of the picture, and stay inside it.")
	}
	var picture Picture
	file, queue := inMemory(stored), s.stored
	// A large copy is as much work as an upload, and must not hold up the dealing of games.
	if _, header, err := inspect(file); err == nil && header.LargeMemory() > 0 {
		queue = s.uploads.enlarging()
	}
	err := queue.open(ctx, file, func(src source) (err error) {
		turn := src.Orientation.Turned(f.Turns)
		turned := turn.Size(src.View.Size())
		var crop image.Rectangle
		crop.Min.X, crop.Max.X = pixelSpan(f.Left, f.Width, turned.X)
		crop.Min.Y, crop.Max.Y = pixelSpan(f.Top, f.Height, turned.Y)
		view := turn.Source(crop, src.View.Size()).Add(src.View.Min)
		picture, err = src.picture(view, turn)
		return err
	})
	return picture, err
}

// isSpan forgives the rounding of a form's numbers. NaN fails every comparison.
func isSpan(start, length float64) bool {
	const slack = 0.002
	return start >= -slack && start < 1 && length > 0 && start+length <= 1+slack
}

// pixelSpan keeps at least one pixel.
func pixelSpan(start, length float64, pixels int) (from, to int) {
	from = min(max(int(math.Round(start*float64(pixels))), 0), pixels-1)
	to = min(max(int(math.Round((start+length)*float64(pixels))), from+1), pixels)
	return from, to
}
