package format

import (
	"encoding/binary"
	"io"
	"slices"

	"pintu/game/internal/picture/raster"
)

const tagOrientation = 274

// A directory is the first list of tags in a TIFF file or an EXIF block.
// Damage only makes tags go missing.
type directory struct {
	file    *io.SectionReader
	order   binary.ByteOrder
	entries map[uint16][]byte
}

func readDirectory(file *io.SectionReader) directory {
	const entrySize = 12
	d := directory{file, binary.BigEndian, map[uint16][]byte{}}
	head := readAt(file, 0, 8)
	if hasPrefix(head, "II") {
		d.order = binary.LittleEndian
	} else if !hasPrefix(head, "MM") {
		return d
	}
	start := int64(d.order.Uint32(head[4:])) + 2
	count := readAt(file, start-2, 2)
	if count == nil {
		return d
	}
	present := min(int64(d.order.Uint16(count)), (file.Size()-start)/entrySize)
	for entry := range slices.Chunk(readAt(file, start, present*entrySize), entrySize) {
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

// exifOrientation reads an EXIF block, with or without the prefix that it has in JPEG.
func exifOrientation(exif []byte) raster.Orientation {
	for hasPrefix(exif, "Exif\x00?") {
		exif = exif[6:]
	}
	return raster.FromEXIF(readDirectory(inMemory(exif)).number(tagOrientation))
}
