package jigsaw

// A Diff is what a drawing of one position needs in order to show another. Its lists are in rising order.
type Diff struct {
	// Changed are the groups that are new, or whose offset, turn, tray, z, lock or pieces differ.
	Changed []Group
	// Gone are the ids of the groups that have joined another.
	Gone []int
	// Regrouped are the pieces whose [Position.GroupOf] differs.
	Regrouped []int
	// Recelled are the pieces whose [Position.Cell] differs.
	Recelled []int
}

// Since compares with any other position of the same start, earlier or later.
func (p *Position) Since(old *Position) Diff {
	var diff Diff
	resized := make([]bool, p.count())
	for piece, id := range p.groupOf {
		if oldID := old.groupOf[piece]; id != oldID {
			diff.Regrouped = append(diff.Regrouped, piece)
			resized[id], resized[oldID] = true, true
		}
		if s, was := p.stateOf(piece), old.stateOf(piece); s.origin() != was.origin() || s.turn != was.turn || s.tray != was.tray {
			cell, in := p.Cell(piece)
			if oldCell, wasIn := old.Cell(piece); cell != oldCell || in != wasIn {
				diff.Recelled = append(diff.Recelled, piece)
			}
		}
	}
	members := p.members()
	for id := range p.groupOf {
		switch now := p.states.at(id); {
		case now == old.states.at(id) && !resized[id]:
		case now.size == 0:
			diff.Gone = append(diff.Gone, id)
		default:
			diff.Changed = append(diff.Changed, p.group(id, members))
		}
	}
	return diff
}
