package raster

import "image"

// An Orientation is what makes a picture upright: a left-right mirroring, then quarter turns clockwise.
// The zero value changes nothing.
type Orientation struct {
	mirror bool
	turns  int
}

// FromEXIF reads an EXIF orientation. Values outside 1 to 8 change nothing.
func FromEXIF(value int) Orientation {
	if value < 1 || value > 8 {
		return Orientation{}
	}
	return [...]Orientation{{false, 0}, {true, 0}, {false, 2}, {true, 2}, {true, 3}, {false, 1}, {true, 1}, {false, 3}}[value-1]
}

// Turned is o followed by quarter turns, clockwise if positive.
func (o Orientation) Turned(turns int) Orientation {
	return Orientation{o.mirror, (o.turns + turns) & 3}
}

// Mirrored is o followed by a left-right mirroring.
func (o Orientation) Mirrored() Orientation {
	return Orientation{!o.mirror, -o.turns & 3}
}

// Size is the size of a picture once o is applied, or before: the two swap alike.
func (o Orientation) Size(size image.Point) image.Point {
	if o.turns%2 == 1 {
		return image.Pt(size.Y, size.X)
	}
	return size
}

// Source finds which part of a picture of the given size ends up at r.
func (o Orientation) Source(r image.Rectangle, size image.Point) image.Rectangle {
	a, b := o.source(r.Min, size), o.source(r.Max.Sub(image.Pt(1, 1)), size)
	return image.Rect(min(a.X, b.X), min(a.Y, b.Y), max(a.X, b.X)+1, max(a.Y, b.Y)+1)
}

func (o Orientation) source(p, size image.Point) image.Point {
	switch o.turns {
	case 1:
		p = image.Pt(p.Y, size.Y-1-p.X)
	case 2:
		p = image.Pt(size.X-1-p.X, size.Y-1-p.Y)
	case 3:
		p = image.Pt(size.X-1-p.Y, p.X)
	}
	if o.mirror {
		p.X = size.X - 1 - p.X
	}
	return p
}

// Apply returns src upright. It may be src itself.
func (o Orientation) Apply(src *image.RGBA) *image.RGBA {
	if o == (Orientation{}) {
		return src
	}
	size := o.Size(src.Rect.Size())
	dst := image.NewRGBA(image.Rectangle{Max: size})
	offset := func(x, y int) int {
		p := o.source(image.Pt(x, y), src.Rect.Size())
		return p.Y*src.Stride + 4*p.X
	}
	step := offset(1, 0) - offset(0, 0)
	// Narrow strips keep the rows being read in the cache.
	const strip = 32
	for left := 0; left < size.X; left += strip {
		for y := range size.Y {
			from, row := offset(left, y), dst.Pix[y*dst.Stride+4*left:][:4*min(strip, size.X-left)]
			for ; len(row) >= 4; row, from = row[4:], from+step {
				*(*[4]byte)(row) = [4]byte(src.Pix[from:])
			}
		}
	}
	return dst
}
