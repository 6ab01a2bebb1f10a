package format

import (
	"bytes"
	"context"
	"image"
	"slices"

	"github.com/gen2brain/avif"

	"pintu/game/internal/picture/raster"
)

func (f *container) prepareAV1(h *Header) error {
	l, err := f.layout(f.primary)
	if err != nil {
		return err
	}
	tiles, alpha := l.tiles, f.primary.alpha()
	if alpha != nil {
		mask, err := f.layout(alpha)
		if err != nil || !isPaddedFrom(mask.size, l.size) {
			return errDamaged
		}
		tiles = slices.Concat(tiles, mask.tiles)
	}
	h.Memory = av1Memory(f.primary, alpha != nil) + 4*f.file.Size()
	decoded := l.size
	if f.primary.kind != "grid" && (alpha == nil || alpha.kind != "grid" && alpha.size() == l.size) {
		decoded = h.shrinkAtSource(l.size)
	}
	h.Decode = func(context.Context) (image.Image, error) {
		for _, tile := range tiles {
			if data, err := f.data(tile); err != nil || !av1Fits(data, tile.size()) {
				return nil, errDamaged
			}
		}
		data := readAt(f.file, 0, f.file.Size())
		copy(data[8:], "avif") // under this brand the decoder reads the still picture that was checked, and not a track
		// The decoder scales its planes to the size that the container states, before it makes RGB of them.
		const sizeBox = "ispe\x00\x00\x00\x00"
		data = bytes.ReplaceAll(data, append([]byte(sizeBox), be32(l.size.X, l.size.Y)...), append([]byte(sizeBox), be32(decoded.X, decoded.Y)...))
		img, err := avif.Decode(bytes.NewReader(data))
		if err == nil && (img == nil || isUntouched(img, alpha != nil)) {
			return nil, errDamaged
		}
		return img, err
	}
	return nil
}

// av1Memory is about three times what the decoder holds, because WebAssembly's memory grows by copying.
func av1Memory(it *item, hasAlpha bool) int64 {
	bytesPerPixel := int64(46)
	if config := it.property("av1C", "??"); len(config) > 0 && config[0]&0x40 != 0 { // over 8 bits
		bytesPerPixel += 16
	}
	if hasAlpha {
		bytesPerPixel *= 2
	}
	return area(it.size()) * bytesPerPixel
}

// shrinkAtSource scales the view to the size at which it will be kept, and returns the whole picture's size at that scale.
func (h *Header) shrinkAtSource(whole image.Point) image.Point {
	from, to := h.View.Size(), raster.Fit(h.View.Size(), KeptSide)
	scale := func(p image.Point) image.Point { return image.Pt(p.X*to.X/from.X, p.Y*to.Y/from.Y) }
	h.View = image.Rectangle{Max: to}.Add(scale(h.View.Min))
	return scale(whole)
}

// isUntouched recognises the empty buffer that the decoder returns, with no error, for damaged pixels.
func isUntouched(img image.Image, hasAlpha bool) bool {
	var pix []byte
	switch img := img.(type) {
	case *image.RGBA:
		pix = img.Pix
	case *image.RGBA64:
		pix = img.Pix
	}
	if hasAlpha {
		return slices.Max(pix) == 0
	}
	return pix[len(pix)-1] != 255
}
