package format

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"image"
	"io"
	"maps"
	"slices"
)

// JPEG's markers.
const (
	markBaseline    = 0xc0
	markExtended    = 0xc1
	markProgressive = 0xc2
	markHuffman     = 0xc4
	markRestart     = 0xd0 // the first of eight
	markStart       = 0xd8
	markEnd         = 0xd9
	markScan        = 0xda
	markQuantise    = 0xdb
	markInterval    = 0xdd
	markJFIF        = 0xe0
	markEXIF        = 0xe1
	markICC         = 0xe2
	markAdobe       = 0xee
)

// A segment is a marker and its content.
type segment struct {
	marker byte
	body   []byte
	// coded is the compressed data that follows a scan's header.
	coded []byte
}

func (s segment) isFrame() bool {
	return s.marker&0xf0 == 0xc0 && s.marker != markHuffman && s.marker != 0xc8 && s.marker != 0xcc
}

// nextSegment skips stray bytes and reads one segment into buffer. At the end marker it gives io.EOF.
func nextSegment(r *bufio.Reader, buffer *[1 << 16]byte) (segment, error) {
	for previous, count := byte(0), 1; ; count++ {
		b, err := r.ReadByte()
		if err != nil {
			return segment{}, err
		}
		if previous == 0xff && b == markStart && count > 4 {
			skipThumbnail(r)
		}
		isMarker := previous == 0xff && b >= 0xc0 && b != 0xff && (b < markRestart || b > markStart)
		if previous = b; !isMarker {
			continue
		}
		if b == markEnd {
			return segment{}, io.EOF
		}
		if _, err := io.ReadFull(r, buffer[:2]); err != nil {
			return segment{}, err
		}
		body := buffer[:max(binary.BigEndian.Uint16(buffer[:]), 2)-2]
		_, err = io.ReadFull(r, body)
		return segment{marker: b, body: body}, err
	}
}

// skipThumbnail passes a JPEG that lies among stray bytes, as one does when its EXIF block has too short a length.
func skipThumbnail(r *bufio.Reader) {
	if next, _ := r.Peek(1); !hasPrefix(next, "\xff") {
		return
	}
	for previous := byte(0); ; {
		b, err := r.ReadByte()
		if err != nil || previous == 0xff && b == markEnd {
			return
		}
		previous = b
	}
}

func readJPEG(file *io.SectionReader) (*Header, error) {
	var (
		h       *Header
		exif    []byte
		profile = map[byte][]byte{}
		buffer  [1 << 16]byte
	)
	for r := bufio.NewReader(section(file, 0)); ; {
		s, err := nextSegment(r, &buffer)
		switch {
		case err != nil:
			return nil, ErrCutShort
		case s.marker == markEXIF && exif == nil && hasPrefix(s.body, "Exif\x00"):
			exif = bytes.Clone(s.body)
		case s.marker == markICC && hasPrefix(s.body, "ICC_PROFILE\x00??") && len(profile) < maxMetadata/len(buffer):
			profile[s.body[12]] = bytes.Clone(s.body[14:])
		case s.isFrame() && h == nil:
			if h, err = readJPEGFrame(s); err != nil {
				return nil, err
			}
		case s.marker == markScan && h == nil:
			return nil, errDamaged
		case s.marker == markScan:
			h.readTags(exifTags(exif))
			for _, part := range slices.Sorted(maps.Keys(profile)) {
				h.Colours.ICC = append(h.Colours.ICC, profile[part]...)
			}
			h.Memory += file.Size()
			h.Decode = func(ctx context.Context) (image.Image, error) {
				return decodeJPEG(ctx, readAt(file, 0, file.Size()))
			}
			return h, nil
		}
	}
}
