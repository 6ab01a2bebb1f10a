// Package slide holds the rules of Slide: tiles move into the one gap.
package slide

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"pintu/game"
)

// MaxSide limits the rows and the columns.
const MaxSide = 12

const defaultSide = 3

// Mode is Slide. It is a [game.Unroller].
type Mode struct{}

// stored is the format of [game.Start.Data].
type stored struct {
	// Cells holds the cell of each tile, and last that of the gap.
	Cells []int `json:"cells"`
	// Alike lists the tiles that look like another.
	Alike []int `json:"alike,omitempty"`
	// Speed is set where the tiles are bare numbers, and there is no undo.
	Speed bool `json:"speed,omitempty"`
}

// Name implements [game.Mode].
func (Mode) Name() string { return "slide" }

// Deal takes the position in the field "start", or else shuffles.
func (Mode) Deal(params game.Params, rng *rand.Rand) (game.Start, error) {
	rows, cols, err := params.Fields.Grid(defaultSide, defaultSide, MaxSide)
	if err != nil {
		return game.Start{}, err
	}
	var p *Position
	typed := strings.TrimSpace(game.Fold(params.Fields["start"])) != ""
	if !typed {
		p = shuffle(rows, cols, rng)
	} else if p, err = parse(params.Fields["start"], params.Fields); err != nil {
		return game.Start{}, err
	} else if p.Solved() {
		return game.Start{}, game.Refuse(game.Invalid, "That position is already solved. Mix up the numbers first.")
	}
	data := stored{Cells: p.cells, Speed: params.Fields.IsSpeed()}
	if !data.Speed {
		data.Alike = lookAlikes(params.Picture.Cut(p.rows, p.cols).Classes())
	}
	start, err := game.GridStart(p.rows, p.cols, data)
	if start.Typed = typed; data.Speed {
		start.Fields["speed"] = "on"
	}
	return start, err
}

// shuffle draws until it may deal, so all solvable, unsolved positions are equally likely.
func shuffle(rows, cols int, rng *rand.Rand) *Position {
	for {
		p := &Position{rows: rows, cols: cols, cells: rng.Perm(rows * cols)}
		if p.solvable() && !p.Solved() {
			return p
		}
	}
}

// lookAlikes lists the tiles that share a class, if only with the missing last one.
func lookAlikes(classes []int) (tiles []int) {
	members := make(map[int]int)
	for _, class := range classes {
		members[class]++
	}
	for tile, class := range classes[:len(classes)-1] {
		if members[class] > 1 {
			tiles = append(tiles, tile)
		}
	}
	return tiles
}

// Load implements [game.Mode].
func (Mode) Load(start game.Start) (game.Position, error) {
	var data stored
	if err := start.ReadGrid(MaxSide, &data); err != nil {
		return nil, err
	}
	if err := game.CheckCells(data.Cells, start.Rows*start.Cols); err != nil {
		return nil, err
	}
	p := &Position{rows: start.Rows, cols: start.Cols, cells: data.Cells, alike: data.Alike, speed: data.Speed}
	for _, tile := range data.Alike {
		if tile < 0 || tile >= len(p.Cells()) {
			return nil, fmt.Errorf("stored look-alike %d is no tile", tile)
		}
	}
	if !p.solvable() {
		return nil, errors.New("stored board cannot be solved")
	}
	return p, nil
}

// Steps counts a click as one step, since only the board knows how many tiles it moves.
func (Mode) Steps(move game.Move) (int, error) {
	if _, click := game.ReadNumber(string(move)); click {
		return 1, nil
	}
	return scan(move, func(byte, int) {})
}

// Unroll gives a logged move as single letters.
func (Mode) Unroll(logged game.Move) []game.Move {
	letters, err := expand(logged)
	if err != nil {
		return []game.Move{logged}
	}
	return split(letters)
}
