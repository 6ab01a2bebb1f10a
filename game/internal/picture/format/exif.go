package format

import (
	"encoding/binary"
	"io"
	"slices"
	"time"

	"pintu/game/internal/picture/raster"
)

const (
	tagOrientation = 274
	tagEXIF        = 0x8769
	tagTaken       = 0x9003
	tagDigitised   = 0x9004
)

// A directory is the first list of tags in a TIFF file or an EXIF block.
// Damage only makes tags go missing.
type directory struct {
	file    *io.SectionReader
	order   binary.ByteOrder
	entries map[uint16][]byte
}

func readDirectory(file *io.SectionReader) directory {
	d := directory{file, binary.BigEndian, map[uint16][]byte{}}
	head := readAt(file, 0, 8)
	if hasPrefix(head, "II") {
		d.order = binary.LittleEndian
	} else if !hasPrefix(head, "MM") {
		return d
	}
	return d.at(int64(d.order.Uint32(head[4:])))
}

// at reads another list of tags in the same file.
func (d directory) at(offset int64) directory {
	const entrySize = 12
	d.entries = map[uint16][]byte{}
	start, count := offset+2, readAt(d.file, offset, 2)
	if count == nil {
		return d
	}
	present := min(int64(d.order.Uint16(count)), (d.file.Size()-start)/entrySize)
	for entry := range slices.Chunk(readAt(d.file, start, present*entrySize), entrySize) {
		if tag := d.order.Uint16(entry); !d.has(tag) {
			d.entries[tag] = entry
		}
	}
	return d
}

func (d directory) has(tag uint16) bool { return d.entries[tag] != nil }

// bytes returns a tag's values as they are stored, and the size of each.
func (d directory) bytes(tag uint16) (values []byte, width int64) {
	entry := d.entries[tag]
	if entry == nil {
		return nil, 0
	}
	switch d.order.Uint16(entry[2:]) {
	case 3, 8:
		width = 2
	case 4, 9:
		width = 4
	default:
		width = 1
	}
	switch size := width * int64(d.order.Uint32(entry[4:])); {
	case size <= 4:
		return entry[8 : 8+size], width
	case size <= maxMetadata:
		return readAt(d.file, int64(d.order.Uint32(entry[8:])), size), width
	}
	return nil, 0
}

// number returns a tag's first value, or 0.
func (d directory) number(tag uint16) int {
	switch values, width := d.bytes(tag); {
	case len(values) == 0:
		return 0
	case width == 2:
		return int(d.order.Uint16(values))
	case width == 4:
		return int(d.order.Uint32(values))
	default:
		return int(values[0])
	}
}

// taken is zero unless the camera noted a date. The first list's own is that of the last edit.
func (d directory) taken() time.Time {
	const layout = "2006:01:02 15:04:05"
	lists := []directory{d}
	if d.has(tagEXIF) {
		lists = append(lists, d.at(int64(d.number(tagEXIF))))
	}
	for _, tag := range []uint16{tagTaken, tagDigitised} {
		for _, list := range lists {
			text, _ := list.bytes(tag)
			if taken, err := time.Parse(layout, string(text[:min(len(text), len(layout))])); err == nil {
				return taken
			}
		}
	}
	return time.Time{}
}

// exifTags reads an EXIF block, with or without the prefix that it has in JPEG.
func exifTags(exif []byte) directory {
	for hasPrefix(exif, "Exif\x00?") {
		exif = exif[6:]
	}
	return readDirectory(inMemory(exif))
}

func (h *Header) readTags(d directory) {
	h.Orientation, h.Taken = raster.FromEXIF(d.number(tagOrientation)), d.taken()
}
