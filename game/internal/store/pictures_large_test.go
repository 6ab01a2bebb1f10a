package store

import (
	"testing"

	"pintu/game"
)

func TestLargeCopiesCountTowardTheQuotaAndGiveWayToPictures(t *testing.T) {
	onBoth(t, func(t *testing.T, s site) {
		s.Limit(Limits{PictureBytes: 1000})
		enlarge := func(id string, size int) error {
			return s.SaveLarge(t.Context(), id, 99, game.Image{Type: "image/jpeg", Data: make([]byte, size)})
		}
		for _, id := range []string{"a", "b"} {
			must(t, s.savePicture(id, "ann", 100))
			must(t, enlarge(id, 350))
		}
		must(t, enlarge("a", 10))
		same(t, got(s.Holds(t.Context(), "ann")).Bytes, 900)
		s.gameOn("a", "played", "bo")

		refused(t, s.savePicture("huge", "ann", 801), game.TooLarge)
		same(t, s.count("large_pictures"), 2)
		must(t, s.savePicture("c", "ann", 200))
		fails(t, errOf(s.Large(t.Context(), "b")), ErrNotFound)
		same(t, len(got(s.Large(t.Context(), "a")).Data), 350)
		same(t, got(s.Holds(t.Context(), "ann")).Bytes, 750)

		refused(t, enlarge("c", 601), game.TooLarge)
		got(s.DeletePicture(t.Context(), "a"))
		same(t, s.count("large_pictures"), 0)
		fails(t, enlarge("a", 10), ErrNotFound)
	})
}
