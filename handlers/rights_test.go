package handlers_test

import (
	"net/http"
	"strings"
	"testing"
)

// A party is one game with someone in every role.
type party struct {
	people                    map[string]*visitor
	game, link, race, entrant string
}

var roles = [...]string{"host", "guest", "spectator", "removed", "stranger", "entrant"}

func newParty(s *site, solved bool) party {
	host := s.visitor()
	p := party{people: map[string]*visitor{"host": host, "stranger": s.visitor()}}
	if solved {
		p.game = host.newGame("swap", "rows", "2", "cols", "2")
		host.followHints(p.game)
	} else {
		p.game = host.easyGame()
	}
	p.link, p.race = host.link(p.game, "together"), host.link(p.game, "challenge")
	p.people["guest"], _ = s.joinAs(p.link, "Guest")
	p.people["removed"], _ = s.joinAs(p.link, "Removed")
	p.people["spectator"], _ = s.joinAs(host.link(p.game, "watch"), "Spectator")
	p.people["entrant"], p.entrant = s.joinAs(p.race, "Entrant")
	host.post(p.game + "/people/2/remove").location()
	p.people["stranger"].easyGame()
	return p
}

func (p party) ask(role, route string) reply {
	route = strings.NewReplacer(
		"{game}", p.game, "{link}", p.link, "{copy}", p.entrant, "{entrant}", strings.TrimPrefix(p.entrant, "/games/"),
	).Replace(route)
	method, path, _ := strings.Cut(route, " ")
	path, form, _ := strings.Cut(path, " ")
	return p.people[role].with("Content-Type", "application/x-www-form-urlencoded").send(method, path, strings.NewReader(form))
}

func TestEveryRouteKnowsEveryRole(t *testing.T) {
	t.Parallel()
	// Statuses in the order of roles. The entrant is a stranger to the host's own game.
	type statuses = [len(roles)]int
	var (
		hostReads   = statuses{200, 403, 403, 404, 404, 404}
		hostPosts   = statuses{303, 403, 403, 404, 404, 404}
		playersPost = statuses{303, 303, 403, 404, 404, 404}
		membersRead = statuses{200, 200, 200, 404, 404, 404}
		membersPost = statuses{303, 303, 303, 404, 404, 404}
	)
	s := newSite(t)
	for _, c := range []struct {
		route  string
		solved bool
		want   statuses
	}{
		{"GET {game}", false, membersRead},
		{"HEAD {game}/events", false, membersRead},
		{"POST {game}/moves move=L", false, playersPost},
		{"POST {game}/moves move=undo", false, playersPost},
		{"POST {game}/moves move=restart", false, hostPosts},
		{"POST {game}/moves move=pause", false, hostPosts},
		{"POST {game}/paste move=L", false, hostPosts},
		{"POST {game}/hold tile=1", false, statuses{204, 204, 403, 404, 404, 404}},
		{"POST {game}/hint", false, playersPost},
		{"POST {game}/show", false, hostPosts},
		{"GET {game}/shuffle", false, hostReads},
		{"POST {game}/shuffle", false, hostPosts},
		{"POST {game}/next", true, hostPosts},
		{"GET {game}/par", true, membersRead},
		{"GET {game}/replay", true, membersRead},
		{"GET {game}/replay", false, statuses{409, 409, 409, 404, 404, 404}},
		{"GET {game}/leaderboard", true, membersPost},
		{"GET {game}/share", false, hostReads},
		{"GET {game}/people", false, hostPosts},
		{"POST {game}/links kind=together", false, hostPosts},
		{"GET {game}/people/1/remove", false, hostReads},
		{"POST {game}/people/1/remove", false, hostPosts},
		{"POST {game}/people/0/remove", false, statuses{404, 403, 403, 404, 404, 404}},
		{"GET {game}/name", false, membersRead},
		{"POST {game}/name name=Mei", false, membersPost},
		{"GET {game}/results", false, hostReads},
		{"GET {game}/results.csv", false, hostReads},
		{"GET {game}/results/{entrant}/remove", false, hostReads},
		{"POST {game}/results/{entrant}/remove", false, hostPosts},
		{"GET {game}/delete", false, membersRead},
		{"POST {game}/delete", false, membersPost},
		{"GET {link}", false, statuses{200, 200, 200, 403, 200, 200}},
		{"POST {link}", false, statuses{303, 303, 303, 403, 303, 303}},
		{"GET {link}/revoke", false, hostReads},
		{"POST {link}/revoke", false, hostPosts},
		{"GET {copy}", false, statuses{200, 404, 404, 404, 404, 200}},
		{"POST {copy}/moves move=L", false, statuses{403, 404, 404, 404, 404, 303}},
		{"POST {copy}/moves move=restart", false, statuses{403, 404, 404, 404, 404, 303}},
		{"POST {copy}/moves move=pause", false, statuses{403, 404, 404, 404, 404, 403}},
		{"POST {copy}/show", false, statuses{403, 404, 404, 404, 404, 403}},
		{"POST {copy}/shuffle", false, statuses{403, 404, 404, 404, 404, 403}},
		{"POST {copy}/links kind=watch", false, statuses{403, 404, 404, 404, 404, 403}},
		{"GET {copy}/results", false, statuses{403, 404, 404, 404, 404, 403}},
		{"POST {copy}/name name=Mei", false, statuses{403, 404, 404, 404, 404, 303}},
		{"POST {copy}/delete", false, statuses{403, 404, 404, 404, 404, 303}},
	} {
		p := newParty(s, c.solved)
		// Those with most rights go last, since they may end the others'.
		for _, i := range []int{4, 3, 2, 1, 0, 5} {
			r := p.ask(roles[i], c.route)
			if r.status != c.want[i] {
				t.Errorf("%s as the %s: status %d, want %d: %s", c.route, roles[i], r.status, c.want[i], r.alert())
			}
			if r.status >= http.StatusBadRequest && r.alert() == "" && !strings.HasPrefix(c.route, "HEAD") {
				t.Errorf("%s as the %s: the refusal does not say why", c.route, roles[i])
			}
		}
	}
}

func TestALinkShowsNothingElseOfItsHost(t *testing.T) {
	t.Parallel()
	p := newParty(newSite(t), false)
	host := p.people["host"]
	other := host.easyGame()
	for _, role := range roles[1:] {
		p.people[role].get(other).want(http.StatusNotFound)
		for _, path := range []string{"/", "/games", p.link, p.race} {
			status := http.StatusOK
			if role == "removed" && strings.HasPrefix(path, "/s/") {
				status = http.StatusForbidden
			}
			if strings.Contains(p.people[role].get(path).want(status).body, other) {
				t.Errorf("%s shows the %s another game of the host's", path, role)
			}
		}
	}
	// Opening one's own links lowers nobody's role.
	for _, link := range []string{p.link, p.race, host.link(p.game, "watch")} {
		if got := host.post(link).location(); got != p.game {
			t.Errorf("the host's own link led to %s", got)
		}
		host.get(p.game + "/share").ok()
	}
}
