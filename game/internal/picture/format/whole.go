package format

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"io"
)

// IsWhole reports whether a file whose header is sound has come to its end, as one that is still being copied has not.
// It reads little of a whole file.
func IsWhole(kind Kind, file *io.SectionReader) bool {
	switch kind {
	case JPEG:
		return jpegEnds(file)
	case PNG:
		return bytes.Contains(tail(file, 0), []byte("IEND"))
	case GIF:
		// Some are padded with zeros.
		end := bytes.TrimRight(tail(file, 0), "\x00")
		return len(end) == 0 || bytes.HasSuffix(end, []byte{0, ';'})
	case BMP:
		size := readAt(file, 2, 4)
		return size != nil && int64(binary.LittleEndian.Uint32(size)) <= file.Size()
	case HEIC, AVIF:
		return itemsFit(file)
	}
	// WebP's header says, and TIFF's usually comes last.
	return true
}

// tail is the end of what follows an offset.
func tail(file *io.SectionReader, after int64) []byte {
	start := max(file.Size()-16<<10, after)
	return readAt(file, start, file.Size()-start)
}

// jpegEnds looks past the start of the first scan, since a thumbnail before it has an end of its own.
func jpegEnds(file *io.SectionReader) bool {
	var buffer [1 << 16]byte
	source := section(file, 0)
	r := bufio.NewReader(source)
	for s := (segment{}); s.marker != markScan; {
		var err error
		if s, err = nextSegment(r, &buffer); err != nil {
			return false
		}
	}
	read, _ := source.Seek(0, io.SeekCurrent)
	scan := read - int64(r.Buffered())
	// Phones put video and notes after the end, and those show at once that they are no scan.
	return leavesScans(bytes.NewReader(tail(file, scan))) || leavesScans(section(file, scan))
}

// leavesScans reports whether data holds any marker but those in and between a JPEG's scans.
func leavesScans(data io.Reader) bool {
	for r := bufio.NewReaderSize(data, 16<<10); ; {
		if _, err := r.ReadSlice(0xff); err == bufio.ErrBufferFull { //nolint:errorlint // it is never wrapped
			continue
		}
		next, err := r.Peek(1)
		if err != nil {
			return false
		}
		switch b := next[0]; {
		case b == 0, b == 0xff, b >= markRestart && b < markStart, b == markHuffman, b == markScan, b == markInterval:
		default:
			return true
		}
	}
}

func itemsFit(file *io.SectionReader) bool {
	f, err := readContainer(file)
	if err != nil {
		return false
	}
	for _, it := range f.items {
		for _, extent := range it.extents {
			if !it.inline && extent.offset+extent.size > file.Size() {
				return false
			}
		}
	}
	return true
}
