package jigsaw

import (
	"fmt"
	"strings"

	"pintu/game"
)

// A landing is a drop as it is logged. "12=350,220:13,7" says that piece 12
// came to rest there, and that the groups of pieces 13 and 7 joined it in turn.
// The locked group is never named: whatever lands at home joins it. "12^1=…" was turned on the way.
type landing struct {
	piece, quarters int
	at              Point
	joins           []int
}

func (l landing) move() game.Move {
	turn := ""
	if l.quarters != 0 {
		turn = fmt.Sprint("^", l.quarters)
	}
	return game.Move(fmt.Sprintf("%d%s=%d,%d%s", l.piece, turn, l.at.X, l.at.Y, formatList(':', l.joins)))
}

func parseLanding(move game.Move) (l landing, ok bool) {
	head, rest, _ := strings.Cut(string(move), "=")
	name, quarters, turns := strings.Cut(head, "^")
	place, list, joined := strings.Cut(rest, ":")
	if l.piece, ok = game.ReadNumber(name); ok {
		l.at, ok = parsePoint(place)
	}
	if ok && turns {
		l.quarters, ok = game.ReadNumber(quarters)
	}
	if ok && joined {
		l.joins, ok = parseList(list, ",", mostPieces)
	}
	return l, ok
}

// A deed names a record, which is a logged move such as "put=12,350,220,15,504,220".
type deed string

const (
	// These three list a piece, x and y for each group.
	put      deed = "put"   // by hand
	putBack  deed = "back"  // to wait again
	putAside deed = "aside" // out of the way of the move before it, which a semicolon joins it to
	stowed   deed = "tray"  // pieces, and then their tray
	spun     deed = "spin"  // a piece, and its quarters
)

func record(what deed, numbers []int) game.Move {
	return game.Move(string(what) + string(formatList('=', numbers)))
}

func parseRecord(move game.Move) (what deed, numbers []int, ok bool) {
	word, list, _ := strings.Cut(string(move), "=")
	what = deed(word)
	count := strings.Count(list, ",") + 1
	shifts := (what == put || what == putBack || what == putAside) && count%3 == 0
	if count > 3*mostPieces || !shifts && (what != stowed || count < 2) && (what != spun || count != 2) {
		return what, nil, false
	}
	for field := range strings.SplitSeq(list, ",") {
		n, ok := parseInteger(field)
		if !ok || n < 0 && (!shifts || len(numbers)%3 == 0) {
			return what, nil, false
		}
		numbers = append(numbers, n)
	}
	return what, numbers, true
}

// A layout is a tidy as it is logged. "tidy=-157,-131:154,5:0,6,3,2" names a
// lattice by its origin, pitch and width, and then its slots in runs: skip 0,
// fill 6, skip 3, fill 2. The pieces fill them in the order of [Position.singles].
// One that begins "tidy:waiting,colour=" says which pieces those are; otherwise they are all that lie loose.
type layout struct {
	how     tidying
	lattice lattice
	slots   []int
}

func (l layout) move() game.Move {
	var runs []int
	end := 0
	for i, slot := range l.slots {
		if i == 0 || slot > end {
			runs = append(runs, slot-end, 0)
		}
		runs[len(runs)-1]++
		end = slot + 1
	}
	words := []string{"waiting"}
	for i, asked := range []bool{l.how.placed, l.how.trays, l.how.colour} {
		if asked {
			words = append(words, [...]string{"placed", "trays", "colour"}[i])
		}
	}
	origin := l.lattice.origin
	return game.Move(fmt.Sprintf("tidy:%s=%d,%d:%d,%d%s", strings.Join(words, ","), origin.X, origin.Y, l.lattice.pitch, l.lattice.across, formatList(':', runs)))
}

func parseLayout(move game.Move) (layout, bool) {
	head, rest, _ := strings.Cut(string(move), "=")
	how, found := parseTidy(game.Move(head))
	how.placed = how.placed || game.Move(head) == Tidy
	parts := strings.SplitN(rest, ":", 3)
	if !found || len(parts) != 3 {
		return layout{}, false
	}
	origin, originOK := parsePoint(parts[0])
	shape, shapeOK := parsePoint(parts[1])
	runs, runsOK := parseList(parts[2], ",", 2*mostPieces)
	if !originOK || !shapeOK || !runsOK || min(shape.X, shape.Y) < 1 || shape.X > farAway || len(runs)%2 != 0 {
		return layout{}, false
	}
	l := layout{how: how, lattice: lattice{origin: origin, pitch: shape.X, across: shape.Y}}
	slot := 0
	for i := 0; i < len(runs); i += 2 {
		if len(l.slots)+runs[i+1] > mostPieces {
			return layout{}, false
		}
		slot += runs[i]
		for range runs[i+1] {
			l.slots = append(l.slots, slot)
			slot++
		}
	}
	return l, true
}
