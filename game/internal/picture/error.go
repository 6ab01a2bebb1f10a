package picture

import (
	"errors"
	"fmt"
	"io"

	"pintu/game/internal/picture/format"
)

// An Error is a refusal to show to the player. Its Format is the key for translation.
type Error struct {
	TooLarge bool
	Format   string
	Args     []any
}

func (e *Error) Error() string { return fmt.Sprintf(e.Format, e.Args...) }

// The text given to refuse and tooLarge must be a literal, to be found for translation.
func refuse(text string, args ...any) *Error { return &Error{Format: text, Args: args} }

func tooLarge(text string, args ...any) *Error {
	return &Error{TooLarge: true, Format: text, Args: args}
}

// A memoryError is a header whose decoder would need more than the ceiling.
type memoryError struct{ *format.Header }

func (e memoryError) Error() string { return fmt.Sprintf("needs %d bytes", e.Memory) }

// megapixelLimit is the size at which a picture of the same encoding would fit.
func (e memoryError) megapixelLimit() int {
	return int(float64(e.Size.X) * float64(e.Size.Y) * memoryCeiling / float64(e.Memory) / 1e6)
}

// explain says why a file of the given kind did not open, and what to do about it.
func explain(kind format.Kind, err error) *Error {
	var (
		foreign  format.ForeignError
		size     format.SizeError
		encoding format.EncodingError
		memory   memoryError
	)
	switch {
	case errors.As(err, &foreign):
		return explainForeign(foreign.Kind)
	case errors.As(err, &size) && float64(size.Width)*float64(size.Height) > format.MaxPixels:
		return tooLarge("That picture is %d×%d pixels, and the limit is %d megapixels. Scale it down and try again.",
			size.Width, size.Height, format.MaxPixels/1_000_000)
	case errors.As(err, &size):
		return tooLarge("That picture is %d×%d pixels, and the limit is %d on a side. Crop it and try again.",
			size.Width, size.Height, format.MaxSide)
	case errors.As(err, &memory):
		return tooLarge("That picture is %d×%d pixels, and the limit for this kind of %s is about %d megapixels. Scale it down, or save it as an ordinary JPEG.",
			memory.Size.X, memory.Size.Y, string(kind), memory.megapixelLimit())
	case errors.As(err, &encoding):
		return refuse("That %s file uses a rare encoding (%s). Save it again as an ordinary JPEG or PNG.", string(kind), encoding.Feature)
	case errors.Is(err, format.ErrNoHEIC):
		return refuse("This server cannot open HEIC photos. Export the photo as a JPEG and upload that.")
	case errors.Is(err, format.ErrCutShort), errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, io.EOF):
		return refuse("That %s file is damaged: it is cut short. Download or copy it again.", string(kind))
	}
	return refuse("That %s file is damaged. Try another copy, or save it again.", string(kind))
}

func explainForeign(kind format.Kind) *Error {
	switch kind {
	case format.Unknown:
		return refuse("That file is not a picture. Choose a JPEG, PNG, GIF, WebP, HEIC, AVIF, BMP or TIFF.")
	case format.SVG:
		return refuse("That is an SVG drawing. Export it as a PNG, or take a screenshot of it.")
	case format.PDF:
		return refuse("That is a PDF document. Export the page as a JPEG, or take a screenshot of it.")
	case format.Video:
		return refuse("That is a video. Pause it where you like and take a screenshot.")
	case format.Sound:
		return refuse("That is a sound file, not a picture. Choose a photo or a drawing.")
	case format.RAW:
		return refuse("That is a camera RAW file. Export it as a JPEG from your photo app.")
	case format.WebPage:
		return refuse("That is a web page, not a picture. Open it and save the picture itself.")
	case format.Archive:
		return refuse("That is an archive or a document, not a picture. Open it and save the picture itself.")
	}
	return refuse("%s files cannot be opened here. Export the picture as a JPEG or PNG.", string(kind))
}
