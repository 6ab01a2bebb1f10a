// Package jigsaw holds the rules and the geometry of interlocking pieces.
//
// A piece is named by its home cell. Every length is in hundredths of a cell,
// measured from the frame's top left corner, so a drawing stretches the whole
// table by [Position.CellAspect] to get the picture's own proportions.
package jigsaw

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"pintu/game"
)

// The least value and the default of the field "pieces".
const (
	MinPieces     = 6
	DefaultPieces = 24
)

// MaxPieces is a count that is always allowed.
//
// Deprecated: the limit is [PieceLimit].
const MaxPieces = 1000

// PieceLimit is the greatest value of the field "pieces".
func PieceLimit() int { return 3000 }

// Mode is Jigsaw.
type Mode struct{}

// stored is the form of [game.Start.Data].
type stored struct {
	// Picture is the width and the height.
	Picture [2]int `json:"picture"`
	// Cut seeds the shapes of the edges.
	Cut uint32 `json:"cut"`
	// Table is the left, top, right and bottom of the area on which the pieces are dealt.
	Table [4]int `json:"table"`
	// At is x and y for each piece in turn.
	At []int `json:"at"`
	// Turns has a digit for each piece, its quarters clockwise, in a puzzle whose pieces turn.
	Turns string `json:"turns,omitempty"`
	// Shades has a letter for each piece's colour, where that is known.
	Shades string `json:"shades,omitempty"`
	// Gentle is set on a table for the recipient of a gift.
	Gentle bool `json:"gentle,omitempty"`
}

// Name implements [game.Mode].
func (Mode) Name() string { return "jigsaw" }

// Deal cuts the picture and spreads the pieces around the frame.
func (Mode) Deal(params game.Params, random *rand.Rand) (game.Start, error) {
	count, err := params.Fields.Int("pieces", DefaultPieces, MinPieces, PieceLimit())
	if err != nil {
		return game.Start{}, err
	}
	var width, height int
	if params.Picture != nil {
		width, height = params.Picture.Size()
	}
	if width < 1 || height < 1 {
		return game.Start{}, game.Refuse(game.Invalid, "Choose a picture first.")
	}
	g := fitGrid(count, width, height)
	data := stored{Picture: [2]int{width, height}, Cut: random.Uint32(), Shades: shadesOf(params.Picture, g)}
	fields := game.Fields{"pieces": strconv.Itoa(normalCount(g, count, width, height))}
	if params.Fields["rotate"] == "on" {
		fields["rotate"] = "on"
		turns := make([]byte, g.count())
		for piece := range turns {
			turns[piece] = byte('0' + random.IntN(4))
		}
		data.Turns = string(turns)
	}
	encoded, err := json.Marshal(data.spreadFor(params.Screen, g, random))
	if err != nil {
		return game.Start{}, fmt.Errorf("encode a jigsaw: %w", err)
	}
	return game.Start{Rows: g.rows, Cols: g.cols, Fields: fields, Data: encoded}, nil
}

func (s stored) spreadFor(screen game.Screen, g grid, random *rand.Rand) stored {
	aspect := g.cellAspect(s.Picture[0], s.Picture[1])
	area, corners := spread(g, pitchFor(aspect, s.Turns != ""), shapeOf(screen)/aspect)
	random.Shuffle(len(corners), func(i, j int) { corners[i], corners[j] = corners[j], corners[i] })
	s.Table, s.At, s.Gentle = [4]int{area.Min.X, area.Min.Y, area.Max.X, area.Max.Y}, nil, screen.Gentle
	for _, at := range corners {
		s.At = append(s.At, at.X, at.Y)
	}
	return s
}

// Arrange implements [game.Arranger]. The cut stays, and all who race on screens of one shape get the same table.
func (Mode) Arrange(start game.Start, screen game.Screen) (json.RawMessage, error) {
	position, err := load(start)
	var data stored
	if err == nil {
		err = json.Unmarshal(start.Data, &data)
	}
	if err != nil {
		return nil, fmt.Errorf("arrange a jigsaw: %w", err)
	}
	arranged := data.spreadFor(screen, position.grid, rand.New(rand.NewPCG(uint64(data.Cut), 0)))
	if arranged.Table == data.Table && arranged.Gentle == data.Gentle {
		return nil, nil
	}
	return json.Marshal(arranged)
}

// Load implements [game.Mode]. The position is a [*Position].
func (Mode) Load(start game.Start) (game.Position, error) {
	position, err := load(start)
	if err != nil {
		return nil, fmt.Errorf("load a jigsaw: %w", err)
	}
	return position, nil
}

func load(start game.Start) (*Position, error) {
	var data stored
	if err := json.Unmarshal(start.Data, &data); err != nil {
		return nil, err
	}
	g := grid{start.Rows, start.Cols}
	area := Rect{Point{data.Table[0], data.Table[1]}, Point{data.Table[2], data.Table[3]}}
	switch {
	case min(g.rows, g.cols) < 1 || max(g.rows, g.cols) > mostPieces || g.count() < 2 || g.count() > mostPieces:
		return nil, fmt.Errorf("no grid is %d×%d", g.rows, g.cols)
	case len(data.At) != 2*g.count():
		return nil, fmt.Errorf("%d coordinates for %d pieces", len(data.At), g.count())
	case min(data.Picture[0], data.Picture[1]) < 1:
		return nil, errors.New("the picture has no size")
	case !Rect{}.grow(farAway).holds(area) || !area.holds(g.frame().grow(Reach)):
		return nil, errors.New("the table does not suit the frame")
	case slotsOn(area) < g.count() || slotsOn(area) > mostSlots:
		return nil, errors.New("the table does not suit the pieces")
	case data.Turns != "" && (len(data.Turns) != g.count() || strings.Trim(data.Turns, "0123") != ""):
		return nil, errors.New("the turns do not suit the pieces")
	case data.Shades != "" && len(data.Shades) != g.count():
		return nil, errors.New("the colours do not suit the pieces")
	}
	aspect := g.cellAspect(data.Picture[0], data.Picture[1])
	position := &Position{
		puzzle: &puzzle{
			grid: g, area: area, table: clothAround(area, aspect), cut: newCut(g, aspect, data.Cut),
			lying: lyingSize(aspect), shades: data.Shades, turns: data.Turns != "", gentle: data.Gentle,
		},
		groupOf: make([]uint16, g.count()),
		names:   new([MaxTrays]string),
	}
	states := make([]state, g.count())
	for piece := range states {
		at := Point{data.At[2*piece], data.At[2*piece+1]}
		if !position.canLieLoose(piece, at) {
			return nil, fmt.Errorf("piece %d cannot start at %d,%d", piece, at.X, at.Y)
		}
		position.groupOf[piece] = uint16(piece)
		turn := 0
		if position.turns {
			turn = int(data.Turns[piece] - '0')
		}
		states[piece] = newState(at.sub(position.spot(piece, turn)), 1, 0, turn)
	}
	position.states = newPages(states)
	return position, nil
}

// Steps accepts what a player may send, which a logged move is not.
func (Mode) Steps(move game.Move) (int, error) {
	// A move that looks for room on the whole cloth counts for more, which bounds a request's work.
	const searching = 20
	o, isOrder := parseOrder(move)
	_, isTidy := parseTidy(move)
	_, _, isName := parseName(move)
	switch {
	case isTidy, isOrder && (o.hidden != hiding{} || o.verb == gathering || o.verb == returning):
		return searching, nil
	case isOrder, isName:
		return 1, nil
	}
	return 0, game.NoMove(move)
}
