package picture

import (
	"bytes"
	"encoding/binary"
	"slices"
	"testing"

	"pintu/game/internal/picture/sample"
)

func importError(t *testing.T, file []byte) error {
	_, err := NewStudio().Import(t.Context(), bytes.NewReader(file))
	return err
}

func TestRefusalsNameTheFile(t *testing.T) {
	brands := func(list string) []byte { return sample.Box("ftyp", list[:4]+"\x00\x00\x00\x00"+list) }
	jpeg := sample.JPEG(quarters)
	asFrame := func(marker byte) []byte { return bytes.Replace(jpeg, []byte{0xff, 0xc0}, []byte{0xff, marker}, 1) }
	spoiled := func(file []byte, after string) []byte {
		file = slices.Clone(file)
		at := bytes.Index(file, []byte(after)) + len(after)
		copy(file[at:], bytes.Repeat([]byte{0xff, 0}, 16))
		return file
	}
	half := func(file []byte) []byte { return file[:len(file)/2] }
	allButEnd := func(file []byte) []byte { return file[:len(file)-20] }
	avif := sample.File("plain.avif")
	for _, c := range []struct {
		name string
		file []byte
		want string
	}{
		{"empty", nil, "empty"},
		{"text", []byte("BMW owners' club"), "not a picture"},
		{"SVG", []byte("\xef\xbb\xbf<?xml version=\"1.0\"?>\n<!-- drawn -->\n<svg/>"), "SVG"},
		{"SVG in UTF-16", []byte("\xff\xfe<\x00s\x00v\x00g\x00>\x00"), "SVG"},
		{"web page", []byte("<!DOCTYPE html><svg/>"), "web page"},
		{"PDF", []byte("%PDF-1.7\n"), "PDF"},
		{"MP4", brands("isommp42"), "video"},
		{"MOV", brands("qt  "), "video"},
		{"old MOV", sample.Box("moov", ""), "video"},
		{"WebM", []byte("\x1a\x45\xdf\xa3webm"), "video"},
		{"AVI", []byte("RIFF\x00\x00\x00\x00AVI LIST"), "video"},
		{"HEIF sequence", slices.Concat(brands("msf1hevc"), sample.Box("moov", "")), "video"},
		{"M4A", brands("M4A isom"), "sound"},
		{"ZIP", []byte("PK\x03\x04"), "archive"},
		{"JPEG XL", []byte("\xff\x0a\x00"), "JPEG XL"},
		{"Photoshop", []byte("8BPS\x00\x01"), "Photoshop"},
		{"CR2", []byte("II*\x00\x10\x00\x00\x00CR\x02\x00"), "RAW"},
		{"CR3", brands("crx isom"), "RAW"},
		{"RAF", []byte("FUJIFILMCCD-RAW 0201"), "RAW"},
		{"DNG", sample.TIFF(quarters, sample.Tags{50706: 0x01040000}), "RAW"},
		{"NEF or ARW", sample.TIFF(quarters, sample.Tags{254: 1, 271: []byte("NIKON"), 330: 8}), "RAW"},
		{"PEF", sample.TIFF(quarters, sample.Tags{262: 32803}), "RAW"},
		{"CMYK TIFF", sample.TIFF(quarters, sample.Tags{262: 5}), "CMYK"},
		{"planar TIFF", sample.TIFF(quarters, sample.Tags{284: 2}), "planar"},
		{"RLE BMP", sample.File("rle.bmp"), "RLE"},
		{"arithmetic JPEG", asFrame(0xc9), "arithmetic"},
		{"lossless JPEG", asFrame(0xc3), "lossless"},
		{"3×1 sampling", sample.File("thirds.jpg"), "subsampling"},
		{"progressive with restarts", sample.File("progressive-restarts.jpg"), "restart markers"},
		{"JPEG with only a header", jpeg[:300], "JPEG file is damaged: it is cut short"},
		{"JPEG with a sliver", jpeg[:bytes.Index(jpeg, []byte{0xff, 0xda})+20], "cut short"},
		{"half a PNG", half(sample.PNG(quarters)), "PNG file is damaged: it is cut short"},
		{"half a WebP", half(sample.File("plain.webp")), "WebP file is damaged: it is cut short"},
		{"half a TIFF", half(sample.TIFF(quarters, nil)), "TIFF file is damaged: it is cut short"},
		{"most of a HEIC", allButEnd(sample.File("plain.heic")), "HEIC file is damaged: it is cut short"},
		{"most of an AVIF", allButEnd(avif), "AVIF file is damaged: it is cut short"},
		{"spoiled JPEG", spoiled(jpeg, "\x00\x3f\x00"), "JPEG file is damaged"},
		{"spoiled PNG", spoiled(sample.PNG(quarters), "IDAT"), "PNG file is damaged"},
		{"spoiled HEIC", spoiled(sample.File("plain.heic"), "mdat"), "HEIC file is damaged"},
		{"spoiled AVIF", append(avif[:len(avif)-30:len(avif)-30], make([]byte, 30)...), "AVIF file is damaged"},
		{"endless scans", slices.Concat(allButEnd(sample.File("progressive.jpg")), bytes.Repeat(sample.Segment(0xda, "\x01\x01\x00\x01\x3f\x00", nil), 100)), "damaged"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if refusal(t, importError(t, c.file), c.want) {
				t.Error("marked as too large")
			}
		})
	}
}

func claimingPNG(width, height uint32, depth byte) []byte {
	info := append(binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, width), height), depth, 6, 0, 0, 0)
	return slices.Concat([]byte("\x89PNG\r\n\x1a\n"), sample.Chunk("IHDR", info), sample.Chunk("IDAT", nil))
}

// With every core taken, only a refusal from the header can come back.
func TestHugeClaimsAreRefusedWithoutWaiting(t *testing.T) {
	jpeg, webp := sample.JPEG(quarters), sample.File("plain.webp")
	copy(jpeg[bytes.Index(jpeg, []byte{0xff, 0xc0})+5:], "\xff\xff\xff\xff")
	copy(webp[26:], "\xff\x3f\xff\x3f")
	bmp := sample.File("rle.bmp")
	copy(bmp[18:], "\x00\x00\x01\x00\x00\x00\x01\x00\x01\x00\x08\x00\x00")
	heif := func(name string) []byte {
		return sample.HEIF{Tiles: [][]byte{sample.File(name)}, TileWidth: 20000, TileHeight: 20000}.Bytes()
	}
	studio := NewStudio()
	studio.uploads = newLane(0, 0)
	for _, c := range []struct {
		file []byte
		want string
	}{
		{jpeg, "65535×65535"},
		{webp, "16383×16383"},
		{bmp, "65536×65536"},
		{claimingPNG(21000, 10001, 8), "210 megapixels"},
		{claimingPNG(1<<31-1, 1<<31-1, 8), "210 megapixels"},
		{claimingPNG(5_000_000, 1, 8), "on a side"},
		{claimingPNG(12000, 10000, 16), "this kind of PNG is about 104 megapixels"},
		{sample.HEIF{Tiles: [][]byte{sample.File("plain.avif")}, TileWidth: 9248, TileHeight: 6936}.Bytes(), "this kind of AVIF is about 60 megapixels"},
		{[]byte("GIF89a\xff\xff\xff\xff\x00\x00\x00"), "65535×65535"},
		{sample.TIFF(quarters, sample.Tags{256: 40000, 257: 40000}), "40000×40000"},
		{heif("plain.heic"), "20000×20000"},
		{heif("plain.avif"), "20000×20000"},
	} {
		if _, err := studio.Import(t.Context(), bytes.NewReader(c.file)); !refusal(t, err, c.want) {
			t.Errorf("%v: not marked as too large", err)
		}
	}
}
