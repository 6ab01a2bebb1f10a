package jigsaw

import (
	"fmt"
	"strconv"
	"strings"

	"pintu/game"
)

// Tidy is the move that lays out the loose pieces.
const Tidy game.Move = "tidy"

// Place is the move that puts a piece, with its group, on a cell of the frame.
func Place(piece, cell int) game.Move {
	return game.Move(strconv.Itoa(piece) + "-" + strconv.Itoa(cell))
}

// PieceOf gives the piece that was in the hand for a drop, as a player sends it or as it is logged.
func PieceOf(move game.Move) (piece int, ok bool) {
	if d, ok := parseDrop(move); ok {
		return d.piece, true
	}
	l, ok := parseLanding(move)
	return l.piece, ok
}

// A drop is a player's move: "12-7" onto a cell, or "12@350,220" anywhere.
type drop struct {
	piece  int
	onCell bool
	cell   int
	at     Point
}

func parseDrop(move game.Move) (drop, bool) {
	if name, place, found := strings.Cut(string(move), "@"); found {
		piece, pieceOK := game.ReadNumber(name)
		at, atOK := parsePoint(place)
		return drop{piece: piece, at: at}, pieceOK && atOK
	}
	numbers, ok := parseList(string(move), "-", 2)
	if !ok || len(numbers) != 2 {
		return drop{}, false
	}
	return drop{piece: numbers[0], onCell: true, cell: numbers[1]}, true
}

// A landing is a drop as it is logged. "12=350,220:13,7" says that piece 12
// came to rest there, and that the groups of pieces 13 and 7 joined it in turn.
// The locked group is never named: whatever lands at home joins it.
type landing struct {
	piece int
	at    Point
	joins []int
}

func (l landing) move() game.Move {
	return game.Move(fmt.Sprintf("%d=%d,%d%s", l.piece, l.at.X, l.at.Y, formatList(l.joins)))
}

func parseLanding(move game.Move) (landing, bool) {
	name, rest, _ := strings.Cut(string(move), "=")
	place, list, joined := strings.Cut(rest, ":")
	piece, pieceOK := game.ReadNumber(name)
	at, atOK := parsePoint(place)
	if !joined {
		return landing{piece: piece, at: at}, pieceOK && atOK
	}
	joins, joinsOK := parseList(list, ",", mostPieces)
	return landing{piece, at, joins}, pieceOK && atOK && joinsOK
}

// A layout is a tidy as it is logged. "tidy=-157,-131:154,5:0,6,3,2" names a
// lattice by its origin, pitch and width, and then its slots in runs: skip 0,
// fill 6, skip 3, fill 2. The pieces fill them in the order of [Position.singles].
type layout struct {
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
	origin := l.lattice.origin
	return game.Move(fmt.Sprintf("tidy=%d,%d:%d,%d%s", origin.X, origin.Y, l.lattice.pitch, l.lattice.across, formatList(runs)))
}

func parseLayout(move game.Move) (layout, bool) {
	rest, found := strings.CutPrefix(string(move), "tidy=")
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
	l := layout{lattice: lattice{origin: origin, pitch: shape.X, across: shape.Y}}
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

func formatList(numbers []int) []byte {
	var text []byte
	separator := byte(':')
	for _, n := range numbers {
		text = strconv.AppendInt(append(text, separator), int64(n), 10)
		separator = ','
	}
	return text
}

func parsePoint(text string) (Point, bool) {
	first, second, _ := strings.Cut(text, ",")
	x, xOK := parseInteger(first)
	y, yOK := parseInteger(second)
	return Point{x, y}, xOK && yOK
}

func parseInteger(text string) (int, bool) {
	digits, negative := strings.CutPrefix(text, "-")
	n, ok := game.ReadNumber(digits)
	if negative {
		n = -n
	}
	return n, ok
}

func parseList(text, separator string, most int) ([]int, bool) {
	var numbers []int
	for field := range strings.SplitSeq(text, separator) {
		n, ok := game.ReadNumber(field)
		if !ok || len(numbers) == most {
			return nil, false
		}
		numbers = append(numbers, n)
	}
	return numbers, true
}
