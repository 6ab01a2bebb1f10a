// Package sokoban holds the rules of Sokoban, and the levels that ship with it.
package sokoban

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"pintu/game"
	"pintu/game/sokoban/levelfile"
)

// Mode is Sokoban: a [game.Mode], [game.Collector] and [game.Unroller].
type Mode struct{}

// stored is the Data of a [game.Start].
type stored struct {
	Board    string    `json:"board"`
	Solution game.Move `json:"solution,omitempty"`
}

// Name gives "sokoban".
func (Mode) Name() string { return "sokoban" }

// Deal starts the given level, or else the one in the field "start".
func (Mode) Deal(params game.Params, _ *rand.Rand) (game.Start, error) {
	if params.Level != nil {
		return startOf(*params.Level)
	}
	text := params.Fields["start"] // not trimmed: the first row's indentation counts
	if strings.TrimSpace(text) == "" {
		return game.Start{}, game.Refuse(game.Invalid, "Choose a level, or paste one.")
	}
	chosen, err := readTyped(text)
	if err != nil {
		return game.Start{}, err
	}
	start, err := startOf(chosen)
	if err != nil {
		return game.Start{}, err
	}
	// Every copy of the game holds this text, so a long one sheds its comments and spare solutions.
	const longestKept = 4096
	if bare := levelfile.Write(game.Collection{Levels: []game.Level{chosen}}); len(text) > max(len(bare), longestKept) {
		text = string(bare)
	}
	start.Typed, start.Fields = true, game.Fields{"start": text}
	return start, nil
}

func startOf(chosen game.Level) (game.Start, error) {
	initial, fault := setOut(chosen.Board)
	if !chosen.Fault.IsZero() {
		fault = chosen.Fault
	}
	if !fault.IsZero() {
		return game.Start{}, game.Refuse(game.Invalid, "This level cannot be played. %s", fault)
	}
	data, err := json.Marshal(stored{Board: chosen.Board, Solution: initial.winning(chosen.Solution)})
	if err != nil {
		return game.Start{}, fmt.Errorf("store level: %w", err)
	}
	return game.Start{Rows: initial.level.Rows, Cols: initial.level.Cols, Title: chosen.Title, Data: data}, nil
}

// Load gives a [*Position].
func (Mode) Load(start game.Start) (game.Position, error) {
	var data stored
	if err := json.Unmarshal(start.Data, &data); err != nil {
		return nil, fmt.Errorf("stored level: %w", err)
	}
	initial, fault := setUp(data.Board)
	switch {
	case !fault.IsZero():
		return nil, fmt.Errorf("stored level: %s", fault)
	case initial.level.Rows != start.Rows || initial.level.Cols != start.Cols:
		return nil, fmt.Errorf("stored level: the board is not %d×%d", start.Rows, start.Cols)
	case initial.winning(data.Solution) != data.Solution:
		return nil, errors.New("stored level: the solution does not win")
	}
	initial.level.solution = data.Solution
	return initial, nil
}
