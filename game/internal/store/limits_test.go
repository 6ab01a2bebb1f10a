package store

import (
	"fmt"
	"testing"

	"pintu/game"
)

func TestQuotasHoldForEachPlayerOnEveryServer(t *testing.T) {
	onBoth(t, func(t *testing.T, s site) {
		ctx, servers := t.Context(), []site{s, s.another()}
		for _, server := range servers {
			server.Limit(Limits{PictureBytes: 300, CollectionBytes: 2000, Games: 3, Links: 2})
		}
		g, challenge := s.game("g", "ann"), s.link("bobs", game.Challenge, s.game("bobs", "bob"))
		allowed := func(prefix string, save func(s site, id string) error) int {
			return successes(t, together(6, func(i int) error { return save(servers[i%2], fmt.Sprint(prefix, i)) }), game.TooLarge)
		}
		same(t, allowed("p", func(s site, id string) error { return s.savePicture(id, "ann", 100) }), 3)
		same(t, allowed("c", func(s site, id string) error { return s.SaveCollection(ctx, "ann", sampleCollection(id)) }), 2)
		same(t, allowed("l", func(s site, id string) error { return s.CreateLink(ctx, newLink(id, game.Watch, g)) }), 2)
		same(t, allowed("g", func(s site, id string) error { return s.CreateRoom(ctx, newGame(id, id, day(0)), "ann", "") }), 2)
		refused(t, s.ReplaceGame(ctx, newGame("x", g.Room, day(0))), game.TooLarge)
		refused(t, errOf(s.Enter(ctx, challenge, arrival("ann", newGame("x", "x", day(0))))), game.TooLarge)
		same(t, got(s.CurrentGame(ctx, g.Room)), "g")
		same(t, s.count("rooms"), 4)

		must(t, s.savePicture("bobs", "bob", 300))
		must(t, s.move(g, 1, day(1)))
		must(t, s.RevokeLink(ctx, got(s.Links(ctx, g.Room))[0]))
		s.link("another", game.Watch, g)
		must(t, s.DeleteGame(ctx, Deletion{Room: g.Room, Game: "g"}))
		s.game("another", "ann")
	})
}

func TestAFullSiteTakesNothingNewUntilRoomIsMade(t *testing.T) {
	onBoth(t, func(t *testing.T, s site) {
		ctx := t.Context()
		s.Limit(Limits{Total: 10_000})
		g := s.game("g", "ann")
		must(t, s.savePicture("p", "bob", 8_900))
		fails(t, s.savePicture("q", "cat", 100), errSiteFull)
		fails(t, s.SaveCollection(ctx, "cat", sampleCollection("c")), errSiteFull)
		fails(t, s.CreateRoom(ctx, newGame("h", "h", day(0)), "cat", ""), errSiteFull)
		fails(t, s.CreateLink(ctx, newLink("l", game.Watch, g)), errSiteFull)

		// The margin of a tenth holds ten moves.
		for n := 1; n <= 10; n++ {
			must(t, s.move(g, n, day(1)))
		}
		fails(t, s.move(g, 11, day(1)), errSiteFull)
		restarted := s.another()
		restarted.Limit(s.limits)
		fails(t, restarted.move(g, 11, day(1)), errSiteFull)

		must(t, errOf(s.DeletePicture(ctx, "p")))
		must(t, s.move(g, 11, day(1)))
		must(t, s.savePicture("q", "cat", 5_000))
	})
}
