package solver

// A cellSet has one bit for each cell.
type cellSet uint32

// A flooder spreads through all four directions at once, by shifting.
type flooder struct {
	cols             uint
	all, notFirstCol cellSet
	neighbours       [32]cellSet
}

func newFlooder(s shape) flooder {
	f := flooder{cols: uint(s.cols), all: 1<<s.size() - 1}
	for cell, exits := range s.exits() {
		if cell%s.cols > 0 {
			f.notFirstCol |= 1 << cell
		}
		for _, e := range exits {
			f.neighbours[cell] |= 1 << e.to
		}
	}
	return f
}

func (f *flooder) flood(reach, occupied cellSet) cellSet {
	free, cols := f.all&^occupied, f.cols&31
	for {
		wider := (reach | reach<<cols | reach>>cols | reach<<1&f.notFirstCol | (reach&f.notFirstCol)>>1) & free
		if wider == reach {
			return reach
		}
		reach = wider
	}
}
