package picture

import (
	"bytes"
	"image/gif"
	"slices"
	"testing"
	"time"

	"golang.org/x/image/bmp"

	"pintu/game/internal/picture/sample"
)

func TestAGlanceTellsWholeFilesFromHalfCopiedOnes(t *testing.T) {
	img := sample.Quarters(640, 480)
	plain := sample.JPEG(img)
	files := map[string][]byte{
		"JPEG":                  plain,
		"JPEG with a thumbnail": sample.JPEG(img, sample.Segment(0xe1, "Exif\x00\x00", sample.JPEG(sample.Quarters(16, 16)))),
		"PNG":                   sample.PNG(img),
		"GIF":                   sample.Encode(func(w *bytes.Buffer) error { return gif.Encode(w, img, nil) }),
		"BMP":                   sample.Encode(func(w *bytes.Buffer) error { return bmp.Encode(w, img) }),
		"TIFF":                  sample.TIFF(img, nil),
	}
	for _, name := range []string{"progressive.jpg", "restarts.jpg", "plain.webp", "plain.avif"} {
		files[name] = sample.File(name)
	}
	isWhole := func(file []byte) bool {
		_, ok := Glance(inMemory(file))
		return ok
	}
	for name, file := range files {
		if !isWhole(file) {
			t.Errorf("%s is passed over", name)
		}
		for _, size := range []int{0, 3, len(file) / 2, len(file) * 9 / 10} {
			if isWhole(file[:size]) {
				t.Errorf("%s passes for whole with %d of %d bytes", name, size, len(file))
			}
		}
	}
	zeros := make([]byte, 50_000)
	if !isWhole(slices.Concat(plain, []byte("....ftypmp42"), zeros)) {
		t.Error("a JPEG with a video after it is passed over")
	}
	if isWhole(slices.Concat(plain[:len(plain)/2], zeros)) {
		t.Error("a JPEG whose room was set aside and only half filled passes for whole")
	}
}

func TestAGlanceReadsTheDateOnTheCamera(t *testing.T) {
	const edited, pointer, taken = 0x132, 0x8769, 0x9003
	img, date := sample.Quarters(32, 32), []byte("2019:07:04 23:59:58\x00")
	// A list of its own for the date, at the start of the block's heap, where the first tag's bytes go.
	inner := slices.Concat([]byte{0, 1, 0x90, 3, 0, 2, 0, 0, 0, 20, 0, 0, 0, 26, 0, 0, 0, 0}, date)
	exif := sample.EXIF(sample.Tags{1: inner, edited: []byte("2024:01:01 00:00:00\x00"), pointer: 8})
	want := time.Date(2019, 7, 4, 23, 59, 58, 0, time.UTC)
	for name, test := range map[string]struct {
		file []byte
		want time.Time
	}{
		"JPEG":        {sample.JPEG(img, sample.Segment(0xe1, "Exif\x00\x00", exif)), want},
		"PNG":         {sample.PNG(img, sample.Chunk("eXIf", exif)), want},
		"TIFF":        {sample.TIFF(img, sample.Tags{taken: date}), want},
		"only edited": {sample.TIFF(img, sample.Tags{edited: date}), time.Time{}},
		"never set":   {sample.TIFF(img, sample.Tags{taken: []byte("0000:00:00 00:00:00\x00"), pointer: 1 << 30}), time.Time{}},
	} {
		if have, ok := Glance(inMemory(test.file)); !ok || !have.Equal(test.want) {
			t.Errorf("%s: %v, %t; want %v", name, have, ok, test.want)
		}
	}
}
