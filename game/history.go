package game

import (
	"slices"
	"time"
)

// checkpointEvery trades memory against the moves replayed when undo runs past the recent positions.
const checkpointEvery = 128

// A frame is one move that can be undone. Frames are immutable, so a [Match] is cheap to copy.
type frame struct {
	below *frame
	move  Move
	seat  int
	// depth counts frames since the start or the last restart, and count is the move counter.
	depth, count int
	done         int
	// clockZero is the clock's total at the last restart.
	clockZero time.Duration
	// restart is the nearest restart at or below this frame, and restarterMoved whether its seat has moved since.
	restart        *frame
	restarterMoved bool
	// checkpoint is nil in most frames.
	checkpoint Position
}

// A trail holds the positions of the top frames, newest first.
type trail struct {
	position Position
	older    *trail
	length   int
}

func (t *trail) push(position Position) *trail {
	if t == nil {
		return &trail{position: position, length: 1}
	}
	if t.length >= 2*checkpointEvery {
		t = t.newest(checkpointEvery)
	}
	return &trail{position: position, older: t, length: t.length + 1}
}

func (t *trail) newest(n int) *trail {
	if n == 0 {
		return nil
	}
	return &trail{position: t.position, older: t.older.newest(n - 1), length: n}
}

// retrace rebuilds the trail that ends at top from the nearest checkpoint.
func retrace(top *frame) (*trail, error) {
	if top.checkpoint != nil {
		return (*trail)(nil).push(top.checkpoint), nil
	}
	older, err := retrace(top.below)
	if err != nil {
		return nil, err
	}
	step, err := older.position.Apply(top.move)
	if err != nil {
		return nil, err
	}
	return older.push(step.Next), nil
}

// undone is the stack of moves that redo can bring back.
type undone struct {
	frame *frame
	next  *undone
}

func (u *undone) push(f *frame) *undone { return &undone{frame: f, next: u} }

// Line lists the moves that lead from the start to the position, leaving out what was undone or restarted.
func (m Match) Line() []Move {
	line := make([]Move, 0, m.top.depth)
	for f := m.top; f.depth > 0; f = f.below {
		line = append(line, f.move)
	}
	slices.Reverse(line)
	return line
}

// Shares gives the progress that each seat made along the [Match.Line].
func (m Match) Shares() map[int]int {
	shares := map[int]int{}
	for f := m.top; f.depth > 0; f = f.below {
		shares[f.seat] += f.done - f.below.done
	}
	return shares
}

// Earlier gives the match as it would stand after undoing one move, whoever made it.
// It reports false at the start or a restart.
func (m Match) Earlier() (Match, bool) {
	if m.top.depth == 0 {
		return m, false
	}
	err := m.pop()
	return m, err == nil
}

// Mover gives the seat that made a move of the [Match.Line], counted from 0.
func (m Match) Mover(move int) int {
	f := m.top
	for f.depth > move+1 {
		f = f.below
	}
	return f.seat
}
