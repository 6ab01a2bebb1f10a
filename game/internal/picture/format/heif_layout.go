package format

import "image"

func (f *container) data(it *item) ([]byte, error) {
	source := f.file
	if it.inline {
		source = inMemory(f.inline)
	}
	var data []byte
	for _, extent := range it.extents {
		if extent.size == 0 {
			extent.size = source.Size() - extent.offset
		}
		part := readAt(source, extent.offset, extent.size)
		if part == nil {
			return nil, ErrCutShort
		}
		if data = append(data, part...); int64(len(data)) > source.Size() {
			return nil, errDamaged
		}
	}
	return data, nil
}

// A layout is a picture's tiles, in reading order. A picture that is no grid is one tile.
type layout struct {
	tiles          []*item
	cols           int
	size, tileSize image.Point
	// grid is a grid's description, as it is stored.
	grid []byte
}

// layout checks that the tiles are about the picture's size in all, so that its header bounds the work.
func (f *container) layout(it *item) (layout, error) {
	l := layout{[]*item{it}, 1, it.size(), it.coded().size(), nil}
	if it.kind == "grid" {
		if len(it.extents) != 1 || it.extents[0].size > 16 || it.extents[0].size == 0 {
			return l, errDamaged
		}
		grid, err := f.data(it)
		if err != nil {
			return l, err
		}
		if len(grid) < 4 || len(it.tiles) != (int(grid[2])+1)*(int(grid[3])+1) {
			return l, errDamaged
		}
		l.tiles, l.cols, l.grid = it.tiles, int(grid[3])+1, grid
	}
	covers := func(count, tile, whole int) bool {
		return tile > 0 && tile <= whole+maxPadding && count*tile >= whole && (count-1)*tile <= whole+maxPadding
	}
	if !covers(l.cols, l.tileSize.X, l.size.X) || !covers(len(l.tiles)/l.cols, l.tileSize.Y, l.size.Y) {
		return l, errDamaged
	}
	var total int64
	for _, tile := range l.tiles {
		for _, extent := range tile.extents {
			if !tile.inline && (extent.size < 0 || extent.offset > f.file.Size()-extent.size) {
				return l, ErrCutShort
			}
			total += extent.size
		}
		if tile.size() != l.tileSize || tile.kind != it.coded().kind || total > maxItemData {
			return l, errDamaged
		}
	}
	return l, nil
}

// maxPadding is the most by which encoders round a picture up to whole blocks or tiles.
const maxPadding = 1024

// isPaddedFrom reports whether a bitstream's size is what the container claimed, give or take padding.
func isPaddedFrom(coded, claimed image.Point) bool {
	const block = 128
	return coded.X <= claimed.X+block && coded.Y <= claimed.Y+block
}

func area(size image.Point) int64 { return int64(size.X) * int64(size.Y) }
