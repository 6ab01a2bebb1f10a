package store

import (
	"errors"
	"fmt"
	"sync/atomic"
	"testing"
	"time"

	"pintu/game"
)

// sweptBy sweeps what was last touched before a day, and lists the games that are left.
func (s site) sweptBy(n int) []string {
	must(s.t, errOf(s.SweepGames(s.t.Context(), day(n), func(string) {})))
	return s.ids("games")
}

func TestGamesAreKeptWhilePlayedSharedOrEntered(t *testing.T) {
	onBoth(t, func(t *testing.T, s site) {
		s.game("idle", "ann")
		must(t, s.move(s.game("played", "ann"), 1, day(10)))
		late := newLink("late", game.Watch, s.game("shared", "ann"))
		late.Created = day(20)
		must(t, s.CreateLink(t.Context(), late))
		must(t, s.move(s.enter(s.link("l", game.Challenge, s.game("hosted", "ann")), "bob", "entered"), 1, day(30)))

		same(t, s.sweptBy(0), []string{"entered", "hosted", "idle", "played", "shared"})
		same(t, s.sweptBy(10), []string{"entered", "hosted", "played", "shared"})
		same(t, s.sweptBy(11), []string{"entered", "hosted", "shared"})
		same(t, s.sweptBy(21), []string{"entered", "hosted"})
		same(t, s.sweptBy(31), nil)
		same(t, got(s.SweepSets(t.Context(), day(31))), 1)
		same(t, s.count("rooms")+s.count("members")+s.count("links")+s.count("moves")+s.count("puzzles")+s.count("results"), 0)
	})
}

func TestASweptRoomStillPointsAtAGame(t *testing.T) {
	onBoth(t, func(t *testing.T, s site) {
		ctx, first := t.Context(), s.game("first", "ann")
		s.link("together", game.Together, first)
		second := newGame("second", first.Room, day(5))
		must(t, s.ReplaceGame(ctx, second))
		must(t, s.move(s.enter(s.link("l", game.Challenge, second.Game), "bob", "bobs"), 1, day(30)))
		must(t, s.ReplaceGame(ctx, newGame("third", first.Room, day(10))))
		pointers := func() []string {
			return []string{got(s.CurrentGame(ctx, first.Room)), got(s.Link(ctx, "together")).Game}
		}

		same(t, s.sweptBy(1), []string{"bobs", "second", "third"})
		same(t, pointers(), []string{"third", "third"})
		same(t, s.sweptBy(11), []string{"bobs", "second"})
		same(t, pointers(), []string{"second", "second"})
	})
}

func TestServersSweepTogetherAndSpareAGameJustPlayed(t *testing.T) {
	onBoth(t, func(t *testing.T, s site) {
		servers := []site{s, s.another()}
		games := make([]*game.Game, 20)
		for i := range games {
			games[i] = s.game(fmt.Sprint("g", i), "ann")
		}
		var deleted, told, played atomic.Int64
		must(t, errors.Join(together(3, func(i int) error {
			if i < len(servers) {
				n, err := servers[i].SweepGames(t.Context(), day(1), func(string) { told.Add(1) })
				deleted.Add(int64(n))
				return err
			}
			for _, g := range games {
				if err := s.move(g, 1, day(2)); err == nil {
					played.Add(1)
				} else if !errors.Is(err, ErrStale) {
					return err
				}
			}
			return nil
		})...))
		same(t, int64(s.count("games")), played.Load())
		same(t, []int64{deleted.Load(), told.Load()}, []int64{20 - played.Load(), 20 - played.Load()})
	})
}

func TestPicturesGoAfterTheirGamesAndTheirGrace(t *testing.T) {
	onBoth(t, func(t *testing.T, s site) {
		ctx, keep := t.Context(), Retention{Games: 100 * 24 * time.Hour, Pictures: 24 * time.Hour}
		for _, id := range []string{"dropped", "fresh", "unused", "used"} {
			must(t, s.savePicture(id, "ann", 10))
		}
		must(t, s.change(ctx, func(c *change) { c.must(`UPDATE pictures SET wanted = $1 WHERE id <> 'fresh'`, day(0).UnixMilli()) }))
		must(t, s.move(s.gameOn("used", "g", "bob"), 1, day(7)))
		must(t, s.DeleteGame(ctx, Deletion{Room: s.gameOn("dropped", "h", "ann").Room, Game: "h"}))
		until := got(s.PicturesKeptUntil(ctx, "ann", keep))
		same(t, []time.Time{until["unused"], until["used"]}, []time.Time{day(1), day(107)})
		same(t, until["dropped"].After(time.Now()), true)

		same(t, got(s.SweepPictures(ctx, day(50))), 1)
		same(t, s.ids("pictures"), []string{"dropped", "fresh", "used"})
		s.sweptBy(8)
		same(t, got(s.SweepPictures(ctx, day(50))), 1)
		same(t, s.ids("pictures"), []string{"dropped", "fresh"})
	})
}

func TestExpiredTokensAreUselessAndThenSwept(t *testing.T) {
	onBoth(t, func(t *testing.T, s site) {
		ctx := t.Context()
		s.fill()
		must(t, s.CreateTransfer(ctx, "old", "bob", day(0)))
		must(t, s.change(ctx, func(c *change) {
			for i := range sweepBatch + 1 {
				c.exec(`INSERT INTO sessions (token, player, expires) VALUES ($1, 'bob', 1)`, fmt.Sprint("old", i))
			}
		}))
		same(t, s.player("old0"), "")
		fails(t, errOf(s.MergePlayers(ctx, "old", "ann")), ErrNotFound)
		must(t, s.SweepTokens(ctx, time.Now()))
		same(t, []int{s.count("sessions"), s.count("transfers")}, []int{1, 1})
	})
}

func TestTheSweepSparesAPictureOnWhichAGameIsBeingMade(t *testing.T) {
	s := newPostgres(t)
	ctx, swept := t.Context(), make(chan error, 1)
	must(t, s.savePicture("p", "ann", 10))
	must(t, s.change(ctx, func(c *change) {
		c.exec(`INSERT INTO rooms (id, upload, game) VALUES ('r', 'p', 'g')`)
		c.keepPuzzle(newGame("g", "r", day(0)).Game, "p")
		var process int
		c.find(single(&process), `SELECT pg_backend_pid()`)
		go func() { swept <- errOf(s.SweepPictures(ctx, day(99_999))) }()
		const waitsSQL = `SELECT EXISTS (SELECT 1 FROM pg_stat_activity WHERE $1 = ANY (pg_blocking_pids(pid)))`
		for len(swept) == 0 && !got(one(ctx, s.reader, single[bool], waitsSQL, process)) {
			time.Sleep(5 * time.Millisecond)
		}
	}))
	must(t, <-swept)
	same(t, s.ids("rooms"), []string{"r"})
}

func TestARoomsEarlierPictureGetsItsGraceAndThenGoes(t *testing.T) {
	onBoth(t, func(t *testing.T, s site) {
		ctx := t.Context()
		s.SetClock(func() time.Time { return day(0) })
		for _, id := range []string{"first", "second", "third"} {
			must(t, s.savePicture(id, "ann", 100))
		}
		solved := s.gameOn("first", "solved", "ann")
		must(t, s.solve(solved, 3, time.Second, 0))
		for _, picture := range []string{"second", "third"} {
			g := newGame("on-"+picture, solved.Room, day(0))
			g.Picture = picture
			must(t, s.ReplacePicture(ctx, g, picture))
		}

		s.SetClock(func() time.Time { return day(50) })
		must(t, s.DeleteGame(ctx, Deletion{Room: solved.Room, Game: solved.ID}))
		same(t, got(s.SweepPictures(ctx, day(20))), 0)

		// The room goes with its last listed game, and lets go of the one that was left unfinished.
		same(t, got(s.DeletePicture(ctx, "third")), []string{solved.Room})
		same(t, s.count("rooms")+s.count("puzzles"), 0)
		same(t, got(s.SweepPictures(ctx, day(60))), 2)
	})
}
