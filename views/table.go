package views

import (
	"context"
	"slices"

	"pintu/game"
	"pintu/game/play"
)

// A Page is a table with the choices that travel in the query string where there is no JavaScript.
type Page struct {
	play.Table
	// Selected is the cell or piece that is picked up, or negative.
	Selected int
	// Shown names the options that are switched on.
	Shown []string
}

func (p Page) view() modeView { return modeViews[p.Game.Mode] }

func (p Page) scene() scene {
	s := sceneAt(p.Board, p.Base)
	s.selected, s.hint, s.hintsHere = p.Selected, p.Hint, p.HintsHere
	return s
}

func (p Page) state() boardState {
	state := stateOf(p.Board, p.Base)
	state.own = true
	return state
}

func (p Page) url(ctx context.Context, rest string) string {
	return at(ctx, "/games/", p.Game.ID, rest)
}

func (p Page) shows(option string) bool { return slices.Contains(p.Shown, option) }

// opensWhole reports whether the game should open on the finished picture, and then glide apart.
func (p Page) opensWhole() bool {
	return p.Length == 0 && p.Selected < 0 && !p.Game.Race
}

// showsPicture reports whether this player may see the finished picture.
func (p Page) showsPicture() bool { return !p.Game.Mystery || p.Solved() }

// isUnderWay reports whether there is enough play to ask before it is thrown away.
func isUnderWay(board *play.Board) bool { return board.Count() >= underWayAt && !board.Solved() }

const underWayAt = 5

func announcement(ctx context.Context, board *play.Board) string {
	switch {
	case board.Solved():
		return tr(ctx, "Solved!")
	case board.Paused:
		return tr(ctx, "Paused")
	case board.Last.Move == "":
		return ""
	case board.Last.Move == game.Restart:
		return tr(ctx, "Back at the start.")
	}
	return modeViews[board.Game.Mode].announce(ctx, board)
}

// BuildsOn is the version that a [Broadcast] builds on, or [play.NoVersion] where it holds the whole board.
func BuildsOn(board, base *play.Board) int {
	if sceneAt(board, base).base == nil {
		return play.NoVersion
	}
	return base.Version
}
