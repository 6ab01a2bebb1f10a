package format

import (
	"bytes"
	"image"
)

// A sequence is what an HEVC stream says of itself. Its colour codes count where the container has none,
// as in iPhone photos, and the decoder does not pass them on.
type sequence struct {
	coded, size image.Point // before and after the stream's own cropping
	chroma      int         // 0 for grey, 1 for 4:2:0, 2 for 4:2:2, 3 for 4:4:4
	deep        bool        // over 8 bits
	codes       codes
}

// hevcSequences reads every sequence parameter set in an hvcC box and in the data that it describes.
func hevcSequences(config, data []byte) (found []sequence) {
	const parameterSet, mostSets = 33, 16
	visit := func(unit []byte) {
		if len(unit) > 2 && unit[0]>>1&63 == parameterSet && len(found) <= mostSets {
			payload := bytes.ReplaceAll(unit[2:min(len(unit), 4096)], []byte{0, 0, 3}, []byte{0, 0})
			found = append(found, readSequence(&cursor{data: payload}))
		}
	}
	c := &cursor{data: config}
	c.take(21)
	lengthBits := 8 * (c.number(1)&3 + 1)
	for range c.number(1) {
		c.number(1)
		for count := c.number(2); count > 0 && !c.short; count-- {
			visit(c.take(c.bits(16)))
		}
	}
	for c := (&cursor{data: data}); len(c.data) > 0; {
		visit(c.take(c.bits(lengthBits)))
	}
	if len(found) > mostSets {
		return nil
	}
	return found
}

// readSequence follows section 7.3.2.2 of ITU-T H.265.
func readSequence(c *cursor) sequence {
	s := sequence{codes: codes{primaries: 2, transfer: 2, matrix: 2}} // unspecified, and limited in range
	c.bits(4)
	subLayers := int(c.bits(3))
	c.bits(1 + 96) // nesting; profile, tier and level
	skipSubLayerProfiles(c, subLayers)
	c.golomb()
	if s.chroma = c.golomb(); s.chroma == 3 {
		c.flag()
	}
	s.coded = image.Pt(c.golomb(), c.golomb())
	s.size = s.coded
	if cropped := c.flag(); cropped {
		unit := [...]image.Point{{1, 1}, {2, 2}, {2, 1}, {1, 1}}[s.chroma&3]
		s.size = s.size.Sub(image.Pt(unit.X*(c.golomb()+c.golomb()), unit.Y*(c.golomb()+c.golomb())))
	}
	s.deep = c.golomb()+c.golomb() > 0
	skipCodingTools(c, subLayers)
	if usability := c.flag(); !usability {
		return s
	}
	if aspect := c.flag(); aspect && c.bits(8) == 255 {
		c.bits(32)
	}
	if overscan := c.flag(); overscan {
		c.flag()
	}
	if signal := c.flag(); signal {
		c.bits(3)
		s.codes.fullRange = c.flag()
		if described := c.flag(); described {
			s.codes.primaries, s.codes.transfer, s.codes.matrix = c.number(1), c.number(1), c.number(1)
		}
	}
	return s
}

func skipSubLayerProfiles(c *cursor, subLayers int) {
	if subLayers == 0 {
		return
	}
	skip := 2 * (8 - subLayers)
	for range subLayers {
		skip += 88*int(c.bits(1)) + 8*int(c.bits(1))
	}
	c.bits(skip)
}

func skipCodingTools(c *cursor, subLayers int) {
	orderBits := min(c.golomb(), 12) + 4
	if perLayer := c.flag(); perLayer {
		c.skipGolombs(3 * subLayers)
	}
	c.skipGolombs(3 + 6) // buffering; block sizes
	if scaling := c.flag(); scaling && c.flag() {
		skipScalingLists(c)
	}
	c.bits(2)
	if pcm := c.flag(); pcm {
		c.bits(8)
		c.skipGolombs(2)
		c.flag()
	}
	skipReferenceSets(c)
	if longTerm := c.flag(); longTerm {
		c.bits(min(c.golomb(), 32) * (orderBits + 1))
	}
	c.bits(2)
}

func skipScalingLists(c *cursor) {
	for size, lists := range [...]int{6, 6, 6, 2} {
		for range lists {
			if explicit := c.flag(); explicit {
				c.skipGolombs([...]int{16, 64, 65, 65}[size])
			} else {
				c.golomb()
			}
		}
	}
}

func skipReferenceSets(c *cursor) {
	pictures := 0
	for i := range min(c.golomb(), 64) {
		if predicted := i > 0 && c.flag(); predicted {
			c.flag()
			c.golomb()
			kept := 0
			for range pictures + 1 {
				if used := c.flag(); used || c.flag() {
					kept++
				}
			}
			pictures = kept
			continue
		}
		pictures = min(c.golomb()+c.golomb(), 32)
		for range pictures {
			c.golomb()
			c.flag()
		}
	}
}
