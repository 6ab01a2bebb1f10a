package format

import (
	"image"
	"testing"

	"pintu/game/internal/picture/raster"
	"pintu/game/internal/picture/sample"
)

// fuzzFiles calls the readers with nothing to catch a panic. The WebAssembly decoders are too slow to take part.
func fuzzFiles(f *testing.F, seeds ...[]byte) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		kind := Sniff(data)
		h, err := Read(kind, inMemory(data))
		if err != nil {
			return
		}
		if h.View.Empty() || area(h.View.Size()) > MaxPixels || h.Memory <= 0 {
			t.Fatalf("accepted a view of %v that needs %d bytes", h.View, h.Memory)
		}
		if kind == HEIC || kind == AVIF || h.Memory > 1<<20 {
			return
		}
		if img, err := h.Decode(t.Context()); err == nil {
			if _, inks := img.(*image.CMYK); !inks && !raster.Scale(img, h.View, raster.Fit(h.View.Size(), 20), nil).Opaque() {
				t.Error("not opaque")
			}
		}
	})
}

var (
	small   = sample.Quarters(16, 8)
	exif    = sample.EXIF(sample.Tags{tagOrientation: 6})
	profile = sample.RGBProfile(sample.DisplayP3)
)

func FuzzJPEG(f *testing.F) {
	restarts := sample.File("restarts.jpg")
	fuzzFiles(f, restarts, restarts[:len(restarts)-30], sample.File("progressive.jpg"), sample.File("cmyk.jpg"), sample.File("mixed.jpg"),
		sample.JPEG(small, sample.Segment(markEXIF, "Exif\x00\x00", exif), sample.Segment(markICC, "ICC_PROFILE\x00\x01\x01", profile)))
}

func FuzzPNG(f *testing.F) {
	fuzzFiles(f, sample.PNG(small, sample.Chunk("eXIf", exif), sample.ProfileChunk(profile)))
}

func FuzzWebP(f *testing.F) {
	fuzzFiles(f, sample.WebP("EXIF", exif), sample.File("alpha.webp"), sample.File("animated.webp"), sample.File("lossless.webp"))
}

func FuzzTIFFAndBMP(f *testing.F) {
	fuzzFiles(f, sample.TIFF(sample.Quarters(2, 2), sample.Tags{tagICC: []byte("profile")}), sample.File("rle.bmp"))
}

func FuzzHEIF(f *testing.F) {
	tile := sample.File("plain.heic")
	fuzzFiles(f, sample.File("alpha.heic"), sample.File("alpha.avif"),
		sample.Rewrap("plain.avif", sample.Crop(9, 9, 1, 1), sample.Box("irot", "\x01"), sample.Codes(9, 16, 9, false)),
		sample.HEIF{Tiles: [][]byte{tile, tile}, Cols: 2, TileWidth: 128, TileHeight: 64, Width: 200, Height: 60}.Bytes())
}

func primaryStream(name string) (config, data []byte) {
	c := sample.Must(readContainer(inMemory(sample.File(name))))
	return c.primary.property("hvcC", ""), sample.Must(c.data(c.primary))
}

func FuzzStreamHeaders(f *testing.F) {
	for _, name := range []string{"plain.heic", "plain.avif"} {
		config, data := primaryStream(name)
		f.Add(config, data)
	}
	f.Fuzz(func(t *testing.T, config, data []byte) {
		hevcSequences(config, data)
		if av1Fits(data, image.Pt(1, 1)) && !av1Fits(data, image.Pt(500, 500)) {
			t.Error("fits a small size but not a larger one")
		}
	})
}

// A container can claim little while its stream claims much.
func TestStreamsAreHeldToTheClaimedSize(t *testing.T) {
	config, _ := primaryStream("deep.heic")
	if s := hevcSequences(config, nil); len(s) != 1 || s[0].size != image.Pt(128, 64) || !s[0].deep || !s[0].codes.fullRange {
		t.Errorf("read %+v", s)
	}
	_, data := primaryStream("plain.avif")
	const sequenceHeader = "\x0a"
	huge := append([]byte(sequenceHeader+"\x07\x18\x3f\xff\xff\xff\xff\xff"), data...)
	if !av1Fits(data, image.Pt(128, 64)) || av1Fits(huge, image.Pt(128, 64)) || av1Fits(data[:len(data)-1], image.Pt(128, 64)) {
		t.Error("misjudged an AV1 stream")
	}
}
