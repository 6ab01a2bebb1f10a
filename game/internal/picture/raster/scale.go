// Package raster scales and turns decoded pictures, and lays them on white.
package raster

import (
	"image"
	"image/draw"
)

// Fit shrinks size until its long side is at most long. No side falls to zero.
func Fit(size image.Point, long int) image.Point {
	have := max(size.X, size.Y)
	if have <= long {
		return size
	}
	return image.Pt(max(rescale(size.X, have, long), 1), max(rescale(size.Y, have, long), 1))
}

func rescale(v, from, to int) int {
	return int((int64(v)*int64(to) + int64(from)/2) / int64(from))
}

// Scale draws the part of src under view at the given size, opaque, and white where src has nothing.
// If recolour is not nil, it is given the scaled pixels to change in place: RGBA, or the inks of
// an [image.CMYK], which must have one.
func Scale(src image.Image, view image.Rectangle, size image.Point, recolour func(pix []byte)) *image.RGBA {
	whole := image.Rectangle{Max: size}
	place := func(p image.Point) image.Point {
		p = p.Sub(view.Min)
		return image.Pt(rescale(p.X, view.Dx(), size.X), rescale(p.Y, view.Dy(), size.Y))
	}
	seen := view.Intersect(src.Bounds())
	target := image.Rectangle{Min: place(seen.Min), Max: place(seen.Max)}
	part := &image.RGBA{Rect: target, Stride: 4 * target.Dx()}
	if !target.Empty() {
		part.Pix = scalePixels(src, seen, target.Size())
		if recolour != nil {
			recolour(part.Pix)
		}
	}
	if target == whole {
		return part
	}
	canvas := image.NewRGBA(whole)
	draw.Draw(canvas, whole, image.White, image.Point{}, draw.Src)
	draw.Draw(canvas, target, part, target.Min, draw.Src)
	return canvas
}

func scalePixels(src image.Image, seen image.Rectangle, size image.Point) []byte {
	switch src := src.(type) {
	case *image.YCbCr:
		return (&Planes{YCbCr: src, Matrix: JFIF}).scale(seen, size)
	case *Planes:
		return src.scale(seen, size)
	case *image.Gray:
		greys := inPlace(src.Pix[src.PixOffset(seen.Min.X, seen.Min.Y):], src.Stride, seen.Size(), 1).resample(size)
		pix := make([]byte, 4*len(greys))
		for i, v := range greys {
			pix[4*i], pix[4*i+1], pix[4*i+2], pix[4*i+3] = v, v, v, 255
		}
		return pix
	case *image.CMYK:
		return inPlace(src.Pix[src.PixOffset(seen.Min.X, seen.Min.Y):], src.Stride, seen.Size(), 4).resample(size)
	default:
		return onWhite(src, seen).resample(size)
	}
}

// Plane scales one plane of byte samples.
func Plane(samples []byte, from, to image.Point) []byte {
	return inPlace(samples, from.X, from, 1).resample(to)
}
