// Package upgrade tests that today's program serves a site which the released one made.
package upgrade

import (
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	"pintu/cmd/pintu/internal/harness"
	"pintu/static"
)

func TestASiteOfTheReleaseOpensWhole(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds and runs the program")
	}
	release := setting(t, "PINTU_TEST_RELEASE", "the released program; see docs/data.md")
	today := harness.Program(t).Path
	for name, storage := range map[string]func(*testing.T) []string{
		"sqlite":   func(t *testing.T) []string { return []string{"-data", t.TempDir()} },
		"postgres": func(t *testing.T) []string { return []string{"-data", t.TempDir(), "-database", emptySchema(t)} },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := &story{site: &site{t: t, storage: storage(t)}}
			s.serveWith(release)
			s.tell()
			before := s.look()
			s.serveWith(today)
			for i, after := range s.look() {
				if after != before[i] {
					t.Errorf("%s was\n%s\nand is\n%s", s.sights[i].path, before[i], after)
				}
			}
			for _, sequel := range s.sequels {
				sequel()
			}
		})
	}
}

// A story is what people did with the released program.
type story struct {
	*site
	// sights must be the same after the upgrade, and sequels are what people go on to do.
	sights  []sight
	sequels []func()
}

type sight struct {
	visitor
	path  string
	words []string
}

// keeps notes a page that must not change, and some words that its description must hold.
func (s *story) keeps(v visitor, path string, words ...string) {
	s.sights = append(s.sights, sight{v, path, words})
}

func (s *story) later(sequel func()) { s.sequels = append(s.sequels, sequel) }

func (s *story) look() (descriptions []string) {
	for _, sight := range s.sights {
		descriptions = append(descriptions, sight.finds(sight.path, sight.words...))
	}
	return descriptions
}

func (v visitor) finds(path string, words ...string) string {
	v.t.Helper()
	description := v.describe(path)
	for _, word := range words {
		if !strings.Contains(description, word) {
			v.t.Errorf("%s lacks %q:\n%s", path, word, description)
		}
	}
	return description
}

func (v visitor) isRefused(link string, status int) {
	v.t.Helper()
	if p := v.try(link, http.Header{}); p.status != status {
		v.t.Errorf("joining by %s gives status %d, not %d", link, p.status, status)
	}
}

func (s seat) isTold(words string) {
	s.t.Helper()
	if alert := s.get(s.game).texts("[role=alert]"); !strings.Contains(alert, words) {
		s.t.Errorf("%s says %q, not %q", s.game, alert, words)
	}
}

const levels = "; 倉庫番\n#####\n#@$.#\n#####\n\n; Zwei Kästen\n########\n#      #\n#@$  . #\n# $  . #\n#      #\n########\n"

func (s *story) tell() {
	host := s.visitor()
	photo, err := fs.ReadFile(static.Gallery(), "harbour.jpg")
	harness.Must(s.t, err)
	picture := host.upload("/pictures", "picture", photo).Url.Query().Get("picture")
	collection := host.upload("/collections", "levels", []byte(levels)).Url.Path
	s.keeps(host, "/pictures/"+picture, "picture")
	s.keeps(host, collection, "Zwei Kästen")
	for _, fields := range [][]string{
		{"mode", "swap", "picture", picture, "rows", "3", "cols", "3"},
		{"mode", "slide", "picture", "reef", "start", "1 2 3/5 0 6/4 7 8"},
		{"mode", "spot", "picture", "garden", "rows", "4", "cols", "4", "misplaced", "6"},
		{"mode", "jigsaw", "picture", picture, "pieces", "12", "screen", "small upright"},
		{"mode", "sokoban", "collection", path.Base(collection), "level", "2"},
	} {
		s.gifts(host.create(fields...))
		s.races(host.create(fields...))
	}
	s.company(host.create("mode", "swap", "picture", picture))
	s.slowRace(host.create("mode", "slide", "start", "1 2 3/4 5 6/0 7 8"))
	s.raceOfAnEarlierLevel(host.create("mode", "sokoban", "collection", path.Base(collection), "level", "1"))
	s.giftOfADeletedGame(host.create("mode", "swap", "rows", "3", "cols", "3"))
}

// gifts sends four from one game, which end up unopened, half-solved, solved and revoked.
func (s *story) gifts(host seat) {
	const sender = "Zoë 小波"
	messages := []string{"生日快乐！🎂", "عيد ميلاد سعيد", "С днём рождения,\n<b>Аня</b> & 'co'", "जन्मदिन मुबारक"}
	var links []string
	for i, message := range messages {
		links = append(links, host.link(host.game, "challenge", "name", sender, "message", message, "mystery", []string{"on", ""}[i%2]))
	}
	half, solved, cutOff := s.visitor().join(links[1], ""), s.visitor().join(links[2], ""), s.visitor().join(links[3], "")
	half.followHint()
	solved.solve()
	host.post(links[3] + "/revoke")

	for _, link := range links[:3] {
		s.keeps(s.visitor(), link, "A puzzle for you, from "+sender)
	}
	s.keeps(s.visitor(), links[3], "status 410")
	s.keeps(half.visitor, half.game, "playing", "message \n")
	s.keeps(solved.visitor, solved.game, "solved", messages[2])
	s.keeps(cutOff.visitor, cutOff.game, "playing 0")
	s.keeps(host.visitor, host.game, "playing 0")
	s.keeps(host.visitor, host.game+"/results", "Player1", "Player2 Solved", "Player3")
	s.keeps(host.visitor, host.game+"/results.csv", "Player 1,Playing", "Player 2,Solved", "Player 3,Playing")
	s.later(func() {
		s.visitor().isRefused(links[3], http.StatusGone)
		if again := half.join(links[1], ""); again.game != half.game {
			s.t.Errorf("a gift's link leads to %s, and no longer to %s", again.game, half.game)
		}
		fresh := s.visitor().join(links[0], "")
		// Spot is played by comparing, so it has no mysteries.
		if start := fresh.finds(fresh.game, "playing 0"); !strings.HasPrefix(start, "spot") {
			fresh.finds(fresh.game, "peek 0")
		}
		for i, recipient := range map[int]seat{0: fresh, 1: half, 3: cutOff} {
			recipient.solve()
			recipient.finds(recipient.game, "message "+messages[i])
		}
		host.wantRows(row{"Player 1", "Solved", links[1]}, row{"Player 2", "Solved", links[2]},
			row{"Player 3", "Solved", links[3]}, row{"Player 1", "Solved", links[0]})
	})
}

// races has three links on one game: one that is open, one that was revoked, and one that nobody has opened.
func (s *story) races(host seat) {
	open, revoked, unopened := host.link(host.game, "challenge", "name", "Ms Ōta"), host.link(host.game, "challenge"), host.link(host.game, "challenge")
	removed, winner := s.visitor().join(open, "Rude"), s.visitor().join(open, "Ελένη")
	late, half, withdrawn := s.visitor().join(revoked, "דנה"), s.visitor().join(open, ""), s.visitor().join(open, "민준")
	nameless := s.visitor().join(revoked, "")
	host.followHint()
	winner.solve()
	nameless.solve()
	for _, entrant := range []seat{late, half, withdrawn} {
		entrant.followHint()
	}
	withdrawn.post(withdrawn.game + "/delete")
	host.post(host.game + "/results/" + path.Base(removed.game) + "/remove")
	host.post(revoked + "/revoke")

	s.keeps(s.visitor(), open, "Ms Ōta invites you")
	s.keeps(s.visitor(), unopened, "Ms Ōta invites you")
	s.keeps(s.visitor(), revoked, "status 410")
	s.keeps(winner.visitor, winner.game, "solved", "ranking Ελένη\n")
	s.keeps(nameless.visitor, nameless.game, "solved", "ranking Player 5\n")
	for _, playing := range []seat{host, late, half} {
		s.keeps(playing.visitor, playing.game, "playing")
		s.keeps(host.visitor, playing.game, "playing")
	}
	s.keeps(winner.visitor, half.game, "status 404")
	s.keeps(host.visitor, host.game+"/results", "Ελένη 1Solved", "דנה", "Player3", "민준", "Player5 1Solved")
	s.keeps(host.visitor, host.game+"/results.csv", "Ελένη,Solved,1", "דנה,Playing", "Player 3,Playing", "민준,Playing", "Player 5,Solved,1")
	s.later(func() {
		removed.isTold("removed you")
		removed.isRefused(open, http.StatusForbidden)
		s.visitor().isRefused(revoked, http.StatusGone)
		if back := withdrawn.join(open, ""); back.game != withdrawn.game {
			s.t.Errorf("an entrant who left comes back to %s, not to %s", back.game, withdrawn.game)
		}
		for _, entrant := range []seat{late, half, withdrawn, s.visitor().join(unopened, "Åsa")} {
			entrant.solve()
		}
		s.visitor().join(open, "Newcomer")
		winner.finds(winner.game, "ranking Ελένη, ", "Player 3", "민준")
		host.wantRows(row{"Ελένη", "Solved", open}, row{"דנה", "Solved", revoked}, row{"Player 3", "Solved", open}, row{"민준", "Solved", open},
			row{"Player 5", "Solved", revoked}, row{"Åsa", "Solved", unopened}, row{"Newcomer", "Playing", open})
	})
}

type row struct{ name, status, link string }

// wantRows checks a host's CSV, with its new last column.
func (s seat) wantRows(want ...row) {
	s.t.Helper()
	var have []row
	for _, cells := range s.rows(s.get(s.game + "/results.csv")) {
		have = append(have, row{cells[0], cells[statusColumn], strings.TrimPrefix(strings.Join(cells[linkColumn:], ","), s.url)})
	}
	if want = slices.Insert(want, 0, row{"Name", "Status", "Link"}); !slices.Equal(have, want) {
		s.t.Errorf("the results of %s are\n%v, not\n%v", s.game, have, want)
	}
}

// company shares one board with a guest and a spectator, and with two who have lost their seats.
func (s *story) company(host seat) {
	together, watch, revoked := host.link(host.game, "together", "name", "Søren"), host.link(host.game, "watch"), host.link(host.game, "watch")
	guest, spectator := s.visitor().join(together, "さくら"), s.visitor().join(watch, "สมชาย")
	removed, cutOff := s.visitor().join(together, "Rude"), s.visitor().join(revoked, "Brief")
	guest.followHint()
	host.post(host.game + "/people/3/remove")
	host.post(revoked + "/revoke")
	host.move("pause")

	for _, present := range []seat{host, guest, spectator} {
		s.keeps(present.visitor, host.game, "paused 1")
	}
	s.keeps(host.visitor, host.game+"/share", "さくら", "สมชาย")
	s.keeps(s.visitor(), together, "Solve this with Søren")
	s.keeps(s.visitor(), watch, "Watch Søren")
	s.keeps(s.visitor(), revoked, "status 410")
	s.later(func() {
		removed.isTold("removed you")
		removed.isRefused(together, http.StatusForbidden)
		cutOff.isTold("ended the link")
		if p := spectator.try(host.game+"/moves", http.Header{}, "move", "resume"); p.status != http.StatusForbidden {
			s.t.Errorf("a spectator's move gives status %d", p.status)
		}
		guest.move("resume")
		guest.solve()
		spectator.finds(host.game, "solved", "さくら")
		host.post(watch + "/revoke")
		spectator.isTold("ended the link")
		guest.finds(host.game, "solved")
	})
}

// slowRace lasts long enough to show on a clock, and has no hints.
func (s *story) slowRace(host seat) {
	link := host.link(host.game, "challenge")
	finisher, runner := s.visitor().join(link, "Finisher"), s.visitor().join(link, "Runner")
	finisher.move("L")
	runner.move("L")
	time.Sleep(time.Second)
	finisher.move("L")
	ran := runner.clock()

	s.keeps(finisher.visitor, finisher.game, "solved 2")
	s.keeps(host.visitor, host.game+"/results.csv", fmt.Sprintf(",%d,2,0,", finisher.clock()/1000))
	s.later(func() {
		if runner.move("L"); runner.clock() < ran || ran < 1000 {
			s.t.Errorf("a clock that stood at %d ms stopped at %d", ran, runner.clock())
		}
		runner.finds(runner.game, "ranking Finisher, Runner")
	})
}

// raceOfAnEarlierLevel keeps its own level, though the host's room has gone on.
func (s *story) raceOfAnEarlierLevel(host seat) {
	link := host.link(host.game, "challenge")
	entrant := s.visitor().join(link, "Early")
	host.solve()
	next := host.post(host.game + "/next").Url.Path

	s.keeps(host.visitor, host.game, "solved 1")
	s.keeps(host.visitor, next, "playing 0 6 8")
	s.keeps(entrant.visitor, entrant.game, "playing 0 3 5")
	s.later(func() {
		if !entrant.move("R") || !s.visitor().join(link, "Late").move("R") {
			s.t.Error("the race is no longer on the first level")
		}
		host.wantRows(row{"Early", "Solved", link}, row{"Late", "Solved", link})
	})
}

// giftOfADeletedGame lost its link with that game, and left a copy that stands alone.
func (s *story) giftOfADeletedGame(host seat) {
	link := host.link(host.game, "challenge", "message", "Gone")
	recipient := s.visitor().join(link, "")
	recipient.followHint()
	host.post(host.game + "/delete")

	s.keeps(s.visitor(), link, "status 404")
	s.keeps(recipient.visitor, recipient.game, "playing 1")
	s.later(recipient.solve)
}
