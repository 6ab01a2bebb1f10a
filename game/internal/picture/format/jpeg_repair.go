package format

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"image"
	stdjpeg "image/jpeg"
	"io"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/kovidgoyal/imaging/jpeg"
)

// Real files have about ten scans. Each costs a pass over the whole picture, however few its bytes.
const (
	maxScans    = 64
	maxSegments = 1024
)

// A jpegFile is the segments that make the first picture's pixels: no metadata, stray bytes or trailer.
type jpegFile []segment

func decodeJPEG(ctx context.Context, data []byte) (image.Image, error) {
	file, err := splitJPEG(data)
	if err != nil {
		return nil, err
	}
	img, err := file.decode(ctx)
	if err == nil || ctx.Err() != nil {
		return img, err
	}
	if unsupported := jpeg.UnsupportedError(""); errors.As(err, &unsupported) && strings.Contains(err.Error(), "subsampling") {
		return nil, EncodingError{"chroma subsampling"}
	}
	if file, err = file.whatArrived(); err != nil {
		return nil, err
	}
	runtime.GC() // or the second attempt's pixels would lie beside the first's
	return file.decode(ctx)
}

func splitJPEG(data []byte) (file jpegFile, err error) {
	var buffer [1 << 16]byte
	source := bytes.NewReader(data)
	r := bufio.NewReader(source)
	for scans := 0; scans <= maxScans && len(file) <= maxSegments; {
		s, err := nextSegment(r, &buffer)
		if err != nil {
			return file, nil //nolint:nilerr // wherever the file ends, the picture does
		}
		at := len(data) - source.Len() - r.Buffered()
		s.body = data[at-len(s.body) : at]
		switch {
		case s.marker == markScan:
			scans++
			s.coded = data[at : at+codedLength(data[at:])]
			source.Reset(data[at+len(s.coded):])
			r.Reset(source)
		case s.isFrame() && file.find(segment.isFrame) >= 0:
			return file, nil // a second picture, after a first with no end marker
		case s.isFrame(), s.marker == markHuffman, s.marker == markQuantise, s.marker == markInterval:
		case s.marker == markJFIF && hasPrefix(s.body, "JFIF"), s.marker == markAdobe:
		default:
			continue
		}
		file = append(file, s)
		if file.isComplete() {
			return file, nil
		}
	}
	return nil, errDamaged
}

// isComplete reports a sequential picture whose one scan has been read. Whatever follows is a trailer.
func (f jpegFile) isComplete() bool {
	last, at := f[len(f)-1], f.find(segment.isFrame)
	return last.marker == markScan && at >= 0 && f[at].marker != markProgressive &&
		len(last.body) > 0 && len(f[at].body) > 5 && last.body[0] == f[at].body[5]
}

// codedLength finds the first marker in a scan's data that is not a restart.
func codedLength(data []byte) int {
	for at := 0; ; at++ {
		step := bytes.IndexByte(data[at:], 0xff)
		if step < 0 {
			return len(data)
		}
		if at += step; at+1 == len(data) {
			return at
		}
		if next := data[at+1]; next != 0 && next != 0xff && next&^7 != markRestart {
			return at
		}
	}
}

func (f jpegFile) find(match func(segment) bool) int { return slices.IndexFunc(f, match) }

func marked(marker byte) func(segment) bool {
	return func(s segment) bool { return s.marker == marker }
}

// standardTables are the Huffman tables that webcams leave out. The standard encoder writes just those.
var standardTables = sync.OnceValue(func() segment {
	var sample bytes.Buffer
	_ = stdjpeg.Encode(&sample, image.NewRGBA(image.Rect(0, 0, 1, 1)), nil) // a buffer takes every write
	file, _ := splitJPEG(sample.Bytes())
	return file[file.find(marked(markHuffman))]
})

// withDefaults puts first what a file may leave out. Its own segments override them.
func (f jpegFile) withDefaults() jpegFile {
	defaults := jpegFile{standardTables()}
	if at := f.find(segment.isFrame); at >= 0 && hasPrefix(f[at].body, "?????\x04") {
		defaults = append(defaults, segment{marker: markAdobe, body: []byte("Adobe\x00\x64\x00\x00\x00\x00\x00")})
	}
	return append(defaults, f...)
}

func (f jpegFile) decode(ctx context.Context) (image.Image, error) {
	parts := []io.Reader{bytes.NewReader([]byte{0xff, markStart})}
	for _, s := range f.withDefaults() {
		head := binary.BigEndian.AppendUint16([]byte{0xff, s.marker}, uint16(len(s.body)+2))
		parts = append(parts, bytes.NewReader(head), bytes.NewReader(s.body), bytes.NewReader(s.coded))
	}
	return jpeg.Decode(stream(ctx, append(parts, bytes.NewReader([]byte{0xff, markEnd}))...))
}

// whatArrived cuts a file that would not decode down to the part that is whole:
// a progressive picture's earlier scans, or a sequential one's upper rows.
func (f jpegFile) whatArrived() (jpegFile, error) {
	frameAt, last := f.find(segment.isFrame), len(f)-1
	for last >= 0 && f[last].marker != markScan {
		last--
	}
	if frameAt < 0 || last < frameAt {
		return nil, errDamaged
	}
	if f[frameAt].marker == markProgressive {
		if f.find(marked(markInterval)) >= 0 {
			return nil, EncodingError{"progressive + restart markers"}
		}
		if f.find(marked(markScan)) == last {
			return nil, ErrCutShort
		}
		return f[:last], nil
	}
	frame, err := parseJPEGFrame(f[frameAt].body)
	if err != nil || !f.isComplete() {
		return nil, errDamaged
	}
	rows, err := wholeRows(f.withDefaults(), frame)
	if err != nil {
		return nil, err
	}
	// A sliver makes no puzzle.
	if rows < max(frame.size.Y/10, 1) {
		return nil, ErrCutShort
	}
	f = slices.Clone(f)
	f[frameAt].body = bytes.Clone(f[frameAt].body)
	binary.BigEndian.PutUint16(f[frameAt].body[1:], uint16(rows))
	return f, nil
}
