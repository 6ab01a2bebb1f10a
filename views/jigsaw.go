package views

import (
	"context"
	"slices"

	"github.com/a-h/templ"

	"pintu/game"
	"pintu/game/jigsaw"
	"pintu/game/play"
)

type jigsawView struct{}

func jigsawOf(s scene) *jigsaw.Position { return s.position.(*jigsaw.Position) }

func (jigsawView) title(ctx context.Context) string { return tr(ctx, "Jigsaw") }

func (jigsawView) rule(ctx context.Context) string {
	return tr(ctx, "Drag the pieces together, or tap one and then its place.")
}

func (jigsawView) blankNote(ctx context.Context) string {
	return tr(ctx, "Pieces that look alike differ only in their shape.")
}

func (jigsawView) size(ctx context.Context, start game.Start) string {
	size := tr(ctx, "%d pieces", start.Rows*start.Cols)
	if start.Fields["rotate"] == "on" {
		size += " · " + tr(ctx, "turning")
	}
	return size
}

func (v jigsawView) count(ctx context.Context, start game.Start) string {
	return gridText(start) + " · " + v.size(ctx, start)
}

func (jigsawView) aspect(s scene) float64 {
	size := jigsawOf(s).Extent().Size()
	return float64(size.X) * jigsawOf(s).CellAspect() / float64(size.Y)
}

func (jigsawView) measures(s scene) templ.SafeCSS {
	aspect := jigsawOf(s).CellAspect()
	return viewVariables(jigsawOf(s).Extent()) + styleOf("--picture-aspect:%.5f;--cell-aspect:%.5f;--long:%.2f;", s.game.Aspect, aspect, max(aspect, 1/aspect))
}

// Even a small jigsaw sends only changes, since a join moves pieces from one element to another.
func (jigsawView) isLarge(scene) bool { return true }

func (jigsawView) announce(ctx context.Context, board *play.Board) string {
	s := sceneOf(board.Game, board.Position())
	position := jigsawOf(s)
	done, total := position.Progress()
	before, _ := board.Before.Progress()
	progress := game.Say("%d of %d placed", done, total)
	piece, dropped := jigsaw.PieceOf(board.Last.Move)
	switch {
	case board.Last.Move == game.Undo:
		return tr(ctx, "Move undone: %s.", progress)
	case board.Last.Move == game.Redo:
		return tr(ctx, "Move made again: %s.", progress)
	case !dropped && board.Before.(*jigsaw.Position).TrayNames() != position.TrayNames():
		return tr(ctx, "A tray has a new name.")
	case !dropped:
		return tr(ctx, "The loose pieces are laid out.")
	case position.Tray(piece) != 0:
		return tr(ctx, "Piece %d is in “%s”.", piece+1, trayName(ctx, position, position.Tray(piece)))
	case position.Locked(piece):
		return tr(ctx, "Piece %d is in its place: %s.", piece+1, progress)
	case done > before:
		return tr(ctx, "Piece %d has joined a neighbour: %s.", piece+1, progress)
	case position.Turn(piece) != board.Before.(*jigsaw.Position).Turn(piece):
		return tr(ctx, "Piece %d has been turned.", piece+1)
	}
	if cell, ok := position.Cell(piece); ok {
		return tr(ctx, "Piece %d lies loose at %s. That is not its place.", piece+1, placeText(s, cell))
	}
	return tr(ctx, "Piece %d lies loose on the table.", piece+1)
}

func (jigsawView) advice(ctx context.Context, s scene) string {
	position := jigsawOf(s)
	piece, ok := jigsaw.PieceOf(s.hint.Move)
	if !ok {
		return tr(ctx, "Tidy up")
	}
	advice := tr(ctx, "The marked piece, number %d, goes to %s.", piece+1, placeText(s, piece))
	if turn := position.Turn(piece); turn != 0 {
		advice += " " + tr(ctx, "Turn it %d times first.", 4-turn)
	}
	if tray := position.Tray(piece); tray != 0 {
		advice += " " + tr(ctx, "It is in “%s”.", trayName(ctx, position, tray))
	}
	return advice
}

func (jigsawView) keys(ctx context.Context) []keyHelp {
	return slices.Concat([]keyHelp{
		{arrowKeys, tr(ctx, "Go from piece to piece, or carry one over the frame")},
		{[]string{"Enter"}, tr(ctx, "Pick a piece up, or place it here")},
		{[]string{"Esc"}, tr(ctx, "Put it down again")},
		{[]string{"C"}, tr(ctx, "Turn a piece clockwise, where pieces turn")},
		{[]string{"X"}, tr(ctx, "Select many pieces. A mouse also selects with Shift or Ctrl held down")},
		{[]string{"Ctrl+A"}, tr(ctx, "Select all loose pieces in view")},
		{[]string{"B"}, tr(ctx, "Bring the selected pieces together")},
		{[]string{"1–9"}, tr(ctx, "Send them to that tray, or open it")},
		{[]string{"V"}, tr(ctx, "Show picture")},
		{[]string{"G"}, tr(ctx, "Ghost picture in the frame")},
		{[]string{"E"}, tr(ctx, "Edges only")},
		{[]string{"T"}, tr(ctx, "Tidy up")},
		{[]string{"F"}, tr(ctx, "Find the remaining pieces")},
	}, zoomKeys(ctx))
}

func jigsawFields(count int) game.Fields { return game.Fields{"pieces": itoa(count)} }

// boxedCounts are asked for by their round numbers, as they stand on a box.
var boxedCounts = []int{300, 500, 1000, 2000, jigsaw.PieceLimit()}

// jigsawPresets offers the usual sizes, the small ones as this picture's shape rounds them.
func jigsawPresets(setup play.Setup) []int {
	var counts []int
	for _, count := range []int{12, jigsaw.DefaultPieces, 48, 100, 200} {
		if fitted := jigsaw.Fit(count, setup.Picture.Width, setup.Picture.Height); fitted < boxedCounts[0] {
			counts = append(counts, fitted)
		}
	}
	return append(slices.Compact(counts), boxedCounts...)
}

func isPreset(setup play.Setup, count int) bool {
	if count >= boxedCounts[0] {
		return setup.Order.Fields["pieces"] == itoa(count)
	}
	return chosen(setup, "pieces") == itoa(count)
}

func numeral(ctx context.Context, n int) string {
	return say(ctx, game.Text{Format: "%d", Args: []any{n}})
}

// mostSharpPieces is a round count at which each piece still has enough pixels to be told from its neighbours.
func mostSharpPieces(setup play.Setup) int {
	const side = 48
	most := max(setup.Pixels/(side*side), jigsaw.DefaultPieces+10)
	if most < 200 {
		return most / 10 * 10
	}
	return most / 50 * 50
}

// askedPieces is the number as it was typed: rounding it to the cut would fight the typing.
func askedPieces(setup play.Setup) string {
	if typed, ok := setup.Order.Fields["pieces"]; ok {
		return typed
	}
	return chosen(setup, "pieces")
}

// TrayName is the move for the form that names a tray.
func TrayName(tray int, name string) game.Move { return jigsaw.NameTray(tray, name) }
