package format

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"errors"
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
	for previous := byte(0); ; {
		b, err := r.ReadByte()
		if err != nil {
			return segment{}, err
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
			h.Orientation = exifOrientation(exif)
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

// A jpegFrame is a picture's size and the sampling of its components.
type jpegFrame struct {
	size     image.Point
	sampling map[byte]image.Point // blocks in a coding unit, by component
	most     image.Point
}

func parseJPEGFrame(body []byte) (jpegFrame, error) {
	if len(body) < 9 || len(body) != 6+3*int(body[5]) {
		return jpegFrame{}, errDamaged
	}
	f := jpegFrame{sampling: map[byte]image.Point{}}
	f.size = image.Pt(int(binary.BigEndian.Uint16(body[3:])), int(binary.BigEndian.Uint16(body[1:])))
	for component := range slices.Chunk(body[6:], 3) {
		blocks := image.Pt(int(component[1]>>4), int(component[1]&15))
		if min(blocks.X, blocks.Y) < 1 || max(blocks.X, blocks.Y) > 4 {
			return jpegFrame{}, errDamaged
		}
		if body[5] == 1 {
			blocks = image.Pt(1, 1) // a lone component's sampling means nothing
		}
		f.sampling[component[0]] = blocks
		f.most = image.Pt(max(f.most.X, blocks.X), max(f.most.Y, blocks.Y))
	}
	return f, nil
}

func readJPEGFrame(s segment) (*Header, error) {
	f, err := parseJPEGFrame(s.body)
	if err != nil {
		return nil, err
	}
	samples := 0.0
	for _, blocks := range f.sampling {
		samples += float64(blocks.X*blocks.Y) / float64(f.most.X*f.most.Y)
	}
	// Unusual sampling is decoded at full size, and RGB and CMYK are copied once more.
	cost := float64(len(f.sampling))
	if len(f.sampling) == 4 || len(f.sampling) == 3 && s.body[6] == 'R' {
		cost *= 2
	} else if len(f.sampling) == 3 && s.body[10] == 0x11 && s.body[13] == 0x11 {
		cost = samples
	}
	if s.marker == markProgressive {
		cost += 4 * samples
	}
	h, err := newHeader(f.size.X, f.size.Y, cost)
	switch {
	case errors.As(err, new(SizeError)):
	case s.marker >= 0xc9:
		return nil, EncodingError{"arithmetic coding"}
	case s.marker > markProgressive:
		return nil, EncodingError{"lossless JPEG"}
	case s.body[0] == 12:
		return nil, EncodingError{"12 bit"}
	case f.sampling[s.body[6]] != f.most:
		return nil, EncodingError{"luma subsampling"}
	}
	return h, err
}
