package generator

import (
	"math/bits"
	"math/rand/v2"
)

// MaxSide is the largest room, not counting its outer wall. It lets a set of cells be one word.
const MaxSide = 8

// cells has a bit for each cell, in reading order.
type cells uint64

const (
	firstColumn cells = 0x0101010101010101
	lastColumn        = firstColumn << (MaxSide - 1)
)

const directions = 4

// moved shifts every cell one step. direction^2 is the way back.
func (c cells) moved(direction int) cells {
	switch direction {
	case 0:
		return c >> MaxSide
	case 1:
		return c &^ lastColumn << 1
	case 2:
		return c << MaxSide
	}
	return c &^ firstColumn >> 1
}

func (c cells) grown() cells { return c | c.moved(0) | c.moved(1) | c.moved(2) | c.moved(3) }

// flooded spreads through the open cells.
func (c cells) flooded(open cells) cells {
	for {
		wider := c.grown() & open
		if wider == c {
			return c
		}
		c = wider
	}
}

func (c cells) count() int   { return bits.OnesCount64(uint64(c)) }
func (c cells) first() cells { return c & -c }
func (c cells) index() int   { return bits.TrailingZeros64(uint64(c)) }

func (c cells) each(yield func(cells) bool) {
	for c != 0 && yield(c.first()) {
		c &= c - 1
	}
}

// pick gives one of the cells, or none if there are none.
func (c cells) pick(random *rand.Rand) cells {
	for range random.IntN(max(c.count(), 1)) {
		c &= c - 1
	}
	return c.first()
}

// rectangle has its corner in the first cell.
func rectangle(width, height int) (c cells) {
	for row := range height {
		c |= (1<<width - 1) << (row * MaxSide)
	}
	return c
}
