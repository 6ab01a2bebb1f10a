package picture

import (
	"bytes"
	"encoding/hex"
	"errors"
	"image"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"pintu/game/internal/picture/raster"
	"pintu/game/internal/picture/sample"
)

func corpusFile(t testing.TB, name string) []byte {
	t.Helper()
	dir := os.Getenv("PINTU_CORPUS")
	if dir == "" {
		t.Skip("PINTU_CORPUS is not set")
	}
	return sample.Must(os.ReadFile(filepath.Join(dir, "pictures", name)))
}

func TestCorpusMeetsItsManifest(t *testing.T) {
	rows := strings.Split(strings.TrimSpace(string(corpusFile(t, "MANIFEST.tsv"))), "\n")[1:]
	for _, row := range rows {
		field := strings.Split(row, "\t")
		name, expect, colours, tolerance := field[0], field[1], field[4], field[5]
		t.Run(name, func(t *testing.T) {
			picture, err := NewStudio().Import(t.Context(), bytes.NewReader(corpusFile(t, name)))
			skipWithoutHEIC(t, err)
			if refusal := new(Error); expect == "opens-or-explains" && errors.As(err, &refusal) && strings.Contains(refusal.Format, "rare encoding") {
				t.Log(err)
				return
			}
			if err != nil {
				t.Fatal(err)
			}
			img := storedImage(t, picture)
			if want := raster.Fit(image.Pt(sample.Must(strconv.Atoi(field[2])), sample.Must(strconv.Atoi(field[3]))), 2048); img.Bounds().Size() != want {
				t.Fatalf("size %v, want %v", img.Bounds().Size(), want)
			}
			if colours == "-" {
				return
			}
			off := meanDifference(cellColours(img, 4, 4), sample.Must(hex.DecodeString(colours)))
			t.Logf("colours are off by %.2f of %s allowed", off, tolerance)
			if off > sample.Must(strconv.ParseFloat(tolerance, 64)) {
				t.Fail()
			}
		})
	}
}

func TestAPhonesHEICGivesItsDateAndAThumbnailFromItsPreview(t *testing.T) {
	file := corpusFile(t, "iphone_13_pro_max.HEIC")
	thumb, err := NewStudio().Thumb(t.Context(), inMemory(file))
	skipWithoutHEIC(t, err)
	small, _, err := image.Decode(bytes.NewReader(sample.Must(thumb, err)))
	whole := storedImage(t, imported(t, file))
	size := sample.Must(small, err).Bounds().Size()
	if off := meanDifference(cellColours(small, 4, 4), cellColours(whole, 4, 4)); off > 4 || max(size.X, size.Y) >= thumbSide {
		t.Errorf("the thumbnail is %v, and its colours are off by %.1f", size, off)
	}
	if taken, ok := Glance(inMemory(file)); !ok || taken.Year() < 2021 {
		t.Errorf("it was taken at %v, and is whole: %t", taken, ok)
	}
}
