package sample

import (
	"bytes"
	"image"
	"slices"
)

// TallJPEG is [Quarters] of any size in little time: it repeats two strips, with a restart marker after each.
// The height must be a multiple of 16.
func TallJPEG(width, height int, segments ...[]byte) []byte {
	const stripHeight, scanHeader = 16, 14
	strips := Quarters(width, 2*stripHeight)
	var head []byte
	var coded [2][]byte
	for i := range coded {
		interval := Segment(0xdd, "", be16((width+15)/16))
		file := JPEG(strips.SubImage(image.Rect(0, i*stripHeight, width, (i+1)*stripHeight)), interval)
		at := bytes.Index(file, []byte{0xff, 0xda}) + scanHeader
		head, coded[i] = file[:at], file[at:len(file)-2]
	}
	copy(head[bytes.Index(head, []byte{0xff, 0xc0})+5:], be16(height))
	file := slices.Concat(head[:2], slices.Concat(segments...), head[2:])
	for row := range height / stripHeight {
		file = append(append(file, coded[2*row*stripHeight/height]...), 0xff, byte(0xd0+row%8))
	}
	file[len(file)-1] = 0xd9
	return file
}
