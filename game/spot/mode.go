// Package spot holds the rules of Spot: find the few tiles that have traded places.
package spot

import (
	"errors"
	"math/rand/v2"
	"strconv"
	"strings"

	"pintu/game"
)

// MaxSide limits the rows and the columns.
const MaxSide = 30

const (
	defaultTiles     = 180
	smallScreenTiles = 60
	defaultMisplaced = 12
)

// Mode is Spot.
type Mode struct{}

// stored is the format of [game.Start.Data].
type stored struct {
	// Cells holds the cell of each tile.
	Cells []int `json:"cells"`
	// Hard is left out where a miss costs nothing.
	Hard *penalty `json:"hard,omitempty"`
}

// DefaultGrid follows the shape of the picture.
func DefaultGrid(width, height int, smallScreen bool) (rows, cols int) {
	if smallScreen {
		return game.FitGrid(smallScreenTiles, width, height, MaxSide)
	}
	return game.FitGrid(defaultTiles, width, height, MaxSide)
}

// Name implements [game.Mode].
func (Mode) Name() string { return "spot" }

// Deal displaces tiles that all look clearly different from each other: as many
// as were asked for, or as the picture has. The start's fields hold the real number.
func (Mode) Deal(params game.Params, rng *rand.Rand) (game.Start, error) {
	width, height := params.Picture.Size()
	rows, cols := DefaultGrid(width, height, params.Screen.Small)
	rows, cols, err := params.Fields.Grid(rows, cols, MaxSide)
	if err != nil {
		return game.Start{}, err
	}
	count := rows * cols
	wanted, err := params.Fields.Int("misplaced", min(defaultMisplaced, max(count/3, 2)), 2, count)
	if err != nil {
		return game.Start{}, err
	}
	hard, err := readHard(params.Fields["hard"])
	if err != nil {
		return game.Start{}, err
	}

	distinct := compare(params.Picture.Cut(rows, cols), count)
	chosen := distinctSet(distinct, count, wanted, rng)
	if len(chosen) < 2 {
		return game.Start{}, game.Refuse(game.Invalid,
			"The tiles of this picture look too much alike for anyone to spot a misplaced one. Try another size or a picture with more detail.")
	}
	data := stored{Cells: displace(chosen, count, rng)}
	hardField := ""
	if hard {
		data.Hard, hardField = &penalty{Seed: rng.Uint32(), Distinct: distinct}, "on"
	}
	start, err := game.GridStart(rows, cols, data)
	start.Fields["misplaced"], start.Fields["hard"] = strconv.Itoa(len(chosen)), hardField
	return start, err
}

func readHard(text string) (bool, error) {
	switch strings.ToLower(strings.TrimSpace(game.Fold(text))) {
	case "on", "true", "1":
		return true, nil
	case "", "off", "false", "0":
		return false, nil
	}
	return false, game.Refuse(game.Invalid, "“hard” must be “on” or “off”, not “%s”.", game.Excerpt(text))
}

// displace shuffles the chosen tiles among their cells until none is home,
// which takes about three tries however many there are.
func displace(chosen []int, count int, rng *rand.Rand) []int {
	cells := game.InOrder(count)
	for countAstray(cells) < len(chosen) {
		for from, to := range rng.Perm(len(chosen)) {
			cells[chosen[from]] = chosen[to]
		}
	}
	return cells
}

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
	if data.Hard != nil && len(data.Hard.Distinct) != pairBytes(count) {
		return nil, errors.New("stored pairs of tiles do not fit the board")
	}
	return &Position{cells: data.Cells, penalty: data.Hard}, nil
}

// Steps implements [game.Mode].
func (Mode) Steps(move game.Move) (int, error) {
	if _, ok := game.ReadNumber(string(move)); !ok {
		return 0, game.NoMove(move)
	}
	return 1, nil
}
