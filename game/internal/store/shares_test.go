package store

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"testing"
	"time"

	"pintu/game"
)

var school, home = netip.MustParseAddr("192.0.2.1"), netip.MustParseAddr("192.0.2.2")

func TestAShareComesBackInADayAndNoFaster(t *testing.T) {
	var s shares
	const share = 24_000
	take := func(bytes int64, at time.Time) time.Duration {
		return s.take(school, share, growth{bytes: bytes}, false, at)
	}
	same(t, take(share, day(0)), 0)
	same(t, take(share/4, day(0)), 6*time.Hour)
	same(t, take(share/4, day(0).Add(6*time.Hour)), 0)

	// Idle days add nothing, and what is larger than a share takes a whole one.
	same(t, take(3*share, day(30)), 0)
	same(t, take(3*share, day(30)), 24*time.Hour)
}

func TestOneNetworkCannotFillTheSite(t *testing.T) {
	onBoth(t, func(t *testing.T, s site) {
		s.Limit(Limits{Total: 1_000_000})
		ctx, g := FromNetwork(t.Context(), school), s.game("g", "ann")
		save := func(ctx context.Context, id string) error {
			return s.SavePicture(ctx, game.StoredPicture{ID: id, Owner: id}, game.Image{Data: make([]byte, 49_880)}, []byte{0})
		}
		// Half of so small a site is open to all.
		for i := range 10 {
			must(t, save(ctx, fmt.Sprint("p", i)))
		}
		err := save(ctx, "more")
		refused(t, err, game.Busy)
		spent, _ := errors.AsType[shareSpent](err)
		same(t, spent.RetryAfter().Round(time.Hour), 12*time.Hour)
		refused(t, s.SaveCollection(ctx, "new", sampleCollection("c")), game.Busy)
		refused(t, s.CreateRoom(ctx, newGame("h", "h", day(0)), "new", ""), game.Busy)
		refused(t, s.CreateLink(ctx, newLink("l", game.Watch, g)), game.Busy)

		// Moves have half a share more.
		move := func(n int) error {
			return s.Append(ctx, g, []game.Entry{{Move: "0-1", Note: fmt.Sprintf("%9800d", 0)}}, game.Summary{Length: n})
		}
		for n := 1; n <= 5; n++ {
			must(t, move(n))
		}
		refused(t, move(6), game.Busy)
		must(t, save(FromNetwork(t.Context(), home), "neighbour"))
		must(t, save(t.Context(), "unlimited"))

		for i := range 5 {
			must(t, errOf(s.DeletePicture(ctx, fmt.Sprint("p", i))))
		}
		must(t, move(6))
		must(t, save(ctx, "more"))
	})
}
