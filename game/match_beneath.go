package game

import "slices"

// A Grouper is a position of loose pieces, on which players work side by side. So one may hold pieces
// against the others, and undo a move from beneath theirs.
type Grouper interface {
	// GroupOf is the same for pieces that move as one. They are numbered from 0 to the total of Progress.
	GroupOf(piece int) int
}

// beneathNote marks an undo that has been allowed from beneath others' moves. Loading does not judge it
// again, so that a change to what moves touch cannot damage a saved game.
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
	for m.top != own.below {
		if err := m.pop(); err != nil {
			return err
		}
	}
	undone, err := m.Position().Apply(own.move)
	if err != nil {
		return err
	}
	original := undone
	for _, later := range slices.Backward(above) {
		again := Outcome{Entry: Entry{Seat: later.seat}}
		if _, err := m.push(later.move, &again); err != nil {
			return errTouchedSince
		}
		if out.Entry.Note == beneathNote {
			continue
		}
		if original, err = original.Next.Apply(later.move); err != nil {
			return err
		}
		// A move that was only joined to those pieces shows itself by dragging them along now.
		if !slices.Equal(again.Touched, original.Touched) || overlap(undone.Touched, original.Touched) {
			return errTouchedSince
		}
	}
	m.Steps += len(above)
	m.undone = m.undone.push(own)
	out.Entry.Note, out.Touched, out.Yields = beneathNote, undone.Touched, undone.Yields
	return nil
}

func overlap(a, b []int) bool {
	a = slices.Sorted(slices.Values(a))
	return slices.ContainsFunc(b, func(n int) bool {
		_, found := slices.BinarySearch(a, n)
		return found
	})
}
