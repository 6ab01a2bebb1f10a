package store

import (
	"fmt"
	"testing"

	"pintu/game"
)

func TestOneCommitKeepsEachCurrentAppendWholeAndNoOther(t *testing.T) {
	onBoth(t, func(t *testing.T, s site) {
		a, b, c := s.game("a", "ann"), s.game("b", "ann"), s.game("c", "ann")
		must(t, s.move(c, 1, day(0)))
		job := func(g *game.Game, before, count int) *appendJob {
			job := &appendJob{game: g, after: game.Summary{Length: before + count, Count: count, Updated: day(1)}}
			for n := range count {
				job.entries = append(job.entries, game.Entry{Move: game.Move(fmt.Sprint(g.ID, n)), At: day(n), Seat: n, Client: -7, Note: "NULL"})
			}
			return job
		}
		jobs := []*appendJob{job(a, 0, 3), job(b, 1, 2), job(c, 1, 2), job(&game.Game{ID: "gone"}, 0, 1)}
		must(t, s.engine.appendAll(t.Context(), jobs))
		same(t, []bool{jobs[0].stale, jobs[1].stale, jobs[2].stale, jobs[3].stale}, []bool{false, true, false, true})
		same(t, got(s.Entries(t.Context(), "a", 0)), jobs[0].entries)
		same(t, got(s.Entries(t.Context(), "c", 1)), jobs[2].entries)

		rivals := []*appendJob{job(b, 0, 1), job(b, 0, 2)}
		must(t, s.engine.appendAll(t.Context(), rivals))
		same(t, rivals[0].stale, !rivals[1].stale)
		for _, rival := range rivals {
			if !rival.stale {
				same(t, got(s.Entries(t.Context(), "b", 0)), rival.entries)
			}
		}
	})
}
