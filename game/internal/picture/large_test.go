package picture

import (
	"bytes"
	"context"
	"errors"
	"image"
	"slices"
	"sync/atomic"
	"testing"

	"pintu/game/internal/picture/format"
	"pintu/game/internal/picture/sample"
)

// phoneGrid is an AVIF of 8064×6048 in tiles.
func phoneGrid(tile []byte) []byte {
	return sample.HEIF{
		Tiles: slices.Repeat([][]byte{tile}, 8*6), Cols: 8,
		TileWidth: 1024, TileHeight: 1024, Width: 8064, Height: 6048,
	}.Bytes()
}

func TestThePhotosOfTheLargestCamerasOpen(t *testing.T) {
	if testing.Short() {
		t.Skip("each takes some seconds")
	}
	// What follows the picture stands for a real photo's detail, and its motion clip.
	phone := append(sample.TallJPEG(16320, 12240, sample.Segment(0xe1, "Exif\x00\x00", sample.EXIF(sample.Tags{274: 6}))), make([]byte, 70<<20)...)
	checkOpenings(t, []opening{
		{"200 MP JPEG", phone, 1536, 2048, sample.Corners{blue, red, cream, green}},
		{"48 MP AVIF", sample.File("large.avif"), 2048, 1536, upright},
	})
}

func TestTheLargestPhotosAreWithinTheBudget(t *testing.T) {
	for name, c := range map[string]struct {
		file []byte
		most int64
	}{
		"200 MP JPEG":           {sample.TallJPEG(16384, 12288), memoryBudget - workingMemory - MaxBytes},
		"48 MP AVIF grid":       {phoneGrid(sample.File("tile.avif")), memoryBudget - workingMemory},
		"48 MP AVIF grid, deep": {phoneGrid(sample.File("deep-tile.avif")), memoryBudget - workingMemory},
		"48 MP AVIF":            {sample.File("large.avif"), memoryCeiling},
	} {
		header, err := readHeader(format.Sniff(c.file), inMemory(c.file))
		if err != nil || header.Memory > c.most {
			t.Errorf("%s: %+v, %v", name, header, err)
		}
	}
}

func TestAShrunkGridKeepsEveryTileInItsPlace(t *testing.T) {
	for _, tile := range []string{"tile.avif", "deep-tile.avif"} {
		// Neither side halves to an even number, and the last tiles are cut.
		const width, height = 9*1024 - 102, 2*1024 - 10
		file := sample.HEIF{
			Tiles: slices.Repeat([][]byte{sample.File(tile)}, 18), Cols: 9, TileWidth: 1024, TileHeight: 1024, Width: width, Height: height,
		}.Bytes()
		if view := sample.Must(readHeader(format.AVIF, inMemory(file))).View; view.Dx() > width/2+2 {
			t.Errorf("%s is decoded at %v", tile, view)
		}
		img := storedImage(t, imported(t, file))
		if size := img.Bounds().Size(); size.X != 2048 || abs(size.Y-458) > 1 {
			t.Fatalf("%s is stored at %v", tile, size)
		}
		side := 1024 * 2048 / width
		for i := range 18 {
			part := image.NewRGBA(image.Rect(0, 0, side, side))
			for at := range side * side {
				part.Set(at%side, at/side, img.At(i%9*side+at%side, i/9*side+at/side))
			}
			if got := sample.CornersOf(part); !got.Near(upright) {
				t.Errorf("%s: tile %d shows %v", tile, i, got)
			}
		}
	}
}

// fickle is a context that is cancelled once it has been asked so many times.
type fickle struct {
	context.Context
	asks atomic.Int64
}

func (f *fickle) Err() error {
	if f.asks.Add(-1) < 0 {
		return context.Canceled
	}
	return nil
}

// Only a decoder that comes back into Go can ask, and only then can the garbage collector run.
func TestAnAVIFIsInterruptedAsItIsDecoded(t *testing.T) {
	ctx := &fickle{Context: t.Context()}
	ctx.asks.Store(100)
	if _, err := NewStudio().Import(ctx, bytes.NewReader(sample.File("tile.avif"))); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
