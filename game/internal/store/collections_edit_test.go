package store

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"pintu/game"
)

func TestEditsKeepACollectionInStepWithAPlainList(t *testing.T) {
	onBoth(t, func(t *testing.T, s site) {
		ctx, owned, rng := t.Context(), Owned{"ann", "c"}, rand.New(rand.NewPCG(5, 5))
		var want []game.Level
		for n := 1; n <= packLevels+2; n++ {
			want = append(want, game.Level{Number: n, Board: fmt.Sprint("first ", n)})
		}
		want[1].Fault = game.Text{Format: "Broken."}
		must(t, s.SaveCollection(ctx, "ann", game.Collection{ID: "c", Levels: want}))
		highest := len(want)
		remove := func(at int) {
			must(t, s.RemoveLevel(ctx, owned, want[at].Number))
			want = slices.Delete(want, at, at+1)
		}
		// This empties the last pack.
		remove(len(want) - 1)
		remove(len(want) - 1)
		for turn := range 60 {
			at, level := rng.IntN(len(want)), game.Level{Board: fmt.Sprint("later ", turn), Number: highest + 1}
			switch rng.IntN(4) {
			case 0:
				remove(at)
			case 1:
				moved, place := want[at], rng.IntN(len(want))
				must(t, s.MoveLevel(ctx, owned, moved.Number, place+1))
				want = slices.Insert(slices.Delete(want, at, at+1), place, moved)
			case 2:
				same(t, got(s.AddLevel(ctx, owned, level, 0)), level.Number)
				want, highest = append(want, level), level.Number
			case 3:
				same(t, got(s.AddLevel(ctx, owned, level, want[at].Number)), level.Number)
				want[at], highest = level, level.Number
			}
		}
		same(t, got(s.Levels(ctx, "c")), want)
		shelved := got(s.Collection(ctx, "c"))
		same(t, [2]int{shelved.Count, shelved.Faulty}, [2]int{len(want), countFaulty(want)})
		same(t, s.number(`SELECT size FROM collections`),
			collectionOverhead+s.number(fmt.Sprintf(`SELECT sum(%d + length(cards) + length(boards)) FROM packs`, packOverhead)))

		after := 0
		for _, level := range want {
			if level.Fault.IsZero() {
				same(t, got(s.LevelAfter(ctx, "c", after)), level)
				after = level.Number
			}
		}
		fails(t, errOf(s.LevelAfter(ctx, "c", after)), ErrNotFound)
		fails(t, errOf(s.Level(ctx, "c", packLevels+2)), ErrNotFound)
		fails(t, s.MoveLevel(ctx, Owned{"bob", "c"}, after, 1), ErrNotFound)
	})
}

func TestARetractedRecordFallsToTheNextBest(t *testing.T) {
	onBoth(t, func(t *testing.T, s site) {
		ctx := t.Context()
		fast, slow := s.game("fast", "ann"), s.game("slow", "ann")
		must(t, s.solve(fast, 30, time.Second, 0))
		must(t, s.solve(slow, 20, time.Minute, 0))
		kind := RecordKey{"ann", fast.Mode, fast.Start.Fields}
		must(t, s.DeleteGame(ctx, Deletion{Room: fast.Room, Game: fast.ID}))
		must(t, s.RetractRecord(ctx, kind, time.Second, 30))
		record := got(s.Record(ctx, "ann", slow))
		same(t, [2]any{record.Time, record.Moves}, [2]any{time.Minute, 20})

		same(t, got(s.DeleteAttempts(ctx, kind)), []string{slow.Room})
		same(t, len(got(s.Attempts(ctx, kind))), 0)
		must(t, s.RetractRecord(ctx, kind, time.Minute, 20))
		fails(t, errOf(s.Record(ctx, "ann", slow)), ErrNotFound)
	})
}
