package solver

import "slices"

// A direction is the way that the gap travels.
type direction uint8

const (
	up direction = iota
	left
	down
	right
	nowhere // before the first move; no direction is its opposite
)

func (d direction) opposite() direction   { return d ^ 2 }
func (d direction) transposed() direction { return d ^ 1 }

// A path is a sequence of moves.
type path []direction

func (p path) transposed() path {
	turned := slices.Clone(p)
	for i, d := range p {
		turned[i] = d.transposed()
	}
	return turned
}

// then joins two paths, leaving out every move that the next one takes back.
func (p path) then(more path) path {
	for _, d := range more {
		if last := len(p) - 1; last >= 0 && p[last] == d.opposite() {
			p = p[:last]
		} else {
			p = append(p, d)
		}
	}
	return p
}

// letters names the way that each tile travels, which is against the gap.
func (p path) letters() string {
	text := make([]byte, len(p))
	for i, d := range p {
		text[i] = "DRUL"[d]
	}
	return string(text)
}

const maxSide = 12

// A shape is the size of a board.
type shape struct{ rows, cols int }

func (s shape) size() int { return s.rows * s.cols }

func (s shape) offset(d direction) int { return [...]int{-s.cols, -1, s.cols, 1}[d] }

func (s shape) distance(a, b int) int { return abs(a/s.cols-b/s.cols) + abs(a%s.cols-b%s.cols) }

// mirror gives the cell's number on the transposed board.
func (s shape) mirror(cell int) int { return cell%s.cols*s.rows + cell/s.cols }

// An exit is a move of the gap.
type exit struct {
	way direction
	to  uint8
}

// exits lists the moves from each cell.
func (s shape) exits() [][]exit {
	all := make([]exit, 0, 4*s.size())
	exits := make([][]exit, s.size())
	for cell := range exits {
		first := len(all)
		row, col := cell/s.cols, cell%s.cols
		for d, open := range [...]bool{row > 0, col > 0, row < s.rows-1, col < s.cols-1} {
			if open {
				all = append(all, exit{direction(d), uint8(cell + s.offset(direction(d)))})
			}
		}
		exits[cell] = all[first:]
	}
	return exits
}

// onwardExits are a cell's exits after each last move, without the one that would take it back.
type onwardExits [nowhere + 1][]exit

func (s shape) onward() []onwardExits {
	onward := make([]onwardExits, s.size())
	all := make([]exit, 0, 16*s.size())
	for cell, exits := range s.exits() {
		for came := range nowhere + 1 {
			first := len(all)
			for _, e := range exits {
				if e.way != came.opposite() {
					all = append(all, e)
				}
			}
			onward[cell][came] = all[first:]
		}
	}
	return onward
}

// A board holds the tile in each cell. A tile is named by its home, and the gap is the last tile.
type board struct {
	shape
	tiles []uint8
}

func (b board) find(tile int) int { return slices.Index(b.tiles, uint8(tile)) }

func (b board) gap() int { return b.find(b.size() - 1) }

func (b board) solved() bool { return slices.IsSorted(b.tiles) }

func (b board) after(p path) board {
	gap, tiles := b.gap(), slices.Clone(b.tiles)
	for _, d := range p {
		to := gap + b.offset(d)
		tiles[gap], tiles[to], gap = tiles[to], tiles[gap], to
	}
	return board{b.shape, tiles}
}

// transposed is the same puzzle with rows for columns, since the gap's home is on the diagonal.
func (b board) transposed() board {
	tiles := make([]uint8, b.size())
	for cell, tile := range b.tiles {
		tiles[b.mirror(cell)] = uint8(b.mirror(int(tile)))
	}
	return board{shape{b.cols, b.rows}, tiles}
}

// topIsDone reports whether the top row is home and can be set aside, which needs two more below it.
func (b board) topIsDone() bool {
	return b.rows > 2 && slices.IsSorted(b.tiles[:b.cols]) && int(b.tiles[b.cols-1]) == b.cols-1
}

// belowTop is the smaller puzzle that remains once the top row is home.
func (b board) belowTop() board {
	tiles := slices.Clone(b.tiles[b.cols:])
	for cell := range tiles {
		tiles[cell] -= uint8(b.cols)
	}
	return board{shape{b.rows - 1, b.cols}, tiles}
}

func abs(n int) int { return max(n, -n) }
