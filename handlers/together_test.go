package handlers_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"testing"
)

func TestEightPlayersMoveAtOnce(t *testing.T) {
	t.Parallel()
	// The larger board is sent as changes alone.
	for _, side := range []int{5, 12} {
		s := newSite(t)
		players := []*visitor{s.visitor()}
		game := players[0].newGame("swap", "rows", strconv.Itoa(side), "cols", strconv.Itoa(side))
		link := players[0].link(game, "together")
		for range 7 {
			guest, _ := s.joinAs(link, "")
			players = append(players, guest)
		}
		var feeds []*feed
		for _, player := range players {
			feeds = append(feeds, player.openFeed(game))
		}

		const each = 12
		var (
			all     sync.WaitGroup
			mu      sync.Mutex
			dropped int
		)
		for i, player := range players {
			all.Go(func() {
				random, version := rand.New(rand.NewPCG(uint64(side), uint64(i))), "0"
				for seq := range each {
					cells := random.Perm(side * side)
					r := player.htmx().post(game+"/moves", "move", fmt.Sprintf("%d-%d", cells[0], cells[1]), "client", "page", "seq", strconv.Itoa(seq+1), "version", version)
					if version = r.board("version"); r.status != http.StatusOK {
						t.Errorf("%s: status %d", r.what, r.status)
					}
					mu.Lock()
					dropped += strings.Count(r.body, "Someone got there first")
					mu.Unlock()
				}
			})
		}
		all.Wait()

		stored := players[0].get(game).ok()
		if want := strconv.Itoa(len(players)*each - dropped); stored.board("moves") != want {
			t.Errorf("%s moves are stored, and %s were not dropped", stored.board("moves"), want)
		}
		for i, feed := range feeds {
			if screen := feed.screenAt(stored.board("version")); !maps.Equal(screen, stored.cells()) {
				t.Errorf("screen %d shows %v, and the stored board is %v", i, screen, stored.cells())
			}
		}
	}
}

// screenAt applies boards as a page does, up to a version, and gives each tile's cell.
func (f *feed) screenAt(version string) map[int]int {
	f.from.t.Helper()
	cells := map[int]int{}
	for shown := ""; shown != version; {
		board := f.until("", `id="board"`)
		if base := board.board("base"); base != "" && base != shown {
			f.from.t.Fatalf("a change builds on version %s, and the screen has %s", base, shown)
		}
		shown = board.board("version")
		maps.Copy(cells, board.cells())
	}
	return cells
}

func TestLosingAccessReachesOpenPages(t *testing.T) {
	t.Parallel()
	for _, route := range []string{"POST {link}/revoke", "POST {game}/people/1/remove", "POST {game}/delete", "POST /everything/delete"} {
		p := newParty(newSite(t), false)
		guest := p.people["guest"]
		feed := guest.openFeed(p.game)
		feed.until("people", "Guest")
		p.ask("host", route).follow()
		// A heartbeat would notice too, but would first say that the stream is alive.
		for name := ""; name != "ended"; {
			var err error
			if name, _, err = feed.read(); err != nil || name == "alive" {
				t.Fatalf("%s: the page was not told at once: %v", route, err)
			}
		}
		guest.move(p.game, "L").want(http.StatusNotFound)
		if guest.get("/games").Find(".listing").Length() > 0 {
			t.Errorf("%s: the game is still listed", route)
		}
	}
}

func TestRevokingOneLinkLeavesTheOthers(t *testing.T) {
	t.Parallel()
	p := newParty(newSite(t), false)
	host, guest := p.people["host"], p.people["guest"]
	host.post(p.link + "/revoke").follow()
	p.people["spectator"].get(p.game).ok()
	guest.post(p.link).refused(http.StatusGone, "ended")
	guest.post(host.link(p.game, "together")).follow()
	guest.move(p.game, "L").ok()
}

func TestTheGroupComesAlong(t *testing.T) {
	t.Parallel()
	p := newParty(newSite(t), true)
	for _, action := range []string{"/next", "/shuffle"} {
		feed := p.people["spectator"].openFeed(p.game)
		p.game = p.people["host"].post(p.game + action).location()
		feed.until("go", strings.TrimPrefix(p.game, "/games/"))
		p.people["guest"].move(p.game, "0-1").ok()
	}
	if _, latecomer := p.people["host"].joinAs(p.link, ""); latecomer != p.game {
		t.Error("the link leads to an earlier game")
	}
	if racer, own := p.people["host"].joinAs(p.race, ""); racer.get(own).board("rows") != "2" {
		t.Error("the challenge did not keep the start that it was made from")
	}
}
