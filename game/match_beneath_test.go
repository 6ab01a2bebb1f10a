package game_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"pintu/game"
	"pintu/game/jigsaw"
)

type plainPicture struct{ game.Picture }

func (plainPicture) Size() (width, height int) { return 500, 400 }

func TestAnUndoFromBeneathCanBeRedoneAndLoadsAgain(t *testing.T) {
	const pieces = 20
	mode, beneath := jigsaw.Mode{}, 0
	for seed := range uint64(200) {
		rng := rand.New(rand.NewPCG(seed, 1))
		start, err := mode.Deal(game.Params{Fields: game.Fields{"pieces": "20", "rotate": []string{"", "on"}[seed%2]}, Picture: plainPicture{}}, rng)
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
			other, x, y := rng.IntN(pieces), rng.IntN(500), rng.IntN(400)
			moves = append(moves, game.Move([]string{
				fmt.Sprintf("%d^1", piece), fmt.Sprintf("%d,%d>1", piece, other), fmt.Sprintf("%d,%d@%d,%d", piece, other, x, y), "tidy",
			}[rng.IntN(4)]))
			next, out, err := live.Play(game.Entry{Move: moves[rng.IntN(len(moves))], Seat: rng.IntN(3)})
			if err != nil {
				continue
			}
			if loaded, _, err = loaded.Play(out.Entry); err != nil || !slices.Equal(loaded.Line(), next.Line()) {
				t.Fatalf("seed %d: %+v loads as %v, %v, and was %v", seed, out.Entry, loaded.Line(), err, next.Line())
			}
			// A tidy is logged for the pieces that were loose then, so its redo may be refused.
			if out.Entry.Note != "" && !out.Yields {
				beneath++
				// Were it made again, the move that went would put every piece back.
				redone, _, err := next.Play(game.Entry{Move: game.Redo, Seat: out.Entry.Seat})
				if err != nil || len(next.Line()) != len(live.Line())-1 {
					t.Fatalf("seed %d: %v became %v, and cannot be redone: %v", seed, live.Line(), next.Line(), err)
				}
				for piece := range pieces {
					if !redone.Position().(game.Grouper).LiesAs(live.Position(), piece) {
						t.Fatalf("seed %d: piece %d differs between %v and %v", seed, piece, live.Line(), redone.Line())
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
