package store

import (
	"context"
	"errors"
	"fmt"
	"math"
	"testing"
	"time"

	"pintu/game"
)

func TestAGameAndItsLogComeBackAsStored(t *testing.T) {
	onBoth(t, func(t *testing.T, s site) {
		ctx, g := t.Context(), s.game("g", "ann")
		same(t, got(s.Game(ctx, "g")), *g)
		same(t, got(s.Access(ctx, "ann", "g")), Access{Role: game.Host, Current: "g"})
		entries := []game.Entry{
			{Move: "0-1", Seat: 2, At: day(1), Client: math.MinInt64, Seq: math.MaxInt64},
			{Move: game.Hinted, At: day(2), Note: `a "plan", {of} \ NULL`},
		}
		after := game.Summary{Length: 2, Done: 3, Total: 6, Count: 1, Hints: 1, Elapsed: 900 * time.Hour, Updated: day(2), Pasted: true, Helped: true}
		must(t, s.Append(context.Background(), g, entries, after))
		same(t, got(s.Entries(ctx, "g", 0)), entries)
		same(t, got(s.Entries(ctx, "g", 1)), entries[1:])
		same(t, got(s.Access(ctx, "ann", "g")).Length, 2)
		same(t, got(s.Games(ctx, "ann", false, 10, 0)), []game.Listing{{Game: withoutData(*g), Summary: after, Role: game.Host}})

		fails(t, errOf(s.Par(ctx, "g")), ErrNotFound)
		must(t, s.SavePar(ctx, "g", game.Plan{Count: 7, Optimal: true}))
		same(t, got(s.Par(ctx, "g")), game.Plan{Count: 7, Optimal: true})
	})
}

func withoutData(g game.Game) game.Game {
	g.Start.Data = nil
	return g
}

func TestALongLogIsReadWhole(t *testing.T) {
	onBoth(t, func(t *testing.T, s site) {
		entries := make([]game.Entry, 10_001)
		for i := range entries {
			entries[i] = game.Entry{Move: "u", At: day(0), Seq: int64(i)}
		}
		must(t, s.Append(context.Background(), s.game("g", "ann"), entries, game.Summary{Length: len(entries)}))
		same(t, got(s.Entries(t.Context(), "g", 0)), entries)
	})
}

func TestOfRivalAppendsExactlyOneIsKept(t *testing.T) {
	onBoth(t, func(t *testing.T, s site) {
		servers, games := []site{s, s.another()}, []*game.Game{s.game("a", "ann"), s.game("b", "ann")}
		for n := 1; n <= 10; n++ {
			errs := together(8, func(i int) error { return servers[i/4].move(games[i%2], n, day(i)) })
			winners := 0
			for i, err := range errs {
				if err != nil {
					fails(t, err, ErrStale)
					continue
				}
				winners++
				same(t, got(s.Entries(t.Context(), games[i%2].ID, n-1)), []game.Entry{{Move: "0-1", At: day(i), Seq: int64(n)}})
			}
			same(t, winners, len(games))
		}
	})
}

func TestRecordsKeepTheBestUnaidedSolve(t *testing.T) {
	onBoth(t, func(t *testing.T, s site) {
		hinted := s.game("hinted", "ann")
		best := func() string {
			r := got(s.Record(t.Context(), "ann", hinted))
			return fmt.Sprint(r.Unaided, r.Moves, r.Time)
		}
		must(t, s.solve(hinted, 1, time.Second, 1))
		same(t, best(), "false 0 0s")
		must(t, s.solve(s.game("slow", "ann"), 5, time.Minute, 0))
		must(t, s.solve(s.game("quick", "ann"), 9, 2*time.Second, 0))
		same(t, best(), "true 5 2s")
		fails(t, s.solve(hinted, 1, time.Second, 0), ErrStale)
		same(t, best(), "true 5 2s")
		same(t, len(got(s.Records(t.Context(), "ann"))), 1)
	})
}

func TestOnlyOneGameFollowsASolvedOne(t *testing.T) {
	onBoth(t, func(t *testing.T, s site) {
		ctx, g := t.Context(), s.game("g", "ann")
		must(t, s.solve(g, 1, 0, 0))
		next := make([]string, 4)
		must(t, errors.Join(together(4, func(i int) (err error) {
			next[i], err = s.FollowGame(ctx, "g", newGame(fmt.Sprint("next", i), g.Room, day(1)))
			return err
		})...))
		current := got(s.CurrentGame(ctx, g.Room))
		same(t, next, []string{current, current, current, current})
		same(t, s.ids("games"), []string{"g", current})
	})
}

func TestDeletingTheCurrentGameLeavesTheRoomWhole(t *testing.T) {
	onBoth(t, func(t *testing.T, s site) {
		ctx, g := t.Context(), s.game("g", "ann")
		must(t, s.solve(g, 1, 0, 0))
		next := newGame("next", g.Room, day(1))
		must(t, errOf(s.FollowGame(ctx, "g", next)))
		s.link("together", game.Together, next.Game)
		s.link("challenge", game.Challenge, next.Game)

		must(t, s.DeleteGame(ctx, Deletion{Room: g.Room, Game: "next"}))
		fails(t, s.DeleteGame(ctx, Deletion{Room: g.Room, Game: "next"}), ErrNotFound)
		same(t, got(s.CurrentGame(ctx, g.Room)), "g")
		same(t, got(s.Links(ctx, g.Room)), []game.Link{newLink("together", game.Together, g)})
		same(t, got(s.FollowGame(ctx, "g", newGame("again", g.Room, day(2)))), "again")

		must(t, s.DeleteGame(ctx, Deletion{Room: g.Room, Game: "g"}))
		same(t, got(s.CurrentGame(ctx, g.Room)), "again")
		must(t, s.DeleteGame(ctx, Deletion{Room: g.Room, Game: "again"}))
		same(t, s.count("rooms")+s.count("moves")+s.count("links"), 0)
	})
}

func TestWhatWasDeletedMeanwhileIsNotFound(t *testing.T) {
	onBoth(t, func(t *testing.T, s site) {
		ctx, g := t.Context(), s.game("g", "ann")
		l := s.link("l", game.Challenge, g)
		fails(t, s.CreateLink(ctx, game.Link{Token: "t", Room: g.Room, Game: "gone"}), ErrNotFound)
		must(t, s.DeleteGame(ctx, Deletion{Room: g.Room, Game: "g"}))
		for _, err := range []error{
			s.CreateRoom(ctx, newGame("h", "other", day(0)), "ann", "gone"),
			s.ReplaceGame(ctx, newGame("h", g.Room, day(0))),
			errOf(s.FollowGame(ctx, "g", newGame("h", g.Room, day(0)))),
			s.CreateLink(ctx, newLink("t", game.Watch, g)),
			s.RevokeLink(ctx, l),
			s.join(l, "bob", game.Guest),
			errOf(s.Enter(ctx, l, arrival("bob", newGame("h", "other", day(0))))),
			s.Rename(ctx, g.Room, "ann", "Ann"),
			errOf(s.DeletePicture(ctx, "gone")),
			errOf(s.Game(ctx, "g")),
		} {
			fails(t, err, ErrNotFound)
			refused(t, err, game.NotFound)
		}
		fails(t, s.move(g, 1, day(1)), ErrStale)
		same(t, s.count("rooms"), 0)
	})
}

func TestOddTextAndNumbersAreNoOutage(t *testing.T) {
	const odd, clean = "a\x00b\xffc", "a\ufffdb\ufffdc"
	onBoth(t, func(t *testing.T, s site) {
		ctx, g := t.Context(), s.game("g", "ann")
		must(t, s.Rename(ctx, g.Room, "ann", odd))
		same(t, got(s.Members(ctx, g.Room))[0].Name, clean)
		must(t, s.SaveCollection(ctx, "ann", game.Collection{ID: "c", Title: odd, Levels: []game.Level{{Number: 1, Board: odd, Solution: odd}}}))
		same(t, got(s.Level(ctx, "c", 1)), game.Level{Number: 1, Board: clean, Solution: clean})
		must(t, s.Append(context.Background(), g, []game.Entry{{Move: odd, Note: odd}}, game.Summary{Length: 1}))
		same(t, got(s.Entries(ctx, "g", 0))[0].Note, clean)
		fails(t, errOf(s.Link(ctx, odd)), ErrNotFound)
		same(t, s.role(odd, odd), "")

		for _, n := range []int{math.MaxInt, math.MinInt} {
			fails(t, s.RemoveMember(ctx, g.Room, n), ErrNotFound)
			fails(t, errOf(s.Level(ctx, "c", n)), ErrNotFound)
			same(t, len(got(s.Games(ctx, "ann", false, n, n))), 0)
		}
		fails(t, errOf(s.LevelAfter(ctx, "c", math.MaxInt)), ErrNotFound)
	})
}
