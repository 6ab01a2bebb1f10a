package raster

import (
	"encoding/binary"
	"image"
	"math"
)

// A Matrix says how luma and chroma stand for RGB.
type Matrix struct {
	// Red and Blue are those colours' shares of luma.
	Red, Blue float64
	// Limited is video's range, in which black is 16 and white 235.
	Limited bool
}

// JFIF is the matrix of JPEG, and the one that [image.YCbCr] assumes.
var JFIF = Matrix{Red: 0.299, Blue: 0.114}

// Planes is a picture from a video codec, which only [Scale] reads with the right colours.
type Planes struct {
	*image.YCbCr
	Matrix Matrix
	// Alpha is nil, or has the same bounds.
	Alpha *image.Gray
}

// scale works on the planes as they are, which for most photos is half the bytes of RGB.
func (p *Planes) scale(seen image.Rectangle, size image.Point) []byte {
	toRGB := p.Matrix.factors()
	if p.Alpha != nil {
		return converted(seen, func(dst []byte, y int) {
			for i := range seen.Dx() {
				x, pixel := seen.Min.X+i, dst[4*i:4*i+4]
				c := p.COffset(x, y)
				toRGB.row(pixel, p.Y[p.YOffset(x, y):][:1], p.Cb[c:], p.Cr[c:])
				whiten(pixel, p.Alpha.GrayAt(x, y).Y)
			}
		}).resample(size)
	}

	luma := inPlace(p.Y[p.YOffset(seen.Min.X, seen.Min.Y):], p.YStride, seen.Size(), 1).resample(size)
	// Chroma goes to half size, which is all that the stored JPEG keeps.
	half := image.Pt((size.X+1)/2, (size.Y+1)/2)
	first, last := p.COffset(seen.Min.X, seen.Min.Y), p.COffset(seen.Max.X-1, seen.Max.Y-1)
	span := image.Pt((last-first)%p.CStride+1, (last-first)/p.CStride+1)
	cb := inPlace(p.Cb[first:], p.CStride, span, 1).resample(half)
	cr := inPlace(p.Cr[first:], p.CStride, span, 1).resample(half)

	pix := make([]byte, 4*len(luma))
	for y := range size.Y {
		toRGB.row(pix[4*y*size.X:], luma[y*size.X:][:size.X], cb[y/2*half.X:], cr[y/2*half.X:])
	}
	return pix
}

// factors are a Matrix in 16.16 fixed point.
type factors struct{ offset, luma, redCr, greenCb, greenCr, blueCb int32 }

func (m Matrix) factors() *factors {
	black, luma, chroma := int32(0), 1.0, 1.0
	if m.Limited {
		black, luma, chroma = 16, 255.0/219, 255.0/224
	}
	fixed := func(v float64) int32 { return int32(math.Round(v * (1 << 16))) }
	red, blue, green := 2*(1-m.Red)*chroma, 2*(1-m.Blue)*chroma, 1-m.Red-m.Blue
	return &factors{1<<15 - black*fixed(luma), fixed(luma), fixed(red), fixed(blue * m.Blue / green), fixed(red * m.Red / green), fixed(blue)}
}

// row converts a row whose chroma has half the width.
func (f *factors) row(dst, luma, cb, cr []byte) {
	for x := 0; x < len(luma); x += 2 {
		u, v := int32(cb[x/2])-128, int32(cr[x/2])-128
		r, g, b := f.redCr*v+f.offset, f.offset-f.greenCb*u-f.greenCr*v, f.blueCb*u+f.offset
		y := int32(luma[x]) * f.luma
		binary.LittleEndian.PutUint32(dst[4*x:4*x+4], opaque(y+r, y+g, y+b))
		if x+1 < len(luma) {
			y = int32(luma[x+1]) * f.luma
			binary.LittleEndian.PutUint32(dst[4*x+4:4*x+8], opaque(y+r, y+g, y+b))
		}
	}
}

func opaque(r, g, b int32) uint32 {
	return uint32(clamp(r>>16)) | uint32(clamp(g>>16))<<8 | uint32(clamp(b>>16))<<16 | 255<<24
}
