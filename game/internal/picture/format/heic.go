package format

import (
	"bytes"
	"context"
	"image"

	"pintu/game/internal/picture/raster"
)

// prepareHEVC arranges to decode a HEIC picture a tile at a time. Given the whole file,
// the decoder takes four times the memory, cannot be stopped, and drops transparency.
func (f *container) prepareHEVC(h *Header) error {
	if decodeHEIC == nil {
		return ErrNoHEIC
	}
	l, err := f.layout(f.primary)
	if err != nil {
		return err
	}
	streams := hevcSequences(f.primary.property("hvcC", ""), nil)
	if len(streams) == 0 {
		return errDamaged
	}
	colours, stated := f.primary.codes()
	if !stated {
		colours = streams[0].codes
		h.Colours.Primaries, h.Colours.Transfer = colours.primaries, colours.transfer
	}
	if colours.matrix == 0 && streams[0].chroma == 3 {
		return EncodingError{"RGB"}
	}
	mask, hasAlpha := f.alphaLayout(l.size)
	h.Memory = hevcMemory(l, streams[0]) + f.file.Size()
	if hasAlpha {
		h.Memory += hevcMemory(mask, streams[0])
	}
	h.Decode = func(ctx context.Context) (image.Image, error) {
		planes, err := f.decodeTiles(ctx, l)
		if err != nil {
			return nil, err
		}
		img := &raster.Planes{YCbCr: planes, Matrix: colours.lumaMatrix()}
		if hasAlpha {
			// A picture whose transparency will not decode is still a picture.
			if alpha, err := f.decodeTiles(ctx, mask); err == nil {
				img.Alpha = &image.Gray{Pix: alpha.Y, Stride: alpha.YStride, Rect: alpha.Rect}
			}
		}
		return img, nil
	}
	return nil
}

func (f *container) alphaLayout(size image.Point) (layout, bool) {
	alpha := f.primary.alpha()
	if alpha == nil {
		return layout{}, false
	}
	l, err := f.layout(alpha)
	return l, err == nil && l.size == size
}

// hevcMemory counts the picture, and one tile's several copies in WebAssembly memory that grows by copying.
func hevcMemory(l layout, s sequence) int64 {
	samples := [...]float64{1.5, 1.5, 2, 3}[s.chroma&3]
	copies := 14.0
	if s.deep {
		copies = 24
	}
	return int64(samples * (float64(area(l.size)) + copies*float64(area(l.tileSize))))
}

func (c codes) lumaMatrix() raster.Matrix {
	m := raster.JFIF
	switch c.matrix {
	case 1: // BT.709
		m = raster.Matrix{Red: 0.2126, Blue: 0.0722}
	case 9, 10: // BT.2020
		m = raster.Matrix{Red: 0.2627, Blue: 0.0593}
	}
	m.Limited = !c.fullRange
	return m
}

func (f *container) decodeTiles(ctx context.Context, l layout) (*image.YCbCr, error) {
	var whole *image.YCbCr
	for i, it := range l.tiles {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		tile, err := f.decodeTile(it)
		if err != nil {
			return nil, err
		}
		if whole == nil {
			whole = image.NewYCbCr(image.Rectangle{Max: l.size}, tile.SubsampleRatio)
		}
		place := image.Rectangle{Max: l.tileSize}
		if tile.SubsampleRatio != whole.SubsampleRatio || !place.In(tile.Rect) {
			return nil, errDamaged
		}
		paste(whole, place.Add(image.Pt(i%l.cols*l.tileSize.X, i/l.cols*l.tileSize.Y)).Intersect(whole.Rect), tile)
	}
	return whole, nil
}

func (f *container) decodeTile(it *item) (*image.YCbCr, error) {
	data, err := f.data(it)
	if err != nil {
		return nil, err
	}
	config := it.property("hvcC", "")
	streams := hevcSequences(config, data)
	for _, s := range streams {
		if !isPaddedFrom(s.coded, it.size()) || s.size.X < 1 || s.size.Y < 1 {
			return nil, errDamaged
		}
	}
	if len(streams) == 0 {
		return nil, errDamaged
	}
	img, err := decodeHEIC(bytes.NewReader(bareHEIC(config, data, streams[0].size)))
	if err != nil {
		return nil, err
	}
	if planes, ok := img.(*image.YCbCr); ok {
		return planes, nil
	}
	return nil, EncodingError{"RGB"}
}

// paste copies the top left of src to place.
func paste(dst *image.YCbCr, place image.Rectangle, src *image.YCbCr) {
	chromaWidth := src.COffset(place.Dx()-1, 0) + 1
	for y := range place.Dy() {
		copy(dst.Y[dst.YOffset(place.Min.X, place.Min.Y+y):], src.Y[src.YOffset(0, y):][:place.Dx()])
		to, from := dst.COffset(place.Min.X, place.Min.Y+y), src.COffset(0, y)
		copy(dst.Cb[to:], src.Cb[from:][:chromaWidth])
		copy(dst.Cr[to:], src.Cr[from:][:chromaWidth])
	}
}
