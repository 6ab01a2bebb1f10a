package handlers_test

import (
	"net/http"
	"path"
	"strings"
	"testing"

	"pintu/game/play"
	"pintu/handlers"
)

func (r reply) framers() string {
	_, framers, _ := strings.Cut(r.header.Get("Content-Security-Policy"), "frame-ancestors ")
	return framers
}

func TestAFrameHasNoneOfTheBrowsersRights(t *testing.T) {
	t.Parallel()
	teacher := newSite(t).visitor()
	set, own := teacher.newLesson(2), teacher.easyGame()
	link := teacher.class(set)
	frame := "/embed/" + path.Base(link)
	teacher.get(set).ok().wantText("[data-link=frame]", `<iframe src="`+teacher.url+frame+`" title="Fractions"`)

	invitation := teacher.get(frame).ok()
	invitation.wantCount(".caution", 0)
	joined := teacher.post(invitation.Find("form").AttrOr("action", ""), "name", "Framed")
	game := joined.location()
	if cookie := joined.header.Get("Set-Cookie"); !strings.Contains(cookie, "Partitioned") || !strings.Contains(cookie, "SameSite=None") || !strings.Contains(cookie, "Secure") {
		t.Errorf("the frame's cookie is %s", cookie)
	}
	teacher.move(game, "L", "L").ok()
	for _, page := range []reply{invitation, teacher.get(game).ok(), teacher.get(game + "/replay").ok(), teacher.post(game + "/next").follow()} {
		equal(t, page.what+" may be framed by", page.framers(), "*")
		for _, address := range page.attributes(`a[href^="/"]:not([target])`, "href") {
			if !strings.HasPrefix(address, "/embed/") || teacher.get(address).status >= http.StatusBadRequest {
				t.Errorf("%s leads to %s", page.what, address)
			}
		}
	}
	for _, address := range []string{"/", set, own, link, set + "/results.csv"} {
		equal(t, address+" may be framed by", teacher.get(address).framers(), "'none'")
		if address != link {
			teacher.get("/embed" + address).want(http.StatusNotFound)
		}
	}
	if status := teacher.post("/embed/games", "mode", "swap").status; status < http.StatusBadRequest {
		t.Errorf("a frame made a game: %d", status)
	}
	together := path.Base(teacher.link(own, "together"))
	teacher.get("/embed/" + together).want(http.StatusNotFound)
	teacher.post("/embed/s/" + together).want(http.StatusNotFound)
}

func TestAFrameWithoutCookiesOffersANewTab(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	teacher := s.visitor()
	set := teacher.newLesson(1)
	link := teacher.class(set)
	refusing := s.visitor().with("Origin", s.url)
	for _, r := range []reply{refusing.htmx().get("/embed/" + path.Base(link) + "/cookie"), refusing.post("/embed" + link)} {
		r.wantAttributes("#new-tab[target=_blank]", "href", s.url+link)
	}
	equal(t, "entries", teacher.results(set), "")
}

func TestEmbedOriginsSaysWhoMayFrame(t *testing.T) {
	t.Parallel()
	for origins, want := range map[string]string{"https://school.example": "https://school.example", "none": "'none'"} {
		v := newSite(t, func(_ *play.Config, c *handlers.Config) { c.EmbedOrigins = origins }).visitor()
		set, link := v.sendGift()
		frame := v.get("/embed/" + path.Base(link))
		equal(t, "framers", frame.framers(), want)
		equal(t, "the frame is there", frame.status == http.StatusOK, origins != "none")
		equal(t, "its code is offered", v.get(set).Find("[data-link=frame]").Length() > 0, origins != "none")
	}
}
