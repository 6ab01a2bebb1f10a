package game

import "slices"

// A Grouper is a position of loose pieces, on which players work side by side. So one may hold pieces
// against the others, and undo a move from beneath theirs. Its moves list what they touch in rising order.
type Grouper interface {
	// GroupOf is the same for pieces that move as one. They are numbered from 0 to the total of Progress.
	GroupOf(piece int) int
	// LiesAs reports whether a piece is just where, and just as, it is in another position of the same start.
	LiesAs(other Position, piece int) bool
}

// beneathNote marks an undo that has been allowed from beneath others' moves. Loading does not judge it
// again, so that a change to the judging cannot damage a saved game.
const beneathNote = "beneath"

// mostAbove bounds the moves that one undo plays again.
const mostAbove = 500

var errTouchedSince = Refuse(Illegal, "Someone has touched those pieces since, so your move stays.")

// undoBeneath takes a seat's last move out of the line, and plays the later ones again without it.
func (m *Match) undoBeneath(out *Outcome) error {
	var above []*frame
	own := m.top
	for ; own.depth > 0 && own.seat != out.Entry.Seat; own = own.below {
		if above = append(above, own); len(above) > mostAbove {
			return Refuse(Illegal, "Your last move is too long ago to undo.")
		}
	}
	if own.depth == 0 {
		return Refuse(Illegal, "There is nothing to undo.")
	}
	withOwn := m.Position()
	for m.top != own.below {
		if err := m.pop(); err != nil {
			return err
		}
	}
	beforeOwn := m.Position()
	undone, err := beforeOwn.Apply(own.move)
	if err != nil {
		return err
	}
	for _, later := range slices.Backward(above) {
		if _, err := m.push(later.move, &Outcome{Entry: Entry{Seat: later.seat}}); err != nil {
			return errTouchedSince
		}
	}
	if out.Entry.Note != beneathNote && !undoesOnly(m.Position(), withOwn, beforeOwn, undone) {
		return errTouchedSince
	}
	m.Steps += len(above)
	m.undone = m.undone.push(own)
	out.Entry.Note, out.Touched, out.Yields = beneathNote, undone.Touched, undone.Yields
	return nil
}

// undoesOnly reports whether the pieces that a move changed had been left alone and are back, and no others have
// changed. A later move that handled those pieces, or joined others to them, takes them along when it is played again.
func undoesOnly(result, withMove, beforeMove Position, move Step) bool {
	_, total := result.Progress()
	for piece := range total {
		alike := func(a, b Position) bool { return a.(Grouper).LiesAs(b, piece) }
		_, touched := slices.BinarySearch(move.Touched, piece)
		isRight := alike(result, withMove)
		if touched || !alike(beforeMove, move.Next) {
			isRight = alike(withMove, move.Next) && alike(result, beforeMove)
		}
		if !isRight {
			return false
		}
	}
	return true
}
