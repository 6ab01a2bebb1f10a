package sample

import (
	"bytes"
	"compress/zlib"
	"errors"
	"image"
	"maps"
	"math"
	"slices"
)

// Tags are TIFF's or EXIF's, each an int, a []int or a []byte.
type Tags map[int]any

// EXIF makes an EXIF block, which is a TIFF file without pixels.
func EXIF(tags Tags) []byte { return tiffFile(nil, tags) }

// TIFF stores img uncompressed, with tags added or replaced.
func TIFF(img *image.RGBA, tags Tags) []byte {
	size := img.Rect.Size()
	all := Tags{256: size.X, 257: size.Y, 258: []int{8, 8, 8, 8}, 259: 1, 262: 2, 273: 8, 277: 4, 279: len(img.Pix), 338: 1}
	maps.Copy(all, tags)
	return tiffFile(img.Pix, all)
}

func tiffFile(heap []byte, tags Tags) []byte {
	heap = slices.Clone(heap)
	var entries []byte
	for _, tag := range slices.Sorted(maps.Keys(tags)) {
		switch v := tags[tag].(type) {
		case int:
			entries = slices.Concat(entries, be16(tag, 4), be32(1, v))
		case []int:
			entries = slices.Concat(entries, be16(tag, 3), be32(len(v), 8+len(heap)))
			heap = append(heap, be16(v...)...)
		case []byte:
			entries = slices.Concat(entries, be16(tag, 7), be32(len(v), 8+len(heap)))
			heap = append(heap, v...)
		}
	}
	return slices.Concat([]byte("MM\x00*"), be32(8+len(heap)), heap, be16(len(tags)), entries, be32(0))
}

// ProfileChunk is the PNG chunk for an ICC profile.
func ProfileChunk(profile []byte) []byte {
	return Chunk("iCCP", append([]byte("test\x00\x00"), Encode(func(out *bytes.Buffer) error {
		w := zlib.NewWriter(out)
		_, err := w.Write(profile)
		return errors.Join(err, w.Close())
	})...))
}

// The colourants of two RGB spaces, as XYZ under D50.
var (
	SRGB      = [3][3]float64{{0.43607, 0.22249, 0.01392}, {0.38515, 0.71687, 0.09708}, {0.14307, 0.06061, 0.71410}}
	DisplayP3 = [3][3]float64{{0.51512, 0.24120, -0.00105}, {0.29198, 0.69225, 0.04189}, {0.15710, 0.06657, 0.78407}}
)

// RGBProfile is an ICC profile with sRGB's curves.
func RGBProfile(colourants [3][3]float64) []byte {
	tags := map[string][]byte{}
	for i, channel := range []string{"r", "g", "b"} {
		tags[channel+"XYZ"] = typed("XYZ ", fixed(colourants[i][:]...))
		tags[channel+"TRC"] = typed("para", be16(3, 0), fixed(2.4, 1/1.055, 0.055/1.055, 1/12.92, 0.04045))
	}
	return profile("mntrRGB XYZ ", tags)
}

// LinearGreyProfile is an ICC profile whose levels are proportional to light.
func LinearGreyProfile() []byte {
	return profile("mntrGRAYXYZ ", map[string][]byte{"kTRC": typed("curv", be32(0))})
}

// GreyInkProfile is an ICC profile of a press whose first ink is black, and whose others leave no trace.
func GreyInkProfile() []byte {
	var ramp, grid []byte
	for v := range 256 {
		ramp = append(ramp, byte(v))
	}
	for corner := range 16 {
		grid = append(grid, byte(255*(1-corner/8)), 128, 128)
	}
	table := typed("mft1", []byte{4, 3, 2, 0}, fixed(1, 0, 0, 0, 1, 0, 0, 0, 1), bytes.Repeat(ramp, 4), grid, bytes.Repeat(ramp, 3))
	return profile("prtrCMYKLab ", map[string][]byte{"A2B0": table})
}

func profile(classAndSpaces string, tags map[string][]byte) []byte {
	header := make([]byte, 128)
	copy(header[8:], "\x02\x10\x00\x00"+classAndSpaces)
	copy(header[36:], "acsp")
	copy(header[68:], fixed(0.9642, 1, 0.8249))
	var table, data []byte
	for _, name := range slices.Sorted(maps.Keys(tags)) {
		table = slices.Concat(table, []byte(name), be32(132+12*len(tags)+len(data), len(tags[name])))
		data = append(data, tags[name]...)
	}
	whole := slices.Concat(header, be32(len(tags)), table, data)
	copy(whole, be32(len(whole)))
	return whole
}

func typed(name string, parts ...[]byte) []byte {
	return append([]byte(name+"\x00\x00\x00\x00"), slices.Concat(parts...)...)
}

func fixed(values ...float64) (out []byte) {
	for _, v := range values {
		out = append(out, be32(int(math.Round(v*65536)))...)
	}
	return out
}
