package game_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pintu/game"
	"pintu/game/jigsaw"
)

type plainPicture struct{ game.Picture }

func (plainPicture) Size() (width, height int) { return 500, 400 }

func TestAnUndoFromBeneathMovesNoOtherPieceAndLoadsAgain(t *testing.T) {
	const pieces = 20
	mode, beneath := jigsaw.Mode{}, 0
	for seed := range uint64(60) {
		rng := rand.New(rand.NewPCG(seed, 1))
		start, err := mode.Deal(game.Params{Fields: game.Fields{"pieces": "20"}, Picture: plainPicture{}}, rng)
		if err != nil {
			t.Fatal(err)
		}
		first, err := mode.Load(start)
		if err != nil {
			t.Fatal(err)
		}
		live := game.NewMatch(&game.Game{}, first)
		loaded := live
		for range 80 {
			piece := rng.IntN(pieces)
			moves := []game.Move{game.Undo, game.Undo, game.Redo, jigsaw.Place(piece, piece), jigsaw.Place(piece, (piece+5)%pieces), jigsaw.Place(piece, (piece+5)%pieces)}
			next, out, err := live.Play(game.Entry{Move: moves[rng.IntN(len(moves))], Seat: rng.IntN(3)})
			if err != nil {
				continue
			}
			if loaded, _, err = loaded.Play(out.Entry); err != nil || !slices.Equal(loaded.Line(), next.Line()) {
				t.Fatalf("seed %d: %+v loads as %v, %v, and was %v", seed, out.Entry, loaded.Line(), err, next.Line())
			}
			if out.Entry.Note != "" {
				beneath++
				before, after := live.Position().(*jigsaw.Position), next.Position().(*jigsaw.Position)
				for piece := range pieces {
					if before.At(piece) != after.At(piece) && !slices.Contains(out.Touched, piece) {
						t.Fatalf("seed %d: undoing a move of %v moved piece %d, after %v", seed, out.Touched, piece, live.Line())
					}
				}
			}
			live = next
		}
	}
	if beneath < 100 {
		t.Errorf("only %d moves were undone from beneath others", beneath)
	}
}
