package format

import (
	"context"
	"errors"
	"image"
	"io"
	"slices"

	"golang.org/x/image/tiff"
)

// TIFF's tags.
const (
	tagSubfileType  = 254
	tagWidth        = 256
	tagHeight       = 257
	tagBits         = 258
	tagCompression  = 259
	tagPhotometric  = 262
	tagMake         = 271
	tagSamples      = 277
	tagRowsPerStrip = 278
	tagPlanar       = 284
	tagTileWidth    = 322
	tagTileHeight   = 323
	tagSubImages    = 330
	tagICC          = 34675
	tagDNGVersion   = 50706
)

const faxGroup3 = 3

func readTIFF(file *io.SectionReader) (*Header, error) {
	d := readDirectory(file)
	if d.isRAW() {
		return nil, ForeignError{RAW}
	}
	if len(d.entries) == 0 {
		return nil, ErrCutShort
	}
	sampleBytes, channels := 1.0, 1.0
	if d.number(tagBits) > 8 {
		sampleBytes = 2
	}
	if photometric := d.number(tagPhotometric); photometric > 1 && photometric != 3 {
		channels = 4
	}
	h, err := newHeader(d.number(tagWidth), d.number(tagHeight), sampleBytes*channels)
	if err != nil {
		return nil, err
	}
	if feature := d.rareFeature(); feature != "" {
		return nil, EncodingError{feature}
	}
	// One strip or tile is unpacked at a time, into a buffer that grows by doubling.
	block := float64(h.View.Dx()) * float64(h.View.Dy())
	if d.has(tagTileWidth) {
		block = float64(d.number(tagTileWidth)) * float64(d.number(tagTileHeight))
	} else if rows := d.number(tagRowsPerStrip); rows > 0 {
		block = min(block, float64(h.View.Dx())*float64(rows))
	}
	if block > MaxPixels {
		return nil, errDamaged
	}
	h.Memory += int64(2.5*block*sampleBytes*channels) + file.Size()
	h.Lossless = true
	h.readTags(d)
	h.Colours.ICC, _ = d.bytes(tagICC)
	h.Decode = func(context.Context) (image.Image, error) {
		img, err := decodeTIFF(file, h.View.Size())
		if err != nil && d.number(tagCompression) == faxGroup3 {
			return nil, EncodingError{"CCITT Group 3"} // the decoder reads only some of its variants
		}
		return img, err
	}
	return h, nil
}

func decodeTIFF(file *io.SectionReader, size image.Point) (image.Image, error) {
	config, err := tiff.DecodeConfig(section(file, 0))
	var img image.Image
	if err == nil {
		if image.Pt(config.Width, config.Height) != size {
			return nil, errDamaged
		}
		img, err = tiff.Decode(section(file, 0))
	}
	if unsupported := tiff.UnsupportedError(""); errors.As(err, &unsupported) {
		return nil, EncodingError{string(unsupported)}
	}
	return img, err
}

// isRAW recognises the cameras' files that are TIFF on the outside. The first picture
// in one is a thumbnail, which must not be taken for the photo.
func (d directory) isRAW() bool {
	const colourFilterArray, linearRaw, reduced = 32803, 34892, 1
	vendorCompressions := []int{32767, 32769, 32770, 32772, 34316, 34713, 65000, 65535}
	photometric := d.number(tagPhotometric)
	return d.has(tagDNGVersion) || photometric == colourFilterArray || photometric == linearRaw ||
		slices.Contains(vendorCompressions, d.number(tagCompression)) ||
		d.has(tagMake) && d.has(tagSubImages) && (d.number(tagSubfileType)&reduced != 0 || !d.has(tagWidth))
}

// rareFeature names what the decoder would refuse obscurely, or read wrongly.
func (d directory) rareFeature() string {
	compressions := map[int]string{6: "JPEG", 7: "JPEG", 34712: "JPEG 2000", 34925: "LZMA", 50000: "Zstandard", 50001: "WebP"}
	colours := map[int]string{5: "CMYK", 6: "YCbCr", 8: "Lab", 9: "Lab"}
	if name, ok := compressions[d.number(tagCompression)]; ok {
		return name
	}
	if d.number(tagPlanar) == 2 && d.number(tagSamples) > 1 {
		return "planar"
	}
	return colours[d.number(tagPhotometric)]
}
