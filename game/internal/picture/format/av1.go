package format

import (
	"encoding/binary"
	"image"
)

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
