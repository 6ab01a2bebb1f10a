package format

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strings"
)

// A Kind is a type of file. A picture format's value is its usual name.
type Kind string

// The kinds that open.
const (
	JPEG Kind = "JPEG"
	PNG  Kind = "PNG"
	GIF  Kind = "GIF"
	WebP Kind = "WebP"
	HEIC Kind = "HEIC"
	AVIF Kind = "AVIF"
	BMP  Kind = "BMP"
	TIFF Kind = "TIFF"
)

// The kinds that each get their own advice. Any other is a picture format that does not open.
const (
	Unknown Kind = "unknown"
	SVG     Kind = "SVG"
	PDF     Kind = "PDF"
	Video   Kind = "video"
	Sound   Kind = "sound"
	RAW     Kind = "RAW"
	WebPage Kind = "web page"
	Archive Kind = "archive"
)

// SniffBytes is how much of a file [Sniff] looks at.
const SniffBytes = 4096

// signatures are tried in order; ? stands for any byte.
var signatures = []struct {
	kind     Kind
	prefixes []string
}{
	{JPEG, []string{"\xff\xd8\xff"}},
	{PNG, []string{"\x89PNG"}},
	{GIF, []string{"GIF87a", "GIF89a"}},
	{WebP, []string{"RIFF????WEBP"}},
	{BMP, []string{"BM?????????????\x00\x00\x00"}},
	{RAW, []string{"II*\x00????CR", "IIRO", "IIRS", "MMOR", "IIU\x00", "FUJIFILMCCD-RAW", "FOVb", "\x00MRM", "II????HEAPCCDR", "II*\x00????IIII"}},
	{TIFF, []string{"II*\x00", "MM\x00*"}},
	{PDF, []string{"%PDF-"}},
	{Video, []string{"RIFF????AVI ", "\x1a\x45\xdf\xa3", "FLV\x01", "\x00\x00\x01\xba", "\x30\x26\xb2\x75", "????moov", "????mdat", "\x00\x00\x00\x08wide"}},
	{Sound, []string{"RIFF????WAVE", "ID3", "fLaC", "OggS"}},
	{Archive, []string{"PK\x03\x04", "Rar!\x1a", "7z\xbc\xaf", "\x1f\x8b\x08"}},
	{"BigTIFF", []string{"II+\x00", "MM\x00+"}},
	{"JPEG XL", []string{"\xff\x0a", "\x00\x00\x00\x0cJXL "}},
	{"JPEG 2000", []string{"\x00\x00\x00\x0cjP  ", "\xff\x4f\xff\x51"}},
	{"JPEG XR", []string{"II\xbc"}},
	{"Photoshop", []string{"8BPS"}},
	{"GIMP", []string{"gimp xcf"}},
	{"PostScript", []string{"%!PS", "\xc5\xd0\xd3\xc6"}},
	{"OpenEXR", []string{"\x76\x2f\x31\x01"}},
	{"ICO", []string{"\x00\x00\x01\x00?\x00"}},
	{"QOI", []string{"qoif"}},
	{"Netpbm", []string{"P4\n", "P5\n", "P6\n"}},
}

// Sniff tells a file's kind from its first bytes.
func Sniff(head []byte) Kind {
	head = head[:min(len(head), SniffBytes)]
	if hasPrefix(head, "????ftyp????") {
		return sniffBrands(head)
	}
	for _, s := range signatures {
		if slices.ContainsFunc(s.prefixes, func(prefix string) bool { return hasPrefix(head, prefix) }) {
			return s.kind
		}
	}
	// Dropping zeros makes UTF-16 markup readable too.
	text := strings.ToLower(string(bytes.ReplaceAll(head, []byte{0}, nil)))
	switch {
	case hasPrefix(head, "\xff\xd8"): // stray bytes before the first segment
		return JPEG
	case strings.Contains(text, "<!doctype html"), strings.Contains(text, "<html"):
		return WebPage
	case strings.Contains(text, "<svg"), strings.Contains(text, "<!doctype svg"):
		return SVG
	case strings.Contains(text, "%pdf-"):
		return PDF
	}
	return Unknown
}

func hasPrefix(data []byte, pattern string) bool {
	if len(data) < len(pattern) {
		return false
	}
	for i := range len(pattern) {
		if pattern[i] != '?' && pattern[i] != data[i] {
			return false
		}
	}
	return true
}

// sniffBrands tells apart the many files that share MP4's container.
func sniffBrands(head []byte) Kind {
	brands := head[8:max(12, min(uint64(binary.BigEndian.Uint32(head)), uint64(len(head))))]
	has := func(wanted ...string) bool {
		for brand := range slices.Chunk(brands, 4) {
			if slices.Contains(wanted, string(brand)) {
				return true
			}
		}
		return false
	}
	switch {
	case has("crx "):
		return RAW
	case has("avif", "avis"):
		return AVIF
	case has("heic", "heix", "heim", "heis", "hevc", "hevx", "mif1", "mif2", "msf1"):
		return HEIC
	case hasPrefix(brands, "M4A "), hasPrefix(brands, "M4B "):
		return Sound
	}
	return Video
}
