package format

import (
	"bytes"
	"context"
	"encoding/binary"
	"image"
	"slices"

	"github.com/gen2brain/avif"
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
	// The decoder holds its planes and two RGBA copies, in WebAssembly memory that grows by copying.
	bytesPerPixel := int64(24)
	if config := f.primary.property("av1C", "??"); len(config) > 0 && config[0]&0x40 != 0 { // over 8 bits
		bytesPerPixel = 56
	}
	h.Memory = area(l.size)*bytesPerPixel + 4*f.file.Size()
	h.Decode = func(context.Context) (image.Image, error) {
		for _, tile := range tiles {
			if data, err := f.data(tile); err != nil || !av1Fits(data, tile.size()) {
				return nil, errDamaged
			}
		}
		data := readAt(f.file, 0, f.file.Size())
		copy(data[8:], "avif") // under this brand the decoder reads the still picture that was checked, and not a track
		img, err := avif.Decode(bytes.NewReader(data))
		if err == nil && (img == nil || isUntouched(img, alpha != nil)) {
			return nil, errDamaged
		}
		return img, err
	}
	return nil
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

// av1Fits reports whether a stream's own size is the one claimed for it. The decoder allocates by the stream's.
func av1Fits(stream []byte, claimed image.Point) bool {
	const sequenceHeader = 1
	for c := (&cursor{data: stream}); len(c.data) > 0; {
		head := c.number(1)
		if head&4 != 0 {
			c.number(1) // extension
		}
		size := uint64(len(c.data))
		if head&2 != 0 {
			var used int
			if size, used = binary.Uvarint(c.data); used <= 0 {
				return false
			}
			c.take(int64(used))
		}
		unit := c.take(int64(size))
		if c.short || head>>3&15 == sequenceHeader && !isPaddedFrom(av1MaxSize(&cursor{data: unit}), claimed) {
			return false
		}
	}
	return true
}

// av1MaxSize reads a sequence header as far as the largest frame size.
func av1MaxSize(c *cursor) image.Point {
	c.bits(4) // profile, still picture
	if reduced := c.flag(); reduced {
		c.bits(5) // level
	} else {
		skipAV1OperatingPoints(c)
	}
	widthBits, heightBits := int(c.bits(4))+1, int(c.bits(4))+1
	return image.Pt(int(c.bits(widthBits))+1, int(c.bits(heightBits))+1)
}

func skipAV1OperatingPoints(c *cursor) {
	delayBits := 0
	if timing := c.flag(); timing {
		c.bits(64)
		if evenlySpaced := c.flag(); evenlySpaced {
			c.golomb()
		}
		if decoderModel := c.flag(); decoderModel {
			delayBits = int(c.bits(5)) + 1
			c.bits(42)
		}
	}
	displayDelay := c.flag()
	for range c.bits(5) + 1 {
		c.bits(12)
		if level := c.bits(5); level > 7 {
			c.flag() // tier
		}
		if delayBits > 0 && c.flag() {
			c.bits(2*delayBits + 1)
		}
		if displayDelay && c.flag() {
			c.bits(4)
		}
	}
}
