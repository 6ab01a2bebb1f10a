package format

import (
	"encoding/binary"
	"errors"
	"image"
	"slices"
)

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
