package format

import (
	"bytes"
	"image"
	"io"
	"math"
)

// readHEIF reads HEIC and AVIF, which share a container. Cropping, turning and colour are
// read here for both, because the decoders differ in which of them they apply.
func readHEIF(file *io.SectionReader) (*Header, error) {
	f, err := readContainer(file)
	if err != nil {
		return nil, err
	}
	h, err := f.header()
	if preview := f.primary.preview; err == nil && preview != nil && preview.kind == "hvc1" {
		small := *f
		small.primary = preview
		if p, err := small.header(); err == nil {
			h.Preview = p
		}
	}
	return h, err
}

func (f *container) header() (*Header, error) {
	size := f.primary.size()
	h, err := newHeader(size.X, size.Y, 0)
	if err != nil {
		return nil, err
	}
	h.readTransforms(f.primary)
	h.Taken = f.exif().taken()
	h.Colours.ICC = f.primary.profile()
	if codes, ok := f.primary.codes(); ok {
		h.Colours.Primaries, h.Colours.Transfer = codes.primaries, codes.transfer
	}
	switch kind := f.primary.coded().kind; kind {
	case "hvc1":
		err = f.prepareHEVC(h)
	case "av01":
		err = f.prepareAV1(h)
	case "jpeg", "j2k1", "avc1", "vvc1", "unci", "iovl", "iden":
		err = EncodingError{kind}
	default:
		err = errDamaged
	}
	return h, err
}

func (f *container) exif() directory {
	for _, it := range f.items {
		if it.kind != "Exif" || len(it.extents) != 1 || it.extents[0].size == 0 || it.extents[0].size > maxMetadata {
			continue
		}
		// The block begins with the length of a prefix.
		data, _ := f.data(it)
		c := &cursor{data: data}
		c.take(c.bits(32))
		return exifTags(c.data)
	}
	return directory{}
}

func (h *Header) readTransforms(it *item) {
	for _, p := range it.properties {
		c := &cursor{data: p.body}
		switch p.name {
		case "irot":
			h.Orientation = h.Orientation.Turned(-c.number(1))
		case "imir":
			if h.Orientation = h.Orientation.Mirrored(); c.number(1)&1 == 0 {
				h.Orientation = h.Orientation.Turned(2) // top to bottom
			}
		case "clap":
			if crop, ok := cleanAperture(c, h.Orientation.Size(h.View.Size())); ok {
				h.View = h.Orientation.Source(crop, h.View.Size()).Add(h.View.Min)
			}
		}
	}
}

// cleanAperture reads a crop, which is given as a size and an offset from the centre.
func cleanAperture(c *cursor, size image.Point) (crop image.Rectangle, ok bool) {
	fraction := func() float64 { return float64(int32(c.bits(32))) / float64(max(c.bits(32), 1)) }
	width, height, right, down := fraction(), fraction(), fraction(), fraction()
	left, top := math.Floor(right+(float64(size.X)-width)/2), math.Floor(down+(float64(size.Y)-height)/2)
	crop = image.Rect(int(left), int(top), int(left+width), int(top+height)).Intersect(image.Rectangle{Max: size})
	return crop, !c.short && !crop.Empty()
}

// coded is the item whose data is compressed pixels: a grid's first tile, or the item itself.
func (it *item) coded() *item {
	if it.kind == "grid" && len(it.tiles) > 0 {
		return it.tiles[0]
	}
	return it
}

// property returns what follows prefix in the first such property, or nil. A grid inherits from its tiles.
func (it *item) property(name, prefix string) []byte {
	for _, owner := range []*item{it, it.coded()} {
		for _, p := range owner.properties {
			if p.name == name && hasPrefix(p.body, prefix) {
				return p.body[len(prefix):]
			}
		}
	}
	return nil
}

func (it *item) size() image.Point {
	c := &cursor{data: it.property("ispe", "????")}
	return image.Pt(c.number(4), c.number(4))
}

func (it *item) profile() []byte {
	if profile := it.property("colr", "prof"); profile != nil {
		return profile
	}
	return it.property("colr", "rICC")
}

// codes are the colour code points of ITU-T H.273.
type codes struct {
	primaries, transfer, matrix int
	fullRange                   bool
}

func (it *item) codes() (codes, bool) {
	c := &cursor{data: it.property("colr", "nclx")}
	found := codes{c.number(2), c.number(2), c.number(2), c.flag()}
	return found, !c.short
}

// alpha returns the item's transparency, or nil.
func (it *item) alpha() *item {
	for _, helper := range it.helpers {
		role, _, _ := bytes.Cut(helper.property("auxC", "????"), []byte{0})
		if string(role) == "urn:mpeg:hevc:2015:auxid:1" || string(role) == "urn:mpeg:mpegB:cicp:systems:auxiliary:alpha" {
			return helper
		}
	}
	return nil
}
