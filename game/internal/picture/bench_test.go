//go:build linux

package picture

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strconv"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"pintu/game/internal/picture/sample"
)

const importerMode = "PINTU_IMPORT_ARGS"

// TestMain lets the benchmarks run this binary as a process that only imports files, to measure it whole.
func TestMain(m *testing.M) {
	if os.Getenv(importerMode) == "" {
		os.Exit(m.Run())
	}
	studio := NewStudio()
	var uploads errgroup.Group
	for _, path := range os.Args[1:] {
		uploads.Go(func() error {
			_, err := studio.Import(context.Background(), sample.Must(os.Open(path)))
			return err
		})
	}
	if err := uploads.Wait(); err != nil {
		fmt.Println(err)
		os.Exit(1)
	}
}

// BenchmarkImport sets each kind of photo beside vipsthumbnail making the same two sizes, a fresh process for each.
func BenchmarkImport(b *testing.B) {
	photos := largePhotos(b)
	for _, path := range photos {
		b.Run(filepath.Base(path), func(b *testing.B) {
			var ours, theirs usage
			for b.Loop() {
				ours.add(b, os.Args[0], path)
				for size, quality := range map[string]string{"2048x2048>": "88", "4096x4096>": "82"} {
					theirs.add(b, "vipsthumbnail", path, "--size", size, "--export-profile", "srgb", "-o", path+".out.jpg[strip,Q="+quality+"]")
				}
			}
			ours.report(b, "")
			theirs.report(b, "vips-")
			b.ReportMetric(float64(ours.cpu)/float64(theirs.cpu), "×vips")
		})
	}
	b.Run("20-at-once", func(b *testing.B) {
		var ours usage
		for b.Loop() {
			ours.add(b, os.Args[0], slices.Concat(photos, slices.Repeat(photos[3:5], 7))...)
		}
		ours.report(b, "")
	})
}

// BenchmarkLargest takes the photos that come nearest to the limits. The AVIF in one piece is flat, which saves it time but no memory.
func BenchmarkLargest(b *testing.B) {
	if _, err := exec.LookPath("vips"); err != nil {
		b.Skip("libvips-tools is not installed")
	}
	dir := b.TempDir()
	path := func(name string) string { return filepath.Join(dir, name) }
	write := func(name string, data []byte) {
		if err := os.WriteFile(path(name), data, 0o600); err != nil {
			b.Fatal(err)
		}
	}
	vips := func(args ...string) { new(usage).add(b, "vips", args...) }
	write("photo.jpg", corpusFile(b, "dog_exif_extended_xmp_icc.jpg"))
	vips("thumbnail", path("photo.jpg"), path("part.v"), "4080", "--height", "3060", "--size", "force")
	vips("replicate", path("part.v"), path("200MP.jpg[Q=95,subsample-mode=on]"), "4", "4")
	vips("replicate", path("part.v"), path("row.v"), "2", "2")
	vips("crop", path("row.v"), path("24MP.avif[Q=40,effort=0,strip]"), "0", "0", "5712", "4284")
	vips("crop", path("part.v"), path("tile.avif[Q=55,effort=0,strip]"), "1500", "1000", "1024", "1024")
	write("48MP-grid.avif", phoneGrid(sample.Must(os.ReadFile(path("tile.avif")))))
	write("48MP.avif", sample.File("large.avif"))
	for _, name := range []string{"200MP.jpg", "24MP.avif", "48MP-grid.avif", "48MP.avif"} {
		b.Run(name, func(b *testing.B) {
			var ours usage
			for b.Loop() {
				ours.add(b, os.Args[0], path(name))
			}
			ours.report(b, "")
			b.ReportMetric(float64(sample.Must(os.Stat(path(name))).Size())/(1<<20), "file-MB")
		})
	}
}

type usage struct {
	cpu     time.Duration
	peakKiB int64
}

func (u *usage) add(b *testing.B, program string, args ...string) {
	// A child's peak starts at its parent's, so this process first sheds its memory and resets its own.
	debug.FreeOSMemory()
	if err := os.WriteFile("/proc/self/clear_refs", []byte("5"), 0); err != nil {
		b.Logf("peaks may include this process's: %v", err)
	}
	cmd := exec.CommandContext(b.Context(), program, args...)
	cmd.Env = append(os.Environ(), importerMode+"=1")
	if out, err := cmd.CombinedOutput(); err != nil {
		b.Fatalf("%s: %v\n%s", program, err, out)
	}
	u.cpu += cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
	u.peakKiB = max(u.peakKiB, cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
}

func (u *usage) report(b *testing.B, prefix string) {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(u.cpu.Milliseconds())/float64(b.N), prefix+"cpu-ms")
	b.ReportMetric(float64(u.peakKiB)/1024, prefix+"peak-MB")
}

// largePhotos returns a JPEG, a PNG and a HEIC of 12 megapixels, then the same of 48.
// The large ones repeat the small photo, which keeps its detail; enlarging would not.
func largePhotos(b *testing.B) []string {
	if _, err := exec.LookPath("vipsthumbnail"); err != nil {
		b.Skip("libvips-tools is not installed")
	}
	dir := b.TempDir()
	path := func(name string) string { return filepath.Join(dir, name) }
	write := func(name string, data []byte) {
		if err := os.WriteFile(path(name), data, 0o600); err != nil {
			b.Fatal(err)
		}
	}
	vips := func(args ...string) { new(usage).add(b, "vips", args...) }
	write("12MP.jpg", corpusFile(b, "dog_exif_extended_xmp_icc.jpg"))
	write("12MP.heic", corpusFile(b, "iphone_13_pro_max.HEIC"))
	vips("copy", path("12MP.jpg"), path("12MP.png[strip]"))
	vips("replicate", path("12MP.jpg"), path("48MP.jpg[Q=89]"), "2", "2")
	// Fewer colours keep this PNG within the limit on uploads.
	vips("boolean_const", path("12MP.jpg"), path("coarse.v"), "and", "252")
	vips("replicate", path("coarse.v"), path("48MP.png[strip]"), "2", "2")
	// Phones write HEIC as a grid of 512-pixel tiles.
	var tiles [][]byte
	for i := range 6 {
		vips("crop", path("12MP.jpg"), path("tile.heic[Q=60,strip]"), strconv.Itoa(512*i), strconv.Itoa(500*i), "512", "512")
		tiles = append(tiles, sample.Must(os.ReadFile(path("tile.heic"))))
	}
	write("48MP.heic", sample.HEIF{Tiles: slices.Repeat(tiles, 32), Cols: 16, TileWidth: 512, TileHeight: 512, Width: 8064, Height: 6048}.Bytes())
	return []string{path("12MP.jpg"), path("12MP.png"), path("12MP.heic"), path("48MP.jpg"), path("48MP.png"), path("48MP.heic")}
}
