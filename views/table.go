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
	// Part is where an entrant's game stands in its set, if that is known.
	Part *play.Part
	// Draft is an answer to a gift that was refused, for the reason in Fault.
	Draft string
	Fault game.Text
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

// isInLesson reports whether the game is one of a series that a teacher has set.
func (p Page) isInLesson() bool { return p.Part != nil && p.Part.Link.Set.Kind == game.LessonSet }

// ownersPage is the way back for a set's owner who is looking on or trying it out. It is empty for anyone else.
func (p Page) ownersPage(ctx context.Context) string {
	switch {
	case p.Part != nil && p.Part.Link.Trial:
		return at(ctx, "/sets/", p.Part.Link.Set.ID)
	case p.Part != nil && p.Seat < 0:
		return at(ctx, "/sets/", p.Part.Link.Set.ID, "?link=", p.Part.Link.Token)
	}
	return ""
}

func (p Page) head(ctx context.Context, s scene) head {
	h := head{title: gameTitle(ctx, p.Game.Mode, p.Game.Start), scripts: []string{"table.js", "modes/" + p.Game.Mode + ".js"}, extra: p.view().head(s), fixed: true}
	switch {
	case p.isWrapped():
		h.title, h.scripts, h.styles = p.card().title(ctx), append(h.scripts, "stall.js"), []string{"gift.css"}
	case p.Game.Gift:
		h.styles = []string{"gift.css"}
	case p.isInLesson() && p.Part.Link.Set.Title != "":
		h.title = p.Part.Link.Set.Title
	}
	return h
}

// isWrapped reports whether the page is a gift's as its recipient has it.
func (p Page) isWrapped() bool { return p.Game.Gift && p.Role.Plays() }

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
