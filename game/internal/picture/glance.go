package picture

import (
	"context"
	"io"
	"time"

	"pintu/game/internal/picture/format"
	"pintu/game/internal/picture/raster"
)

// Glance reports whether a file looks like a whole picture that would open, and when it was taken if it says. It decodes no pixels.
func Glance(file *io.SectionReader) (taken time.Time, ok bool) {
	if file.Size() > MaxBytes {
		return time.Time{}, false
	}
	kind, header, err := inspect(file)
	if err != nil || !format.IsWhole(kind, file) {
		return time.Time{}, false
	}
	return header.Taken, true
}

// Thumb makes only a file's thumbnail.
func (s *Studio) Thumb(ctx context.Context, file *io.SectionReader) (thumb []byte, err error) {
	kind, header, err := inspect(file)
	if err != nil {
		return nil, err
	}
	// Few wait in the lane at a time, so that an upload is not behind a whole album.
	if err := s.thumbs.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer s.thumbs.Release(1)
	shrink := func(src source) (err error) {
		thumb, err = encodeJPEG(src.render(src.View, raster.Fit(src.View.Size(), thumbSide), src.Orientation), thumbQuality)
		return err
	}
	// A phone's HEIC takes seconds to decode, and the small copy in it a moment.
	const smallestPreview = 240
	if p := header.Preview; p != nil && p.Memory <= header.Memory && max(p.Size.X, p.Size.Y) >= smallestPreview && s.uploads.decode(ctx, kind, p, shrink) == nil {
		return thumb, nil
	}
	err = s.uploads.decode(ctx, kind, header, shrink)
	return thumb, err
}
