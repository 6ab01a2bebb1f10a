package picture

import (
	"context"
	"fmt"
	"image"
	"io"

	"pintu/game/internal/picture/format"
	"pintu/game/internal/picture/raster"
)

// Import reads an upload and makes the picture to store. A file that cannot be used gives an [*Error].
// A slow sender holds up nobody: the upload takes its turn only once it has all arrived.
func (s *Studio) Import(ctx context.Context, r io.Reader) (Picture, error) {
	file, discard, err := spool(ctx, r)
	if err != nil {
		return Picture{}, err
	}
	defer discard()
	return s.ImportFile(ctx, file)
}

// ImportFile is [Studio.Import] for a file that is here already.
func (s *Studio) ImportFile(ctx context.Context, file *io.SectionReader) (picture Picture, err error) {
	err = s.uploads.enlarging().open(ctx, file, func(src source) (err error) {
		picture, err = src.picture(src.View, src.Orientation)
		return err
	})
	return picture, err
}

// A source is a decoded file.
type source struct {
	*format.Header
	pixels image.Image
}

// picture makes every stored size of the part under view.
func (src source) picture(view image.Rectangle, turn raster.Orientation) (Picture, error) {
	usual := src.render(view, raster.Fit(view.Size(), storedSide), turn)
	picture, err := encode(usual, src.Lossless, storedQuality)
	if err == nil {
		picture.Thumb, err = encodeThumb(usual)
	}
	if err == nil {
		picture.Large, err = src.large(view, turn)
	}
	return picture, err
}

// render draws the part under view in sRGB at the given size, and then turns it.
func (src source) render(view image.Rectangle, size image.Point, turn raster.Orientation) *image.RGBA {
	if _, inks := src.pixels.(*image.CMYK); inks {
		return turn.Apply(raster.Scale(src.pixels, view, size, src.Colours.FromCMYK()))
	}
	return turn.Apply(raster.Scale(src.pixels, view, size, src.Colours.FromRGB()))
}

// open checks a file's header, waits for its turn, and decodes it for use.
func (l lane) open(ctx context.Context, file *io.SectionReader, use func(source) error) error {
	kind, header, err := inspect(file)
	if err != nil {
		return err
	}
	return l.decode(ctx, kind, header, use)
}

func (l lane) decode(ctx context.Context, kind format.Kind, header *format.Header, use func(source) error) error {
	need := header.Memory + workingMemory
	if l.enlarges {
		need += header.LargeMemory()
	}
	return l.run(ctx, need, func() error { return decode(ctx, kind, header, use) })
}

func inspect(file *io.SectionReader) (format.Kind, *format.Header, error) {
	head := make([]byte, min(file.Size(), format.SniffBytes))
	if _, err := io.ReadFull(io.NewSectionReader(file, 0, file.Size()), head); err != nil {
		return "", nil, fmt.Errorf("read picture: %w", err)
	}
	kind := format.Sniff(head)
	header, err := readHeader(kind, file)
	if err != nil {
		return kind, nil, explain(kind, err)
	}
	return kind, header, nil
}

func readHeader(kind format.Kind, file *io.SectionReader) (header *format.Header, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("header reader panicked: %v", cause)
		}
	}()
	if header, err = format.Read(kind, file); err == nil && header.Memory > memoryCeiling {
		return nil, memoryError{header}
	}
	return header, err
}

// decode guards use as well, since a confused decoder can return an image whose parts do not agree.
func decode(ctx context.Context, kind format.Kind, header *format.Header, use func(source) error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = explain(kind, fmt.Errorf("decoder panicked: %v", cause))
		}
	}()
	pixels, err := header.Decode(ctx)
	if ctx.Err() != nil {
		return fmt.Errorf("decode picture: %w", ctx.Err())
	}
	if err != nil {
		return explain(kind, err)
	}
	return use(source{header, pixels})
}
