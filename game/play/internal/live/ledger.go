package live

import (
	"encoding/json"
	"time"

	"pintu/game"
)

// A ledger is what a game's log says of who sent what, and when. It makes each move apply once, and on the board that it was meant for.
type ledger struct {
	// seqs holds each client's highest move number, and losses its latest dropped moves.
	seqs   map[int64]int64
	losses map[int64]loss
	// touches holds the latest touch of each cell, and touchedAll that of the whole board.
	touches    map[int]touch
	touchedAll touch
	// lastTouches holds the latest touch of any cell, and the latest by another client than that one's.
	lastTouches [2]touch
	// latest is the time of the last entry that counted.
	latest time.Time
}

type touch struct {
	version, seat int
	client        int64
}

// A loss is one request's dropped moves. It is the note of a [game.Skipped] entry, so that a resent
// request is told of it too, and later moves that build on it are dropped by any server.
type loss struct {
	Count int `json:"count"`
	// Cells are those that the moves would have touched.
	Cells []int `json:"cells,omitempty"`
	// Own is set where it was the same player who got there first.
	Own bool `json:"own,omitempty"`

	// held is set where a piece was in another player's hand.
	held    bool
	seq     int64
	version int
}

func newLedger() ledger {
	return ledger{seqs: map[int64]int64{}, losses: map[int64]loss{}, touches: map[int]touch{}}
}

func (l *ledger) note(out game.Outcome, version int) {
	entry := out.Entry
	if entry.Seq > 0 {
		l.seqs[entry.Client] = entry.Seq
	}
	if entry.Move == game.Skipped {
		if lost := (loss{seq: entry.Seq, version: version}); entry.Note != "" && json.Unmarshal([]byte(entry.Note), &lost) == nil {
			l.losses[entry.Client] = lost
		}
		return
	}
	if l.latest = entry.At; out.Yields {
		return
	}
	t := touch{version, entry.Seat, entry.Client}
	if out.TouchedAll {
		l.touchedAll = t
	}
	if len(out.Touched) > 0 {
		if l.lastTouches[0].client != t.client {
			l.lastTouches[1] = l.lastTouches[0]
		}
		l.lastTouches[0] = t
	}
	for _, cell := range out.Touched {
		l.touches[cell] = t
	}
}

func (l *ledger) items() int { return len(l.seqs) + len(l.losses) + len(l.touches) }
