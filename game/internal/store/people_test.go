package store

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"pintu/game"
)

func TestRightsFollowLinks(t *testing.T) {
	onBoth(t, func(t *testing.T, s site) {
		ctx, g := t.Context(), s.game("g", "ann")
		watch, play := s.link("watch", game.Watch, g), s.link("play", game.Together, g)
		same(t, got(s.Link(ctx, "watch")), watch)
		must(t, s.join(watch, "bob", game.Spectator))
		same(t, got(s.Access(ctx, "bob", "g")), Access{Role: game.Spectator, Seat: 1, Current: "g", Shared: true})
		must(t, s.join(play, "bob", game.Guest))
		must(t, s.join(watch, "bob", game.Spectator))
		must(t, s.join(watch, "ann", game.Spectator))
		same(t, []game.Role{s.role("ann", "g"), s.role("bob", "g")}, []game.Role{game.Host, game.Guest})

		must(t, s.RemoveMember(ctx, g.Room, 1))
		fails(t, s.RemoveMember(ctx, g.Room, 0), ErrNotFound)
		same(t, s.role("bob", "g"), "")
		fails(t, s.join(play, "bob", game.Guest), errBarred)

		must(t, s.join(play, "cat", game.Guest))
		must(t, s.Leave(ctx, g.Room, 2))
		same(t, s.role("cat", "g"), "")
		must(t, s.join(play, "cat", game.Guest))
		same(t, s.role("cat", "g"), game.Guest)
		must(t, s.RevokeLink(ctx, play))
		same(t, s.role("cat", "g"), "")
		fails(t, s.join(play, "dan", game.Guest), ErrNotFound)
		must(t, s.RevokeLink(ctx, watch))
		same(t, got(s.Access(ctx, "ann", "g")).Shared, false)
	})
}

func TestNobodySlipsInDuringARevocation(t *testing.T) {
	onBoth(t, func(t *testing.T, s site) {
		g, other := s.game("g", "ann"), s.another()
		l := s.link("l", game.Together, g)
		must(t, errors.Join(together(6, func(i int) error { return []site{s, other}[i%2].join(l, fmt.Sprint("early", i), game.Guest) })...))
		same(t, len(got(s.Members(t.Context(), g.Room))), 7)
		successes(t, together(9, func(i int) error {
			if i == 4 {
				return other.RevokeLink(t.Context(), l)
			}
			return s.join(l, fmt.Sprint("late", i), game.Guest)
		}), game.NotFound)
		same(t, s.count("members WHERE role <> 'removed'"), 1)
	})
}

func TestAChallengeGivesEachEntrantOneCopy(t *testing.T) {
	onBoth(t, func(t *testing.T, s site) {
		ctx, g := t.Context(), s.game("g", "ann")
		l := newLink("l", game.Challenge, g)
		l.Message, l.Mystery, l.Set.Kind = "Happy birthday", true, game.GiftSet
		must(t, s.CreateLink(ctx, l))
		bobs, cats := s.enter(l, "bob", "bobs"), s.enter(l, "cat", "cats")
		same(t, got(s.Enter(ctx, l, arrival("bob", newGame("again", "again", day(1))))), "bobs")
		same(t, got(s.EntriesOf(ctx, "l", "bob"))[0].Game, "bobs")
		same(t, s.count("puzzles"), 1)
		l.Revision = 2
		same(t, got(s.LinkBehind(ctx, bobs.Room)), l)
		stored := got(s.Game(ctx, "bobs"))
		same(t, stored.Race && stored.Gift && stored.Mystery, true)
		same(t, got(s.Access(ctx, "ann", "bobs")), Access{Role: game.Spectator, Seat: -1, Current: "bobs", Shared: true})
		same(t, s.role("cat", "bobs"), "")

		must(t, s.solve(bobs, 4, time.Minute, 0))
		must(t, s.solve(cats, 9, time.Second, 0))
		rows := got(s.Standings(ctx, "l", 100, 0))
		same(t, fmt.Sprintln(rows[0].Name, rows[0].Elapsed, rows[1].Name, rows[1].Number, rows[1].Count), "bob 1m0s cat 2 9\n")
		must(t, s.RevokeLink(ctx, l))
		same(t, s.role("bob", "bobs"), game.Entrant)
	})
}

func (s site) player(token string) string {
	player, _, err := s.Session(s.t.Context(), token)
	if !errors.Is(err, ErrNotFound) {
		must(s.t, err)
	}
	return player
}

func TestATransferJoinsTwoPlayersOnce(t *testing.T) {
	onBoth(t, func(t *testing.T, s site) {
		ctx := t.Context()
		s.fill()
		must(t, s.join(got(s.Link(ctx, "link")), "bob", game.Guest))
		must(t, s.solve(s.game("bobs", "bob"), 2, time.Hour, 0))
		must(t, s.CreateTransfer(ctx, "to-bob", "bob", day(99_999)))
		same(t, got(s.Transfer(ctx, "to-bob")), "bob")
		same(t, s.player("cookie"), "ann")

		same(t, successes(t, together(3, func(int) error { return errOf(s.MergePlayers(ctx, "to-bob", "ann")) }), game.NotFound), 1)
		must(t, s.SaveSession(ctx, "cookie", "ann", day(99_999)))
		same(t, s.player("cookie"), "bob")
		same(t, []game.Role{s.role("ann", "g"), s.role("bob", "g")}, []game.Role{"", game.Host})
		same(t, got(s.Pictures(ctx, "bob")), []game.StoredPicture{{ID: "p", Owner: "bob", Width: 4, Height: 3}})
		same(t, got(s.Collection(ctx, "c")).Owner, "bob")
		record := got(s.Records(ctx, "bob"))[0]
		same(t, fmt.Sprint(record.Moves, record.Time), "2 1s")
		must(t, s.DeleteSession(ctx, "cookie"))
		same(t, s.player("cookie"), "")
	})
}

func TestDeletingAPlayerLeavesNothing(t *testing.T) {
	onBoth(t, func(t *testing.T, s site) {
		s.fill()
		same(t, s.player("cookie"), "ann")
		same(t, slices.Sorted(slices.Values(got(s.DeletePlayer(t.Context(), "ann")))), []string{"room-g", "room-own"})
		same(t, s.player("cookie"), "")
		// Their bare ids stay for a day, to turn away what was under way.
		must(t, s.SweepTokens(t.Context(), time.Now().Add(deletedMemory)))
		for _, table := range slices.DeleteFunc(slices.Clone(tables), func(table string) bool { return table == "secrets" }) {
			same(t, fmt.Sprint(table, s.count(table)), fmt.Sprint(table, 0))
		}
	})
}

func TestAPictureTakesItsGamesAlong(t *testing.T) {
	onBoth(t, func(t *testing.T, s site) {
		ctx := t.Context()
		must(t, s.savePicture("p", "ann", 5))
		same(t, got(s.Image(ctx, "p")), game.Image{Type: "image/png", Data: []byte{0, 0, 0}})
		same(t, got(s.Thumb(ctx, "p")), game.Image{Type: "image/jpeg", Data: []byte{0xff, 0}})
		s.enter(s.link("l", game.Challenge, s.gameOn("p", "g", "ann")), "bob", "bobs")
		s.game("other", "ann")
		games, people, err := s.PictureUse(ctx, "p")
		same(t, fmt.Sprint(games, people, err), "2 2 <nil>")
		same(t, len(got(s.DeletePicture(ctx, "p"))), 2)
		same(t, s.ids("games"), []string{"other"})
		fails(t, errOf(s.Picture(ctx, "p")), ErrNotFound)
	})
}

func TestACollectionComesBackAsStored(t *testing.T) {
	onBoth(t, func(t *testing.T, s site) {
		ctx, c := t.Context(), sampleCollection("c")
		must(t, s.SaveCollection(ctx, "ann", c))
		same(t, got(s.Levels(ctx, "c")), c.Levels)
		same(t, got(s.LevelAfter(ctx, "c", 1)), c.Levels[2])
		c.Levels = nil
		same(t, got(s.Collections(ctx, "ann")), []Shelved{{Collection: c, Owner: "ann", Count: 3, Faulty: 1}})
		fails(t, s.DeleteCollection(ctx, "bob", "c"), ErrNotFound)
		must(t, s.DeleteCollection(ctx, "ann", "c"))
		same(t, s.count("packs"), 0)
	})
}

func TestEntrantsWhoComeAtOnceEachGetANumberAndAPuzzleIsStoredOnce(t *testing.T) {
	onBoth(t, func(t *testing.T, s site) {
		ctx, servers := t.Context(), []site{s, s.another()}
		l := s.link("l", game.Challenge, s.game("g", "ann"))
		must(t, errors.Join(together(12, func(i int) error {
			id := fmt.Sprint("g", i)
			if i < 4 {
				return servers[i%2].CreateRoom(ctx, newGame(id, id, day(0)), id, "")
			}
			return errOf(servers[i%2].Enter(ctx, l, arrival(id, newGame(id, id, day(0)))))
		})...))
		same(t, []int{got(s.Standings(ctx, "l", 100, 0))[7].Number, s.count("puzzles")}, []int{8, 1})

		must(t, s.DeleteSet(ctx, l.Set.ID))
		must(t, errors.Join(together(12, func(i int) error { return errOf(servers[i%2].DeletePlayer(ctx, fmt.Sprint("g", i))) })...))
		same(t, s.count("puzzles"), 1)
		must(t, s.DeleteGame(ctx, Deletion{Room: "room-g", Game: "g"}))
		same(t, s.count("puzzles"), 0)
	})
}
