package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"

	"pintu/game/internal/picture/format"
	"pintu/game/internal/picture/raster"
)

const (
	storedSide    = format.KeptSide
	storedQuality = 88
	thumbSide     = 480
	thumbQuality  = 80

	// A lossless picture of up to so many pixels stays lossless: it is shown enlarged, and its flaws would be too.
	smallPicture = 400 * 400
	// maxDrawingBytes is where a PNG gets too slow to load for what it adds.
	maxDrawingBytes = 1 << 20
)

// A Picture is ready to store: upright, opaque, in sRGB and without metadata.
type Picture struct {
	Data []byte
	// Type is image/jpeg or image/png.
	Type          string
	Width, Height int
	// Thumb is a JPEG of at most 480 pixels on its long side.
	Thumb []byte
	// Large is the same at up to 4,096 pixels, with no thumbnail. It is nil where it would be no larger.
	Large *Picture
}

// encode stores drawings and screenshots as PNG, whose edges stay crisp, and photos as JPEG.
func encode(img *image.RGBA, lossless bool, quality int) (picture Picture, err error) {
	size := img.Rect.Size()
	picture = Picture{Width: size.X, Height: size.Y}
	if lossless && (size.X*size.Y <= smallPicture || mostlyFlat(img)) {
		var out bytes.Buffer
		if err := png.Encode(&out, img); err != nil {
			return Picture{}, fmt.Errorf("encode PNG: %w", err)
		}
		if out.Len() <= maxDrawingBytes {
			picture.Type, picture.Data = "image/png", out.Bytes()
			return picture, nil
		}
	}
	picture.Type = "image/jpeg"
	picture.Data, err = encodeJPEG(img, quality)
	return picture, err
}

func encodeThumb(img *image.RGBA) ([]byte, error) {
	return encodeJPEG(raster.Scale(img, img.Rect, raster.Fit(img.Rect.Size(), thumbSide), nil), thumbQuality)
}

func encodeJPEG(img *image.RGBA, quality int) ([]byte, error) {
	var out bytes.Buffer
	if err := jpeg.Encode(&out, img, &jpeg.Options{Quality: quality}); err != nil {
		return nil, fmt.Errorf("encode JPEG: %w", err)
	}
	return out.Bytes(), nil
}

// mostlyFlat reports whether most pixels repeat their neighbour, which a photo's grain rules out.
func mostlyFlat(img *image.RGBA) bool {
	repeats := 0
	for pix := img.Pix; len(pix) >= 8; pix = pix[4:] {
		if [4]byte(pix) == [4]byte(pix[4:]) {
			repeats++
		}
	}
	return repeats > len(img.Pix)/4*2/3
}
