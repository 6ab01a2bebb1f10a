package format

import (
	"bufio"
	"bytes"
	"compress/zlib"
	"context"
	"encoding/binary"
	"image"
	"image/png"
	"io"
	"strings"
)

const (
	pngSignature = "\x89PNG\r\n\x1a\n"
	pngEnd       = "\x00\x00\x00\x00IEND\xae\x42\x60\x82"
)

// A span is a run of bytes in a file.
type span struct{ offset, size int64 }

func (s span) in(file *io.SectionReader) io.Reader {
	return io.NewSectionReader(file, s.offset, s.size)
}

// metadata returns the span's bytes, or nil if they are missing or unreasonably many.
func (s span) metadata(file *io.SectionReader) []byte {
	if s.size > maxMetadata {
		return nil
	}
	return readAt(file, s.offset, s.size)
}

func readPNG(file *io.SectionReader) (*Header, error) {
	chunks := pngChunks(file)
	body := func(name string) []byte { return span{chunks[name].offset + 8, chunks[name].size - 12}.metadata(file) }
	if _, ok := chunks["CgBI"]; ok {
		return nil, EncodingError{"Apple CgBI"}
	}
	info := body("IHDR")
	if len(info) != 13 {
		return nil, errDamaged
	}
	_, keyed := chunks["tRNS"]
	depth, colourType, interlaced := info[8], info[9], info[12] != 0
	cost := 4.0
	if colourType == 3 || colourType == 0 && !keyed {
		cost = 1
	}
	if depth == 16 {
		cost *= 2
	}
	if interlaced {
		cost *= 2
	}
	h, err := newHeader(int(binary.BigEndian.Uint32(info)), int(binary.BigEndian.Uint32(info[4:])), cost)
	if err != nil {
		return nil, err
	}
	if pixels, ok := chunks["IDAT"]; !ok || pixels.offset+pixels.size > file.Size() {
		return nil, ErrCutShort
	}
	h.Lossless = true
	h.readTags(exifTags(body("eXIf")))
	if codes := body("cICP"); len(codes) == 4 {
		h.Colours.Primaries, h.Colours.Transfer = int(codes[0]), int(codes[1])
	} else {
		h.Colours.ICC = inflateProfile(body("iCCP"))
	}
	// The decoder sees only what makes pixels, so damaged metadata or a missing end cannot fail it.
	h.Decode = func(ctx context.Context) (image.Image, error) {
		return png.Decode(stream(ctx, strings.NewReader(pngSignature), chunks["IHDR"].in(file), chunks["PLTE"].in(file),
			chunks["tRNS"].in(file), chunks["IDAT"].in(file), strings.NewReader(pngEnd)))
	}
	return h, nil
}

// pngChunks finds the chunks that matter, each whole. IDAT spans all of its run.
func pngChunks(file *io.SectionReader) map[string]span {
	chunks := map[string]span{}
	offset := int64(len(pngSignature))
	r := bufio.NewReaderSize(section(file, offset), 32<<10)
	for {
		head, err := r.Peek(8)
		if err != nil {
			return chunks
		}
		size := int64(binary.BigEndian.Uint32(head)) + 12
		switch name := string(head[4:]); name {
		case "IEND":
			return chunks
		case "IHDR", "PLTE", "tRNS", "IDAT", "CgBI", "eXIf", "iCCP", "cICP":
			if first, seen := chunks[name]; !seen {
				chunks[name] = span{offset, size}
			} else if name == "IDAT" {
				chunks[name] = span{first.offset, offset + size - first.offset}
			}
		}
		if offset += size; offset > file.Size() {
			return chunks
		}
		if _, err := r.Discard(int(size)); err != nil {
			return chunks
		}
	}
}

func inflateProfile(chunk []byte) []byte {
	_, packed, _ := bytes.Cut(chunk, []byte{0, 0}) // the name's end, and the compression method
	r, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil
	}
	profile, err := io.ReadAll(io.LimitReader(r, maxMetadata))
	if err != nil {
		return nil
	}
	return profile
}
