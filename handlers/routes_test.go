package handlers_test

import (
	"net/http"
	"path"
	"strings"
	"testing"

	"pintu/handlers"
)

func TestTheRouteTableSaysTrulyWhoMayCall(t *testing.T) {
	t.Parallel()
	p := newParty(newSite(t), true)
	host := p.people["host"]
	collection := host.importLevels("one.sok", "#####\n#@$.#\n#####\n").location()
	things := strings.NewReplacer(
		"/games/{id}", p.game, "/sets/{id}", host.newestSet(), "/collections/{id}", collection, "/pictures/{id}", host.newPicture(),
		"/s/{token}", p.race, "{seat}", "1", "{n}", "1", "{name}", "moves", "{entrant}", path.Base(p.entrant),
	)
	for pattern, who := range handlers.Audiences() {
		if who == "anyone" {
			continue
		}
		method, address, _ := strings.Cut(things.Replace(pattern), " ")
		if strings.HasSuffix(address, "/events") {
			method = http.MethodHead
		}
		status := func(role string) int {
			switch {
			case strings.HasSuffix(address, "/enlarge"):
				return p.people[role].upload(address, "picture", "large.jpg", galleryFile(t, "reef.thumb.jpg")).status
			case strings.HasSuffix(address, "/review/frame"):
				return p.people[role].htmx().get(address).status
			}
			return p.ask(role, method+" "+address+" kind=watch&encoding=gbk").status
		}
		isRefused := func(role string) bool {
			s := status(role)
			return s == http.StatusForbidden || s == http.StatusNotFound
		}
		if !isRefused("stranger") {
			t.Errorf("%s is for its %s, and lets a stranger in", pattern, who)
		}
		if who != "member" && !isRefused("guest") {
			t.Errorf("%s is for its %s, and lets a guest in", pattern, who)
		}
		// Posts would change what the other routes are asked about, and a Swap has no sheet or styles of its own.
		isInSwap := !strings.Contains(pattern, "/about/") && !strings.HasSuffix(pattern, ".css")
		if method == http.MethodGet && isInSwap && isRefused(map[string]string{"member": "guest", "host": "host", "owner": "host"}[who]) {
			t.Errorf("%s refuses its %s", pattern, who)
		}
	}
}
