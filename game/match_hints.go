package game

import (
	"fmt"
	"hash/fnv"
	"strings"
)

// A GivenHint is a move that a seat was advised to make from a position.
type GivenHint struct {
	Seat int
	From Position
	Move Move
}

// countedHints lists the ids of the hints that have been counted, the latest first.
type countedHints struct {
	id      string
	earlier *countedHints
}

// LastHint is the latest hint that named a move, or nil.
func (m Match) LastHint() *GivenHint { return m.lastHint }

// HintNote writes the note of a [Hinted] entry, as "=id=move" and then any plan to keep. The id
// is left out where this advice has been given before, and the entry then adds nothing to the count.
func (m Match) HintNote(advice Move, plan string) string {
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
	return strings.TrimSpace(fmt.Sprintf("=%s=%s %s", id, advice, plan))
}

// ReviewNote is [Match.HintNote] for a review of the position, and reports whether it would count.
func (m Match) ReviewNote() (note string, counts bool) {
	note = m.HintNote("", "")
	return note, note != "=="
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
			m.lastHint = &GivenHint{entry.Seat, m.Position(), Move(advice)}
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
