package game

import (
	"strings"
	"time"
)

// A Match is what a game's log adds up to. It is an immutable value: live
// play and loading both fold entries into it with [Match.Play].
type Match struct {
	// Length counts the log's entries, and Version those that a page could notice.
	Length, Version int
	// Steps counts toward [MaxGameSteps].
	Steps int
	// Hints counts all hints, and HintsHere those since the board last changed.
	Hints, HintsHere int
	Paused           bool
	Pasted           bool
	// Helped is set once anyone but the room's first seat has moved.
	Helped bool
	// Last is the latest entry that changed the board, and Before the position that it changed.
	Last   Entry
	Before Position

	first  Position
	top    *frame
	recent *trail
	undone *undone
	// leftBehind is the top from which a restart was taken back. Others' moves do not end its redo.
	leftBehind *frame
	clock      Clock
	planFrom   Position
	plan       string
	counted    *countedHints
	lastHint   *givenHint
}

// An Outcome tells what playing an entry did.
type Outcome struct {
	// Entry is in its canonical form, ready for the log.
	Entry   Entry
	Touched []int
	// TouchedAll is set when the whole board changed.
	TouchedAll bool
	// Yields is as in [Step].
	Yields bool
	Notice Text
}

// NewMatch begins at a game's first position.
func NewMatch(g *Game, first Position) Match {
	done, _ := first.Progress()
	m := Match{first: first, top: &frame{checkpoint: first, done: done}}
	m.recent = m.recent.push(first)
	if g.Race && !g.Casual {
		m.clock = Clock{race: true, running: true, since: g.Created}
	}
	return m
}

// Position is the board as it stands.
func (m Match) Position() Position { return m.recent.position }

// First is the board as it was dealt.
func (m Match) First() Position { return m.first }

// Count is the move counter.
func (m Match) Count() int { return m.top.count }

// Solved reports whether the game is won, which ends it.
func (m Match) Solved() bool { return m.Position().Solved() }

// Clock is the time that the player sees: a restart sets it back to zero, except in a race.
func (m Match) Clock() Clock {
	clock := m.clock
	clock.total -= m.top.clockZero
	return clock
}

// KeptPlan gives the last plan that a search made, and the position that it starts from.
func (m Match) KeptPlan() (from Position, moves []Move) {
	for word := range strings.FieldsSeq(m.plan) {
		moves = append(moves, Move(word))
	}
	return m.planFrom, moves
}

// PlanNote writes a plan as the note of a [Hinted] entry.
func PlanNote(moves []Move) string {
	var note strings.Builder
	for _, move := range moves {
		note.WriteString(string(move) + " ")
	}
	return strings.TrimSpace(note.String())
}

// CanUndo reports whether this game allows undo at all.
func (m Match) CanUndo() bool {
	strict, ok := m.first.(Strict)
	return !ok || !strict.ForbidsUndo()
}

// Positions counts the positions held, for a cache's estimate of its size.
func (m Match) Positions() int { return m.recent.length + m.Length/checkpointEvery }

// Summary gives the figures that lists and tables show.
func (m Match) Summary(now time.Time) Summary {
	s := Summary{
		Length: m.Length, Count: m.Count(), Hints: m.Hints, Updated: now,
		Solved: m.Solved(), Pasted: m.Pasted, Helped: m.Helped,
	}
	// Without undo, a restart is a second go at a known board. A race's clock charges for it.
	s.Pasted = s.Pasted || m.top.restart != nil && !m.CanUndo() && !m.clock.race
	s.Done, s.Total = m.Position().Progress()
	s.Elapsed, _ = m.Clock().Read(now)
	return s
}
