package handlers_test

import (
	"slices"
	"testing"

	"github.com/PuerkitoBio/goquery"
)

func TestListsSayWhoseGameItIsOnASharedComputer(t *testing.T) {
	t.Parallel()
	onEachDatabase(t, func(t *testing.T, s, _ *site) {
		teacher := s.visitor()
		link := teacher.class(teacher.newLesson(1))
		s.joinAs(link, "Cy")
		computer, _ := s.joinAs(link, "Ann")
		wantNames := func(want ...string) {
			t.Helper()
			for _, path := range []string{"/games", "/"} {
				names := computer.get(path).ok().Find(".listing .entrant").Map(func(_ int, name *goquery.Selection) string { return name.Text() })
				if slices.Sort(names); !slices.Equal(names, want) {
					t.Errorf("%s names %q, want %q", path, names, want)
				}
			}
		}
		wantNames()
		computer.post(link, "another", "on", "name", "<b>Bo").location()
		computer.post(link, "another", "on").location()
		wantNames("<b>Bo", "Ann", "Player 4")
	})
}
