package format

import (
	"context"
	"image"
	"image/gif"
	"io"
)

func readGIF(file *io.SectionReader) (*Header, error) {
	config, err := gif.DecodeConfig(section(file, 0))
	if err != nil {
		return nil, err
	}
	// An interlaced frame is held twice.
	h, err := newHeader(config.Width, config.Height, 2)
	if err != nil {
		return nil, err
	}
	h.Lossless = true
	h.Decode = func(ctx context.Context) (image.Image, error) { return gif.Decode(stream(ctx, section(file, 0))) }
	return h, nil
}
