package jigsaw

import (
	"net/url"
	"strconv"
	"strings"

	"pintu/game"
)

// Tidy is the move that lays out the pieces that no hand has placed.
const Tidy game.Move = "tidy"

// Place is the move that puts a piece, with its group, on a cell of the frame.
func Place(piece, cell int) game.Move {
	return game.Move(strconv.Itoa(piece) + "-" + strconv.Itoa(cell))
}

// Rotate is the move that turns a piece clockwise, with its group.
func Rotate(piece, quarters int) game.Move {
	return game.Move(strconv.Itoa(piece) + "^" + strconv.Itoa(quarters))
}

// NameTray is the move that names a tray. An empty tray is there only while it has a name.
func NameTray(tray int, name string) game.Move {
	return game.Move("name:" + strconv.Itoa(tray) + ":" + url.QueryEscape(name))
}

// PieceOf gives the piece that was in the hand for a move, as a player sends it or as it is logged. Of several it gives the first.
func PieceOf(move game.Move) (piece int, ok bool) {
	if o, ok := parseOrder(move); ok {
		return o.pieces[0], true
	}
	first, _, _ := strings.Cut(string(move), ";")
	if _, numbers, ok := parseRecord(game.Move(first)); ok {
		return numbers[0], true
	}
	l, ok := parseLanding(game.Move(first))
	return l.piece, ok
}

// A verb is what an order does with its pieces.
type verb byte

const (
	turning   verb = '^' // 12^1
	placing   verb = '-' // 12-7, or 12^1-7
	dropping  verb = '@' // 12@350,220, 12^1@350,220 or 12,15@350,220
	gathering verb = '#' // 12,15#350,220
	stowing   verb = '>' // 12,15>2
	returning verb = '<' // 12,15>loose
)

// An order is a player's move on pieces, with their groups.
type order struct {
	verb   verb
	pieces []int
	turns  bool
	// number is the cell, or the tray.
	quarters, number int
	at               Point
	hidden           hiding
}

func parseOrder(move game.Move) (o order, ok bool) {
	text := string(move)
	text, o.hidden.waiting = strings.CutSuffix(text, "/drawer")
	text, o.hidden.inner = strings.CutSuffix(text, "/edges")
	head, rest := text, ""
	o.verb = turning
	if i := strings.IndexAny(text, "-@#>"); i >= 0 {
		head, o.verb, rest = text[:i], verb(text[i]), text[i+1:]
	}
	list, quarters, turns := strings.Cut(head, "^")
	if o.pieces, ok = parseList(list, ",", mostPieces); !ok {
		return o, false
	}
	if o.turns = turns; turns {
		if o.quarters, ok = game.ReadNumber(quarters); !ok || len(o.pieces) > 1 || o.verb == gathering || o.verb == stowing {
			return o, false
		}
	}
	switch {
	case o.verb == turning:
		ok = turns
	case o.verb == dropping, o.verb == gathering:
		o.at, ok = parsePoint(rest)
	case o.verb == stowing && rest == "loose":
		o.verb = returning
	default:
		o.number, ok = game.ReadNumber(rest)
	}
	return o, ok && (o.verb != placing || len(o.pieces) == 1)
}

// parseTidy reads "tidy", or "tidy:colour,placed".
func parseTidy(move game.Move) (tidying, bool) {
	words, found := strings.CutPrefix(string(move), "tidy:")
	if !found {
		return tidying{}, move == Tidy
	}
	return parseTidying(words)
}

func parseTidying(words string) (how tidying, ok bool) {
	for word := range strings.SplitSeq(words, ",") {
		switch word {
		case "waiting":
		case "placed":
			how.placed = true
		case "trays":
			how.trays = true
		case "colour":
			how.colour = true
		case "wide":
			how.shape = wideTable
		case "upright":
			how.shape = uprightTable
		default:
			return how, false
		}
	}
	return how, true
}

func parseName(move game.Move) (tray int, name string, ok bool) {
	rest, isName := strings.CutPrefix(string(move), "name:")
	number, escaped, found := strings.Cut(rest, ":")
	if tray, ok = game.ReadNumber(number); !isName || !found || !ok {
		return 0, "", false
	}
	name, err := url.QueryUnescape(escaped)
	return tray, name, err == nil
}

// formatList puts a separator before the numbers, if there are any.
func formatList(separator byte, numbers []int) (text []byte) {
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
