package format

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io"

	"golang.org/x/image/bmp"
)

func readBMP(file *io.SectionReader) (*Header, error) {
	config, err := bmp.DecodeConfig(section(file, 0))
	if errors.Is(err, bmp.ErrUnsupported) {
		return nil, bmpFeature(readAt(file, 14, 20))
	} else if err != nil {
		return nil, err
	}
	h, err := newHeader(config.Width, config.Height, 4)
	if err != nil {
		return nil, err
	}
	h.Lossless = true
	h.Decode = func(ctx context.Context) (image.Image, error) {
		img, err := bmp.Decode(stream(ctx, section(file, 0)))
		if img, ok := img.(*image.NRGBA); ok {
			ignoreUnusedAlpha(img.Pix)
		}
		return img, err
	}
	return h, nil
}

// bmpFeature names what the decoder lacks, from the start of the info header.
func bmpFeature(info []byte) error {
	if info == nil {
		return ErrCutShort
	}
	size, bits, compression := binary.LittleEndian.Uint32(info), binary.LittleEndian.Uint16(info[14:]), binary.LittleEndian.Uint32(info[16:])
	switch {
	case size == 12 || size == 16 || size == 64:
		return EncodingError{"OS/2"}
	case compression == 1 || compression == 2:
		return EncodingError{"RLE"}
	case bits == 16 || bits == 32 || bits == 64:
		return EncodingError{fmt.Sprintf("%d bit", bits)}
	}
	return errDamaged
}

// ignoreUnusedAlpha makes a wholly transparent picture opaque: many programs leave the fourth byte at zero.
func ignoreUnusedAlpha(pix []byte) {
	for i := 3; i < len(pix); i += 4 {
		if pix[i] != 0 {
			return
		}
	}
	for i := 3; i < len(pix); i += 4 {
		pix[i] = 255
	}
}
