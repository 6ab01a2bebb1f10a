package sokoban

import (
	"slices"

	"pintu/game"
)

// Lost reports whether a box is stuck.
func (p *Position) Lost() bool { return len(p.Stuck()) > 0 }

// Unchanged reports whether the keeper has only walked.
func (p *Position) Unchanged(from game.Position) bool {
	other := from.(*Position)
	return p.pushes == other.pushes && slices.EqualFunc(p.boxes, other.boxes, func(a, b *page) bool { return a == b || *a == *b })
}

// DeadSquares lists the floor from which a box could reach no goal even if it were the only box.
func (s Sketch) DeadSquares() (cells []int) {
	l := level{Layout: s.Layout}
	l.tiles = slices.Clone(l.tiles)
	l.markHopefulCells()
	for cell := range l.tiles {
		if l.Floor(cell) && l.dead(cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// Stuck lists in order the cells of boxes that no winning play can bring to a
// goal: those on dead squares, and those frozen off a goal. If there is one, the
// position is lost. A lost position need not have one.
func (p *Position) Stuck() []int {
	frozen := p.frozen()
	var cells []int
	for _, cell := range p.boxes.all() {
		if l := p.level; l.Floor(cell) && !l.Goal(cell) && (frozen[cell] || l.dead(cell)) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// dead reports whether a box in the cell could reach no goal even if it were the only box.
func (l *level) dead(cell int) bool { return l.tiles[cell]&hopefulTile == 0 }

// markHopefulCells pulls a box away from every goal in play.
func (l *level) markHopefulCells() {
	var goals []int
	for cell := range l.tiles {
		if l.Goal(cell) && l.Floor(cell) {
			goals = append(goals, cell)
		}
	}
	l.spread(hopefulTile, goals, func(cell int, d Direction) int {
		if to := l.next(cell, d); l.next(to, d) != nowhere {
			return to
		}
		return nowhere
	})
}

// frozen finds the largest set of boxes that hold each other still. It starts
// from all of them, and drops any that could move if only the set stood in its
// way. Whichever of the rest moved first would land on a dead square, so none
// moves in a game that is won.
func (p *Position) frozen() []bool {
	l := p.level
	frozen := make([]bool, len(l.tiles))
	doubted := make([]int32, 0, l.drawnBoxes)
	for _, cell := range p.boxes.all() {
		frozen[cell] = true
		doubted = append(doubted, int32(cell))
	}
	canSlide := func(cell int, d Direction) bool {
		a, b := l.next(cell, d), l.next(cell, d.opposite())
		return a != nowhere && b != nowhere && !frozen[a] && !frozen[b] && (!l.dead(a) || !l.dead(b))
	}
	for len(doubted) > 0 {
		cell := int(doubted[len(doubted)-1])
		doubted = doubted[:len(doubted)-1]
		if !frozen[cell] || !canSlide(cell, Left) && !canSlide(cell, Up) {
			continue
		}
		frozen[cell] = false
		for _, d := range directions {
			if neighbour := l.next(cell, d); neighbour != nowhere && frozen[neighbour] {
				doubted = append(doubted, int32(neighbour))
			}
		}
	}
	return frozen
}
