// Package swap holds the rules of Swap: any two tiles may trade places.
package swap

import (
	"errors"
	"math/rand/v2"
	"slices"

	"pintu/game"
)

// MaxSide limits the rows and the columns, and is the top of the ladder.
const MaxSide = 20

const firstSide = 2

// Mode is Swap. It is a [game.Ladder].
type Mode struct{}

// stored is the format of [game.Start.Data].
type stored struct {
	// Cells holds the cell of each tile.
	Cells []int `json:"cells"`
	// Classes names each tile's class by one of its tiles. It is left out where no two look alike.
	Classes []int `json:"classes,omitempty"`
}

// Name implements [game.Mode].
func (Mode) Name() string { return "swap" }

// Deal leaves as few tiles home as the picture allows, which is usually none.
func (Mode) Deal(params game.Params, rng *rand.Rand) (game.Start, error) {
	rows, cols, err := params.Fields.Grid(firstSide, firstSide, MaxSide)
	if err != nil {
		return game.Start{}, err
	}
	classes := params.Picture.Cut(rows, cols).Classes()
	if slices.Min(classes) == slices.Max(classes) {
		return game.Start{}, game.Refuse(game.Invalid,
			"Cut into %d×%d, all the tiles of this picture look the same, so there is nothing to solve. Try another size or a picture with more detail.", cols, rows)
	}
	data := stored{Cells: scatter(classes, rng)}
	if anyAlike(classes) {
		data.Classes = classes
	}
	return game.GridStart(rows, cols, data)
}

// scatter shuffles, then trades each tile that landed home with one that has
// nothing to do with its class, which leaves both astray. If there is no such
// tile, the class already fills every foreign cell and no deal could do better.
func scatter(classes []int, rng *rand.Rand) []int {
	cells := rng.Perm(len(classes))
	partners := rng.Perm(len(classes))
	for tile, class := range classes {
		if classes[cells[tile]] != class {
			continue
		}
		for _, other := range partners {
			if classes[other] != class && classes[cells[other]] != class {
				cells[tile], cells[other] = cells[other], cells[tile]
				break
			}
		}
	}
	return cells
}

func anyAlike(classes []int) bool { return !slices.Equal(classes, game.InOrder(len(classes))) }

// Load implements [game.Mode].
func (Mode) Load(start game.Start) (game.Position, error) {
	var data stored
	if err := start.ReadGrid(MaxSide, &data); err != nil {
		return nil, err
	}
	count := start.Rows * start.Cols
	if err := game.CheckCells(data.Cells, count); err != nil {
		return nil, err
	}
	if data.Classes == nil {
		data.Classes = game.InOrder(count)
	}
	if len(data.Classes) != count || slices.Min(data.Classes) < 0 || slices.Max(data.Classes) >= count {
		return nil, errors.New("stored classes do not fit the board")
	}
	return &Position{cells: data.Cells, classes: data.Classes}, nil
}

// Steps implements [game.Mode].
func (Mode) Steps(move game.Move) (int, error) {
	if _, _, err := readMove(move); err != nil {
		return 0, err
	}
	return 1, nil
}

// Next adds a row and a column, each up to [MaxSide].
func (Mode) Next(start game.Start) (game.Fields, bool) {
	if start.Rows >= MaxSide && start.Cols >= MaxSide {
		return nil, false
	}
	return game.GridFields(min(start.Rows+1, MaxSide), min(start.Cols+1, MaxSide)), true
}
