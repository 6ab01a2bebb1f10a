package format

import (
	"io"
	"iter"
)

// Far above any real file: 200 megapixels in small tiles are some 3,000 items.
const (
	maxItems    = 8192
	maxPerItem  = 32 // extents or properties
	maxTopBoxes = 256
	maxItemData = 128 << 20
)

type box struct {
	name string
	body []byte
}

// An item is a picture, a tile or metadata in a HEIF file.
type item struct {
	kind       string
	properties []box
	extents    []span
	inline     bool // the extents lie in the idat box
	tiles      []*item
	helpers    []*item // auxiliary pictures, such as alpha
	preview    *item   // a small copy
}

// A container is the table of contents of a HEIC or AVIF file.
type container struct {
	file    *io.SectionReader
	items   map[int]*item
	primary *item
	inline  []byte
}

// boxHead returns a box's name and the size of its body, which is all that is left if the box says 0.
func boxHead(c *cursor, left int64) (name string, size int64) {
	size, name = c.bits(32), string(c.take(4))
	switch size {
	case 0:
		return name, left - 8
	case 1:
		return name, c.bits(64) - 16
	}
	return name, size - 8
}

func boxes(data []byte) iter.Seq[box] {
	return func(yield func(box) bool) {
		for c := (&cursor{data: data}); len(c.data) > 0; {
			name, size := boxHead(c, int64(len(c.data)))
			if body := c.take(size); c.short || !yield(box{name, body}) {
				return
			}
		}
	}
}

func findMeta(file *io.SectionReader) ([]byte, error) {
	offset, isMovie := int64(0), false
	for range maxTopBoxes {
		head := readAt(file, offset, min(16, file.Size()-offset))
		c := &cursor{data: head}
		name, size := boxHead(c, file.Size()-offset)
		offset += int64(len(head) - len(c.data))
		if isMovie && len(head) == 0 {
			return nil, ForeignError{Video}
		}
		if c.short || size > file.Size()-offset {
			return nil, ErrCutShort
		}
		if size < 0 {
			break
		}
		if name == "meta" && size >= 4 {
			return span{offset + 4, size - 4}.metadata(file), nil
		}
		offset, isMovie = offset+size, isMovie || name == "moov"
	}
	return nil, errDamaged
}

func readContainer(file *io.SectionReader) (*container, error) {
	meta, err := findMeta(file)
	if err != nil {
		return nil, err
	}
	f := &container{file: file, items: map[int]*item{}}
	for b := range boxes(meta) {
		c := &cursor{data: b.body}
		switch b.name {
		case "pitm":
			f.primary = f.item(c.number(idBytes(version(c) > 0)))
		case "iinf":
			c.number(idBytes(version(c) > 0))
			f.readKinds(c.data)
		case "iloc":
			f.readLocations(c)
		case "iref":
			f.readReferences(c)
		case "iprp":
			f.readProperties(b.body)
		case "idat":
			f.inline = b.body
		}
		if c.short {
			return nil, errDamaged
		}
	}
	if f.primary == nil || len(f.items) >= maxItems {
		return nil, errDamaged
	}
	return f, nil
}

func version(c *cursor) int { return int(c.bits(32) >> 24) }

func idBytes(wide bool) int {
	if wide {
		return 4
	}
	return 2
}

func (f *container) item(id int) *item {
	if len(f.items) >= maxItems {
		return &item{}
	}
	if f.items[id] == nil {
		f.items[id] = &item{}
	}
	return f.items[id]
}

func (f *container) readKinds(list []byte) {
	for b := range boxes(list) {
		c := &cursor{data: b.body}
		it := f.item(c.number(idBytes(version(c) > 2)))
		c.number(2) // protection
		it.kind = string(c.take(4))
	}
}

func (f *container) readLocations(c *cursor) {
	v := version(c)
	offsetBits, sizeBits, baseBits, indexBits := 8*int(c.bits(4)), 8*int(c.bits(4)), 8*int(c.bits(4)), 8*int(c.bits(4))
	if v == 0 {
		indexBits = 0
	}
	for count := c.number(idBytes(v > 1)); count > 0 && !c.short; count-- {
		it := f.item(c.number(idBytes(v > 1)))
		it.inline = v > 0 && c.number(2)&15 == 1
		c.number(2) // data reference
		base, extents := c.bits(baseBits), c.number(2)
		c.short = c.short || extents > maxPerItem
		for it.extents = nil; extents > 0 && !c.short; extents-- {
			c.bits(indexBits)
			it.extents = append(it.extents, span{base + c.bits(offsetBits), c.bits(sizeBits)})
		}
	}
}

func (f *container) readReferences(list *cursor) {
	width := idBytes(version(list) > 0)
	for b := range boxes(list.data) {
		c := &cursor{data: b.body}
		from := f.item(c.number(width))
		for count := c.number(2); count > 0 && !c.short; count-- {
			switch to := f.item(c.number(width)); b.name {
			case "dimg":
				from.tiles = append(from.tiles, to)
			case "auxl":
				to.helpers = append(to.helpers, from)
			case "thmb":
				to.preview = from
			}
		}
	}
}

func (f *container) readProperties(data []byte) {
	var all []box
	for b := range boxes(data) {
		switch b.name {
		case "ipco":
			for property := range boxes(b.body) {
				if len(all) < maxItems {
					all = append(all, property)
				}
			}
		case "ipma":
			f.associate(&cursor{data: b.body}, all)
		}
	}
}

func (f *container) associate(c *cursor, all []box) {
	v, flags := c.number(1), c.number(3)
	for count := c.number(4); count > 0 && !c.short; count-- {
		it := f.item(c.number(idBytes(v > 0)))
		for range c.number(1) {
			c.flag() // essential
			if index := int(c.bits(7 + 8*(flags&1))); index > 0 && index <= len(all) && len(it.properties) < maxPerItem {
				it.properties = append(it.properties, all[index-1])
			}
		}
	}
}
