package jigsaw

import "slices"

// A puzzle is what all positions of one game share.
type puzzle struct {
	grid
	// area is where the pieces were dealt, and table the whole cloth.
	area, table   Rect
	cut           *cut
	lying         Point
	shades        string
	turns, gentle bool
}

// canLieLoose reports whether a piece with its cell's corner there is on the table and not at home.
func (p *puzzle) canLieLoose(piece int, corner Point) bool {
	return corner != p.home(piece) && Rect{}.grow(farAway).holds(Rect{corner, corner}) && p.table.holds(boxAt(corner))
}

// A Position is a table of pieces. It never changes.
type Position struct {
	*puzzle
	// groupOf gives each piece its group's id.
	groupOf []uint16
	states  pages
	drops   int
	// placed is the pieces less the loose groups.
	placed int
	names  *[MaxTrays]string
}

// draft is a copy whose states can be set, until it is handed out.
func (p *Position) draft() *Position {
	next := *p
	next.states = slices.Clone(p.states)
	return &next
}

// A Group is pieces that move as one. All locked pieces are one group, whether they touch or not.
type Group struct {
	// ID is one of the pieces. In a join the largest group keeps its own.
	ID int
	// Pieces are in rising order.
	Pieces []int
	// Offset is how far the piece ID lies from its home. Unless the group is turned, so do the others.
	Offset Point
	Locked bool
	// Turn is the quarters clockwise, about the piece ID. Tray is from 1, or zero on the cloth.
	Turn, Tray int
	// Waiting is set for a single piece that lies as it was dealt or tidied.
	Waiting bool
	// Z is 0 for the locked group, and otherwise higher for a smaller group and
	// then for a later drop. It stays below 1.2e9 and changes only with the group.
	Z int
}

// Progress counts a piece as placed for each join, to a neighbour or to the frame. So the
// credit for a part that was built away from the frame goes to those who built it.
func (p *Position) Progress() (done, total int) { return p.placed, p.count() }

// Solved reports whether every piece is locked.
func (p *Position) Solved() bool { return p.placed == p.count() }

// Size gives the frame's rows and columns.
func (p *Position) Size() (rows, cols int) { return p.rows, p.cols }

// CellAspect is a cell's width over its height in the picture.
func (p *Position) CellAspect() float64 { return p.cut.aspect }

// Gentle reports whether the table was laid for the recipient of a gift.
func (p *Position) Gentle() bool { return p.gentle }

// Table gives the bounds that no piece leaves, tabs included.
func (p *Position) Table() Rect { return p.table }

// Home is the top left corner of a piece's own cell in the frame.
func (p *Position) Home(piece int) Point { return p.home(piece) }

// At is where the top left corner of a piece's cell lies now, before it is turned about its middle.
func (p *Position) At(piece int) Point {
	s := p.stateOf(piece)
	return p.spot(piece, int(s.turn)).add(s.origin())
}

// Offset is how far a piece lies from its home.
func (p *Position) Offset(piece int) Point { return p.At(piece).sub(p.home(piece)) }

// Extent is the room that the frame takes with all that lies on the cloth, or was dealt there.
func (p *Position) Extent() Rect {
	extent := p.area
	for piece := range p.groupOf {
		if p.stateOf(piece).loose() {
			extent = extent.union(p.boxOf(p.At(piece), p.Turn(piece)))
		}
	}
	return extent
}

// Cell gives the frame's cell on which a piece lies exactly, locked or not.
func (p *Position) Cell(piece int) (cell int, ok bool) {
	at := p.At(piece)
	row, col := at.Y/Unit, at.X/Unit
	if p.Tray(piece) != 0 || at != (Point{col * Unit, row * Unit}) || row < 0 || col < 0 || row >= p.rows || col >= p.cols {
		return 0, false
	}
	return row*p.cols + col, true
}

// Locked reports whether a piece is placed for good.
func (p *Position) Locked(piece int) bool { return p.stateOf(piece).locked() }

// IsEdge reports whether a piece has a straight side.
func (p *Position) IsEdge(piece int) bool { return p.isEdge(piece) }

// BorderDone reports whether the edge pieces are all joined, in the frame or away from it.
func (p *Position) BorderDone() bool {
	for _, piece := range p.border() {
		if p.groupOf[piece] != p.groupOf[0] {
			return false
		}
	}
	return true
}

// GroupOf gives the id of a piece's group.
func (p *Position) GroupOf(piece int) int { return int(p.groupOf[piece]) }

// Groups lists every group, single pieces included, by id.
func (p *Position) Groups() []Group {
	members := p.members()
	var groups []Group
	for id := range p.groupOf {
		if p.GroupOf(id) == id {
			groups = append(groups, p.group(id, members))
		}
	}
	return groups
}

func (p *Position) group(id int, members members) Group {
	s := p.states.at(id)
	return Group{
		ID: id, Pieces: members.appendTo(make([]int, 0, s.size), id), Offset: p.Offset(id), Locked: s.locked(),
		Turn: int(s.turn), Tray: int(s.tray), Waiting: s.waiting(), Z: s.z(),
	}
}

func (p *Position) stateOf(piece int) state { return p.states.at(p.GroupOf(piece)) }

// members chains the pieces of each group. Links count from 1, so that 0 ends a chain.
type members struct{ first, next []uint16 }

func (p *Position) members() members {
	m := members{make([]uint16, p.count()), make([]uint16, p.count())}
	for piece := p.count() - 1; piece >= 0; piece-- {
		id := p.groupOf[piece]
		m.next[piece], m.first[id] = m.first[id], uint16(piece+1)
	}
	return m
}

func (m members) appendTo(pieces []int, id int) []int {
	for link := m.first[id]; link != 0; link = m.next[link-1] {
		pieces = append(pieces, int(link-1))
	}
	return pieces
}
