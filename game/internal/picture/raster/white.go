package raster

import (
	"image"
	"image/color"
	"image/draw"
)

// onWhite gives the rows of src as opaque RGBA. Flattening comes before scaling,
// so that the hidden colour of transparent pixels cannot bleed into edges.
func onWhite(src image.Image, seen image.Rectangle) grid {
	var flatten func(dst []byte, y int)
	switch src := src.(type) {
	case *image.RGBA:
		if src.Opaque() {
			return inPlace(src.Pix[src.PixOffset(seen.Min.X, seen.Min.Y):], src.Stride, seen.Size(), 4)
		}
	case *image.NRGBA:
		flatten = func(dst []byte, y int) {
			copy(dst, src.Pix[src.PixOffset(seen.Min.X, y):])
			for i := 0; i < len(dst); i += 4 {
				whiten(dst[i:i+4], dst[i+3])
			}
		}
	case *image.Paletted:
		var palette [256][4]byte
		for i := range palette {
			c := color.NRGBA{A: 255}
			if i < len(src.Palette) {
				c = color.NRGBAModel.Convert(src.Palette[i]).(color.NRGBA)
			}
			palette[i] = [4]byte{c.R, c.G, c.B, c.A}
			whiten(palette[i][:], c.A)
		}
		flatten = func(dst []byte, y int) {
			for x, index := range src.Pix[src.PixOffset(seen.Min.X, y):][:seen.Dx()] {
				*(*[4]byte)(dst[4*x:]) = palette[index]
			}
		}
	}
	if flatten == nil {
		flatten = func(dst []byte, y int) {
			row := &image.RGBA{Pix: dst, Stride: len(dst), Rect: image.Rect(seen.Min.X, y, seen.Max.X, y+1)}
			draw.Draw(row, row.Rect, image.White, image.Point{}, draw.Src)
			draw.Draw(row, row.Rect, src, row.Rect.Min, draw.Over)
		}
	}
	return converted(seen, flatten)
}

// converted is a grid of RGBA rows that fill makes when they are needed.
func converted(seen image.Rectangle, fill func(dst []byte, y int)) grid {
	return grid{seen.Size(), 4, func(y int, spare func() []byte) []byte {
		dst := spare()
		fill(dst, seen.Min.Y+y)
		return dst
	}}
}

// whiten lays one pixel, not premultiplied, on white.
func whiten(pixel []byte, alpha uint8) {
	if alpha == 255 {
		return
	}
	for i, v := range pixel[:3] {
		pixel[i] = 255 - uint8((uint32(255-v)*uint32(alpha)+127)/255)
	}
	pixel[3] = 255
}
