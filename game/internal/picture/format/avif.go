package format

import (
	"context"
	"image"
	"slices"
	"strings"

	"pintu/game/internal/picture/raster"
)

func (f *container) prepareAV1(h *Header) error {
	l, err := f.layout(f.primary)
	if err != nil {
		return err
	}
	layers := []layout{l}
	if alpha := f.primary.alpha(); alpha != nil {
		mask, err := f.layout(alpha)
		if err != nil || !isPaddedFrom(mask.size, l.size) {
			return errDamaged
		}
		layers = append(layers, mask)
	}
	last := layers[len(layers)-1]
	shrinks := last.size == l.size && last.tileSize == l.tileSize && (last.grid == nil) == (l.grid == nil)
	view, shrunk := h.View, l
	scale := func(p image.Point) image.Point {
		return image.Pt(p.X*shrunk.size.X/l.size.X, p.Y*shrunk.size.Y/l.size.Y)
	}
	var usual, most int64
	// The decoder's memory grows with what it gives, so a large copy may have to be smaller, or left out. A grid shrinks only by halves.
	for _, side := range []int{LargeSide, LargeSide * 3 / 4, KeptSide} {
		if shrinks {
			shrunk = l.shrunkFor(view.Size(), side)
		}
		h.View = image.Rectangle{Max: scale(view.Size())}.Add(scale(view.Min))
		usual, most = av1Memory(layers, shrunk.size)
		if h.Memory = usual + 3*f.file.Size(); h.LargeMemory() > 0 && h.Memory+h.LargeMemory() <= MemoryCeiling*3/4 {
			break
		}
	}
	h.Decode = func(ctx context.Context) (image.Image, error) {
		for _, layer := range layers {
			for _, tile := range layer.tiles {
				if data, err := f.data(tile); err != nil || !av1Fits(data, tile.size()) {
					return nil, errDamaged
				}
			}
		}
		data := readAt(f.file, 0, f.file.Size())
		copy(data[8:], "avif") // under this brand the decoder reads the still picture that was checked, and not a track
		return decodeAVIF(ctx, restate(data, layers, shrunk), most+2*f.file.Size())
	}
	return nil
}

// shrunkFor is the smallest layout that still shows a view as large as it will be kept.
func (l layout) shrunkFor(view image.Point, side int) layout {
	kept := raster.Fit(view, side)
	if l.grid == nil {
		l.size = image.Pt((l.size.X*kept.X+view.X-1)/view.X, (l.size.Y*kept.Y+view.Y-1)/view.Y)
		l.tileSize = l.size
		return l
	}
	// A grid and its tiles must have even sides, and its tiles at least 64 pixels.
	halves := func(tile, view, kept int) bool { return tile%4 == 0 && tile >= 128 && view/2 >= kept }
	for ; halves(l.tileSize.X, view.X, kept.X) && halves(l.tileSize.Y, view.Y, kept.Y); view = view.Div(2) {
		l.size, l.tileSize = l.size.Add(image.Pt(3, 3)).Div(4).Mul(2), l.tileSize.Div(2)
	}
	return l
}

// restate changes the sizes in a file. The decoder scales its planes to them, before it makes RGB.
func restate(data []byte, layers []layout, to layout) string {
	from := layers[0]
	if from.size == to.size {
		return string(data)
	}
	box := func(size image.Point) string { return "ispe\x00\x00\x00\x00" + string(be32(size.X, size.Y)) }
	changes := []string{box(from.size), box(to.size), box(from.tileSize), box(to.tileSize)}
	for _, l := range layers {
		if l.grid != nil {
			size := be16(to.size.X, to.size.Y)
			if wide := l.grid[1]&1 != 0; wide {
				size = be32(to.size.X, to.size.Y)
			}
			changes = append(changes, string(l.grid), string(slices.Concat(l.grid[:4], size)))
		}
	}
	return strings.NewReplacer(changes...).Replace(string(data))
}

// av1Memory is what the decoder usually holds, and the most that it may: film grain copies the planes, and its heap has gaps.
func av1Memory(layers []layout, decoded image.Point) (usual, most int64) {
	const (
		fixed = 16 << 20
		// libaom keeps a record of each 4×4 block, which outweighs the pixels.
		recordsPerPixel = 11.5
	)
	for _, l := range layers {
		planes, rgb := 3.0, 4.0
		if config := l.tiles[0].property("av1C", "??"); len(config) > 0 {
			planes = [...]float64{3, 2, 2, 1.5}[config[0]>>2&3] // by the halvings of chroma
			if deep := config[0]&0x40 != 0; deep {
				planes, rgb = 2*planes, 2*rgb
			}
		}
		coded := float64(area(l.tileSize))
		usual += fixed + int64(coded*(recordsPerPixel+planes)+float64(area(decoded))*(planes+2*rgb+4))
		most += 4*fixed + int64(coded*planes+float64(area(decoded))*rgb)
	}
	return usual, usual + most
}
