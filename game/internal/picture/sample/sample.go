// Package sample makes small picture files for tests.
package sample

import (
	"bytes"
	"embed"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"slices"
)

//go:embed files
var files embed.FS

// Must is v, or a panic.
func Must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// File returns one of the files that files/make.sh wrote. Each shows [Quarters].
func File(name string) []byte { return Must(files.ReadFile("files/" + name)) }

// The colours of [Quarters], in reading order, and the white that transparency becomes.
var (
	Red   = color.RGBA{200, 60, 50, 255}
	Green = color.RGBA{60, 160, 80, 255}
	Blue  = color.RGBA{50, 80, 190, 255}
	Cream = color.RGBA{230, 220, 200, 255}
	White = color.RGBA{255, 255, 255, 255}
)

// Paint makes a picture from a function.
func Paint(width, height int, at func(x, y int) color.RGBA) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			img.SetRGBA(x, y, at(x, y))
		}
	}
	return img
}

// Quarters is a picture whose corners tell how it has been turned.
func Quarters(width, height int) *image.RGBA {
	return Paint(width, height, func(x, y int) color.RGBA {
		return [...]color.RGBA{Red, Green, Blue, Cream}[2*y/height*2+2*x/width]
	})
}

// Corners are the colours in the middle of each quarter of a picture.
type Corners [4]color.RGBA

// CornersOf reads them.
func CornersOf(img image.Image) (c Corners) {
	size := img.Bounds().Size()
	for i := range c {
		c[i] = color.RGBAModel.Convert(img.At(size.X*(1+i%2*2)/4, size.Y*(1+i/2*2)/4)).(color.RGBA)
	}
	return c
}

// Near allows for lossy compression.
func (c Corners) Near(other Corners) bool {
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 6 }
	return slices.EqualFunc(c[:], other[:], func(a, b color.RGBA) bool {
		return near(a.R, b.R) && near(a.G, b.G) && near(a.B, b.B) && a.A == b.A
	})
}

// Encode runs an encoder.
func Encode(encode func(*bytes.Buffer) error) []byte {
	var out bytes.Buffer
	return Must(&out, encode(&out)).Bytes()
}

// JPEG encodes img, with the given segments first.
func JPEG(img image.Image, segments ...[]byte) []byte {
	data := Encode(func(w *bytes.Buffer) error { return jpeg.Encode(w, img, &jpeg.Options{Quality: 90}) })
	return slices.Insert(data, 2, slices.Concat(segments...)...)
}

// Segment makes a JPEG segment.
func Segment(marker byte, prefix string, body []byte) []byte {
	return slices.Concat([]byte{0xff, marker}, be16(2+len(prefix)+len(body)), []byte(prefix), body)
}

// PNG encodes img, with the given chunks after its header.
func PNG(img image.Image, chunks ...[]byte) []byte {
	const afterHeader = 33
	data := Encode(func(w *bytes.Buffer) error { return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(w, img) })
	return slices.Insert(data, afterHeader, slices.Concat(chunks...)...)
}

// Chunk makes a PNG chunk.
func Chunk(name string, body []byte) []byte {
	named := append([]byte(name), body...)
	return slices.Concat(be32(len(body)), named, be32(int(crc32.ChecksumIEEE(named))))
}

// WebP is a lossy [Quarters] with one more chunk.
func WebP(name string, body []byte) []byte {
	plain := File("plain.webp")
	data := slices.Concat(plain, binary.LittleEndian.AppendUint32([]byte(name), uint32(len(body))), body, make([]byte, len(body)%2))
	binary.LittleEndian.PutUint32(data[4:], uint32(len(data)-8))
	return data
}

func be16(values ...int) []byte { return bigEndian(2, values) }
func be32(values ...int) []byte { return bigEndian(4, values) }

func bigEndian(width int, values []int) (out []byte) {
	for _, v := range values {
		out = append(out, binary.BigEndian.AppendUint32(nil, uint32(v))[4-width:]...)
	}
	return out
}
