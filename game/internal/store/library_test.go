package store

import (
	"strings"
	"testing"
	"time"
)

func TestOnlyUnusedCopiesOfTheLibraryAreTrimmed(t *testing.T) {
	onBoth(t, func(t *testing.T, s site) {
		s.Limit(Limits{PictureBytes: 150})
		now := day(0)
		s.SetClock(func() time.Time { return now })
		must(t, s.savePicture("own", "ann", 100))
		for i, id := range []string{"played", "again", "b", "c", "d"} {
			now = day(i)
			must(t, s.savePicture(id, LibraryOwner, 100))
		}
		s.gameOn("played", "g", "ann")
		now = day(5)
		must(t, s.WantPicture(t.Context(), "again"))

		must(t, s.TrimLibraryCopies(t.Context(), 3, day(0)))
		same(t, strings.Join(s.ids("pictures"), " "), "again c d own played")
		must(t, s.TrimLibraryCopies(t.Context(), 3, day(5)))
		same(t, strings.Join(s.ids("pictures"), " "), "again own played")
	})
}
