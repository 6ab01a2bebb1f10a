package game

import (
	"fmt"
	"hash/fnv"
	"strings"
)

// A givenHint is a move that a seat was advised to make from a position.
type givenHint struct {
	seat int
	from Position
	move Move
}

// countedHints lists the ids of the hints that have been counted, the latest first.
type countedHints struct {
	id      string
	earlier *countedHints
}

// LastHint is the latest hint that named a move, if it went to this seat and nothing that it depends on has changed since.
func (m Match) LastHint(seat int) Move {
	if last := m.lastHint; last != nil && last.seat == seat && Unchanged(m.Position(), last.from) {
		return last.move
	}
	return ""
}

// HintNote writes the note of a [Hinted] entry, as "=id=move" and then any plan to keep. The id
// is left out where this advice has been given before, and the entry then adds nothing to the count.
// A review of the position is advice with no move.
func (m Match) HintNote(advice Move, plan string) (note string, counts bool) {
	hash := fnv.New64a()
	fmt.Fprint(hash, advice)
	if searcher, ok := m.Position().(Searcher); ok {
		fmt.Fprint(hash, " ", searcher.Key())
	}
	id := fmt.Sprintf("%x", hash.Sum64())
	for counted := m.counted; counted != nil; counted = counted.earlier {
		if counted.id == id {
			id = ""
			break
		}
	}
	return strings.TrimSpace(fmt.Sprintf("=%s=%s %s", id, advice, plan)), id != ""
}

func (m *Match) countHint(entry Entry) {
	plan, isRepeat := entry.Note, false
	if note, named := strings.CutPrefix(entry.Note, "="); named {
		id, rest, _ := strings.Cut(note, "=")
		var advice string
		advice, plan, _ = strings.Cut(rest, " ")
		if isRepeat = id == ""; !isRepeat {
			m.counted = &countedHints{id, m.counted}
		}
		if advice != "" {
			m.lastHint = &givenHint{entry.Seat, m.Position(), Move(advice)}
		}
	}
	if !isRepeat {
		m.Hints++
	}
	m.HintsHere++
	m.Paused = false
	m.clock = m.clock.set(entry.At, m.begun() || m.clock.race)
	if plan != "" {
		m.planFrom, m.plan = m.Position(), plan
	}
}
