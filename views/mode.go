package views

import (
	"context"

	"github.com/a-h/templ"

	"pintu/game"
	"pintu/game/play"
)

// Each view also has js/modes/NAME.js and its own file in css/.
var modeViews = map[string]modeView{
	"swap":    swapView{},
	"slide":   slideView{},
	"spot":    spotView{},
	"jigsaw":  jigsawView{},
	"sokoban": sokobanView{},
}

// A modeView draws one mode. Nothing else in this package asks which mode a game is.
type modeView interface {
	title(context.Context) string
	// rule explains the mode in one line.
	rule(context.Context) string
	size(context.Context, game.Start) string
	// miniature draws a board with no ids or controls.
	miniature(scene) templ.Component

	// aspect is the board's width over its height.
	aspect(scene) float64
	// head and backdrop are sent with the page alone, and never with a move.
	head(scene) templ.Component
	backdrop(scene) templ.Component
	// isLarge reports whether replies should hold only what changed.
	isLarge(scene) bool
	// pieces fills #board. Where the scene has a base, it gives only the elements that differ.
	pieces(scene) templ.Component
	// stats adds to the bar's time and moves.
	stats(scene) templ.Component
	// tallies words those of the stats that the mode's script predicts, by their data-tally, for any number.
	tallies(ctx context.Context, s scene, n int) map[string]string
	// facts is what that script needs to know beyond the board, as JSON.
	facts(first scene) any
	// announce says what the last move did, for screen readers.
	announce(context.Context, *play.Board) string
	// marks draws the scene's hint on the board, and advice puts it in words.
	marks(scene) templ.Component
	advice(context.Context, scene) string

	// beside stands next to the board, dock under it, and menu among the options.
	beside(Page) templ.Component
	dock(Page) templ.Component
	menu(Page) templ.Component
	keys(context.Context) []keyHelp
}

// A pictureView is the view of a mode that is set up on a picture.
type pictureView interface {
	choices(play.Setup) templ.Component
	cutLines(scene) templ.Component
	// count is the real size of a deal, in words.
	count(context.Context, game.Start) string
	// blankNote says how the mode treats tiles that look alike.
	blankNote(context.Context) string
}

// A sheetView has a stylesheet for each start, which is too large to send with every page.
type sheetView interface {
	stylesheet(scene) templ.Component
}

// An asideView has small pages about a game as it stands, such as its moves written out.
type asideView interface {
	// aside gives nil for a name that it does not know.
	aside(p Page, name string) templ.Component
}

// A followingView keeps one cell of a large board in view. Without JavaScript, the stylesheet does that.
type followingView interface {
	followed(scene) (cell int)
}

// A levelView is the view of a mode that is played on levels. A level need not be valid.
type levelView interface {
	// thumbnail is an SVG file.
	thumbnail(game.Level) templ.Component
}

// A scene is a position to draw.
type scene struct {
	game     *game.Game
	position game.Position
	// base is the position on the screen, where only changes are wanted.
	base game.Position
	// selected is what a player without JavaScript has picked up, or negative.
	selected int
	hint     *play.Hint
	// hintsHere counts the hints asked at this position.
	hintsHere int
}

func sceneOf(g *game.Game, position game.Position) scene {
	return scene{game: g, position: position, selected: -1}
}

// since asks for only the changes from a position, if the board is large.
func (s scene) since(base game.Position) scene {
	if s.view().isLarge(s) {
		s.base = base
	}
	return s
}

func (s scene) view() modeView { return modeViews[s.game.Mode] }

type keyHelp struct {
	keys []string
	does string
}

// plainView gives a view the parts that it has no use for.
type plainView struct{}

func (plainView) head(scene) templ.Component                            { return templ.NopComponent }
func (plainView) backdrop(scene) templ.Component                        { return templ.NopComponent }
func (plainView) stats(scene) templ.Component                           { return templ.NopComponent }
func (plainView) tallies(context.Context, scene, int) map[string]string { return nil }
func (plainView) beside(Page) templ.Component                           { return templ.NopComponent }
func (plainView) menu(Page) templ.Component                             { return templ.NopComponent }

// gameTitle names a game by its mode, and its level or size.
func gameTitle(ctx context.Context, mode string, start game.Start) string {
	view := modeViews[mode]
	return view.title(ctx) + " · " + view.size(ctx, start)
}

// Stylesheet renders the styles of a game's own start, or reports false if its mode has none.
func Stylesheet(board *play.Board) (templ.Component, bool) {
	view, ok := modeViews[board.Game.Mode].(sheetView)
	if !ok {
		return nil, false
	}
	return view.stylesheet(sceneOf(board.Game, board.First())), true
}

// Aside renders one of a mode's small pages about a game, or reports false if it has none of that name.
func Aside(p Page, name string) (templ.Component, bool) {
	view, ok := p.view().(asideView)
	if !ok {
		return nil, false
	}
	aside := view.aside(p, name)
	return aside, aside != nil
}

// Thumbnail renders a level of a mode's collection as an SVG file.
func Thumbnail(mode string, level game.Level) templ.Component {
	return modeViews[mode].(levelView).thumbnail(level)
}

// A thumbView draws the boards that have no picture.
type thumbView interface {
	// sketch is an SVG file.
	sketch(scene) templ.Component
}

// BoardThumbnail renders a game's first position as an SVG file, or reports false if the game has a picture.
func BoardThumbnail(opening play.Deal) (templ.Component, bool) {
	view, ok := modeViews[opening.Game.Mode].(thumbView)
	if !ok || opening.Game.Picture != "" {
		return nil, false
	}
	return view.sketch(sceneOf(opening.Game, opening.Position)), true
}
