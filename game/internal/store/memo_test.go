package store

import (
	"fmt"
	"testing"
	"time"

	"pintu/game"
)

func TestAChangeToOneRoomOutdatesItsRightsAlone(t *testing.T) {
	s := newSQLite(t)
	changed, other := s.game("a", "ann"), s.game("b", "ann")
	for _, g := range []*game.Game{changed, other} {
		same(t, got(s.Access(t.Context(), "ann", g.ID)).Shared, false)
	}
	stale, _, before := s.memo.access("ann", "a")
	must(t, s.changeRoom(t.Context(), changed.Room, func(c *change) { c.must(`UPDATE rooms SET shared = TRUE WHERE id = $1`, changed.Room) }))
	// A read that began before the change ends after it.
	s.memo.keepAccess(before, "ann", "a", stale)
	same(t, got(s.Access(t.Context(), "ann", "a")).Shared, true)
	for _, id := range []string{"a", "b"} {
		_, known, _ := s.memo.access("ann", id)
		same(t, known, true)
	}
}

func TestRightsThatAreReadTogetherAreEachTheirOwn(t *testing.T) {
	onBoth(t, func(t *testing.T, s site) {
		for i := range 8 {
			s.game(fmt.Sprint("g", i), fmt.Sprint("p", i))
		}
		for i, err := range together(64, func(i int) error {
			access, err := s.Access(t.Context(), fmt.Sprint("p", i/8), fmt.Sprint("g", i%8))
			if err == nil && access.Current != fmt.Sprint("g", i%8) {
				return fmt.Errorf("asked of g%d, and told of %s", i%8, access.Current)
			}
			return err
		}) {
			if i/8 == i%8 {
				must(t, err)
			} else {
				fails(t, err, ErrNotFound)
			}
		}
	})
}

func TestANewOrRenewedSessionOutdatesItselfAlone(t *testing.T) {
	s, ctx := newSQLite(t), t.Context()
	s.SetClock(func() time.Time { return day(0) })
	expiry := func(token string) time.Time {
		_, expires, err := s.Session(ctx, token)
		must(t, err)
		return expires
	}
	s.game("a", "ann")
	same(t, s.role("ann", "a"), game.Host)
	must(t, s.SaveSession(ctx, "token", "bob", day(1)))
	same(t, expiry("token"), day(1))
	stale, _, _ := s.memo.session("token")
	must(t, s.SaveSession(ctx, "token", "bob", day(2)))
	s.memo.keepSession("token", stale)
	same(t, expiry("token"), day(2))
	_, known, _ := s.memo.access("ann", "a")
	same(t, known, true)
}
