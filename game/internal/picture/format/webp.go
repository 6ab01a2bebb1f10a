package format

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"image"
	"io"

	"golang.org/x/image/webp"

	"pintu/game/internal/picture/raster"
)

// riffChunks are the contents of the first chunk of each name that matters.
type riffChunks map[string]span

func readWebP(file *io.SectionReader) (*Header, error) {
	chunks := findRIFFChunks(file, span{12, file.Size() - 12})
	// An animation's first frame is a still picture, placed on a canvas.
	still, corner := chunks, image.Point{}
	if frame, animated := chunks["ANMF"]; animated {
		place := readAt(file, frame.offset, 16)
		if place == nil {
			return nil, ErrCutShort
		}
		still, corner = findRIFFChunks(file, span{frame.offset + 16, frame.size - 16}), uint24Pair(place).Mul(2)
	}
	codec := "VP8 "
	if _, lossless := still["VP8L"]; lossless {
		codec = "VP8L"
	}
	pixels, ok := still[codec]
	if !ok {
		return nil, ErrCutShort
	}
	config, err := webp.DecodeConfig(riff(chunk(file, codec, pixels)))
	if err != nil {
		return nil, err
	}
	size := image.Pt(config.Width, config.Height)
	canvas := size.Add(corner)
	if extended := chunks["VP8X"].metadata(file); len(extended) >= 10 {
		claimed := uint24Pair(extended[4:])
		canvas = image.Pt(max(canvas.X, claimed.X+1), max(canvas.Y, claimed.Y+1))
	}
	alpha, hasAlpha := still["ALPH"]
	cost := 2.0
	if hasAlpha || codec == "VP8L" {
		cost = 6.5
	}
	h, err := newHeader(canvas.X, canvas.Y, cost)
	if err != nil {
		return nil, err
	}
	if pixels.offset+pixels.size > file.Size() {
		return nil, ErrCutShort
	}
	h.View = h.View.Sub(corner)
	h.Memory += file.Size()
	h.Lossless = codec == "VP8L"
	h.readTags(exifTags(chunks["EXIF"].metadata(file)))
	h.Colours.ICC = chunks["ICCP"].metadata(file)
	h.Decode = func(ctx context.Context) (image.Image, error) {
		parts := []sizedReader{chunk(file, codec, pixels)}
		if hasAlpha && !h.Lossless {
			parts = []sizedReader{alphaAnnouncement(size), chunk(file, "ALPH", alpha), parts[0]}
		}
		img, err := webp.Decode(stream(ctx, riff(parts...)))
		return withVideoRange(img), err
	}
	return h, nil
}

// withVideoRange marks lossy pixels as limited in range, which the decoder leaves unsaid.
func withVideoRange(img image.Image) image.Image {
	matrix := raster.JFIF
	matrix.Limited = true
	switch img := img.(type) {
	case *image.YCbCr:
		return &raster.Planes{YCbCr: img, Matrix: matrix}
	case *image.NYCbCrA:
		return &raster.Planes{YCbCr: &img.YCbCr, Matrix: matrix, Alpha: &image.Gray{Pix: img.A, Stride: img.AStride, Rect: img.Rect}}
	}
	return img
}

func findRIFFChunks(file *io.SectionReader, within span) riffChunks {
	chunks := riffChunks{}
	r := bufio.NewReader(within.in(file))
	for offset := within.offset; ; {
		head, err := r.Peek(8)
		if err != nil {
			return chunks
		}
		size := int64(binary.LittleEndian.Uint32(head[4:]))
		switch name := string(head[:4]); name {
		case "VP8X", "VP8 ", "VP8L", "ALPH", "ANMF", "ICCP", "EXIF":
			if _, seen := chunks[name]; !seen {
				chunks[name] = span{offset + 8, size}
			}
		}
		step := 8 + size + size%2
		if offset += step; offset > file.Size() {
			return chunks
		}
		if _, err := r.Discard(int(step)); err != nil {
			return chunks
		}
	}
}

func uint24Pair(b []byte) image.Point {
	return image.Pt(int(b[0])|int(b[1])<<8|int(b[2])<<16, int(b[3])|int(b[4])<<8|int(b[5])<<16)
}

type sizedReader struct {
	io.Reader
	size int64
}

func chunk(file *io.SectionReader, name string, content span) sizedReader {
	head, padding := binary.LittleEndian.AppendUint32([]byte(name), uint32(content.size)), make([]byte, content.size%2)
	return sizedReader{io.MultiReader(bytes.NewReader(head), content.in(file), bytes.NewReader(padding)), 8 + content.size + content.size%2}
}

// alphaAnnouncement is the extended header that must come before an alpha chunk.
func alphaAnnouncement(size image.Point) sizedReader {
	w, h := size.X-1, size.Y-1
	data := append([]byte("VP8X\x0a\x00\x00\x00\x10\x00\x00\x00"), byte(w), byte(w>>8), byte(w>>16), byte(h), byte(h>>8), byte(h>>16))
	return sizedReader{bytes.NewReader(data), int64(len(data))}
}

// riff makes a WebP file of chunks.
func riff(chunks ...sizedReader) io.Reader {
	parts, size := make([]io.Reader, 1, len(chunks)+1), int64(4)
	for _, c := range chunks {
		parts, size = append(parts, c), size+c.size
	}
	parts[0] = bytes.NewReader(append(binary.LittleEndian.AppendUint32([]byte("RIFF"), uint32(size)), "WEBP"...))
	return io.MultiReader(parts...)
}
