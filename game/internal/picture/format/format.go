// Package format recognises picture files, reads what their headers say, and hands
// their pixels to a decoding library in a form that it accepts.
package format

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"time"

	"pintu/game/internal/picture/colour"
	"pintu/game/internal/picture/raster"
)

// Limits on what a header may claim.
const (
	MaxPixels = 210_000_000
	MaxSide   = 100_000

	maxMetadata = 4 << 20
)

// The longest sides that are kept of a picture and of its large copy. A decoder may shrink a larger one itself.
const (
	KeptSide  = 2048
	LargeSide = 4096
)

// MemoryCeiling is the most that one picture may need.
const MemoryCeiling = 800 << 20

// A Header is what is known of a picture before it is decoded.
type Header struct {
	// Size is the size that the file states.
	Size image.Point
	// View is the part of the decoded image to show. The image may not fill it.
	View        image.Rectangle
	Orientation raster.Orientation
	Colours     colour.Space
	// Taken is the date on the camera's clock, as if that were in UTC, or zero.
	Taken time.Time
	// Lossless marks the formats in which drawings and screenshots come.
	Lossless bool
	// Preview is a small copy that the file carries, or nil.
	Preview *Header
	// Memory estimates the bytes that Decode needs.
	Memory int64
	// Decode gives the picture, or an animation's first frame, for [raster.Scale]. It may panic.
	Decode func(context.Context) (image.Image, error)
}

// LargeMemory estimates the further bytes that making a large copy needs.
// It is zero where there can be none: the picture is small, or decoding it takes all the room.
func (h *Header) LargeMemory() int64 {
	const bytesPerPixel = 10 // scaled planes, RGBA, and RGBA turned
	size := raster.Fit(h.View.Size(), LargeSide)
	need := int64(size.X) * int64(size.Y) * bytesPerPixel
	if max(size.X, size.Y) <= KeptSide || h.Memory+need > MemoryCeiling {
		return 0
	}
	return need
}

// Why a picture cannot be opened. Any other error from a decoder means a damaged file.
var (
	ErrCutShort = errors.New("the file ends early")
	ErrNoHEIC   = errors.New("built without the HEIC decoder")

	errDamaged = errors.New("the file's structure is damaged")
)

// A ForeignError is a file of a kind that is not opened.
type ForeignError struct{ Kind Kind }

func (e ForeignError) Error() string { return "not a supported picture: " + string(e.Kind) }

// A SizeError is a header that claims more than the limits.
type SizeError struct{ Width, Height int }

func (e SizeError) Error() string { return fmt.Sprintf("too large: %d×%d", e.Width, e.Height) }

// An EncodingError is a sound file that uses a rare feature, named in its own format's terms.
type EncodingError struct{ Feature string }

func (e EncodingError) Error() string { return "unsupported encoding: " + e.Feature }

var readers = map[Kind]func(*io.SectionReader) (*Header, error){
	JPEG: readJPEG, PNG: readPNG, GIF: readGIF, WebP: readWebP,
	HEIC: readHEIF, AVIF: readHEIF, BMP: readBMP, TIFF: readTIFF,
}

// Read reads the header of a file of the given kind, in little time and memory whatever it claims.
func Read(kind Kind, file *io.SectionReader) (*Header, error) {
	read, ok := readers[kind]
	if !ok {
		return nil, ForeignError{kind}
	}
	return read(file)
}

// newHeader checks a claimed size, for a decoder that takes so many bytes a pixel.
func newHeader(width, height int, bytesPerPixel float64) (*Header, error) {
	if width <= 0 || height <= 0 {
		return nil, errDamaged
	}
	if width > MaxSide || height > MaxSide || int64(width)*int64(height) > MaxPixels {
		return nil, SizeError{width, height}
	}
	return &Header{Size: image.Pt(width, height), View: image.Rect(0, 0, width, height), Memory: int64(float64(width*height) * bytesPerPixel)}, nil
}

func inMemory(data []byte) *io.SectionReader {
	return io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data)))
}

// section is a fresh reader of the file from offset on.
func section(file *io.SectionReader, offset int64) *io.SectionReader {
	return io.NewSectionReader(file, offset, max(file.Size()-offset, 0))
}

// readAt returns size bytes, or nil if the file does not hold them.
func readAt(file *io.SectionReader, offset, size int64) []byte {
	if offset < 0 || size < 0 || size > file.Size()-offset {
		return nil
	}
	data := make([]byte, size)
	if n, _ := file.ReadAt(data, offset); n < len(data) {
		return nil
	}
	return data
}

// stream joins parts into a reader that fails once ctx is done, which stops a decoder mid-picture.
func stream(ctx context.Context, parts ...io.Reader) io.Reader {
	return bufio.NewReaderSize(Cancellable(ctx, io.MultiReader(parts...)), 32<<10)
}

// Cancellable is r until ctx is done.
func Cancellable(ctx context.Context, r io.Reader) io.Reader { return cancellable{ctx, r} }

type cancellable struct {
	ctx context.Context
	r   io.Reader
}

func (c cancellable) Read(p []byte) (int, error) {
	if err := c.ctx.Err(); err != nil {
		return 0, err
	}
	return c.r.Read(p)
}
