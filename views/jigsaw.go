package views

import (
	"context"
	"slices"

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
	return tr(ctx, "%d pieces", start.Rows*start.Cols)
}

func (v jigsawView) count(ctx context.Context, start game.Start) string {
	return gridText(start) + " · " + v.size(ctx, start)
}

func (jigsawView) aspect(s scene) float64 {
	size := jigsawOf(s).Table().Size()
	return float64(size.X) * jigsawOf(s).CellAspect() / float64(size.Y)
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
	case !dropped:
		return tr(ctx, "The loose pieces are laid out.")
	case position.Locked(piece):
		return tr(ctx, "Piece %d is in its place: %s.", piece+1, progress)
	case done > before:
		return tr(ctx, "Piece %d has joined a neighbour: %s.", piece+1, progress)
	}
	if cell, ok := position.Cell(piece); ok {
		return tr(ctx, "Piece %d lies loose at %s. That is not its place.", piece+1, placeText(s, cell))
	}
	return tr(ctx, "Piece %d lies loose on the table.", piece+1)
}

func hintedPiece(s scene) int {
	piece, _ := jigsaw.PieceOf(s.hint.Move) // a hint is a move that applied
	return piece
}

func (jigsawView) advice(ctx context.Context, s scene) string {
	if _, ok := jigsaw.PieceOf(s.hint.Move); !ok {
		return tr(ctx, "Tidy up")
	}
	return tr(ctx, "The marked piece, number %d, goes to %s.", hintedPiece(s)+1, placeText(s, hintedPiece(s)))
}

func (jigsawView) keys(ctx context.Context) []keyHelp {
	return slices.Concat([]keyHelp{
		{arrowKeys, tr(ctx, "Go from piece to piece, or carry one over the frame")},
		{[]string{"Enter"}, tr(ctx, "Pick a piece up, or place it here")},
		{[]string{"Esc"}, tr(ctx, "Put it down again")},
		{[]string{"V"}, tr(ctx, "Show picture")},
		{[]string{"G"}, tr(ctx, "Ghost picture in the frame")},
		{[]string{"E"}, tr(ctx, "Edges only")},
		{[]string{"T"}, tr(ctx, "Tidy up")},
		{[]string{"F"}, tr(ctx, "Find the remaining pieces")},
	}, zoomKeys(ctx))
}

func jigsawFields(count int) game.Fields { return game.Fields{"pieces": itoa(count)} }

// jigsawPresets offers the usual sizes, as this picture's shape rounds them.
func jigsawPresets(setup play.Setup) []int {
	var counts []int
	for _, count := range []int{12, jigsaw.DefaultPieces, 48, 100, 300, jigsaw.MaxPieces} {
		counts = append(counts, jigsaw.Fit(count, setup.Picture.Width, setup.Picture.Height))
	}
	return slices.Compact(counts)
}

// askedPieces is the number as it was typed: rounding it to the cut would fight the typing.
func askedPieces(setup play.Setup) string {
	if typed, ok := setup.Order.Fields["pieces"]; ok {
		return typed
	}
	return chosen(setup, "pieces")
}
